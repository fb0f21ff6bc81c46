"""Help for someone in danger when their turn cannot be taken on. The message is read, and the model is never asked."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from threading import Event, Lock
from typing import TYPE_CHECKING

from cachetools import TTLCache

from assistant.chat import crisis
from assistant.chat.conversation import Answer, Understanding
from assistant.errors import AdabError, proceeding
from assistant.web.shared.faults import TurnRefusedError
from assistant.web.shared.rate_limiter import RateLimiter
from assistant.web.shared.turn_queue import RunningTurn, TurnQueue
from guards.values import Proceed

if TYPE_CHECKING:
    from guards.checks.checks import Checks

_MOST_WAITING = 256
_REMEMBERED = 10_000
_REMEMBERED_SECONDS = 600


@dataclass(frozen=True)
class ReadingRequest:
    """How to understand a message without the rest of its turn."""

    key: str
    """The same for the same message at the same point of a conversation."""
    tokens: int
    is_urgent: bool
    """Its words suggest danger, or danger already stands."""
    understand: Callable[[Proceed], Understanding]


Read = Callable[["Checks"], ReadingRequest]


class FirstAid:
    """Its cost is bounded: each line reads one message at a time, each visitor has a budget, and a repeat is free."""

    def __init__(self, rates: RateLimiter, ended: Callable[[RunningTurn], None]) -> None:
        self._rates = rates
        self._urgent = TurnQueue(_MOST_WAITING, ended)
        self._others = TurnQueue(_MOST_WAITING, ended)
        self._harmless: TTLCache[str, bool] = TTLCache(_REMEMBERED, _REMEMBERED_SECONDS)
        self._lock = Lock()

    def start(self, running: RunningTurn, reading: ReadingRequest, visitor: str | None, refusal: AdabError) -> None:
        """The turn ends with the help, or else with `refusal`. That is raised at once if nothing need be read."""
        line = self._urgent if reading.is_urgent else self._others

        def turn(cancel: Event) -> Generator[Answer, None, None]:
            line.wait(running, slots=1)
            known = reading.understand(proceeding(cancel))
            if not (answer := crisis.without_model(replace(running.answer, understanding=known))):
                with self._lock:
                    self._harmless[reading.key] = True
                raise refusal
            yield answer

        with self._lock:
            is_harmless = reading.key in self._harmless
        if is_harmless:
            raise refusal
        try:
            line.check(slots=1)
            self._rates.first_aid(visitor, reading.tokens)
            line.start(running, turn, slots=1)
        except TurnRefusedError:
            raise refusal from None
