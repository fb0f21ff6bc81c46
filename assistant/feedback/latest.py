"""A stored value that is read afresh for each use, by callers who must not wait for a database that is down."""

from collections.abc import Callable
from contextlib import suppress
from threading import Event, Lock, Thread
from time import monotonic
from typing import Generic, TypeVar

from assistant.errors import AdabError

Value = TypeVar("Value")
_WAIT_SECONDS = 1.0
_FIRST_WAIT_SECONDS = 10.0
"""The first read also opens the database, and there is no earlier value to give."""


class LatestValue(Generic[Value]):
    def __init__(self, read: Callable[[], Value], default: Value) -> None:
        self._read = read
        self._value = default
        self._lock = Lock()
        self._finished: Event | None = None
        self._deadline = 0.0

    def __call__(self) -> Value:
        """The stored value, or the last that was read if the read fails or is slow. Callers share one read."""
        with self._lock:
            if self._finished is None or self._finished.is_set():
                self._deadline = monotonic() + (_WAIT_SECONDS if self._finished else _FIRST_WAIT_SECONDS)
                self._finished = Event()
                Thread(target=self._refresh, args=(self._finished,), daemon=True).start()
            finished = self._finished
            seconds = self._deadline - monotonic()
        finished.wait(seconds)
        return self._value

    def _refresh(self, finished: Event) -> None:
        try:
            with suppress(AdabError):
                self._value = self._read()
        finally:
            finished.set()
