"""Votes and what a visitor adds to them. What is stored is taken from the server's own copy of their conversation."""

from dataclasses import replace
from typing import Any

from starlette.concurrency import run_in_threadpool

from assistant.chat.conversation import Answer
from assistant.chat.versions import versions
from assistant.feedback.answers import better_answer
from assistant.feedback.records import REASONS, Record, deletion_code, record, visitor_id
from assistant.web.chat.actions import Action
from assistant.web.chat.turns import accepted, is_rival
from assistant.web.chat.visitors import Result, Visitor, Vote
from assistant.web.shared.faults import TurnRefusedError
from assistant.web.shared.service import Service
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS
from knowledge.survey.citation import SurveyNote

CORRECTION_CHARS = 4000


def correctable(answer: Answer) -> dict[int, str]:
    """The text that a correction would replace, by the note's number. A playbook's is its options."""
    notes = {number: note for number, note in enumerate(answer.sources, 1) if not isinstance(note, SurveyNote)}
    return {number: note.text if note.culture == PLAYBOOKS else note.full_text for number, note in notes.items()}


def fitting_reasons(answer: Answer) -> list[str]:
    """An alarm or a limit can be disputed only where there was one."""
    known = answer.understanding
    was_alarmed = answer.help or known.situation.danger or known.aid.step or answer.reply.findings
    fits = {"false_alarm": was_alarmed, "not_my_limit": known.situation.limits}
    return [reason for reason in REASONS if fits.get(reason, True)]


class Voting:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._store = service.feedback

    async def vote(self, visitor: Visitor, action: Action, address: str) -> Result:
        """The action names the rating that is wanted, so repeating it changes nothing. No rating withdraws the vote."""
        answer = visitor.answer(action.answer)
        if not (visitor.has_agreed or action.agrees):
            raise TurnRefusedError("not_saved")
        await run_in_threadpool(lambda: self._service.vote(self._record(visitor, answer), action.rating))
        visitor.has_agreed = True
        visitor.drop_second()
        held = visitor.votes.pop(answer.id, None)
        if not action.rating:
            return {"notice": "vote_deleted"}
        if not (held and held.rating == action.rating):
            held = Vote(action.rating, corrections=held.corrections if held else {})
        visitor.votes[answer.id] = held
        return {"notice": "vote_saved"}

    async def describe(self, visitor: Visitor, action: Action, address: str) -> Result:
        reasons = tuple(reason for reason in REASONS if reason in action.reasons)
        answer, vote = _voted(visitor, action)
        await self._amend(visitor, answer, reasons=",".join(reasons), from_culture=action.from_culture)
        visitor.votes[answer.id] = replace(vote, reasons=reasons, from_culture=action.from_culture)
        return {"notice": "saved"}

    async def choose(self, visitor: Visitor, action: Action, address: str) -> Result:
        answer, vote = _voted(visitor, action)
        if not (visitor.second and is_rival(visitor.second.running.answer, answer)):
            raise TurnRefusedError("gone")
        second = visitor.second.running.answer.reply.text
        await self._amend(visitor, answer, choice=action.choice, second_answer=second)
        visitor.votes[answer.id] = replace(vote, has_choice=True)
        visitor.replaced.pop(answer.id, None)
        visitor.swap(answer, replace(answer, preferred=second if action.choice == "second" else ""))
        visitor.drop_second()
        return {"notice": "saved"}

    async def save_better(self, visitor: Visitor, action: Action, address: str) -> Result:
        answer, vote = _voted(visitor, action)
        written = accepted(action.text, self._service.settings.max_message_chars)

        def check() -> Record:
            self._service.rate_limiter.turn(address)  # checking it is as much work as a turn
            return better_answer(self._service.startup.checks, self._record(visitor, answer), written)

        details = await run_in_threadpool(check)
        await self._amend(visitor, answer, **details)
        visitor.votes[answer.id] = replace(vote, better_answer=written, is_held=bool(details["review"]))
        return {"notice": "saved"}

    async def save_correction(self, visitor: Visitor, action: Action, address: str) -> Result:
        answer, vote = _voted(visitor, action)
        written = accepted(action.text, CORRECTION_CHARS)
        if not (old := correctable(answer).get(action.number)):
            raise TurnRefusedError("gone")
        if written.split() == old.split():
            raise TurnRefusedError("unchanged")
        await self._amend(visitor, answer, from_culture=vote.from_culture)  # its code may have deleted the vote
        stored = await run_in_threadpool(self._record, visitor, answer)
        await run_in_threadpool(self._store.corrections.propose, stored, action.number, written, vote.from_culture)
        visitor.votes[answer.id] = replace(vote, corrections={**vote.corrections, action.number: written})
        return {"notice": "held"}

    async def delete(self, visitor: Visitor, action: Action, address: str) -> Result:
        if not await run_in_threadpool(self._store.delete, visitor_id(action.text)):
            raise TurnRefusedError("unknown_code")
        if visitor_id(action.text) == visitor_id(visitor.code):
            visitor.has_agreed = False
            visitor.votes = {}
            visitor.code = deletion_code()
        return {"notice": "deleted"}

    async def _amend(self, visitor: Visitor, answer: Answer, **details: Any) -> None:
        if not await run_in_threadpool(self._store.amend, answer.id, **details):
            del visitor.votes[answer.id]
            raise TurnRefusedError("gone")

    def _record(self, visitor: Visitor, answer: Answer) -> Record:
        """Fixed help is given, and can be voted on, while there is no model."""
        assistant = self._service.startup.assistant
        made_with = versions(assistant.model.engine.model if assistant else self._service.settings.model)
        conversation = visitor.conversation
        return record(answer, visitor_id(visitor.code), conversation.id, conversation.messages[0], made_with)


def _voted(visitor: Visitor, action: Action) -> tuple[Answer, Vote]:
    if action.answer not in visitor.votes:
        raise TurnRefusedError("gone")
    return visitor.answer(action.answer), visitor.votes[action.answer]
