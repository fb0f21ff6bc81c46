"""What the page, the API and the operator's page share: the assistant, its queue, the rate limiter and the feedback."""

import asyncio
import logging
from collections.abc import Callable
from threading import Event, Thread
from time import monotonic
from typing import TYPE_CHECKING, Any

from assistant.assembly import load_curator, spare_slots
from assistant.errors import TooLongError
from assistant.feedback.records import Rating, Record
from assistant.feedback.store import FeedbackStore, location
from assistant.settings import Settings
from assistant.web.shared.faults import TurnRefusedError
from assistant.web.shared.first_aid import FirstAid, Read
from assistant.web.shared.metrics import Metrics
from assistant.web.shared.profile import stored_profile
from assistant.web.shared.rate_limiter import RateLimiter
from assistant.web.shared.recent import RecentAnswers
from assistant.web.shared.startup import Startup
from assistant.web.shared.turn_queue import TICK, RunningTurn, Turn, TurnQueue

if TYPE_CHECKING:
    from assistant.chat.turn import Assistant

log = logging.getLogger(__name__)
_CHORE_SECONDS = 10


class Service:
    def __init__(self, settings: Settings, startup: Startup) -> None:
        self.settings = settings
        self.startup = startup
        self.feedback = FeedbackStore(location(settings), must_open=False)
        self.profile = stored_profile(settings, self.feedback.site)
        self.rate_limiter = RateLimiter(settings)
        self.recent = RecentAnswers(settings)
        self.metrics = Metrics(self.feedback.tallies, lambda: len(self.queue))
        self.queue = TurnQueue(settings.queue_size, self.metrics.ended)
        self.first_aid = FirstAid(self.rate_limiter, self.metrics.aided)
        self.chores: list[Callable[[], None]] = [self.recent.expire, self.feedback.tallies.save, self._reconnect]
        self.curator = load_curator(settings, self.feedback, lambda _: None)
        self.chores.append(self.curator.editor.refresh)
        self._spare_slots = spare_slots(settings)
        self._closed = Event()

    @property
    def assistant(self) -> "Assistant":
        """Asking for it after a failed start begins another."""
        failed = self.startup.failed
        self.startup.begin()
        if not self.startup.assistant:
            raise TurnRefusedError("unavailable" if failed else "starting")
        return self.startup.assistant

    def start(
        self,
        running: RunningTurn,
        prepare: Callable[["Assistant"], Turn],
        visitor: str | None,
        read: Read | None = None,
        api: bool = False,
    ) -> None:
        """Take on a turn. If that cannot be done, `read` still finds out whether the person needs help.

        The reason for a refusal is raised, or becomes the turn's fault once the message has been read.
        """
        try:
            slots = self._slots()
            self.queue.check(slots)
            self.rate_limiter.turn(visitor, api)
            self.queue.start(running, prepare(self.assistant), slots)
        except (TurnRefusedError, TooLongError) as error:
            self.metrics.refusals.labels(error.reason if isinstance(error, TurnRefusedError) else "too_long").inc()
            if not (read and self.startup.checks):
                raise
            self.first_aid.start(running, read(self.startup.checks), visitor, error)

    def _slots(self) -> int:
        engine = self.assistant.model.engine
        given = "parallel" in self.settings.model_fields_set
        return self.settings.parallel if given else max(1, engine.slots - self._spare_slots)

    def vote(self, answer: Record, rating: Rating | None, **details: Any) -> None:
        self.feedback.rate(answer, rating, **details)
        self.metrics.votes.labels(rating or "withdrawn").inc()

    def open(self) -> None:
        self.startup.begin()
        Thread(target=self._do_chores, daemon=True).start()

    async def drain(self, abandon: Callable[[], bool]) -> None:
        """Take on no more turns, and let those in flight end and reach their visitors."""
        self.queue.closed = True
        deadline = monotonic() + self.settings.drain_seconds
        if len(self.queue):
            while len(self.queue) and monotonic() < deadline and not abandon():
                await asyncio.sleep(TICK)
            await asyncio.sleep(10 * TICK)

    def close(self) -> None:
        self._closed.set()
        self.feedback.tallies.save()
        if self.startup.assistant:
            self.startup.assistant.model.engine.close()

    def _do_chores(self) -> None:
        while not self._closed.wait(_CHORE_SECONDS):
            try:
                for chore in self.chores:
                    chore()
            except Exception as error:
                log.error("%s in a background task", type(error).__name__)

    def _reconnect(self) -> None:
        """A replica that started before its model server becomes ready without a visitor's help."""
        if self.settings.model_url:
            self.startup.begin()
