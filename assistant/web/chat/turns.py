"""Sending, editing, retrying and stopping. An answer is written to its end whether or not a page is connected."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from assistant.chat.conversation import Answer, Conversation, Stage, Understanding
from assistant.chat.understanding import accept, require_readable, understand
from assistant.errors import InputError
from assistant.web.chat.actions import Action
from assistant.web.chat.visitors import AnswerInFlight, Unanswered, Visitor
from assistant.web.shared.faults import TurnRefusedError, reason_for
from assistant.web.shared.first_aid import ReadingRequest
from assistant.web.shared.service import Service
from assistant.web.shared.turn_queue import TICK, RunningTurn, Turn
from guards.values import Outcome
from knowledge.digests import digest

if TYPE_CHECKING:
    from assistant.chat.turn import Assistant
    from guards.checks.checks import Checks

UNANSWERED = "unanswered"
"""The id by which the page names a message that has no answer."""


def accepted(text: str, limit: int) -> str:
    """As `accept`, with a fault that can be translated."""
    try:
        return accept(text, limit)
    except InputError:
        raise TurnRefusedError("too_long" if len(text.strip()) > limit else "empty") from None


def is_whole(answer: Answer) -> bool:
    return answer.stage is Stage.DONE and not answer.reply.check_failed


def is_rival(second: Answer, first: Answer) -> bool:
    """Whether there is something to choose between."""
    is_own = is_whole(second) and second.reply.outcome is not Outcome.FALLBACK
    return is_own and second.prompt == first.prompt and second.reply.text != first.reply.text


class Turns:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._tasks: set[asyncio.Task[None]] = set()

    async def send(self, visitor: Visitor, action: Action, address: str) -> None:
        """A message that got no answer is read with the next one, since it may state a limit."""
        visitor.require_idle()
        limit = self._service.settings.max_message_chars
        message = accepted(action.text, limit)
        waiting = visitor.unanswered
        if waiting and waiting.reason != "too_long" and waiting.message not in message:
            joined = f"{waiting.message}\n\n{message}"
            message = joined if len(joined) <= limit else message
        visitor.draft = ""
        self._begin(visitor, message, address)

    async def edit(self, visitor: Visitor, action: Action, address: str) -> None:
        visitor.require_idle()
        message = accepted(action.text, self._service.settings.max_message_chars)
        if not visitor.unanswered:
            if visitor.answer(action.answer) is not visitor.conversation.answers[-1]:
                raise TurnRefusedError("gone")
            visitor.conversation = visitor.rewound
        self._begin(visitor, message, address)

    async def retry(self, visitor: Visitor, action: Action, address: str) -> None:
        visitor.require_idle()
        if visitor.unanswered and action.answer == UNANSWERED:
            return self._begin(visitor, visitor.unanswered.message, address)
        old = visitor.answer(action.answer)
        answers = visitor.conversation.answers
        known = visitor.conversation.understanding
        if old is not answers[-1]:  # what has been said since about limits and danger binds it too
            situation = replace(known.situation, cues=old.understanding.situation.cues)
            known = old.understanding if old.help else replace(old.understanding, situation=situation)
        before = replace(visitor.conversation, answers=answers[: answers.index(old)])
        running = RunningTurn(Answer(old.message, known))
        start = partial(self._start, running, before, known, address)
        self._write(visitor, AnswerInFlight(running, old), start, partial(_end_retry, visitor, running, old))

    async def stop(self, visitor: Visitor, action: Action, address: str) -> None:
        visitor.stop()

    async def another(self, visitor: Visitor, action: Action, address: str) -> None:
        """A second answer to the same prompt, to be compared with the first."""
        visitor.require_idle()
        first = visitor.answer(action.answer)
        if not (first.prompt and first.id in visitor.votes):
            raise TurnRefusedError("gone")
        visitor.drop_second()
        ready = visitor.ready_rival(first)
        running = RunningTurn(ready or Answer(first.message, stage=Stage.DRAFT))
        visitor.second = AnswerInFlight(running, first)
        if ready:
            return running.finished.set()
        start = partial(self._service.start, running, lambda assistant: partial(assistant.again, first), address)
        self._spawn(self._follow(running, start, partial(_end_second, visitor, running, first)))

    def _begin(self, visitor: Visitor, message: str, address: str) -> None:
        before = visitor.conversation
        running = RunningTurn(Answer(message, before.understanding))
        visitor.unanswered = None
        start = partial(self._start, running, before, None, address)
        self._write(visitor, AnswerInFlight(running), start, partial(_end_turn, visitor, running))

    def _write(
        self, visitor: Visitor, writing: AnswerInFlight, start: Callable[[], None], end: Callable[[], None]
    ) -> None:
        visitor.drop_second()
        visitor.writing = writing
        self._service.startup.begin()
        self._spawn(self._follow(writing.running, start, end))

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _follow(self, running: RunningTurn, start: Callable[[], None], end: Callable[[], None]) -> None:
        """While Adab starts, the message is read for danger as soon as the guard is there, and otherwise waits."""
        startup = self._service.startup
        for is_ready in (lambda: startup.checks, lambda: startup.assistant):
            while not (is_ready() or startup.failed or running.cancel.is_set()):
                await asyncio.sleep(TICK)
            running.restart()
            if running.cancel.is_set():
                break
            try:
                await asyncio.to_thread(start)
                while not running.finished.is_set():
                    await asyncio.sleep(TICK)
            except Exception as error:
                running.fault = TurnRefusedError(reason_for(error))
            if _fault(running) != "starting":
                break
        end()

    def _start(self, running: RunningTurn, before: Conversation, known: Understanding | None, address: str) -> None:
        message = running.answer.message

        def prepare(assistant: "Assistant") -> Turn:
            return lambda cancel: assistant.turn(before, message, cancel=cancel, known=known)

        def read(checks: "Checks") -> ReadingRequest:
            key = digest([before.id, len(before.answers), known is None, message])
            tokens = require_readable(checks, message, self._service.settings)
            is_urgent = bool(before.understanding.situation.danger) or checks.sounds_urgent(message)
            return ReadingRequest(
                key, tokens, is_urgent, lambda proceed: known or understand(checks, before, message, proceed)
            )

        self._service.start(running, prepare, address, read)


def _fault(running: RunningTurn) -> str:
    return reason_for(running.fault) if running.fault else ""


def _end_turn(visitor: Visitor, running: RunningTurn) -> None:
    answer = running.answer
    fault = _fault(running)
    if answer.text or (answer.stage is not Stage.UNDERSTAND and not fault):
        visitor.earlier = visitor.conversation.understanding
        visitor.conversation = visitor.conversation.then(answer)
        visitor.alert = fault
    else:
        visitor.unanswered = Unanswered(answer.message, fault or "stopped")
    visitor.writing = None
    visitor.revision += 1


def _end_retry(visitor: Visitor, running: RunningTurn, old: Answer) -> None:
    """A fragment replaces only a shorter fragment."""
    new = running.answer
    visitor.alert = _fault(running)
    if is_whole(new) or (not is_whole(old) and len(new.text) > len(old.text)):
        if old.id == visitor.conversation.answers[-1].id:
            visitor.conversation = replace(visitor.conversation, understanding=new.understanding)
        visitor.swap(old, new)
        visitor.replaced = {new.id: old} if new.prompt and is_rival(old, new) and not old.preferred else {}
    else:
        visitor.alert = visitor.alert or "kept_answer"
    visitor.writing = None
    visitor.revision += 1


def _end_second(visitor: Visitor, running: RunningTurn, first: Answer) -> None:
    if visitor.second and visitor.second.running is running and not is_rival(running.answer, first):
        visitor.second = None
        visitor.alert = _fault(running) or "no_second"
    visitor.revision += 1
