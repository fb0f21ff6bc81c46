"""The phrases that point to a country, and how to find the longest one at a point in a message."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from itertools import product

from knowledge.detection import gazetteer, peoples
from knowledge.detection.data import codes, load, phrases, word_list
from knowledge.detection.frequency import english_zipf, zipf
from knowledge.detection.text import Token

_SYLLABIC_NAME = re.compile("[ァ-ー]{3}")
_METROPOLIS = 1_000_000
_SHORTEST_STEM = 4
"""Letters. One this short is a demonym only with an ending."""


class PhraseKind(Enum):
    NAME = auto()
    DEMONYM = auto()
    PEOPLE = auto()  # a noun that can only mean people: "danes", "spaniard"
    PLACE = auto()
    TOWN = auto()  # known only from GeoNames, so it may be a word or a name that no list here foresees
    TERM = auto()
    TRAP = auto()


@dataclass(frozen=True, slots=True)
class LexiconEntry:
    kind: PhraseKind
    countries: tuple[str, ...] = ()  # the likeliest first
    ambiguous: bool = False  # none is likely enough to assume
    population: int = 0
    people: str = ""  # the people that it names, or whose homeland or custom it is

    @property
    def is_of_people(self) -> bool:
        return self.kind in (PhraseKind.DEMONYM, PhraseKind.PEOPLE)


class Lexicon:
    def __init__(self, entries: Mapping[str, LexiconEntry]) -> None:
        self.entries = entries
        self._openings = {phrase[:i] for phrase in entries for i, letter in enumerate(phrase) if letter == " "}

    def longest(self, tokens: Sequence[Token], start: int) -> tuple[int, str] | None:
        """The end and key of the longest phrase that starts at `start`."""
        found = None
        phrase = tokens[start].text
        end = start + 1
        while True:
            if phrase in self.entries:
                found = end, phrase
            elif phrase.endswith("s") and self._takes_plural(phrase[:-1]):
                found = end, phrase[:-1]
            if end == len(tokens) or phrase not in self._openings:
                return found
            phrase = f"{phrase} {tokens[end].text}"
            end = end + 1

    def _takes_plural(self, phrase: str) -> bool:
        entry = self.entries.get(phrase)
        return entry is not None and (
            entry.kind is PhraseKind.TRAP or (entry.kind is PhraseKind.TERM and len(phrase) > 4)
        )


@cache
def curated() -> Lexicon:
    """English country names and everything in the YAML lexicons. These apply in every language."""
    entries = {name: LexiconEntry(PhraseKind.NAME, (code,)) for name, code in gazetteer.local_names("en").items()}
    entries |= _section("terms", "terms", PhraseKind.TERM)
    entries |= _section("regions", "places", PhraseKind.PLACE)
    entries |= _section("regions", "inhabitants", PhraseKind.DEMONYM)
    entries |= _section("demonyms", "adjectives", PhraseKind.DEMONYM)
    entries |= _section("names", "aliases", PhraseKind.NAME)
    entries |= _section("demonyms", "nouns", PhraseKind.PEOPLE)
    for name, people in peoples.table().items():
        for kind, listed in (
            (PhraseKind.DEMONYM, people.names),
            (PhraseKind.PLACE, people.places),
            (PhraseKind.TERM, people.terms),
        ):
            for phrase in listed:
                entries[phrase] = replace(entries.get(phrase) or _entry(kind, people.heading), people=name)
    for phrase, entry in list(entries.items()):
        if (
            entry.kind is PhraseKind.DEMONYM
            and phrase.isascii()
            and not phrase.endswith(("s", "sh", "nch", "tch", "ese"))
        ):
            entries.setdefault(f"{phrase}s", replace(entry, kind=PhraseKind.PEOPLE))
    entries |= {_flag(code): LexiconEntry(PhraseKind.NAME, (code,)) for code in gazetteer.countries()}
    entries |= dict.fromkeys(word_list("traps", "phrases"), LexiconEntry(PhraseKind.TRAP))
    return Lexicon(entries)


@cache
def local(language: str) -> Lexicon:
    """Country names and demonyms in the message's own language."""
    entries: dict[str, LexiconEntry] = {}
    # A lone foreign name gives too little to tell its language by, so English messages take the commonest ones.
    sources = {"en": ("es", "fr", "de", "pt", "it"), "zh": ("zh", "zh_Hant")}.get(language, (language,))
    for source in sources:
        if language != "en":
            entries |= {
                name: LexiconEntry(PhraseKind.PLACE, (code,)) for name, code in gazetteer.local_cities(source).items()
            }
        for name, code in gazetteer.local_names(source).items():
            if not _is_ordinary_word(name, code, language):
                entries[name] = LexiconEntry(PhraseKind.NAME, (code,))
    entries = dict(_derived_demonyms(language)) | entries
    for code, listing in load("demonyms")["languages"].get(language, {}).items():
        entries |= dict.fromkeys(phrases(listing), LexiconEntry(PhraseKind.DEMONYM, (code,)))
    return Lexicon(entries)


@cache
def towns() -> Lexicon:
    return Lexicon(
        {
            name: LexiconEntry(PhraseKind.TOWN, (city.country,), population=city.population if city.main_name else 0)
            for name, city in gazetteer.cities().items()
            if len(name) > 3 or (_SYLLABIC_NAME.fullmatch(name) and city.population >= _METROPOLIS)
        }
    )


def _derived_demonyms(language: str) -> Iterator[tuple[str, LexiconEntry]]:
    for languages, forms in load("demonyms")["stems"].items():
        if language in languages.split():
            for code, listing in forms["countries"].items():
                for stem, ending in product(phrases(listing), ("", *phrases(forms["endings"]))):
                    if ending or len(stem) > _SHORTEST_STEM:
                        yield stem + ending, LexiconEntry(PhraseKind.DEMONYM, (code,))


def _is_ordinary_word(name: str, code: str, language: str) -> bool:
    """Whether a foreign name is more likely something else, as Togo is "of that" in Russian."""
    if language == "en":
        return len(name) < 6 or english_zipf(name) > 2.9
    small = gazetteer.countries()[code].population < 25_000_000
    if language == "th":
        return small and name.count(" ") < 3
    return small and len(name) <= 4 and " " not in name and zipf(name, language) > 4.7


def _section(file: str, section: str, kind: PhraseKind) -> Iterator[tuple[str, LexiconEntry]]:
    for heading, listing in load(file)[section].items():
        entry = _entry(kind, heading)
        for phrase in phrases(listing):
            yield phrase, entry


def _entry(kind: PhraseKind, heading: str) -> LexiconEntry:
    return LexiconEntry(kind, codes(heading), ambiguous="/" in heading)


def _flag(code: str) -> str:
    return "".join(chr(0x1F1E6 + ord(letter) - ord("A")) for letter in code)
