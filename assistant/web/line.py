"""Turns in progress, each in its own thread, and the bounded line in which they wait for the model."""

import asyncio
import logging
import traceback
from collections.abc import AsyncIterator, Callable, Generator
from contextlib import closing
from threading import Condition, Event, Thread

from assistant.conversation import Answer, Stage
from assistant.errors import AdabError, Cancelled, TooLongError, explain
from assistant.web.words import Words

log = logging.getLogger(__name__)
TICK = 0.1
Turn = Callable[[Event], Generator[Answer, None, None]]


class RefusedError(AdabError):
    """A turn was not taken on. `reason` names its text in the interface's words."""

    def __init__(self, reason: str, retry_after: float = 30) -> None:
        super().__init__(Words()(reason))
        self.reason, self.retry_after = reason, retry_after


class Running:
    """Whoever shows it watches `answer`, and so stays responsive however long a stage takes."""

    def __init__(self, first: Answer) -> None:
        self.answer = first
        self.cancel, self.finished = Event(), Event()
        self.fault, self.too_long = "", False
        self.place = 0
        """In the line, from 1. It is 0 when the turn is not waiting."""

    async def changes(self) -> AsyncIterator[None]:
        """Wake whenever the answer or the place has changed, until the turn ends."""
        answer, place = self.answer, 0
        while not self.finished.is_set():
            if self.answer is not answer or self.place != place:
                answer, place = self.answer, self.place
                yield
            await asyncio.sleep(TICK)


class Line:
    def __init__(self, size: int, ended: Callable[[Running], None]) -> None:
        self._size, self._ended = size, ended
        self._turns: list[Running] = []
        self._moved = Condition()
        self.closed = False

    def __len__(self) -> int:
        return len(self._turns)

    def check(self, slots: int) -> None:
        if self.closed:
            raise RefusedError("restarting")
        if len(self._turns) >= slots + self._size:
            raise RefusedError("busy")

    def start(self, running: Running, turn: Turn, slots: int) -> None:
        """A turn waits only before it drafts, so help for someone in danger is shown at once."""
        with self._moved:
            self.check(slots)
            self._turns.append(running)
        Thread(target=self._run, args=(running, turn, slots), daemon=True).start()

    def _run(self, running: Running, turn: Turn, slots: int) -> None:
        try:
            with closing(turn(running.cancel)) as answers:
                for running.answer in answers:  # noqa: B020
                    if running.answer.stage is Stage.DRAFT:
                        self._wait(running, slots)
        except Cancelled:
            pass
        except Exception as error:
            if not (known := explain(error)):  # its message may quote the conversation, so only the frames are logged
                log.error("%s in a turn\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            running.too_long = isinstance(error, TooLongError)
            running.fault = known or "Something went wrong on the server. Please try again."
        finally:
            with self._moved:
                self._turns.remove(running)
                self._moved.notify_all()
            running.place = 0
            running.finished.set()
            self._ended(running)

    def _wait(self, running: Running, slots: int) -> None:
        with self._moved:
            while not running.cancel.is_set():
                running.place = max(0, self._turns.index(running) - slots + 1)
                if not running.place:
                    return
                self._moved.wait(5 * TICK)
        raise Cancelled
