"""A town followed by its state or country is one place: "Athens, Georgia", "Naples, FL"."""

from collections.abc import Sequence
from functools import cache

from knowledge.detection import gazetteer
from knowledge.detection.data import cue, load, phrases, word_list
from knowledge.detection.lexicon import LexiconEntry, PhraseKind, curated
from knowledge.detection.text import PUNCTUATION, Token, joined


def read_address(
    town: str, entry: LexiconEntry | None, rest: Sequence[Token], shouted: bool
) -> tuple[int, LexiconEntry] | None:
    """How many of the tokens after a town say where it is, and the place that they make together.

    `entry` is what the town would be by itself. None is returned where that reading can stand.
    """
    if town in PUNCTUATION or (entry and entry.kind not in (PhraseKind.NAME, PhraseKind.PLACE, PhraseKind.TOWN)):
        return None
    start = int(bool(rest) and rest[0].text == ",")
    if start == len(rest):
        return None
    if country := _by_abbreviation(town, entry, rest, start, shouted):
        return start + 1, LexiconEntry(PhraseKind.PLACE, (country,))
    if not entry or not (match := curated().longest(rest, start)):
        return None
    end, name = match
    outer = curated().entries[name]
    if not set(entry.countries).isdisjoint(outer.countries) or _goes_on(rest[end:]):
        return None
    is_state = name in _codes("names")
    if not is_state and not (outer.kind is PhraseKind.NAME and entry.kind is not PhraseKind.NAME):
        return None
    # Only a state's name is evidence enough. A country's may begin the next clause, so such a town must exist.
    known = {country for country, _ in gazetteer.namesakes().get(town, ())}
    possible = [code for code in outer.countries if code in known or (is_state and not outer.ambiguous)]
    return (end, LexiconEntry(PhraseKind.PLACE, (possible[0],), people=outer.people)) if possible else None


def _by_abbreviation(
    town: str, entry: LexiconEntry | None, rest: Sequence[Token], start: int, shouted: bool
) -> str | None:
    word, raw = rest[start]
    if country := _codes("distinct").get(word):
        is_written_as_one = (start and raw.isupper()) or entry or town in gazetteer.namesakes()
        is_in_a_list = entry and _goes_on(rest[start + 1 :])
        return country if is_written_as_one and not is_in_a_list else None
    country = _codes("doubtful").get(word)
    is_the_towns_country_code = entry and word.upper() in entry.countries
    if not country or is_the_towns_country_code:
        return None
    if word in word_list("states", "words"):
        ends_clause = start + 1 == len(rest) or rest[start + 1].text in PUNCTUATION
        if not raw.isupper() or (shouted and not (start and ends_clause)):
            return None
    # GeoNames numbers the states of Canada and Australia, so only those of the United States can be matched.
    exists = any(
        code == country and (state == word.upper() or state.isdigit())
        for code, state in gazetteer.namesakes().get(town, ())
    )
    return country if exists else None


def _goes_on(after: Sequence[Token]) -> bool:
    """Whether the second name is an item in a list, or the subject of a new clause."""
    is_joined = len(after) > 1 and after[0].text in (",", "and", "or")
    if is_joined and (match := curated().longest(after, 1)):
        following = curated().entries[match[1]]
        has_states = following.kind is PhraseKind.NAME and following.countries[0] in load("states")["names"]
        is_own_country = after[0].text == "," and has_states  # "London, Ontario, Canada"
        return following.kind in (PhraseKind.NAME, PhraseKind.PLACE) and not is_own_country
    return bool(cue("new_clause_after").search(joined(after)))


@cache
def _codes(section: str) -> dict[str, str]:
    return {phrase: code for code, listing in load("states")[section].items() for phrase in phrases(listing)}
