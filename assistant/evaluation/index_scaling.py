"""How the index look-up slows as the notes grow tenfold, timed without the encoders."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
from langchain_core.embeddings import Embeddings

from knowledge.index import Index
from knowledge.notes import Note, Rank
from knowledge.own.store import OwnNotes

_COUNTRIES = 60
_DIMENSIONS = 384
_VOCABULARY = 20_000
_CANDIDATES = 20
# Not real codes, so that no shipped notes join in.
_CODES = [f"X{number:02}" for number in range(_COUNTRIES)]


class _Random(Embeddings):
    """Random vectors, and words as unevenly frequent as a language's (Zipf's law)."""

    def __init__(self) -> None:
        self._random = np.random.default_rng(0)
        self._cumulative = np.cumsum(1 / np.arange(1, _VOCABULARY + 1))

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        return list(self._random.standard_normal(_DIMENSIONS).tolist())

    def sentence(self, words: int) -> str:
        ranks = np.searchsorted(self._cumulative, self._random.random(words) * self._cumulative[-1])
        return " ".join(f"w{rank}" for rank in ranks)

    def notes(self, count: int) -> Iterator[Note]:
        for number in range(count):
            yield Note(str(number), _CODES[number % _COUNTRIES], self.sentence(40), rank=Rank.OWN)


def measure(notes: int = 5000, queries: int = 200) -> dict[str, float]:
    """Median milliseconds of one country's look-up with two rare terms, at `notes` and at ten times as many."""
    random = _Random()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as stack:
        times: dict[Index, list[float]] = {}
        for count in (notes, 10 * notes):
            own = OwnNotes(Path(folder, f"{count}.db"))
            own.replace("random", random.notes(count))
            index = stack.enter_context(closing(Index(Path(folder, str(count)), own, random, "random")))
            index.prepare(_CODES[0])
            times[index] = []
        for _ in range(queries):
            rare = sorted(random.sentence(15).split(), key=len)[-2:]
            vector = random.embed_query("")
            # The two sizes take turns, so that other work on the machine slows both alike.
            for index, taken in times.items():
                start = time.perf_counter()
                index.nearest(_CODES[0], vector, _CANDIDATES, rare)
                taken.append(time.perf_counter() - start)
    small, large = (1000 * statistics.median(taken) for taken in times.values())
    return {"notes": notes, "ms": round(small, 2), "ms_at_ten_times": round(large, 2), "ratio": round(large / small, 2)}
