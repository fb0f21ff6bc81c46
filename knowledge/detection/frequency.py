"""How common words are in a language, on the Zipf scale: 3 is once in a million words, 6 once in a thousand."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from knowledge.detection.text import fold

_WORDFREQ_CODES = {"tl": "fil", "no": "nb", "hr": "sh"}


def zipfs(words: Sequence[str], language: str, rarest: float = 3.0) -> NDArray[np.float64]:
    """The frequency of each folded word; 0 for one below `rarest`, or in a language without a list."""
    hashes, values = _table(language, rarest)
    if not len(hashes):
        return np.zeros(len(words))
    wanted = np.fromiter(map(hash, words), np.int64, len(words))
    found = np.searchsorted(hashes, wanted).clip(max=len(hashes) - 1)
    return np.where(hashes[found] == wanted, values[found], 0.0)


def zipf(word: str, language: str, rarest: float = 3.0) -> float:
    return float(zipfs([word], language, rarest)[0])


def english_zipf(word: str) -> float:
    """Like `zipf`, reaching down to rare English words."""
    return zipf(word, "en", 1.5)


@cache
def _table(language: str, rarest: float) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Sorted hashes stand in for the words, which as strings would take ten times the memory."""
    import wordfreq  # slow to import, and `knowledge.countries` does not need it

    path = wordfreq.available_languages("small" if rarest >= 3 else "large").get(
        _WORDFREQ_CODES.get(language, language)
    )
    bands = wordfreq.read_cBpack(path)[: round((9 - rarest) * 100)] if path else []
    words = [word for band in bands for word in band]
    words = [word if word.isascii() else fold(word) for word in words]
    band_values = 9 - np.arange(len(bands)) / 100
    band_sizes = [len(band) for band in bands]
    values = np.repeat(band_values, band_sizes or 0)
    hashes, first = np.unique(np.fromiter(map(hash, words), np.int64, len(words)), return_index=True)
    return hashes, values[first]
