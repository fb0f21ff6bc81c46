"""Word lists as patterns, and how ordinary a word is."""

from pathlib import Path

import regex
import yaml
from wordfreq import zipf_frequency

_LANGUAGES = ("en", "es", "fr", "pt", "de", "it", "id", "ru")
_EVERYDAY = 3.2
"""Zipf. The least for an everyday word."""
_ELSEWHERE = 1.3
"""By how much, on that scale, another language's word is commoner there than in English. A name is not."""


def _alternatives(listed: str) -> str:
    longest_first = sorted((word.strip() for word in listed.split(",")), key=len, reverse=True)
    return "|".join(regex.escape(word, literal_spaces=True) for word in longest_first)


WORDS = {
    name: _alternatives(listed)
    for name, listed in yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes()).items()
}
_CAPITALISED = r"\p{Lu}(?:['’]\p{Lu})?[\p{Ll}\p{M}]+(?:\p{Lu}\p{Ll}+)?(?:-\p{L}[\p{L}\p{M}]*)*"
PROPER_NOUN = rf"{_CAPITALISED}(?: (?:(?:{WORDS['particles']})[ -])?{_CAPITALISED}){{0,3}}"
"""Up to four capitalised words."""


def frequency(word: str) -> float:
    """Its Zipf frequency in the language that uses it most: 6 is once in a thousand words."""
    return max(zipf_frequency(word, language, wordlist="small") for language in _LANGUAGES)


def is_foreign_word(word: str) -> bool:
    """Whether it is an everyday word of a language other than English, where a name is known in several."""
    return frequency(word) > max(_EVERYDAY, zipf_frequency(word, "en") + _ELSEWHERE)
