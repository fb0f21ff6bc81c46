"""Votes on the API's answers, and their deletion."""

import asyncio

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from assistant.chat.understanding import accept
from assistant.feedback.answers import better_answer
from assistant.feedback.records import Rating, Reason, Record, visitor_id, without_details
from assistant.web.middleware import api_error
from assistant.web.shared.service import Service


class _Vote(BaseModel):
    id: str = Field(max_length=100)
    rating: Rating | None
    better_answer: str | None = None
    reasons: list[Reason] | None = None
    from_culture: bool | None = None


class _Deletion(BaseModel):
    code: str


class VoteEndpoints:
    def __init__(self, service: Service) -> None:
        self._service = service

    async def vote(self, request: Request) -> Response:
        vote = _Vote.model_validate_json(await request.body())
        return await asyncio.to_thread(self._vote, vote)

    async def delete(self, request: Request) -> Response:
        deletion = _Deletion.model_validate_json(await request.body())
        deleted = await asyncio.to_thread(self._service.feedback.delete, visitor_id(deletion.code))
        return JSONResponse({"deleted": deleted})

    def _vote(self, vote: _Vote) -> Response:
        service = self._service
        found = self._find(vote.id.removeprefix("chatcmpl-"))
        if not found:
            minutes = service.settings.idle_minutes
            return api_error(404, f"There is no completion with that id. One can be voted on for {minutes:g} minutes.")
        rating = vote.rating
        details: Record = {}
        if vote.from_culture is not None:
            details["from_culture"] = vote.from_culture
        if vote.reasons is not None:
            details["reasons"] = ",".join(dict.fromkeys(vote.reasons))
        if vote.better_answer and vote.better_answer.strip():
            text = accept(vote.better_answer, service.settings.max_message_chars)
            details |= better_answer(service.startup.checks, found["answer"], text)
            rating = rating or "down"
        service.vote(found["answer"], rating, **details)
        is_held = bool(details.get("review"))
        return JSONResponse({"id": vote.id, "rating": rating, "held": is_held, "deletion_code": found.get("code")})

    def _find(self, key: str) -> Record | None:
        """The `answer` with this id, and its deletion `code` while it is recent. None if there is no such answer."""
        if not key.isalnum():
            return None
        if recent := self._service.recent.find(key):
            return recent
        # A stored vote can be changed or withdrawn after its turn has expired.
        stored = self._service.feedback.votes(answer_id=key)
        return next(({"answer": without_details(vote)} for vote in stored), None)
