"""Recognise a word that is not in the lexicon as written: an inflected form or a misspelling."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby, product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from knowledge.detection.data import load, word_list
from knowledge.detection.frequency import english_zipf, zipf
from knowledge.detection.lexicon import LexiconEntry, PhraseKind, curated, local, towns
from knowledge.detection.text import fold

_COMMONEST_MISSPELLING = 2.2  # Zipf; commoner misspellings are listed as aliases
_COMMONEST_TOWN = 4.0


def inflected(word: str, language: str) -> tuple[str, LexiconEntry] | None:
    """The name behind a case form or a derived adjective: "sénégalaise", "Японии", "بالمغرب"."""
    for base, derived in _bases(word, language):
        entry = local(language).entries.get(base) or curated().entries.get(base)
        if not entry and not base.isascii() and not derived and zipf(word, language) < _COMMONEST_TOWN:
            entry = towns().entries.get(base)
        if entry and entry.kind is not PhraseKind.TRAP and not (entry.kind is PhraseKind.TERM and base.isascii()):
            return base, replace(entry, kind=PhraseKind.DEMONYM) if derived and entry.kind is PhraseKind.NAME else entry
    return None


def misspelt(word: str, language: str) -> tuple[str, LexiconEntry] | None:
    """The name that a non-word is a slip for, unless another country or a common word is as close."""
    if not (5 <= len(word) <= 16 and word.isascii() and word.isalpha()):
        return None
    limit = 2 if len(word) >= 8 else 1
    close = process.extract(word, _targets().get(word[0], []), scorer=OSA.distance, score_cutoff=limit, limit=4)
    if not close or english_zipf(word) > _COMMONEST_MISSPELLING or zipf(word, language):
        return None
    name, distance, _ = close[0]
    entry = curated().entries[name]
    if distance == 2 and (
        entry.kind in (PhraseKind.PLACE, PhraseKind.TERM) or {*_consonants(word)} != {*_consonants(name)}
    ):
        return None
    may_be_a_word = len(word) == 5 or english_zipf(word) > 0  # "samosa" is one letter from Samoa
    if may_be_a_word and _consonants(word) != _consonants(name) and sorted(word) != sorted(name):
        return None
    other_words = (other for other in _slips(word) if other not in curated().entries)
    if any(english_zipf(other) > english_zipf(name) for other in other_words):
        return None
    rivals = {curated().entries[other].countries[0] for other, gap, _ in close if gap == distance}
    if len(rivals) > 1:
        entry = replace(entry, countries=tuple(sorted(rivals)), ambiguous=True)
    return name, entry


def misspelt_pair(first: str, second: str) -> tuple[str, LexiconEntry] | None:
    """The two-word name whose second word has a slip in it: "new zeland"."""
    endings = _second_words().get(first)
    close = endings and process.extractOne(second, endings, scorer=OSA.distance, score_cutoff=1 + (len(second) > 6))
    if not close or len(second) < 4 or english_zipf(second) > 3:
        return None
    name = f"{first} {close[0]}"
    return name, curated().entries[name]


def _bases(word: str, language: str) -> Iterator[tuple[str, bool]]:
    """Each word of which this may be an inflected form, and whether that form is an adjective."""
    rules = _rules(language)
    shortest = _shortest_root(word, language)
    unprefixed = [word.removeprefix(prefix) for prefix in rules.get("prefixes", ()) if word.startswith(prefix)]
    for stem, group in product([word, *unprefixed], ("cases", "adjectives")):
        for suffix in ("", *rules.get(group, ())):
            root = stem.removesuffix(suffix)
            if len(root) < shortest or not stem.endswith(suffix):
                continue
            articles = rules.get("articles", ()) if root != word else ()
            endings = rules.get("endings", ()) if suffix else ()
            for article, ending in product(("", *articles), ("", *endings)):
                base = article + root + ending
                if base != word:
                    yield base, group == "adjectives"


def _shortest_root(word: str, language: str) -> int:
    if language == "ko":
        return 2
    return 4 if word.isascii() else 3


@cache
def _rules(language: str) -> dict[str, tuple[str, ...]]:
    for languages, rules in load("inflections")["languages"].items():
        if language in languages.split():
            return {group: tuple(fold(affixes).split()) for group, affixes in rules.items()}
    return {}


@cache
def _targets() -> dict[str, list[str]]:
    """Words worth correcting to, by first letter, which is seldom the one mistyped."""
    guarded = word_list("traps", "words") | word_list("traps", "first_names") | word_list("traps", "social_only")
    targets: dict[str, list[str]] = {}
    for name, entry in curated().entries.items():
        shortest = 7 if entry.kind in (PhraseKind.PLACE, PhraseKind.TERM) else 5
        if entry.kind is PhraseKind.TRAP or name in guarded or len(name) < shortest or not name.isascii():
            continue
        if entry.kind is PhraseKind.TERM or " " in name or english_zipf(name) >= 2.5:
            targets.setdefault(name[0], []).append(name)
    return targets


@cache
def _second_words() -> dict[str, list[str]]:
    seconds: dict[str, list[str]] = {}
    for name, entry in curated().entries.items():
        if name.count(" ") == 1 and name.isascii() and entry.kind not in (PhraseKind.TRAP, PhraseKind.TERM):
            first, second = name.split()
            if len(first) > 2 and first != "the":
                seconds.setdefault(first, []).append(second)
    return seconds


def _consonants(word: str) -> list[str]:
    """The consonant sounds in order, a doubled letter counting once."""
    sounds = word.replace("ph", "f").translate(str.maketrans("kqz", "ccs"))
    return [letter for letter, _ in groupby(sounds) if letter not in "aeiouyh "]


def _slips(word: str) -> Iterator[str]:
    """The words one deletion, swap or missing letter away."""
    for i in range(1, len(word)):
        yield word[:i] + word[i + 1 :]
        yield word[: i - 1] + word[i] + word[i - 1] + word[i + 1 :]
        yield from (word[:i] + letter + word[i:] for letter in {*"aeiou", word[i - 1]})
