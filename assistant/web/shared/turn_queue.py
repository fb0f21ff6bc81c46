"""Turns in progress, each in its own thread, and the bounded queue in which they wait for the model."""

from collections.abc import Callable, Generator
from contextlib import closing
from threading import Condition, Event, Thread

from assistant.chat.conversation import Answer, Stage
from assistant.errors import AdabError, Cancelled
from assistant.web.shared.faults import TurnRefusedError, fault_of

TICK = 0.1
"""Seconds between looks at a running turn."""
Turn = Callable[[Event], Generator[Answer, None, None]]


class RunningTurn:
    """Whoever shows it watches `answer`, and so stays responsive however long a stage takes."""

    def __init__(self, first: Answer) -> None:
        self.answer = first
        self.cancel = Event()
        self.finished = Event()
        self.fault: AdabError | None = None
        """Fit to be shown to the visitor."""
        self.place = 0
        """In the line, from 1. It is 0 when the turn is not waiting."""
        self.is_trial = False
        """The operator's own question, which is left out of the counts."""

    def restart(self) -> None:
        """Make it ready to be started again after a refusal."""
        self.fault = None
        self.finished.clear()


class TurnQueue:
    def __init__(self, size: int, ended: Callable[[RunningTurn], None]) -> None:
        self._size = size
        self._ended = ended
        self._turns: list[RunningTurn] = []
        self._moved = Condition()
        self.closed = False

    def __len__(self) -> int:
        return len(self._turns)

    def check(self, slots: int) -> None:
        if self.closed:
            raise TurnRefusedError("restarting")
        if len(self._turns) >= slots + self._size:
            raise TurnRefusedError("busy")

    def start(self, running: RunningTurn, turn: Turn, slots: int) -> None:
        """A turn waits only before it drafts, so help for someone in danger is shown at once."""
        with self._moved:
            self.check(slots)
            self._turns.append(running)
        Thread(target=self._run, args=(running, turn, slots), daemon=True).start()

    def _run(self, running: RunningTurn, turn: Turn, slots: int) -> None:
        try:
            with closing(turn(running.cancel)) as answers:
                for running.answer in answers:  # noqa: B020
                    if running.answer.stage is Stage.DRAFT:
                        self.wait(running, slots)
        except Cancelled:
            pass
        except Exception as error:
            running.fault = fault_of(error)
        finally:
            with self._moved:
                self._turns.remove(running)
                self._moved.notify_all()
            running.place = 0
            running.finished.set()
            self._ended(running)

    def wait(self, running: RunningTurn, slots: int) -> None:
        """Until it is among the first `slots` of the line."""
        with self._moved:
            while not running.cancel.is_set():
                running.place = max(0, self._turns.index(running) - slots + 1)
                if not running.place:
                    return
                self._moved.wait(5 * TICK)
        raise Cancelled
