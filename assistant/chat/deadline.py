"""A limit on the time that the model may take over one answer."""

from math import inf
from threading import Event
from time import monotonic
from types import TracebackType

from assistant.errors import Cancelled, UnavailableError

_POLL_SECONDS = 0.05


class Deadline(Event):
    """An event that is set when `cancel` is, or once the time is up. Engines stop on it as on any cancellation."""

    def __init__(self, cancel: Event, seconds: float) -> None:
        super().__init__()
        self._cancel = cancel
        self._seconds = seconds
        self._end = inf

    def start(self) -> None:
        """Only the first call counts."""
        self._end = min(self._end, monotonic() + self._seconds)

    @property
    def has_passed(self) -> bool:
        return monotonic() > self._end

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        """Tell the time running out from the person stopping."""
        if isinstance(error, Cancelled) and self.has_passed:
            raise UnavailableError(
                f"The model had not finished after {self._seconds:g} seconds. Try again, or raise ADAB_TURN_TIMEOUT."
            ) from error

    def is_set(self) -> bool:
        return self._cancel.is_set() or self.has_passed

    def wait(self, timeout: float | None = None) -> bool:
        """Returns whether the turn was cancelled or ran out of time, as `Event.wait` would."""
        until = monotonic() + (inf if timeout is None else timeout)
        while not self.is_set() and monotonic() < until:
            self._cancel.wait(_POLL_SECONDS)
        return self.is_set()
