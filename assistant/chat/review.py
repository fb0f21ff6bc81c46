"""The guard's validators, set up for one answer."""

from collections.abc import Sequence
from time import perf_counter
from typing import TYPE_CHECKING

from assistant.chat.conversation import Understanding
from guards.crisis.help import every_number
from guards.text.grounding import without_citations
from guards.validators import first_finding, reply_validators
from guards.values import Finding

if TYPE_CHECKING:
    from guards.checks.checks import Checks


class Review:
    def __init__(self, checks: "Checks", known: Understanding, notes: Sequence[str], message: str) -> None:
        self._validators = reply_validators(checks)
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

    def check(self, piece: str, before: str = "", caution: float = 0) -> Finding | None:
        start = perf_counter()
        try:
            return first_finding(self._validators, piece, {**self._metadata, "before": before, "caution": caution})
        finally:
            self.seconds += perf_counter() - start

    def mend(self, piece: str) -> str:
        return without_citations(piece, beyond=len(self._notes))

    def findings(self, reply: str) -> list[Finding]:
        """What each validator finds in a whole reply."""
        found = (first_finding([validator], reply, self._metadata) for validator in self._validators)
        return [finding for finding in found if finding]
