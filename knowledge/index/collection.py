"""Notes in a Chroma collection. The embedded index and the server write and search them through this code alone."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knowledge.index.contents import wording
from knowledge.index.terms import terms
from knowledge.notes import Note, Rank, with_tuples


class Hit(NamedTuple):
    note: Note
    vector: NDArray[np.float32]


def write(collection: Any, notes: Sequence[Note], vectors: ArrayLike, first: int) -> None:
    """Rows are numbered from `first`, so writing the same notes twice changes nothing."""
    collection.upsert(
        ids=[str(number) for number in range(first, first + len(notes))],
        embeddings=np.asarray(vectors, np.float32),
        metadatas=[_metadata(note) for note in notes],
        documents=[f" {' '.join(terms(wording(note)))} " for note in notes],
    )


def nearest(collection: Any, vector: ArrayLike, k: int, rare: Sequence[str] = ()) -> list[Hit]:
    """The k nearest notes, and the k nearest of those that hold one of the rare terms."""
    holding = [{"$contains": f" {term} "} for term in rare]
    filters = [None, {"$or": holding}] if holding[1:] else [None, *holding]
    hits = {}
    for wanted in filters:
        found = collection.query(
            np.asarray([vector], np.float32), n_results=k, where_document=wanted, include=["metadatas", "embeddings"]
        )
        for row, fields, stored in zip(found["ids"][0], found["metadatas"][0], found["embeddings"][0], strict=True):
            hits[row] = Hit(read(fields), np.asarray(stored, np.float32))
    return list(hits.values())


def nearest_first(hits: Sequence[Hit], vector: ArrayLike) -> list[Hit]:
    query = np.asarray(vector, np.float32)
    return sorted(hits, key=lambda hit: -float(hit.vector @ query / np.linalg.norm(hit.vector)))


def read(metadata: Any) -> Note:
    fields = with_tuples(metadata)
    fields["rank"] = Rank(fields["rank"])
    return Note(**fields)


def _metadata(note: Note) -> dict[str, Any]:
    """Chroma takes lists, but no empty ones."""
    fields = asdict(note) | {"rank": int(note.rank)}
    filled = {name: value for name, value in fields.items() if value != ()}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in filled.items()}
