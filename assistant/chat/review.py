"""The guard, set up for one answer with what is known of its conversation."""

from collections.abc import Sequence
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

from assistant.chat.conversation import Understanding
from guards.crisis.help import every_number
from guards.guard import ReplyGuard
from guards.text.grounding import without_citations
from guards.values import Finding

if TYPE_CHECKING:
    from guards.checks.checks import Checks


class Review:
    def __init__(self, checks: "Checks", known: Understanding, notes: Sequence[str], message: str) -> None:
        self._checks = checks.for_one_reply()
        self._notes = notes
        places = [known.location or known.setting] if known.situation.danger else [known.location, *known.countries]
        numbers = [number for place in places for number in every_number(place)]
        self._metadata = {
            "limits": checks.binding(known.situation),
            "notes": notes,
            "numbers": [*numbers, message],
            "danger": bool(known.situation.danger),
        }
        self.seconds = 0.0

    @cached_property
    def _guard(self) -> ReplyGuard:
        return ReplyGuard(self._checks)

    def check(self, piece: str, before: str = "", caution: float = 0) -> Finding | None:
        """The first fault in a piece that follows `before`."""
        start = perf_counter()
        try:
            findings = self._guard.findings(piece, {**self._metadata, "before": before, "caution": caution})
            return findings[0] if findings else None
        finally:
            self.seconds += perf_counter() - start

    def mend(self, piece: str) -> str:
        return without_citations(piece, beyond=len(self._notes))

    def findings(self, reply: str) -> list[Finding]:
        """What each validator finds in a whole reply."""
        return ReplyGuard(self._checks, stop_at_first=False).findings(reply, self._metadata)
