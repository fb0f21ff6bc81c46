"""A visitor's better answer, checked by the guard before it is stored."""

import logging
from typing import TYPE_CHECKING

from assistant.chat.conversation import Understanding
from assistant.feedback.records import Record, Status
from guards.values import Limit, Situation

if TYPE_CHECKING:
    from guards.checks.checks import Checks

log = logging.getLogger(__name__)


def better_answer(checks: "Checks | None", answer: Record, text: str) -> Record:
    """The details to store. An answer that fails the guard, or that could not be checked, is held for the operator."""
    from assistant.chat.review import Review

    known = Understanding(Situation(tuple(Limit(**limit) for limit in answer["limits"])), tuple(answer["countries"]))
    notes = [note["text"] for note in answer["notes"]]
    objection = "The guard could not check it"
    try:
        if checks:
            objection = "; ".join(
                found.reason for found in Review(checks, known, notes, answer["message"]).findings(text)
            )
    except Exception as error:
        log.error("A better answer could not be checked (%s), so it is held.", type(error).__name__)
    if answer.get("danger"):  # the guard here does not know the danger, or what would obstruct safety
        objection = objection or "The conversation showed danger"
    return {"better_answer": text, "objection": objection, "review": Status.HELD if objection else ""}
