"""The index in a Chroma server, which replicas share. It then holds the operator's own notes too.

Each source has a collection for each culture, written once. The `parts` collection says which are current, so an
import takes effect in one write, and a failed one leaves the old notes as they were.
"""

import hashlib
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from threading import Lock
from typing import Any, TypeVar
from uuid import uuid4

import httpx
from chromadb.errors import ChromaError, NotFoundError
from langchain_core.embeddings import Embeddings
from numpy.typing import ArrayLike

from knowledge.errors import IndexDownError
from knowledge.index.chroma import server_client
from knowledge.index.collection import Hit, nearest, nearest_first, read, write
from knowledge.index.contents import is_shipped, search_text, shipped, shipped_version
from knowledge.notes import Note, Rank
from knowledge.own.store import Source

FORMAT = 1
_BATCH = 256
_TIMEOUT = 10
_PAUSE = 3
_CATALOGUE = re.compile(rf"adab{FORMAT}-\w{{8}}-parts")
_Result = TypeVar("_Result")


class ServerIndex:
    def __init__(self, url: str, embeddings: Callable[[], Embeddings], embedder_name: str) -> None:
        """`embeddings` is called only when something must be embedded."""
        self._url = url.rstrip("/")
        self._embeddings = embeddings
        self._prefix = f"adab{FORMAT}-{hashlib.sha256(embedder_name.encode()).hexdigest()[:8]}"
        self._client: Any = None
        self._collections: dict[str, Any] = {}
        self._building = Lock()
        self._failed_at = -float(_PAUSE)
        self._unadopted = Lock()  # held for good once `_adopt` has run

    def nearest(self, culture: str, vector: ArrayLike, k: int, rare: Sequence[str] = ()) -> list[Hit]:
        """The notes nearest to the vector, and the nearest that hold one of the rare terms."""
        return nearest_first(self._search(culture, lambda collection: nearest(collection, vector, k, rare)), vector)

    def prepare(self, culture: str, progress: Callable[[str], None] | None = None) -> None:
        self._search(culture, lambda collection: ())

    def check(self) -> None:
        """Raises IndexDownError if the server does not answer."""
        self._retrying(lambda: self._catalogue().count())

    def replace(self, source: str, notes: Iterable[Note]) -> set[str]:
        """Make these the source's only notes, or change nothing. Returns the cultures that it had or has."""
        parts: dict[str, dict[str, Any]] = {}
        stream = iter(notes)
        with self._reaching():
            try:
                while batch := list(islice(stream, 16 * _BATCH)):
                    self._add(source, batch, parts)
            except BaseException:
                self._drop(parts.values())
                raise
            old = self._parts(source=source)
            # A part of no notes stands in for one that is gone, so that one write changes them all.
            current = {part["culture"]: {**part, "notes": 0} for part in old} | parts
            if current:
                ids = [f"{culture}/{source}" for culture in current]
                self._catalogue().upsert(ids, [[0.0]] * len(ids), list(current.values()))
            self._drop(old)
        return set(current)

    def remove(self, source: str) -> set[str]:
        return self.replace(source, ())

    def sources(self) -> list[Source]:
        by_name = defaultdict(list)
        for part in self._retrying(self._parts):
            by_name[part["source"]].append(part)
        sources = []
        for name, parts in sorted(by_name.items()):
            notes = sum(part["notes"] for part in parts)
            cultures = sorted(part["culture"] for part in parts)
            sources.append(Source(name, notes, Rank(parts[0]["rank"]), tuple(cultures)))
        return sources

    def counts(self) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for part in self._retrying(self._parts):
            counts[part["culture"]] += part["notes"]
        return dict(counts)

    def notes(self, culture: str) -> Iterator[Note]:
        return self._read(self._retrying(partial(self._parts, culture=culture)))

    def _read(self, parts: Iterable[Any]) -> Iterator[Note]:
        for part in parts:
            for offset in range(0, part["notes"], _BATCH):
                with self._reaching():
                    found = self._collection(part["collection"]).get(limit=_BATCH, offset=offset)
                yield from map(read, found["metadatas"])

    def _adopt(self) -> None:
        """Embed again the own notes that were stored with another embedder, and only then delete them there."""
        for catalogue in self._client.list_collections():
            if _CATALOGUE.fullmatch(catalogue.name) and catalogue.name != f"{self._prefix}-parts":
                parts = [part for part in catalogue.get()["metadatas"] if part["notes"]]
                known = {part["source"] for part in self._catalogue().get()["metadatas"]}
                for source in {part["source"] for part in parts} - known:
                    self.replace(source, self._read(part for part in parts if part["source"] == source))
                self._drop([{"collection": catalogue.name}, *parts])

    def _add(self, source: str, notes: list[Note], parts: dict[str, dict[str, Any]]) -> None:
        for culture in dict.fromkeys(note.culture for note in notes):
            own = [note for note in notes if note.culture == culture]
            name = f"{self._prefix}-{uuid4().hex}"
            blank = {"culture": culture, "source": source, "rank": int(own[0].rank), "notes": 0, "collection": name}
            part = parts.setdefault(culture, blank)
            self._write(self._create(part["collection"]), own, part["notes"])
            part["notes"] += len(own)

    def _search(self, culture: str, search: Callable[[Any], Iterable[Hit]]) -> list[Hit]:
        def attempt() -> list[Hit]:
            collections = [self._collection(part["collection"]) for part in self._parts(culture=culture)]
            collections += [self._shipped(culture)] if is_shipped(culture) else []
            return [hit for collection in collections for hit in search(collection)]

        return self._retrying(attempt)

    def _shipped(self, culture: str) -> Any:
        """Any replica may build it, even two at once, since they write the same rows."""
        name = f"{self._prefix}-{culture}-{shipped_version(culture)}"
        with self._building:
            if name not in self._collections:
                collection = self._create(name)
                if collection.count() < len(shipped(culture)):
                    self._write(collection, shipped(culture), 0)
                self._collections[name] = collection
            return self._collections[name]

    def _write(self, collection: Any, notes: Sequence[Note], first: int) -> None:
        for start in range(0, len(notes), _BATCH):
            batch = notes[start : start + _BATCH]
            vectors = self._embeddings().embed_documents([search_text(note) for note in batch])
            write(collection, batch, vectors, first + start)

    def _parts(self, **equal: str) -> list[Any]:
        return [part for part in self._catalogue().get(where=equal or None)["metadatas"] if part["notes"]]

    def _drop(self, parts: Iterable[Any]) -> None:
        for part in parts:
            with suppress(ChromaError, httpx.HTTPError):
                self._client.delete_collection(part["collection"])

    def _catalogue(self) -> Any:
        if "parts" not in self._collections:
            self._collections["parts"] = self._create(f"{self._prefix}-parts")
        return self._collections["parts"]

    def _create(self, name: str) -> Any:
        graph = {"hnsw": {"space": "cosine"}}
        return self._client.get_or_create_collection(name, configuration=graph, embedding_function=None)

    def _collection(self, name: str) -> Any:
        if name not in self._collections:
            self._collections[name] = self._client.get_collection(name, embedding_function=None)
        return self._collections[name]

    def _retrying(self, attempt: Callable[[], _Result]) -> _Result:
        """Once more if a collection has just been replaced, or the server has restarted."""
        with self._reaching():
            with suppress(NotFoundError, httpx.RemoteProtocolError, httpx.ReadError):
                return attempt()
            self._collections = {}
            return attempt()

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        down = IndexDownError("The Chroma server is not answering. Check that it is running, and ADAB_CHROMA_URL.")
        if time.monotonic() - self._failed_at < _PAUSE:  # so that visitors do not each wait for the time-out
            raise down
        try:
            if self._client is None:
                self._client = server_client(self._url, _TIMEOUT)
            if self._unadopted.acquire(blocking=False):
                try:
                    self._adopt()
                except BaseException:
                    self._unadopted.release()
                    raise
            yield
        except (httpx.HTTPError, ChromaError) as error:
            self._failed_at = time.monotonic()
            self._collections = {}
            raise down from error
