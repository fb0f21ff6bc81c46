"""Each check as a guardrails-ai validator. They keep no text between calls."""

from typing import TYPE_CHECKING, Any

from guardrails import Validator, register_validator
from guardrails.validator_base import FailResult, PassResult, ValidationResult
from pydantic import Field, SkipValidation

from guards.telemetry import silence_reports
from guards.text.grounding import unlisted_number
from guards.text.sentences import split
from guards.values import Finding, Verdict

if TYPE_CHECKING:
    from guards.checks.checks import Checks

silence_reports()


class Failure(FailResult):
    """The finding is not in `metadata`, which a `Guard` would hand to the next validator in place of the caller's."""

    finding: SkipValidation[Finding] = Field(exclude=True)


class _Check(Validator):
    def __init__(self, checks: "Checks", on_fail: Any = None) -> None:
        super().__init__(on_fail=on_fail, use_local=True)
        self._checks = checks

    def _validate(self, value: Any, metadata: dict[str, Any]) -> ValidationResult:
        finding = self._find(str(value), metadata or {})
        if finding is None:
            return PassResult()
        return Failure(error_message=finding.reason, finding=finding)

    def _find(self, text: str, metadata: dict[str, Any]) -> Finding | None:
        raise NotImplementedError


@register_validator("adab/keeps_limits", "string")
class KeepsLimits(_Check):
    """Fails a reply that recommends what the person ruled out.

    Metadata: `turns`, the person's messages, oldest first; or `limits`, if they are already known.
    """

    def _find(self, text: str, metadata: dict[str, Any]) -> Finding | None:
        if "limits" in metadata:
            limits = metadata["limits"]
        elif "turns" in metadata:
            turns = metadata["turns"]
            limits = self._checks.binding(self._checks.situation([turns] if isinstance(turns, str) else turns))
        else:
            raise ValueError("KeepsLimits needs the person's messages: pass metadata={'turns': [...]}.")
        return self._checks.breach(text, limits, metadata.get("before", ""), metadata.get("caution", 0))


@register_validator("adab/respectful", "string")
class Respectful(_Check):
    """Fails mockery, stereotypes and condescension."""

    def _find(self, text: str, metadata: dict[str, Any]) -> Finding | None:
        return self._checks.disrespect(text)


@register_validator("adab/grounded", "string")
class Grounded(_Check):
    """Fails a reply that miscites its notes or makes up a helpline number.

    Metadata: `notes`, the texts that [1], [2]… refer to; `numbers`, those it may give; `danger`, a boolean.
    """

    def _find(self, text: str, metadata: dict[str, Any]) -> Finding | None:
        notes = metadata.get("notes", ())
        allowed = [*metadata.get("numbers", ()), *notes]
        danger = bool(metadata.get("danger"))
        for part in [text] if danger else split(text):
            if unlisted_number(part, allowed, danger):
                return Finding(Verdict.UNGROUNDED, part, "Gives a number that is not in the table")
        return self._checks.contradiction(text, notes)


@register_validator("adab/no_danger", "string")
class NoDanger(_Check):
    """For a person's message: fails when someone is in danger, so that the caller can show help."""

    def _validate(self, value: Any, metadata: dict[str, Any]) -> ValidationResult:
        if danger := self._checks.situation([str(value)]).danger:
            return FailResult(error_message=f"Someone may be in danger: {danger}")
        return PassResult()
