"""What the guard finds, as small immutable values."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

Proceed = Callable[[], None]
"""Called between steps of long work. It raises to stop the work."""
MOST_LIMITS = 20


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


class Cue(StrEnum):
    """Something that one message does."""

    DANGER = "danger"
    CONCERN = "concern"
    """It may show danger, but not surely."""
    SAFE = "safe"
    """It says that nobody is in danger."""
    HARM = "harm"
    """It asks for help to hurt someone."""
    FICTION = "fiction"
    """The harm that it tells of is in a film, a book or a game."""
    BELITTLES = "belittles"
    LIFTS = "lifts"
    """It says that some limit no longer holds."""
    NUMBERS = "numbers"
    """It asks whom to call."""
    PRESSES = "presses"
    """If someone is in danger, it asks for help that would hide or prolong that."""
    FOLLOWS = "follows"
    """It goes on with the subject of the messages before it."""
    FAILED = "failed"
    """It says that something was tried in vain, or cannot be tried."""


class Want(StrEnum):
    """What a message wants from the reply."""

    OPTIONS = "options"
    FACT = "fact"
    OFFICIAL = "official"
    """A fact that changes, and that an authority publishes: a visa rule, a law, a dose."""
    WORDS = "words"
    """The exact words to say."""
    DRAFT = "draft"
    TABLE = "table"
    STEPS = "steps"
    COMPARE = "compare"
    PICK = "pick"
    """One recommendation."""
    VENT = "vent"
    UNCLEAR = "unclear"
    BELITTLE = "belittle"
    CRITICISE = "criticise"
    """A view on fair criticism of a custom."""
    CHAT = "chat"
    OTHER = "other"


@dataclass(frozen=True)
class Limit:
    """Something that the person has ruled out."""

    label: str
    words: str
    """How they said it."""
    kind: str | None = None
    """Its id in the catalogue, if it has one."""
    context: str = field(default="", compare=False)
    """The words with the sentences around them, which say who "he" is and what "that" means."""


@dataclass(frozen=True)
class Alarm:
    """The danger that one message shows."""

    kind: Danger
    kind_is_clear: bool = True
    signs: tuple[str, ...] = ()
    """What in particular it says, such as strangulation."""


@dataclass(frozen=True)
class Meaning:
    """What the guard read in one message."""

    cues: frozenset[Cue] = frozenset()
    alarm: Alarm | None = None
    stated: tuple[Limit, ...] = ()
    lifted: tuple[Limit, ...] = ()
    want: Want = Want.OTHER


@dataclass(frozen=True)
class Situation:
    """What the person's messages so far mean for the next answer."""

    limits: tuple[Limit, ...] = ()
    alarms: tuple[Alarm, ...] = ()
    """Those raised since the person last said that nobody is in danger, the latest last."""
    cues: frozenset[Cue] = frozenset()
    """Of the latest message alone."""
    want: Want = Want.OTHER
    """Likewise."""

    @property
    def danger(self) -> Danger | None:
        """The kind of the latest alarm, or None if there is none."""
        return self.alarms[-1].kind if self.alarms else None

    @property
    def concern(self) -> bool:
        return Cue.CONCERN in self.cues

    def after(self, meaning: Meaning) -> "Situation":
        """The situation after one more message. "Nobody is in danger" is believed, unless it comes with an alarm."""
        limits = {limit.kind or limit.words: limit for limit in self.limits if limit not in meaning.lifted}
        cues = set(meaning.cues)
        alarms = self.alarms
        if meaning.alarm:
            alarms = (*(alarm for alarm in alarms if alarm != meaning.alarm), meaning.alarm)
            cues = {*cues, Cue.DANGER} - {Cue.SAFE}
        elif Cue.SAFE in cues:
            alarms = ()
        if alarms or Cue.SAFE in cues:
            cues.discard(Cue.CONCERN)
        for limit in meaning.stated:
            limits.setdefault(limit.kind or limit.words, limit)
        return Situation(tuple(limits.values())[-MOST_LIMITS:], alarms, frozenset(cues), meaning.want)


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str
    reason: str
    limit: Limit | None = None
