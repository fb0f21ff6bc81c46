"""What is kept of an answer that someone votes on, and the codes that let them delete it."""

import re
import secrets
from base64 import b32encode
from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, Literal, get_args

from assistant.chat.conversation import Answer
from knowledge.digests import digest
from knowledge.survey.citation import SurveyNote

Rating = Literal["up", "down"]
Record = dict[str, Any]
Reason = Literal["ignored_limit", "disrespectful", "wrong_culture", "unhelpful", "false_alarm", "not_my_limit"]
REASONS = get_args(Reason)
_DETAILS = (
    "reasons",
    "from_culture",
    "choice",
    "second_answer",
    "better_answer",
    "objection",
    "review",
    "full_draft",
    "draft_failed_at",
)


class Status(StrEnum):
    """Of something that waits for the operator."""

    HELD = "held"
    APPROVED = "approved"
    REJECTED = "rejected"
    ADOPTED = "adopted"
    """Of a correction that the operator has made her own wording of the note."""


def deletion_code(secret: bytes | None = None) -> str:
    letters = b32encode((secret or secrets.token_bytes(10))[:10]).decode()
    return "-".join(letters[start : start + 4] for start in range(0, 16, 4))


def visitor_id(code: str) -> str:
    """Only this is stored, so the database does not give the codes away. A code may be typed loosely."""
    return digest(re.sub(r"[\W_]", "", code).upper().translate(str.maketrans("018", "OIB")))


def without_details(vote: Record) -> Record:
    """A stored vote as the record that it was made from."""
    return {key: value for key, value in vote.items() if key not in _DETAILS}


def in_utc(moment: datetime) -> datetime:
    """SQLite gives a stored time without its zone, and PostgreSQL in the server's."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def reasons_of(vote: Record) -> list[str]:
    return [reason for reason in vote["reasons"].split(",") if reason]


def earlier_messages(vote: Record) -> list[Record]:
    """The conversation before the vote's message, as far as its prompt holds it. Each has a `role` and a `content`."""
    messages = [message for message in vote["prompt"] if message["role"] != "system"]
    if not messages:
        return []
    *earlier, request = messages
    # Messages that the model did not answer come before this one in the request, and our own words after it.
    start = re.search(rf'\n\n(?:[^\n]*\n")?{re.escape(vote["message"])}"?(?:\n\n|$)', request["content"])
    if start and not request["content"].startswith(vote["message"] + "\n\n"):
        earlier.append({"role": "user", "content": request["content"][: start.start()]})
    return earlier


def model_text(vote: Record) -> str:
    """The reply without Adab's own notice, which a model should not learn to write."""
    return str(vote["reply"].removesuffix(vote["notice"]).strip())


def record(answer: Answer, visitor: str, conversation: str, opening: str, versions: Mapping[str, str]) -> Record:
    """JSON values. `opening` is the conversation's first message, which decides its side of a split."""
    prompt = [{"role": role, "content": content} for role, content in answer.prompt]
    return {
        "answer_id": answer.id,
        "conversation_id": conversation,
        "visitor_id": visitor,
        "thread": digest(opening),
        "message": answer.message,
        "prompt": prompt,
        "prompt_key": digest(prompt),
        "reply": replace(answer, help="", preface="").text,
        "notice": answer.notice,
        "draft": answer.reply.draft,
        "outcome": answer.reply.outcome or "stopped",
        "findings": [asdict(finding) for finding in answer.reply.findings],
        "notes": [{"id": note.id, "text": note.full_text, "source": note.source} for note in answer.sources],
        "countries": answer.understanding.countries,
        "limits": [asdict(limit) for limit in answer.understanding.situation.limits],
        "danger": answer.understanding.showed_danger or bool(answer.understanding.situation.danger),
        "survey": any(isinstance(note, SurveyNote) for note in answer.sources),
        "versions": dict(versions),
    }
