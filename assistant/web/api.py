"""The OpenAI-compatible API, votes on its answers, and the metrics. All of it needs the key."""

import asyncio
import hmac
import json
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Generator
from dataclasses import replace
from threading import Event
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import BaseModel, Field, ValidationError

from assistant.conversation import Answer, Stage
from assistant.errors import AdabError, UnavailableError
from assistant.feedback.answers import better_answer
from assistant.feedback.records import (
    Rating,
    Reason,
    Record,
    deletion_code,
    digest,
    record,
    visitor_id,
    without_details,
)
from assistant.understanding import accept
from assistant.versions import versions
from assistant.web.completions import MODEL, ChatRequest, Completion, Memory
from assistant.web.doors import api_error
from assistant.web.line import TICK, RefusedError, Running
from assistant.web.service import Service

_LISTED = {"id": MODEL, "object": "model", "created": 0, "owned_by": "adab"}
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
        self._memory = Memory(service.settings.idle_minutes * 60)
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
            except RefusedError as refusal:
                wait = {"retry-after": str(max(1, math.ceil(refusal.retry_after)))}
                return api_error(503 if refusal.reason == "restarting" else 429, str(refusal), refusal.reason, wait)
            except AdabError as error:
                return api_error(503 if isinstance(error, UnavailableError) else 400, str(error))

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
        exchanges = asked.exchanges(self._service.settings.max_message_chars)
        running = Running(Answer(exchanges[-1][0]))
        completion = Completion(running.answer.id)
        turn = self._turn(asked, exchanges, running.answer.id)
        await asyncio.to_thread(self._service.start, running, turn, asked.user or None, api=True)
        # A stream starts with its first text, so that an early fault still gets its status code.
        while not (running.finished.is_set() or (asked.stream and running.answer.text)):
            if await request.is_disconnected():
                running.cancel.set()
            await asyncio.sleep(TICK / 2)
        if running.finished.is_set() and not (asked.stream and running.answer.text):
            if running.answer.stage is not Stage.DONE:
                raise (AdabError if running.too_long else UnavailableError)(running.fault or "Stopped.")
            return JSONResponse(completion.whole(running.answer, await asyncio.to_thread(self._usage, running.answer)))
        with_usage = bool((asked.stream_options or {}).get("include_usage"))
        return StreamingResponse(self._stream(running, completion, with_usage), media_type="text/event-stream")

    def _turn(
        self, asked: ChatRequest, exchanges: list[tuple[str, str]], key: str
    ) -> Callable[[Event], Generator[Answer, None, None]]:
        assistant = self._service.assistant
        settings, tokens = assistant.settings, asked.max_completion_tokens or asked.max_tokens
        changes = {
            "reply_tokens": min(tokens or settings.reply_tokens, settings.reply_tokens),
            "temperature": asked.temperature,
        }
        assistant = replace(
            assistant, settings=settings.model_copy(update={k: v for k, v in changes.items() if v is not None})
        )
        opening = next(message.text for message in asked.messages if message.role == "user")
        code = deletion_code(hmac.digest(self._key, json.dumps(asked.user or [key]).encode(), "sha256"))
        seed = None if asked.seed is None else asked.seed % 2**31

        def turn(cancel: Event) -> Generator[Answer, None, None]:
            before = self._memory.conversation(assistant.checks, exchanges[:-1])
            for answer in assistant.turn(
                before, exchanges[-1][0], cancel=cancel, seed=seed, mark_sources=not asked.stream
            ):
                if answer.stage is Stage.DONE:
                    made_with = versions(assistant.model.engine.model)
                    kept = record(
                        replace(answer, id=key), visitor_id(code), digest([asked.user, opening]), opening, made_with
                    )
                    self._service.recent.keep(key, {"answer": kept, "code": code})
                yield answer

        return turn

    async def _stream(self, running: Running, completion: Completion, with_usage: bool) -> AsyncIterator[str]:
        def event(value: Any) -> str:
            return f"data: {json.dumps(value)}\n\n"

        sent, finished = "", False
        try:
            yield event(completion.delta(role="assistant", content=""))
            while not finished:
                finished, text = running.finished.is_set(), running.answer.text
                if not sent.startswith(text):  # if the model started again, what was sent cannot be taken back
                    yield event(completion.delta(content=text[len(sent) :] if text.startswith(sent) else f"\n\n{text}"))
                    sent = text
                await asyncio.sleep(0 if finished else TICK / 2)
            if running.answer.stage is not Stage.DONE:
                yield event({"error": {"message": running.fault or "Stopped.", "type": "server_error"}})
                return
            yield event(completion.last(running.answer))
            if with_usage:
                yield event(completion.chunk(usage=await asyncio.to_thread(self._usage, running.answer)))
            yield "data: [DONE]\n\n"
        finally:
            running.cancel.set()

    def _usage(self, answer: Answer) -> dict[str, int]:
        count = self._service.assistant.model.get_num_tokens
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
            checks = service.startup.assistant.checks if service.startup.assistant else None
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


def _no_such_model() -> Response:
    return api_error(404, f"The only model here is '{MODEL}'.", "model_not_found")
