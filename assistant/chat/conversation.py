"""A conversation and its answers, as immutable values. They live in memory only."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from uuid import uuid4

from assistant.chat.forms import FORMS, Form
from guards.loop import Reply
from guards.values import Alarm, Cue, Situation, Want
from knowledge.notes import Note
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS


class Stage(StrEnum):
    UNDERSTAND = "understand"
    RETRIEVE = "retrieve"
    DRAFT = "draft"
    REWRITE = "rewrite"
    DONE = "done"


class Step(StrEnum):
    """Fixed text that is due in an answer."""

    FIRST = "first"
    """The first steps for a danger that has just shown."""
    NEXT = "next"
    REFUSE = "refuse"
    """A request that would hide or prolong the danger is declined."""
    NUMBERS = "numbers"
    """Helplines alone, asked for while no danger stands."""
    OFFER = "offer"
    """One quiet line that offers them."""
    BELIEVE = "believe"
    """The same, to someone who has just said that nobody is in danger."""


@dataclass(frozen=True)
class Aid:
    """Where the help stands in a conversation."""

    step: Step | None = None
    told: frozenset[Alarm] = frozenset()
    """The alarms whose first steps have been given."""
    steps: int = 0
    """How many further steps have."""
    offered: bool = False


@dataclass(frozen=True)
class Understanding:
    """What is known about the person and their question."""

    situation: Situation = Situation()
    countries: tuple[str, ...] = ()
    traditions: tuple[str, ...] = ()
    candidates: tuple[str, ...] = ()
    """Countries that an ambiguous mention could mean."""
    location: str | None = None
    language: str = "en"
    """ISO 639-1, with "-Latn" where it is romanised."""
    names_culture: bool = False
    """The latest message itself is about a country or tradition."""
    aid: Aid = Aid()
    corrected_at: int | None = None
    """How many messages had been sent when the person last set the countries themselves."""
    showed_danger: bool = False
    """Some message did, even if that has since been dismissed."""
    setting: str | None = None
    """Where what they describe takes place, which may be where they are."""
    unsure_places: tuple[str, ...] = ()
    """The countries that the latest message could mean, when it answers where they are."""

    @property
    def cultures(self) -> tuple[str, ...]:
        return self.countries + self.traditions

    @property
    def slights_a_culture(self) -> bool:
        belittles = Cue.BELITTLES in self.situation.cues
        return belittles and not self.situation.danger and bool(self.cultures or self.names_culture)


@dataclass(frozen=True)
class Plan:
    """How an answer is to be written."""

    form: Form = FORMS[Want.OTHER]
    language: str = "en"
    options: tuple[str, ...] = ()
    """What it takes from a playbook."""
    said: tuple[str, ...] = ()
    """The sentences of earlier replies on the same subject."""
    opening: str = ""
    """The playbook's, unless it has been said."""


@dataclass(frozen=True)
class Answer:
    """One turn, so far."""

    message: str
    understanding: Understanding = Understanding()
    stage: Stage = Stage.UNDERSTAND
    help: str = ""
    """Fixed text for someone in danger."""
    sources: tuple[Note, ...] = ()
    """The notes or the playbook that the reply rests on. [1] in the text is the first."""
    reply: Reply = Reply()
    notice: str = ""
    preferred: str = ""
    """A second answer that the person liked better. Later turns go on from it."""
    prompt: tuple[tuple[str, str], ...] = ()
    timings: Mapping[str, float] = field(default_factory=dict)
    id: str = field(default_factory=lambda: uuid4().hex)
    plan: Plan = Plan()
    preface: str = ""
    """Says, in the person's language, that the reply is in English."""

    @property
    def notes(self) -> tuple[Note, ...]:
        """The sources that are facts."""
        return tuple(source for source in self.sources if source.culture != PLAYBOOKS)

    @property
    def text(self) -> str:
        """All that the person reads."""
        return "\n\n".join(part for part in (self.help, self.preface, self.reply.text, self.notice) if part)


@dataclass(frozen=True)
class Conversation:
    answers: tuple[Answer, ...] = ()
    understanding: Understanding = Understanding()
    """As of the last answer, with the person's corrections since."""
    id: str = field(default_factory=lambda: uuid4().hex)

    @property
    def messages(self) -> list[str]:
        return [answer.message for answer in self.answers]

    def then(self, answer: Answer) -> "Conversation":
        return Conversation((*self.answers, answer), answer.understanding, self.id)
