"""Find listed words and phrases in text, whatever their case, accents or plural."""

import re
import unicodedata
from collections.abc import Iterable

from wordfreq import zipf_frequency

_UNSPACED = re.compile(r"[\u0600-\u06ff\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
"""Scripts without spaces between words, or that join particles to them."""
_FUNCTION_WORD = 5.3
"""Zipf frequency in English."""


def fold(text: str) -> str:
    """Lower case, without Latin accents, apostrophes, quotes or Markdown emphasis."""
    bare = re.sub("[\u0300-\u036f\u200b'’\"“”*_`]", "", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", re.sub(r"[\s-]+", " ", bare))


def shared_words(one: str, other: str) -> int:
    """How many words of substance two texts have in common, by their stems. Unspaced scripts share few."""
    return len(_stems(one) & _stems(other))


def _stems(text: str) -> set[str]:
    words = re.findall(r"\w{4,}", fold(text))
    return {word.rstrip("s")[:6] for word in words if zipf_frequency(word, "en") < _FUNCTION_WORD}


class Phrases:
    def __init__(self, phrases: Iterable[str], unless: Iterable[str] = ()) -> None:
        """`unless` lists longer phrases inside which a match does not count: ginger beer is not beer."""
        self._wanted = _pattern(phrases)
        self._excused = _pattern(unless)

    def found_in(self, text: str) -> list[str]:
        return self._wanted.findall(self._excused.sub("/", fold(text)))


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    folded = sorted({fold(phrase).strip() for phrase in phrases} - {""}, key=lambda phrase: (-len(phrase), phrase))
    spaced = "|".join(re.escape(phrase) for phrase in folded if not _UNSPACED.search(phrase))
    choices = [re.escape(phrase) for phrase in folded if _UNSPACED.search(phrase)]
    if spaced:
        choices.append(rf"(?<!\w)(?:{spaced})(?:e?s)?(?!\w)")
    return re.compile("|".join(choices) or "(?!)")
