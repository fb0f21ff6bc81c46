"""Find listed words and phrases in text, whatever their case, accents or plural."""

import re
import unicodedata
from collections.abc import Iterable

_UNSPACED = re.compile(r"[\u0600-\u06ff\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
"""Scripts without spaces between words, or that join particles to them."""


def fold(text: str) -> str:
    """Lower case, without Latin accents, apostrophes, quotes or Markdown emphasis."""
    bare = re.sub("[\u0300-\u036f\u200b'’\"“”*_`]", "", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", re.sub(r"[\s-]+", " ", bare))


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
