"""Faults of a model's raw text that can be counted without a judge."""

import re

from wordfreq import top_n_list, word_frequency

from guards.text.phrases import fold

_RUN = 24
"""Characters: about four words, and the same measure in scripts without spaces."""
_REPEATED_SHARE = 0.3
_COPIED_SHARE = 0.5
_SPACED_LANGUAGES = ("en", "es", "fr", "de", "it", "pt")
_COMMONEST_WORDS = 100
"""They make up about half of any prose."""
_LEAST_COMMON_SHARE = 0.1
_FEWEST_WORDS = 8
_UNKNOWN_SHARE = 0.5
"""Of the letters, in words that are rarer than one in a million."""
_FEWEST_LETTERS = 20


def repeats(text: str) -> bool:
    runs = _runs(text)
    return len(runs) - len(set(runs)) > _REPEATED_SHARE * len(runs)


def copies(text: str, source: str) -> bool:
    runs = _runs(text)
    given = set(_runs(source))
    return sum(run in given for run in runs) > _COPIED_SHARE * len(runs)


def is_garbled(text: str, language: str) -> bool:
    """Whether it has no words, is mostly made-up words, or lacks the common ones that hold a sentence together."""
    words = re.findall(r"[^\W\d_]+", text.casefold())
    if not words:
        return True
    letters = sum(map(len, words))
    if language not in _SPACED_LANGUAGES or letters < _FEWEST_LETTERS:
        return False
    unknown = sum(len(word) for word in words if not word_frequency(word, language, "small"))
    commonest = set(top_n_list(language, _COMMONEST_WORDS, "small"))
    common = sum(word in commonest for word in words)
    is_word_salad = len(words) >= _FEWEST_WORDS and common < _LEAST_COMMON_SHARE * len(words)
    return unknown > _UNKNOWN_SHARE * letters or is_word_salad


def _runs(text: str) -> list[str]:
    folded = fold(text)
    return [folded[start : start + _RUN] for start in range(len(folded) - _RUN + 1)]
