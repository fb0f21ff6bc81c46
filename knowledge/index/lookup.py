"""Look-ups over a culture's stores, of which a bounded number stay open."""

import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import Timeout
from langchain_core.embeddings import Embeddings
from numpy.typing import ArrayLike

from knowledge.errors import IndexDownError, NotesError
from knowledge.index.collection import Hit, nearest, nearest_first
from knowledge.index.directory import DAMAGE, MANIFEST, Progress, StoreDirectory, StoreKey, SupersededError
from knowledge.index.store import CultureStore
from knowledge.notes import Rank
from knowledge.own.store import OwnNotes

# Each holds about a dozen file descriptors, and macOS allows a process 256.
OPEN_STORES = 12
BULK_PATIENCE_SECONDS = 1.0
"""How long a search waits for another process that is building a bulk store."""
BULK_BUILD_SECONDS = 5.0
"""How long a search spends building one itself, before it goes on without it."""
_FOREVER = -1.0


class Index:
    """Indexes a culture on first use, and again when its notes change. Threads and processes may share one folder.

    A look-up returns up to k notes of *each* rank, best first, so that a large corpus cannot crowd out a small one.
    """

    def __init__(self, folder: Path, own: OwnNotes, embeddings: Embeddings, embedder_name: str) -> None:
        self._own = own
        self._failed: set[str] = set()
        self._directory = StoreDirectory(folder, own, embeddings, embedder_name)
        self._lock = threading.Lock()
        self._open: OrderedDict[StoreKey, CultureStore] = OrderedDict()
        self._holders: Counter[CultureStore] = Counter()

    def nearest(self, culture: str, vector: ArrayLike, k: int, rare: Sequence[str] = ()) -> list[Hit]:
        """The notes nearest to the vector, and the nearest that hold one of the rare terms."""

        def search(stores: list[CultureStore]) -> list[Hit]:
            return [hit for store in stores for hit in nearest(store.collection, vector, k, rare)]

        return nearest_first(self._search(culture, search), vector)

    def prepare(self, culture: str, progress: Progress | None = None) -> None:
        """Bring the culture's index up to date. `progress` is given a sentence after each batch."""
        self._search(culture, lambda stores: [], progress, bulk_patience=_FOREVER)

    def check(self) -> None:
        """Raises NotesError if own notes cannot be read, or a culture whose last look-up failed still fails."""
        self._own.counts()
        for culture in self._failed.copy():
            self._search(culture, lambda stores: [])

    def close(self) -> None:
        """Close the open stores. A later look-up opens them again."""
        with self._lock:
            while self._open:
                self._release(self._open.popitem()[1])

    def _search(
        self,
        culture: str,
        search: Callable[[list[CultureStore]], list[Hit]],
        progress: Progress | None = None,
        bulk_patience: float = BULK_PATIENCE_SECONDS,
    ) -> list[Hit]:
        try:
            found = self._search_current(culture, search, progress, bulk_patience)
        except (OSError, NotesError, *DAMAGE) as error:
            self._failed.add(culture)
            raise IndexDownError(f"The notes cannot be searched. {error}") from error
        self._failed.discard(culture)
        return found

    def _search_current(
        self,
        culture: str,
        search: Callable[[list[CultureStore]], list[Hit]],
        progress: Progress | None,
        bulk_patience: float,
    ) -> list[Hit]:
        while True:
            parts = self._directory.parts(culture)
            self._directory.drop_emptied(culture, parts)
            with suppress(SupersededError), ExitStack() as stack:
                stores = []
                for part in parts:
                    # Embedding a bulk corpus can take hours, and a visitor is better served without it meanwhile.
                    with suppress(Timeout):
                        patience = bulk_patience if part.rank is Rank.BULK else _FOREVER
                        told = progress if patience == _FOREVER else _giving_up(BULK_BUILD_SECONDS)
                        stores.append(stack.enter_context(self._hold(part, told, patience)))
                try:
                    return search(stores)
                except DAMAGE:
                    # Another process may have deleted a store in mid-query, having replaced it.
                    if all(map(_exists, stores)):
                        raise

    @contextmanager
    def _hold(self, part: StoreKey, progress: Progress | None, patience: float) -> Iterator[CultureStore]:
        with self._lock:
            store = self._open.get(part)
            if store and _exists(store):
                self._open.move_to_end(part)
                self._holders[store] += 1
            else:
                store = None
        if store is None:
            store = self._directory.open(part, progress, patience)
            self._keep(part, store)
        try:
            yield store
        finally:
            with self._lock:
                self._release(store)

    def _keep(self, part: StoreKey, store: CultureStore) -> None:
        with self._lock:
            self._holders[store] = 2  # the caller, and the list of open stores
            for other, held in list(self._open.items()):
                if other == part or not _exists(held):
                    self._release(self._open.pop(other))
            self._open[part] = store
            if len(self._open) > OPEN_STORES:
                self._release(self._open.popitem(last=False)[1])

    def _release(self, store: CultureStore) -> None:
        self._holders[store] -= 1
        if not self._holders[store]:
            del self._holders[store]
            store.close()


def _giving_up(seconds: float) -> Progress:
    """Stops a build that runs longer. What it has embedded is kept for the next one."""
    deadline = time.monotonic() + seconds

    def check(message: str) -> None:
        if time.monotonic() > deadline:
            raise Timeout(message)

    return check


def _exists(store: CultureStore) -> bool:
    return (store.folder / MANIFEST).exists()
