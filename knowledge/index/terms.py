"""The terms of a text in any script, and their BM25 score. A change to `terms` needs a new index format."""

import math
import unicodedata
from collections import Counter
from collections.abc import Mapping

import regex

from knowledge.notes import Note

# Korean has spaces, but its particles attach to the noun.
_UNSPACED = r"\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_WORD = r"\p{L}\p{M}\p{N}"
_RUN = regex.compile(rf"([[{_WORD}]&&[{_UNSPACED}]]+)|([[{_WORD}]--[{_UNSPACED}]]+)", regex.V1)
_HAN = regex.compile(r"\p{Han}")
# Accents, Hebrew and Arabic vowel points and invisible characters, all of which typists leave out. Indic vowels stay.
_OPTIONAL = regex.compile(r"[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u065f\u0670\p{Cf}]")
_SAME_LETTER = str.maketrans("يىكۀıđłø", "ییکهidlo")
_K1, _B = 1.2, 0.75


def terms(text: str) -> list[str]:
    plain = _OPTIONAL.sub("", unicodedata.normalize("NFKD", text).casefold())
    found: list[str] = []
    for unspaced, word in _RUN.findall(unicodedata.normalize("NFC", plain).translate(_SAME_LETTER)):
        if word:
            found.append(_stem(word))
        elif len(unspaced) == 1:
            found.append(unspaced)
        else:
            found += [unspaced[start : start + 2] for start in range(len(unspaced) - 1)]
            found += _HAN.findall(unspaced)
    return found


def note_terms(note: Note) -> str:
    """What an index holds of a note's wording."""
    return " ".join(terms(f"{note.asked} {note.full_text}"))


def _stem(word: str) -> str:
    if len(word) > 3 and word.isascii() and not word.endswith("ss"):
        return word.removesuffix("s")
    return word.removeprefix("ال") if len(word) > 4 else word


class Bm25:
    """Scores with the statistics of all of a culture's stores.

    SQLite's own score knows one store, so it would give almost nothing to the only note of a small import.
    """

    def __init__(self, notes_with: Mapping[str, int], notes: int, total_length: int) -> None:
        self._weights = {term: math.log(1 + (notes - n + 0.5) / (n + 0.5)) for term, n in notes_with.items()}
        self._usual_length = total_length / notes

    def score(self, note_terms: list[str]) -> float:
        damping = _K1 * (1 - _B + _B * len(note_terms) / self._usual_length)
        shared = filter(self._weights.__contains__, note_terms)
        return sum(self._weights[term] * n * (_K1 + 1) / (n + damping) for term, n in Counter(shared).items())
