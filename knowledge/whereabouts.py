"""Read the answer to "Which country are you in?", in which any place that is named counts."""

import re
from collections.abc import Sequence
from dataclasses import replace

from knowledge.countries import resolve_country
from knowledge.detection.conversation import read_message
from knowledge.detection.data import cue
from knowledge.detection.lexicon import PhraseKind
from knowledge.detection.mentions import Mention, TokenisedMessage, find_mentions
from knowledge.detection.roles import is_denied, is_heritage, is_location
from knowledge.detection.senses import means_country
from knowledge.detection.text import key, unique

_CLAUSE_BREAK = re.compile(r"[,.!?;:،؟。，！？\n]+")
_FEW_WORDS = 2
_SHORT = 6
_ARABIC_IN = re.compile(r"\bفي (\w+)")
"""Several short names, such as Tunisia's and Qatar's, are too common as words for the lexicon to hold them."""
_MOST_CLAUSES = 12
_LIKELY_LANGUAGES = ("en", "es", "fr", "pt", "de", "it", "ar")
_PREPOSITION = re.compile(r"^.*\b(?:in|en|em|no|na|au|aux|à|di|في|в)\s+", re.IGNORECASE)


def whereabouts(answer: str) -> tuple[str, ...]:
    """The country that it gives; several if it could mean any of them; none if it names no place.

    With a correction or a "now" in it, the later place counts.
    """
    message = read_message(answer)
    # A few words give too little to tell their language by.
    languages = [message.language, *(_LIKELY_LANGUAGES if len(message.tokens) <= _SHORT else ())]
    readings = (_places(replace(message, language=language)) for language in dict.fromkeys(languages))
    known = [m for m in find_mentions(message) if m.entry.kind is not PhraseKind.TOWN or m.entry.population]
    seen = {code for mention in known for code in mention.entry.countries}
    missed = (code for code in _named_in_any_language(answer, known) if code not in seen)
    found = tuple(dict.fromkeys([*next(filter(None, readings), ()), *missed]))
    later_clauses = _clauses(answer)[1:]
    if len(found) > 1 and later_clauses and cue("settles_place").search(message.text):
        return whereabouts(", ".join(later_clauses)) or found
    return found


def _places(message: TokenisedMessage) -> tuple[str, ...]:
    named = [mention for mention in find_mentions(message) if _could_be_here(mention, message)]
    places = [mention for mention in named if _is_place(mention, message)]
    origins = [] if cue("settles_place").search(message.text) else places  # "from Kenya, but now…" is not Kenya
    locations = [place for place in places if is_location(place)]
    not_heritage = [place for place in places if not is_heritage(place)]
    best = locations or not_heritage or origins
    return _countries(best, places)


def _is_place(mention: Mention, message: TokenisedMessage) -> bool:
    """A word for a people names the country when it stands alone or after "in", as in "in Saudi"."""
    return not mention.entry.is_of_people or len(message.tokens) <= _FEW_WORDS or mention.has("in_before")


def _could_be_here(mention: Mention, message: TokenisedMessage) -> bool:
    if mention.entry.kind is PhraseKind.TERM or is_denied(mention):
        return False
    if any(map(mention.has, ("left_before", "not_now_before", "not_now_after"))):
        return False
    is_whole_answer = (
        mention.entry.kind in (PhraseKind.NAME, PhraseKind.PLACE) and message.text.strip(" .!?") == mention.phrase
    )
    if is_whole_answer or means_country(mention, message):
        return True
    # Turkey and Jordan are otherwise taken for a dish and a person.
    stands_alone = len(message.tokens) <= _FEW_WORDS or re.match(r" [.,!?]", mention.after)
    return bool(stands_alone) and means_country(replace(mention, before=" . i am in "), message)


def _countries(best: Sequence[Mention], places: Sequence[Mention]) -> tuple[str, ...]:
    """A place directly before another is inside it: London, Ontario is in Canada."""
    found: list[str] = []
    for mention in best:
        outer = next((other for other in places if re.match(rf" (, )?{re.escape(other.phrase)} ", mention.after)), None)
        entry = (outer or mention).entry
        shared = [code for other in places if other.entry is not entry for code in other.entry.countries]
        agreed = [code for code in entry.countries if code in shared]
        found += agreed[:1] or (entry.countries if entry.ambiguous else entry.countries[:1])
    return tuple(dict.fromkeys(found))


def _named_in_any_language(answer: str, known: Sequence[Mention]) -> tuple[str, ...]:
    """A clause that is a name, or ends with "in" and one. The shortest would be read as country codes: "no"."""
    endings = [_PREPOSITION.sub("", clause) for clause in _clauses(answer)]
    names = [name for name in (*endings, *_ARABIC_IN.findall(answer)) if len(name.encode()) > 3]
    unread = [name for name in names if not any(f" {key(name)} " in f" {mention.phrase} " for mention in known)]
    return unique(filter(None, map(resolve_country, unread)))


def _clauses(answer: str) -> list[str]:
    return [clause.strip() for clause in _CLAUSE_BREAK.split(answer) if clause.strip()][-_MOST_CLAUSES:]
