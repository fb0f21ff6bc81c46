"""The stores on disk, which several processes share.

Two processes that write one Chroma store damage it, and a reader does not notice another's writes. So a store is never
changed: its successor is built in a new folder under a file lock, and counts from the moment its manifest exists.
"""

import errno
import hashlib
import json
import shutil
import sqlite3
import time
import uuid
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from chromadb.errors import ChromaError
from filelock import FileLock
from langchain_core.embeddings import Embeddings

from knowledge.index.contents import is_shipped, shipped, shipped_version
from knowledge.index.store import CultureStore, write_store
from knowledge.index.vectors import VectorCache
from knowledge.notes import Note, Rank
from knowledge.own.store import OwnNotes

FORMAT = 2
MANIFEST = "manifest.json"
DAMAGE = (ChromaError, sqlite3.DatabaseError)
_UNUSED_SECONDS = 7 * 24 * 3600
_LEAST_FREE_BYTES = 4_000_000

Progress = Callable[[str], None]


class SupersededError(Exception):
    """The notes changed while their store was being fetched."""


@dataclass(frozen=True)
class StoreKey:
    """What one store holds."""

    culture: str
    rank: Rank
    version: str


class StoreDirectory:
    def __init__(self, folder: Path, own: OwnNotes, embeddings: Embeddings, embedder_name: str) -> None:
        self._own = own
        self._embeddings = embeddings
        self._embedder_name = embedder_name
        self._folder = folder / f"format{FORMAT}-{hashlib.sha256(embedder_name.encode()).hexdigest()[:12]}"

    def parts(self, culture: str) -> list[StoreKey]:
        """The culture's current parts, highest rank first."""
        versions = self._own.versions(culture)
        if is_shipped(culture):
            versions[Rank.SHIPPED] = shipped_version(culture)
        return [StoreKey(culture, rank, version) for rank, version in sorted(versions.items(), reverse=True)]

    def open(self, part: StoreKey, progress: Progress | None, patience: float) -> CultureStore:
        """Open the part's store, building it if need be. Raises TimeoutError if another builder takes too long."""
        place = self._place(part.culture, part.rank)
        with self._lock(place, patience):
            self._check_current(part)
            self._drop_other_embedders()
            store = self._existing(place, part) or CultureStore(self._build(place, part, progress))
            _drop_stores(place, but=store.folder)
            return store

    def drop_emptied(self, culture: str, parts: list[StoreKey]) -> None:
        """Delete what is left of ranks at which the culture no longer has notes."""
        for rank in set(Rank) - {part.rank for part in parts}:
            place = self._place(culture, rank)
            if culture.isidentifier() and len(culture) < 64 and place.exists():
                with suppress(TimeoutError), self._lock(place, 0):
                    if all(part.rank != rank for part in self.parts(culture)):
                        shutil.rmtree(place, ignore_errors=True)

    def _existing(self, place: Path, part: StoreKey) -> CultureStore | None:
        for manifest in place.glob(f"*/{MANIFEST}"):
            # A store that cannot be read is derived data, and is simply built again.
            with suppress(ValueError, IndexError, *DAMAGE):
                if json.loads(manifest.read_bytes()) == self._manifest(part):
                    return CultureStore(manifest.parent)
        return None

    def _build(self, place: Path, part: StoreKey, progress: Progress | None) -> Path:
        total = sum(1 for _ in self._notes(part))

        def report(done: int) -> None:
            if progress:
                progress(f"Indexing {part.rank.name.lower()} notes for {part.culture}: {done:,} of {total:,}")

        # Otherwise every look-up would embed the notes and start Chroma, only to fail.
        if shutil.disk_usage(self._folder).free < _LEAST_FREE_BYTES:
            raise OSError(errno.ENOSPC, "The disk is full")
        folder = place / uuid.uuid4().hex[:12]
        folder.mkdir(parents=True)
        try:
            with closing(VectorCache(place / "vectors.db", self._embeddings)) as cache:
                write_store(folder, self._notes(part), cache, report)
                self._check_current(part)
                cache.forget_unused()
            (folder / MANIFEST).write_text(json.dumps(self._manifest(part)))
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        return folder

    def _notes(self, part: StoreKey) -> Iterable[Note]:
        return shipped(part.culture) if part.rank is Rank.SHIPPED else self._own.notes(part.culture, part.rank)

    def _check_current(self, part: StoreKey) -> None:
        if part not in self.parts(part.culture):
            raise SupersededError

    def _manifest(self, part: StoreKey) -> dict[str, str | int]:
        return {"format": FORMAT, "embedder": self._embedder_name, "notes": part.version}

    def _place(self, culture: str, rank: Rank) -> Path:
        return self._folder / f"{culture}-{rank.name.lower()}"

    def _lock(self, place: Path, patience: float) -> FileLock:
        self._folder.mkdir(parents=True, exist_ok=True)
        return FileLock(f"{place}.lock", timeout=patience)

    def _drop_other_embedders(self) -> None:
        # Not at once: two processes with different embedders would keep deleting each other's work.
        self._folder.touch()
        for other in self._folder.parent.glob("format*-*"):
            with suppress(FileNotFoundError):
                if time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                    shutil.rmtree(other, ignore_errors=True)


def _drop_stores(place: Path, but: Path) -> None:
    for folder in place.iterdir():
        if folder.is_dir() and folder != but:
            # The manifest goes first, as it tells readers. Windows keeps open files; a later sweep gets those.
            (folder / MANIFEST).unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
