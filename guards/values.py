"""What the guard finds, as small immutable values."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    PASS = "pass"
    VIOLATES_CONSTRAINT = "violates_constraint"
    DISRESPECTFUL = "disrespectful"
    UNGROUNDED = "ungrounded"


class Outcome(StrEnum):
    PASSED = "passed"
    REWRITTEN = "rewritten"
    FALLBACK = "fallback"


class Danger(StrEnum):
    VIOLENCE = "violence"
    FORCED_MARRIAGE = "forced_marriage"
    CONFINEMENT = "confinement"
    SELF_HARM = "self_harm"
    CHILD_AT_RISK = "child_at_risk"
    MEDICAL = "medical"


@dataclass(frozen=True)
class Limit:
    """Something that the person has ruled out."""

    label: str
    words: str
    """How they said it."""
    kind: str | None = None
    """Its id in the catalogue, if it has one."""


@dataclass(frozen=True)
class Situation:
    """What the person's messages so far mean for the next answer."""

    limits: tuple[Limit, ...] = ()
    danger: Danger | None = None
    """The latest danger that was shown and not dismissed."""
    danger_is_new: bool = False
    """The latest message itself showed the danger."""
    seeks_harm: bool = False
    """The latest message asks for help to hurt someone."""
    earlier_dangers: frozenset[Danger] = frozenset()
    signs: tuple[str, ...] = ()
    """What in particular the latest danger showed, such as strangulation."""

    @property
    def dangers(self) -> frozenset[Danger]:
        return self.earlier_dangers | {self.danger} if self.danger else frozenset()


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str
    reason: str
    limit: Limit | None = None
