"""The OpenAI-compatible API, votes on its answers, and the metrics. All of it needs the key."""

import asyncio
import hmac
import json
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Generator
from dataclasses import replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import BaseModel, Field, ValidationError

from assistant.chat.conversation import Answer, Stage, Understanding
from assistant.chat.understanding import accept, require_readable, understand
from assistant.chat.versions import versions
from assistant.errors import AdabError, TooLongError, proceeding
from assistant.feedback.answers import better_answer
from assistant.feedback.records import (
    Rating,
    Reason,
    Record,
    deletion_code,
    record,
    visitor_id,
    without_details,
)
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
from assistant.web.shared.faults import TurnRefusedError, for_visitor, worded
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

_LISTED = {"id": MODEL, "object": "model", "created": 0, "owned_by": "adab"}
_STATUS = {"busy": 429, "too_many": 429, "too_long": 400}
_UNREAD_MESSAGES = 2
"""A request may bring as much unread text as this many messages of the greatest length."""
_AID_HISTORY_TOKENS = 500
_END = "data: [DONE]\n\n"
Handler = Callable[[Request], Awaitable[Response]]


class _Vote(BaseModel):
    id: str = Field(max_length=100)
    rating: Rating | None
    better_answer: str | None = None
    reasons: list[Reason] | None = None
    from_culture: bool | None = None


class _Deletion(BaseModel):
    code: str


def router(service: Service) -> APIRouter:
    api, routes = _Api(service), APIRouter()
    for method, path, handler in (
        ("GET", "/v1/models", api.models),
        ("GET", "/v1/models/{name}", api.models),
        ("POST", "/v1/chat/completions", api.complete),
        ("POST", "/v1/feedback", api.vote),
        ("POST", "/v1/feedback/delete", api.delete),
        ("GET", "/metrics", api.metrics),
    ):
        routes.add_api_route(path, api.guarded(handler), methods=[method])
    return routes


