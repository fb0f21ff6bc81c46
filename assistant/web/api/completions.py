"""OpenAI's chat format: a request read as a conversation, and an answer written as a completion."""

import time
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from threading import Lock
from typing import TYPE_CHECKING, Any, Literal

from cachetools import TTLCache
from pydantic import BaseModel, Field

from assistant.chat import crisis
from assistant.chat.conversation import Answer, Conversation, Understanding
from assistant.chat.understanding import accept, understand
from assistant.errors import InputError
from assistant.formats import reports
from guards.loop import Reply
from guards.values import Limit, Proceed, Situation
from knowledge.digests import digest

if TYPE_CHECKING:
    from guards.checks.checks import Checks

MODEL = "adab"
_MOST_MESSAGES = 200
_REMEMBERED = 5000
_ENDS_IN_A_MESSAGE = 8
_QUESTION_TOKENS = 30
"""What the reader is asked about each message."""
Exchanges = list[tuple[str, str]]
"""Each message with the reply to it."""


class _TextPart(BaseModel):
    type: Literal["text"]
    text: str


class _Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant"]
    content: str | list[_TextPart] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, str):
            return self.content
        return "\n".join(part.text for part in self.content or ())


class ChatRequest(BaseModel):
    """Other fields are ignored."""

    model: str = MODEL
    messages: list[_Message] = Field(min_length=1, max_length=_MOST_MESSAGES)
    stream: bool | None = False
    stream_options: dict[str, Any] | None = None
    temperature: float | None = Field(None, ge=0, le=2)
    max_tokens: int | None = Field(None, ge=1)
    max_completion_tokens: int | None = Field(None, ge=1)
    seed: int | None = Field(None, gt=-(2**63), lt=2**63)
    """Some clients send -1 for none."""
    user: str | None = Field(None, max_length=512)
    n: Literal[1] | None = None
    tool_choice: Literal["auto", "none"] | None = None
    """Tools are ignored, so a request that forces one is refused."""
    response_format: dict[Literal["type"], Literal["text"]] | None = None

    def instructions(self, most_chars: int) -> str:
        """What the operator's system messages say."""
        text = "\n".join(message.text for message in self.messages if message.role in ("system", "developer"))
        return accept(text, most_chars) if text.strip() else ""

    def exchanges(self, most_chars: int) -> Exchanges:
        """An earlier message that is too long is read by its two ends, so that it does not fail every later turn."""
        *earlier, last = self.messages
        if last.role != "user":
            raise InputError("The last message must have the role 'user'.")
        found: Exchanges = []
        for message in (message for message in earlier if message.text.strip()):
            if message.role == "user":
                found.append((_by_its_ends(message.text, most_chars), ""))
            elif message.role == "assistant" and found:
                found[-1] = (found[-1][0], _by_its_ends(message.text, 4 * most_chars))
        return [*found, (accept(last.text, most_chars), "")]


def _by_its_ends(text: str, most_chars: int) -> str:
    end = max(1, most_chars // _ENDS_IN_A_MESSAGE)
    if len(text) > most_chars:
        text = f"{text[:end]} … {text[-end:]}"
    return accept(text, most_chars + len(" … "))


class UnderstandingCache:
    """What earlier messages were found to mean, so that a client's tenth turn costs what its second did."""

    def __init__(self, seconds: float) -> None:
        self._known: TTLCache[str, Understanding] = TTLCache(_REMEMBERED, seconds)
        self._lock = Lock()

    def unread_tokens(self, checks: "Checks", exchanges: Exchanges) -> int:
        """What `conversation` would have to read."""
        with self._lock:
            unread = [said for key, (said, _) in zip(keys(exchanges), exchanges, strict=True) if key not in self._known]
        return sum(checks.count_tokens(message) + _QUESTION_TOKENS for message in unread)

    def conversation(self, checks: "Checks", exchanges: Exchanges, proceed: Proceed) -> Conversation:
        conversation = Conversation()
        for key, (message, reply) in zip(keys(exchanges), exchanges, strict=True):
            with self._lock:
                known = self._known.get(key)
            known = known or understand(checks, conversation, message, proceed)
            self.keep(key, known)
            answer = Answer(message, known, reply=Reply(reply))
            conversation = conversation.then(crisis.fixed_answer(answer) or answer)
        return conversation

    def set_limits(self, checks: "Checks", instructions: str, proceed: Proceed) -> tuple[Limit, ...]:
        """The catalogue's limits that a system message states, such as halal. All else in it is for the model alone."""
        if not instructions:
            return ()
        key = digest(["system", instructions])
        with self._lock:
            known = self._known.get(key)
        known = known or Understanding(checks.update(Situation(), instructions, proceed))
        self.keep(key, known)
        return tuple(limit for limit in known.situation.limits if limit.kind)

    def keep(self, key: str, known: Understanding) -> None:
        with self._lock:
            self._known[key] = known

    def expire(self) -> None:
        with self._lock:
            self._known.expire()


def with_limits(known: Understanding, limits: Iterable[Limit]) -> Understanding:
    return replace(known, situation=replace(known.situation, limits=tuple(dict.fromkeys(limits))))


def keys(exchanges: Exchanges) -> list[str]:
    """A name for each message together with all those before it."""
    return list(accumulate(exchanges, lambda key, exchange: digest([key, exchange[0]]), initial=""))[1:]


class Completion:
    def __init__(self, answer_id: str) -> None:
        self.id = f"chatcmpl-{answer_id}"
        self._head = {"id": self.id, "created": int(time.time()), "model": MODEL}

    def whole(self, answer: Answer, usage: dict[str, int]) -> dict[str, Any]:
        choice = {
            "index": 0,
            "message": {"role": "assistant", "content": answer.text},
            "finish_reason": _finish(answer),
        }
        return {**self._head, "object": "chat.completion", "choices": [choice], "usage": usage, "adab": _extra(answer)}

    def chunk(self, **fields: Any) -> dict[str, Any]:
        return {**self._head, "object": "chat.completion.chunk", "choices": [], **fields}

    def delta(self, **delta: str) -> dict[str, Any]:
        return self.chunk(choices=[{"index": 0, "delta": delta, "finish_reason": None}])

    def last(self, answer: Answer) -> dict[str, Any]:
        return self.chunk(choices=[{"index": 0, "delta": {}, "finish_reason": _finish(answer)}], adab=_extra(answer))


def _finish(answer: Answer) -> str:
    return "length" if answer.reply.cut_off else "stop"


def _extra(answer: Answer) -> dict[str, Any]:
    return {key: value for key, value in reports.answered(answer).items() if key != "reply"}
