"""Finds notes by an id, a few words or a question, with no model."""

import re
from collections.abc import Sequence
from typing import TypeVar

from wordfreq import zipf_frequency

from knowledge.countries import culture_name
from knowledge.detection.text import fold
from knowledge.notes import Note

_FUNCTION_WORD_ZIPF = 5.7
_TOP_ZIPF = 8
_QUESTION_WORDS = 4
_MOST_CHARS = 500
_BY_ID = 3.0
_BY_PHRASE = 2.0
_BY_ALL_WORDS = 1.0
_ENOUGH = 0.5
_Found = TypeVar("_Found")


class NoteMatcher:
    def __init__(self, typed: str) -> None:
        self._id = typed.strip()
        self._phrase = _plain(typed[:_MOST_CHARS])
        words = re.findall(r"\w+", self._phrase)
        frequencies = {word: zipf_frequency(word, "en") for word in words}
        telling = {word: zipf for word, zipf in frequencies.items() if zipf < _FUNCTION_WORD_ZIPF} or frequencies
        self._weights = {_stem(word): _TOP_ZIPF - zipf for word, zipf in telling.items()}
        self._least = _ENOUGH if len(words) >= _QUESTION_WORDS else _BY_ALL_WORDS

    def score(self, note_id: str, note: Note, original: Note | None) -> float:
        """0 for no match. An edited note is also found by what it used to say."""
        if self._id in (note_id, note.id):
            return _BY_ID
        before = original.full_text if original else ""
        text = _plain(" ".join((note_id, culture_name(note.culture), note.topic, note.full_text, note.asked, before)))
        if _starts_word(self._phrase, text):
            return _BY_PHRASE
        found = sum(weight for word, weight in self._weights.items() if _starts_word(word, text))
        share = found / (sum(self._weights.values()) or 1)
        return share if share >= self._least else 0

    def best(self, scored: Sequence[tuple[float, _Found]]) -> list[_Found]:
        """In order. An id gives that note alone, and a part of the words counts only where no note has them all."""
        top = max((score for score, _ in scored), default=0)
        least = next((kind for kind in (_BY_ID, _BY_ALL_WORDS) if top >= kind), 0)
        ranked = sorted(scored, key=lambda pair: -pair[0])
        return [found for score, found in ranked if score >= least]


def _plain(text: str) -> str:
    return fold(" ".join(text.split())).replace("’", "'")


def _stem(word: str) -> str:
    """So that "gifts" finds "gift", and "tipping" finds "tip"."""
    return re.sub(r"^(\w{3,}?)(?:(?<=(\w))\2?(?:ing|ed)|(?<!s)s)$", r"\1", word)


def _starts_word(start: str, text: str) -> bool:
    """Chinese and Japanese have no spaces to start a word after."""
    if start not in text:
        return False
    return not start[:1].isascii() or bool(re.search(rf"(?<![a-z]){re.escape(start)}", text))
