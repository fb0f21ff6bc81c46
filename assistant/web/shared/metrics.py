"""Counts for Prometheus and for the operator's charts. They hold no conversation text."""

from collections.abc import Callable
from time import monotonic

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from assistant.chat.conversation import Stage
from assistant.feedback.tallies import Tallies
from assistant.web.shared.faults import TurnRefusedError
from assistant.web.shared.turn_queue import RunningTurn
from guards.crisis.help import phrase

SECONDS = (1, 2, 5, 10, 20, 40, 60, 120)


class Metrics:
    def __init__(self, tallies: Tallies, in_flight: Callable[[], float]) -> None:
        self._tallies = tallies
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        Gauge("adab_turns_in_flight", "Turns that run or wait", registry=self._registry).set_function(in_flight)
        self._turns = Counter("adab_turns", "Turns by outcome", ["outcome"], registry=self._registry)
        self._seconds = Histogram(
            "adab_turn_seconds", "Time by stage", ["stage"], registry=self._registry, buckets=SECONDS
        )
        self.refusals = Counter("adab_refusals", "Turns that were not taken on", ["reason"], registry=self._registry)
        self.votes = Counter("adab_votes", "Votes that were stored", ["rating"], registry=self._registry)
        self.writing_failed_at = float("-inf")
        """When a turn last failed while the model was writing, unless a reply has been written since."""

    def aided(self, running: RunningTurn) -> None:
        """A refused turn that was read for danger. It counts as a turn only if it got help."""
        if running.answer.stage is Stage.DONE:
            self.ended(running)

    def ended(self, running: RunningTurn) -> None:
        if running.is_trial:
            return
        answer = running.answer
        outcome = "error" if running.fault else answer.reply.outcome or "stopped"
        self._turns.labels(outcome).inc()
        self._tallies.add("outcome", outcome)
        if answer.help:
            self._tallies.add("help", "shown")
        for country in answer.understanding.countries:
            self._tallies.add("country", country)
        has_failed = isinstance(running.fault, TurnRefusedError) and running.fault.reason == "unavailable"
        if has_failed and answer.stage in (Stage.DRAFT, Stage.REWRITE):
            self.writing_failed_at = monotonic()
        elif answer.stage is Stage.DONE and answer.reply.draft:
            self.writing_failed_at = float("-inf")
        if answer.stage is not Stage.DONE or "total" not in answer.timings:
            return
        for stage, seconds in answer.timings.items():
            self._seconds.labels(stage).observe(seconds)
        self._tallies.add(
            "seconds", str(next((bound for bound in SECONDS if answer.timings["total"] <= bound), "more"))
        )
        if answer.notice.startswith(phrase("no_notes", answer.understanding.language)):
            for country in answer.understanding.countries:
                self._tallies.add("without_notes", country)

    def text(self) -> bytes:
        return generate_latest(self._registry)
