"""Each tab's conversation, kept in the server's memory under the tab's token."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from threading import Lock
from time import monotonic

from cachetools import FIFOCache

from assistant.chat.conversation import Answer, Conversation, Understanding
from assistant.feedback.records import Rating, deletion_code
from assistant.web.shared.faults import TurnRefusedError
from assistant.web.shared.turn_queue import RunningTurn
from assistant.web.words import Words

MOST_VISITORS = 10_000
GONE_SECONDS = 300
"""How long a conversation waits for its tab's next page. A closed tab cannot be told from one that is moving on."""
NEVER = float("inf")
_REMEMBERED_ACTIONS = 32

Result = dict[str, object]
"""What the page is told of one action, as JSON values."""


@dataclass(frozen=True)
class Vote:
    """What is stored about an answer. It changes only once the store has taken the change."""

    rating: Rating
    reasons: tuple[str, ...] = ()
    from_culture: bool = False
    has_choice: bool = False
    better_answer: str = ""
    is_held: bool = False
    corrections: dict[int, str] = field(default_factory=dict)
    """By the note's number."""


@dataclass(frozen=True)
class AnswerInFlight:
    """An answer in flight."""

    running: RunningTurn
    about: Answer | None = None
    """The answer that it would replace or rival."""


@dataclass(frozen=True)
class Unanswered:
    message: str
    reason: str
    """Names its text in the interface's words."""


@dataclass
class Visitor:
    """Only the event loop changes it, one action at a time."""

    words: Words = field(default_factory=Words)
    conversation: Conversation = field(default_factory=Conversation)
    earlier: Understanding = Understanding()
    """As it was before the last answer, with the person's corrections since."""
    writing: AnswerInFlight | None = None
    second: AnswerInFlight | None = None
    replaced: dict[str, Answer] = field(default_factory=dict)
    """The answer that the latest Retry took away, by the id of the one in its place."""
    unanswered: Unanswered | None = None
    alert: str = ""
    """Names what went wrong with the last thing written, until the next action."""
    draft: str = ""
    """What was in the message box when the page went."""
    has_agreed: bool = False
    votes: dict[str, Vote] = field(default_factory=dict)
    """By answer id."""
    code: str = field(default_factory=deletion_code)
    revision: int = 0
    """Grows with each change, except while an answer grows."""
    results: FIFOCache[str, Result] = field(default_factory=lambda: FIFOCache(_REMEMBERED_ACTIONS))
    acting: asyncio.Lock = field(default_factory=asyncio.Lock)
    visit: int = 0
    gone_at: float = NEVER
    seen_at: float = field(default_factory=lambda: monotonic())

    @property
    def is_empty(self) -> bool:
        return not (self.conversation.answers or self.writing or self.unanswered or self.has_agreed)

    @property
    def known(self) -> Understanding:
        """What the chips and the safety banner show."""
        if self.writing and not self.writing.about:
            return self.writing.running.answer.understanding
        return self.conversation.understanding

    @property
    def rewound(self) -> Conversation:
        """As if the last message had not been sent."""
        return replace(self.conversation, answers=self.conversation.answers[:-1], understanding=self.earlier)

    def note_visit(self, visit: int, is_gone: bool) -> bool:
        """Beacons overtake each other. Returns False for one that is out of date, which changes nothing."""
        if visit < self.visit or (visit == self.visit and self.gone_at != NEVER):
            return False
        self.visit = visit
        self.gone_at = monotonic() if is_gone else NEVER
        return True

    def answer(self, answer_id: str) -> Answer:
        for answer in self.conversation.answers:
            if answer.id == answer_id:
                return answer
        raise TurnRefusedError("gone")

    def swap(self, old: Answer, new: Answer) -> None:
        answers = tuple(new if answer.id == old.id else answer for answer in self.conversation.answers)
        self.conversation = replace(self.conversation, answers=answers)

    def ready_rival(self, answer: Answer) -> Answer | None:
        """A second answer that needs no waiting for, unless votes on both already say which is better."""
        old = self.replaced.get(answer.id)
        ratings = {self.votes[each.id].rating for each in (old, answer) if each and each.id in self.votes}
        return old if len(ratings) < 2 else None

    def require_idle(self) -> None:
        if self.writing:
            raise TurnRefusedError("wait")

    async def correct(self, change: Callable[[Conversation], Conversation]) -> None:
        """Apply a correction of the person's, so that it also outlasts an edit of their last message."""
        self.require_idle()
        now, earlier = await asyncio.to_thread(lambda: (change(self.conversation), change(self.rewound)))
        self.conversation = now
        self.earlier = earlier.understanding

    def stop(self) -> None:
        for writing in filter(None, (self.writing, self.second)):
            writing.running.cancel.set()

    def drop_second(self) -> None:
        if self.second:
            self.second.running.cancel.set()
        self.second = None


class Visitors:
    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._by_token: dict[str, Visitor] = {}  # the longest idle first
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._by_token)

    def find(self, token: str) -> Visitor | None:
        """Finding a visitor counts as their activity."""
        with self._lock:
            visitor = self._by_token.get(token)
            if visitor is None or self._is_over(visitor):
                return None
            self._by_token[token] = self._by_token.pop(token)
            visitor.seen_at = monotonic()
            return visitor

    def add(self, token: str, visitor: Visitor) -> None:
        """When all places are taken, a page that was only looked at goes before any conversation does."""
        with self._lock:
            if len(self._by_token) >= MOST_VISITORS:
                empty = (held for held, other in self._by_token.items() if other.is_empty)
                self._by_token.pop(next(empty, next(iter(self._by_token)))).stop()
            self._by_token[token] = visitor

    def forget(self, token: str) -> None:
        with self._lock:
            if visitor := self._by_token.pop(token, None):
                visitor.stop()

    def expire(self) -> None:
        with self._lock:
            for token in [token for token, visitor in self._by_token.items() if self._is_over(visitor)]:
                self._by_token.pop(token).stop()

    def _is_over(self, visitor: Visitor) -> bool:
        return monotonic() > min(visitor.seen_at + self._idle_seconds, visitor.gone_at + GONE_SECONDS)
