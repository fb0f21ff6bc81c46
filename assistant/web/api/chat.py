"""`POST /v1/chat/completions`: run one turn, and send its answer whole or as a stream."""

import asyncio
import hmac
import json
from collections.abc import AsyncIterator, Generator
from dataclasses import replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from assistant.chat.conversation import Answer, Stage, Understanding
from assistant.chat.understanding import require_readable, understand
from assistant.chat.versions import versions
from assistant.errors import TooLongError, proceeding
from assistant.feedback.records import deletion_code, record, visitor_id
from assistant.web.api.completions import (
    MODEL,
    ChatRequest,
    Completion,
    Exchanges,
    UnderstandingCache,
    keys,
    with_limits,
)
from assistant.web.api.housekeeping import housekeeping
from assistant.web.middleware import api_error
from assistant.web.shared.faults import TurnRefusedError, worded
from assistant.web.shared.first_aid import ReadingRequest
from assistant.web.shared.service import Service
from assistant.web.shared.turn_queue import TICK, RunningTurn, Turn
from assistant.web.words import Words, choose_language
from guards.loop import Reply
from guards.values import Outcome, Proceed
from knowledge.digests import digest

if TYPE_CHECKING:
    from assistant.chat.turn import Assistant
    from guards.checks.checks import Checks

_UNREAD_MESSAGES = 2
"""A request may bring as much unread text as this many messages of the greatest length."""
_AID_HISTORY_TOKENS = 500
_END = "data: [DONE]\n\n"