class _Api:
    def __init__(self, service: Service) -> None:
        assert service.settings.api_key
        self._service, self._key = service, service.settings.api_key.get_secret_value().encode()
        self._memory = UnderstandingCache(service.settings.idle_minutes * 60)
        service.chores.append(self._memory.expire)

    def guarded(self, handler: Handler) -> Handler:
        async def handle(request: Request) -> Response:
            scheme, _, key = request.headers.get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not hmac.compare_digest(key.strip().encode("latin-1"), self._key):
                message = "Send ADAB_API_KEY as 'Authorization: Bearer …'."
                return api_error(401, message, "invalid_api_key", {"www-authenticate": "Bearer"})
            try:
                return await handler(request)
            except ValidationError as error:
                fault = error.errors()[-1] if error.errors()[0]["loc"][-1:] == ("str",) else error.errors()[0]
                return api_error(400, f"{'.'.join(map(str, fault['loc'])) or 'The body'}: {fault['msg']}")
            except AdabError as error:
                return _refusal(error, _words(request))

        return handle

    async def models(self, request: Request) -> Response:
        if (name := request.path_params.get("name")) is None:
            return JSONResponse({"object": "list", "data": [_LISTED]})
        return JSONResponse(_LISTED) if name == MODEL else _no_such_model()

    async def metrics(self, request: Request) -> Response:
        return Response(self._service.metrics.text(), media_type="text/plain; version=0.0.4")

    async def complete(self, request: Request) -> Response:
        asked = ChatRequest.model_validate_json(await request.body())
        if asked.model != MODEL:
            return _no_such_model()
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
            return JSONResponse(completion.whole(running.answer, await asyncio.to_thread(self._usage, running.answer)))
        with_usage = bool((asked.stream_options or {}).get("include_usage"))
        return StreamingResponse(
            self._stream(running, completion, with_usage, _words(request)), media_type="text/event-stream"
        )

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
        assistant.require_room(exchanges[-1][0])
        if (
            self._memory.unread_tokens(assistant.checks, exchanges)
            > _UNREAD_MESSAGES * assistant.settings.max_message_tokens
        ):
            raise TooLongError("Too much of the conversation is new.")
        settings, tokens = assistant.settings, asked.max_completion_tokens or asked.max_tokens
        changes = {
            "reply_tokens": min(tokens or settings.reply_tokens, settings.reply_tokens),
            "temperature": asked.temperature,
        }
        assistant = replace(
            assistant, settings=settings.model_copy(update={k: v for k, v in changes.items() if v is not None})
        )
        if instructions:
            both = f"{assistant.instructions()}\n{instructions}".strip()
            assistant = replace(assistant, instructions=lambda: both)
        opening = next(message.text for message in asked.messages if message.role == "user")
        code = deletion_code(hmac.digest(self._key, json.dumps(asked.user or [key]).encode(), "sha256"))
        seed = None if asked.seed is None or asked.seed < 0 else asked.seed % 2**31

        def turn(cancel: Event) -> Generator[Answer, None, None]:
            before = self._memory.conversation(assistant.checks, exchanges[:-1], proceeding(cancel))
            set_limits = self._memory.set_limits(assistant.checks, instructions, proceeding(cancel))
            known = before.understanding
            before = replace(before, understanding=with_limits(known, [*known.situation.limits, *set_limits]))
            for answer in assistant.turn(
                before, exchanges[-1][0], cancel=cancel, seed=seed, mark_sources=not asked.stream
            ):
                if answer.stage is Stage.DONE:
                    own = (limit for limit in answer.understanding.situation.limits if limit not in set_limits)
                    self._memory.keep(keys(exchanges)[-1], with_limits(answer.understanding, own))
                    made_with = versions(assistant.model.engine.model)
                    kept = record(
                        replace(answer, id=key), visitor_id(code), digest([asked.user, opening]), opening, made_with
                    )
                    self._service.recent.keep(key, {"answer": kept, "code": code})
                yield answer

        return turn

    async def _stream(
        self, running: RunningTurn, completion: Completion, with_usage: bool, words: Words
    ) -> AsyncIterator[str]:
        sent, finished = "", False
        try:
            yield _event(completion.delta(role="assistant", content=""))
            while not finished:
                finished, text = running.finished.is_set(), running.answer.text
                if not sent.startswith(text):  # if the model started again, what was sent cannot be taken back
                    yield _event(
                        completion.delta(content=text[len(sent) :] if text.startswith(sent) else f"\n\n{text}")
                    )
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
        read, written = count("\n".join(content for _, content in answer.prompt)), count(answer.text)
        return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}

    async def vote(self, request: Request) -> Response:
        return await asyncio.to_thread(self._vote, _Vote.model_validate_json(await request.body()))

    def _vote(self, vote: _Vote) -> Response:
        service, key = self._service, vote.id.removeprefix("chatcmpl-")
        # A stored vote can be changed or withdrawn after its turn has expired.
        found = key.isalnum() and (
            service.recent.find(key)
            or next(({"answer": without_details(row)} for row in service.feedback.votes(answer_id=key)), None)
        )
        if not found:
            minutes = service.settings.idle_minutes
            return api_error(404, f"There is no completion with that id. One can be voted on for {minutes:g} minutes.")
        details: Record = {} if vote.from_culture is None else {"from_culture": vote.from_culture}
        details |= {} if vote.reasons is None else {"reasons": ",".join(dict.fromkeys(vote.reasons))}
        rating = vote.rating
        if vote.better_answer and vote.better_answer.strip():
            checks = service.startup.checks
            details |= better_answer(
                checks, found["answer"], accept(vote.better_answer, service.settings.max_message_chars)
            )
            rating = rating or "down"
        service.vote(found["answer"], rating, **details)
        return JSONResponse(
            {"id": vote.id, "rating": rating, "held": bool(details.get("review")), "deletion_code": found.get("code")}
        )

    async def delete(self, request: Request) -> Response:
        code = _Deletion.model_validate_json(await request.body()).code
        return JSONResponse({"deleted": await asyncio.to_thread(self._service.feedback.delete, visitor_id(code))})


def _event(value: Any) -> str:
    return f"data: {json.dumps(value)}\n\n"


def _words(request: Request) -> Words:
    return Words(choose_language(request.headers.get("accept-language", "")))


def _refusal(error: AdabError, words: Words) -> Response:
    shown = for_visitor(error)
    if not isinstance(shown, TurnRefusedError):
        return api_error(400, str(shown))
    status = _STATUS.get(shown.reason, 503)
    wait = {} if status == 400 else {"retry-after": str(max(1, math.ceil(shown.retry_after)))}
    return api_error(status, words(shown.reason), shown.reason, wait)


def _no_such_model() -> Response:
    return api_error(404, f"The only model here is '{MODEL}'.", "model_not_found")
