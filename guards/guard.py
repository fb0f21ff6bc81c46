"""Run the validators on a reply, in a guardrails-ai `Guard` that belongs to one turn."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from guardrails import Guard, OnFailAction
from guardrails.validator_base import PassResult

from guards.telemetry import silence_spans
from guards.validators import Failure, Grounded, KeepsLimits, Respectful
from guards.values import Finding

if TYPE_CHECKING:
    from guards.checks.checks import Checks

REPLY_VALIDATORS = (Respectful, KeepsLimits, Grounded)
"""In the order in which they run."""


class ReplyGuard:
    """A `Guard` remembers the last texts that it saw, so make one for each turn, and share none."""

    def __init__(self, checks: "Checks", stop_at_first: bool = True) -> None:
        # Otherwise each call leaves an event loop behind, and replaces the process's event loop policy.
        os.environ.setdefault("GUARDRAILS_RUN_SYNC", "true")
        on_fail = OnFailAction.REFRAIN if stop_at_first else OnFailAction.NOOP
        self._guard = Guard(use_server=False).use(*(validator(checks, on_fail) for validator in REPLY_VALIDATORS))

    def findings(self, text: str, metadata: Mapping[str, Any]) -> list[Finding]:
        """Empty only if every validator ran and passed the text. Raises if one did neither that nor found a fault."""
        silence_spans()
        outcome = self._guard.validate(text, metadata=dict(metadata), num_reasks=0)
        [call] = [call for call in list(self._guard.history) if call.id == outcome.call_id]
        results = [log.validation_result for log in call.validator_logs]
        if findings := [result.finding for result in results if isinstance(result, Failure)]:
            return findings
        if sum(isinstance(result, PassResult) for result in results) < len(REPLY_VALIDATORS):
            raise RuntimeError("Not every validator gave a result.")
        return []