class ChatEndpoint:
    def __init__(self, service: Service, key: bytes) -> None:
        """Deletion codes are derived from `key`, so that nobody can work out another's."""
        self._service = service
        self._key = key
        self._memory = UnderstandingCache(service.settings.idle_minutes * 60)
        service.chores.append(self._memory.expire)

    async def complete(self, request: Request) -> Response:
        asked = ChatRequest.model_validate_json(await request.body())
        if asked.model != MODEL:
            return no_such_model()
        if fixed := await asyncio.to_thread(housekeeping, asked.messages[-1].text):
            return self._fixed(fixed, asked)
        exchanges = asked.exchanges(self._service.settings.max_message_chars)
        instructions = asked.instructions(self._service.settings.max_message_chars)
        running = RunningTurn(Answer(exchanges[-1][0]))
        completion = Completion(running.answer.id)
        prepare = partial(self._turn, asked, exchanges, instructions, running.answer.id)
        read = partial(self._reading, exchanges)
        await asyncio.to_thread(self._service.start, running, prepare, asked.user or None, read, api=True)
        # A stream starts with its first text, so that an early fault still gets its status code.
        while not (running.finished.is_set() or (asked.stream and running.answer.text)):
            if await request.is_disconnected():
                running.cancel.set()
            await asyncio.sleep(TICK / 2)
        if running.finished.is_set() and not (asked.stream and running.answer.text):
            if running.answer.stage is not Stage.DONE:
                raise running.fault or TurnRefusedError("unavailable")
            usage = await asyncio.to_thread(self._usage, running.answer)
            return JSONResponse(completion.whole(running.answer, usage))
        with_usage = bool((asked.stream_options or {}).get("include_usage"))
        events = self._stream(running, completion, with_usage, words_for(request))
        return StreamingResponse(events, media_type="text/event-stream")

    def _fixed(self, text: str, asked: ChatRequest) -> Response:
        answer = Answer("", stage=Stage.DONE, reply=Reply(text, outcome=Outcome.PASSED))
        completion = Completion(answer.id)
        if not asked.stream:
            usage = dict.fromkeys(("prompt_tokens", "completion_tokens", "total_tokens"), 0)
            return JSONResponse(completion.whole(answer, usage))
        events = map(_event, [completion.delta(role="assistant", content=text), completion.last(answer)])
        return Response("".join([*events, _END]), media_type="text/event-stream")

    def _reading(self, exchanges: Exchanges, checks: "Checks") -> ReadingRequest:
        """Of a refused request, the last message and as much before it as is remembered or quickly read."""
        *earlier, (message, _) = exchanges
        tokens = require_readable(checks, message, self._service.settings)
        histories = ((history, self._memory.unread_tokens(checks, history)) for history in (earlier, earlier[-1:], []))
        history, unread = next(found for found in histories if found[1] <= _AID_HISTORY_TOKENS)

        def read(proceed: Proceed) -> Understanding:
            return understand(checks, self._memory.conversation(checks, history, proceed), message, proceed)

        is_urgent = any(checks.sounds_urgent(said) for said, _ in exchanges[-2:])
        return ReadingRequest(keys(exchanges)[-1], tokens + unread, is_urgent, read)

    def _turn(
        self, asked: ChatRequest, exchanges: Exchanges, instructions: str, key: str, assistant: "Assistant"
    ) -> Turn:
        """Raises TooLongError, before any work, if there is too much that has not been read."""
        *earlier, (message, _) = exchanges
        checks = assistant.checks
        assistant.require_room(message)
        most_unread = _UNREAD_MESSAGES * assistant.settings.max_message_tokens
        if self._memory.unread_tokens(checks, exchanges) > most_unread:
            raise TooLongError("Too much of the conversation is new.")
        assistant = _as_asked(assistant, asked, instructions)
        seed = None if asked.seed is None or asked.seed < 0 else asked.seed % 2**31

        def turn(cancel: Event) -> Generator[Answer, None, None]:
            before = self._memory.conversation(checks, earlier, proceeding(cancel))
            set_limits = self._memory.set_limits(checks, instructions, proceeding(cancel))
            known = before.understanding
            before = replace(before, understanding=with_limits(known, [*known.situation.limits, *set_limits]))
            for answer in assistant.turn(before, message, cancel=cancel, seed=seed, mark_sources=not asked.stream):
                if answer.stage is Stage.DONE:
                    own = (limit for limit in answer.understanding.situation.limits if limit not in set_limits)
                    self._memory.keep(keys(exchanges)[-1], with_limits(answer.understanding, own))
                    self._keep_for_votes(replace(answer, id=key), asked, assistant.model.engine.model)
                yield answer

        return turn

    def _keep_for_votes(self, answer: Answer, asked: ChatRequest, model: str) -> None:
        opening = next(message.text for message in asked.messages if message.role == "user")
        author = json.dumps(asked.user or [answer.id]).encode()
        code = deletion_code(hmac.digest(self._key, author, "sha256"))
        thread = digest([asked.user, opening])
        kept = record(answer, visitor_id(code), thread, opening, versions(model))
        self._service.recent.keep(answer.id, {"answer": kept, "code": code})

    async def _stream(
        self, running: RunningTurn, completion: Completion, with_usage: bool, words: Words
    ) -> AsyncIterator[str]:
        sent = ""
        finished = False
        try:
            yield _event(completion.delta(role="assistant", content=""))
            while not finished:
                finished = running.finished.is_set()
                text = running.answer.text
                if not sent.startswith(text):  # if the model started again, what was sent cannot be taken back
                    added = text[len(sent) :] if text.startswith(sent) else f"\n\n{text}"
                    yield _event(completion.delta(content=added))
                    sent = text
                await asyncio.sleep(0 if finished else TICK / 2)
            if running.answer.stage is not Stage.DONE:
                message = worded(running.fault or TurnRefusedError("unavailable"), words)
                yield _event({"error": {"message": message, "type": "server_error"}})
                return
            yield _event(completion.last(running.answer))
            if with_usage:
                yield _event(completion.chunk(usage=await asyncio.to_thread(self._usage, running.answer)))
            yield _END
        finally:
            running.cancel.set()

    def _usage(self, answer: Answer) -> dict[str, int]:
        """An answer in fixed words is counted without the model, which may be down."""
        startup = self._service.startup
        assert startup.checks
        count = self._service.assistant.model.get_num_tokens if answer.reply.draft else startup.checks.count_tokens
        read = count("\n".join(content for _, content in answer.prompt))
        written = count(answer.text)
        return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}


def words_for(request: Request) -> Words:
    """The interface's words, in the language that the client accepts."""
    return Words(choose_language(request.headers.get("accept-language", "")))


def no_such_model() -> Response:
    return api_error(404, f"The only model here is '{MODEL}'.", "model_not_found")


def _as_asked(assistant: "Assistant", asked: ChatRequest, instructions: str) -> "Assistant":
    """The assistant with the request's temperature and instructions, and its length if that is the shorter."""
    changes: dict[str, float] = {}
    if tokens := asked.max_completion_tokens or asked.max_tokens:
        changes["reply_tokens"] = min(tokens, assistant.settings.reply_tokens)
    if asked.temperature is not None:
        changes["temperature"] = asked.temperature
    assistant = replace(assistant, settings=assistant.settings.model_copy(update=changes))
    if not instructions:
        return assistant
    both = f"{assistant.instructions()}\n{instructions}".strip()
    return replace(assistant, instructions=lambda: both)


def _event(value: Any) -> str:
    return f"data: {json.dumps(value)}\n\n"
