"""The two answers that a pair may need besides the one shown: a person's own, and the draft written to its end."""

import logging
from threading import Event
from typing import TYPE_CHECKING

from langchain_core.messages import AIMessage, convert_to_messages

from assistant.conversation import Understanding
from assistant.feedback.records import Record, Status
from assistant.feedback.store import FeedbackStore
from assistant.settings import Settings
from guards.sentences import split
from guards.values import Limit, Situation

if TYPE_CHECKING:
    from assistant.models.chat import ChatModel
    from guards.checks import Checks

log = logging.getLogger(__name__)


def better_answer(checks: "Checks | None", answer: Record, text: str) -> Record:
    """The details to store. An answer that fails the guard, or that could not be checked, is held for the operator."""
    from assistant.review import Review

    known = Understanding(Situation(tuple(Limit(**limit) for limit in answer["limits"])), tuple(answer["countries"]))
    notes, objection = [note["text"] for note in answer["notes"]], "The guard could not check it"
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


def finish_drafts(store: FeedbackStore, model: "ChatModel", settings: Settings, cancel: Event) -> int:
    """The guard stops a draft at its first fault. Left so, a pair would teach that the longer answer is better."""
    done = 0
    while votes := store.unfinished_drafts(20):
        for vote in votes:
            draft = vote["draft"].strip()
            prompt = [*convert_to_messages(vote["prompt"]), AIMessage(draft)]
            options = {"max_tokens": settings.reply_tokens, "temperature": settings.temperature, "cancel": cancel}
            chunks = list(model.stream(prompt, **options))  # type: ignore[arg-type]
            rest = "".join(chunk.text for chunk in chunks)
            if any(chunk.response_metadata.get("cut_off") for chunk in chunks):
                rest = "".join(split(rest)[:-1])
            joined = draft + (" " if rest[:1].isalnum() and draft[-1:].isascii() else "") + rest
            # A server that cannot continue a reply starts it again.
            store.amend(
                vote["answer_id"],
                full_draft=(rest if draft and rest.lstrip().startswith(draft) else joined).strip() or " ",
            )
            done += 1
    return done
