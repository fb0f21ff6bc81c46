"""One culture's notes of one rank: a Chroma collection in a folder, written once and then only read."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path

import numpy as np

from knowledge.index.chroma import embedded_client
from knowledge.index.collection import nearest, write
from knowledge.index.contents import search_text
from knowledge.index.vectors import VectorCache
from knowledge.notes import Note

_EMBED_BATCH = 64
_CHROMA_BATCH = 4096


def write_store(folder: Path, notes: Iterable[Note], cache: VectorCache, progress: Callable[[int], None]) -> None:
    """`progress` is told how many notes have been embedded."""
    with closing(embedded_client(folder / "chroma")) as client:
        # The lowest threshold puts the graph on disk now. Otherwise every reader would rebuild it from Chroma's log.
        graph = {"space": "cosine", "sync_threshold": 2}
        collection = client.create_collection("notes", configuration={"hnsw": graph}, embedding_function=None)
        stream = iter(notes)
        done = 0
        while batch := list(islice(stream, _CHROMA_BATCH)):
            vectors = []
            for start in range(0, len(batch), _EMBED_BATCH):
                progress(done + start)
                vectors.append(cache.embed([search_text(note) for note in batch[start : start + _EMBED_BATCH]]))
            write(collection, batch, np.concatenate(vectors), done)
            done += len(batch)
        progress(done)


class CultureStore:
    """Open it under the lock of its builder: Chroma writes a little bookkeeping when it opens a folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with ExitStack() as stack:
            client = stack.enter_context(closing(embedded_client(folder / "chroma")))
            self.collection = client.get_collection("notes", embedding_function=None)
            # Chroma loads the graph on first use, which must also happen under the lock.
            nearest(self.collection, self.collection.get(ids=["0"], include=["embeddings"])["embeddings"][0], 1)
            self.close = stack.pop_all().close
