"""The Test page: a question goes through the visitors' own turn. Nothing of it is stored or counted."""

from collections.abc import Generator, Sequence
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, Any

from assistant.chat.conversation import Answer, Conversation, Stage
from assistant.chat.understanding import accept, understand, with_countries
from assistant.errors import AdabError, InputError, proceeding
from assistant.web.admin.page import AdminPage, Form, Link, Shown
from assistant.web.admin.pages import fields
from assistant.web.chat.markup import markdown
from assistant.web.shared.faults import TurnRefusedError
from assistant.web.shared.service import Service
from assistant.web.shared.turn_queue import RunningTurn, Turn
from knowledge.detection import language_name
from knowledge.notes import Note
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS
from knowledge.survey.citation import SurveyNote

if TYPE_CHECKING:
    from assistant.chat.turn import Assistant

_MOST_EARLIER = 10
_REFUSALS = {
    "starting": "Adab is still loading its model. Try again in a moment.",
    "unavailable": "The model did not answer. The server's log has the cause.",
    "busy": "Too many visitors are waiting for an answer. Try again in a minute.",
    "too_many": "The site has reached its limit of questions for today.",
    "too_long": "That is more text than the model can read. Please shorten it.",
    "restarting": "Adab is restarting. Try again in a minute.",
}


class TrialPage(AdminPage):
    link = Link("test", "Test")

    def __init__(self, service: Service) -> None:
        self._service = service
        self.actions = {"GET test": self.form, "POST test": self.ask}

    def form(self, form: Form) -> Shown:
        return "pages/test", {"given": form}

    def ask(self, form: Form) -> Shown:
        try:
            answer = self._answer(form)
        except AdabError as error:
            fault = _REFUSALS.get(error.reason) if isinstance(error, TurnRefusedError) else None
            return "pages/test", {"given": form, "fault": fault or str(error)}
        return "pages/test", {
            "given": form,
            "answer": answer,
            "shown": markdown(answer.text),
            "language": language_name(answer.understanding.language.partition("-")[0]),
            "sources": [_source(note) for note in answer.sources],
        }

    def _answer(self, form: Form) -> Answer:
        most = self._service.settings.max_message_chars
        question = accept(fields.text(form, "question"), most)
        earlier = [accept(line, most) for line in fields.text(form, "earlier").split("\n") if line.strip()]
        if len(earlier) > _MOST_EARLIER:
            raise InputError(f"Give at most {_MOST_EARLIER} earlier messages, one on each line.")
        running = RunningTurn(Answer(question))
        running.is_trial = True
        self._service.start(running, partial(_turn, fields.country(form), earlier, question), visitor=None)
        running.finished.wait()
        if running.answer.stage is not Stage.DONE:
            raise running.fault or TurnRefusedError("unavailable")
        return running.answer


def _turn(country: str, earlier: Sequence[str], question: str, assistant: "Assistant") -> Turn:
    for message in (*earlier, question):
        assistant.require_room(message)

    def turn(cancel: Event) -> Generator[Answer, None, None]:
        conversation = with_countries(Conversation(), (country,)) if country else Conversation()
        for message in earlier:
            known = understand(assistant.checks, conversation, message, proceeding(cancel))
            conversation = conversation.then(Answer(message, known))
        yield from assistant.turn(conversation, question, cancel=cancel)

    return turn


def _source(note: Note) -> dict[str, Any]:
    is_playbook = note.culture == PLAYBOOKS
    return {
        "id": "" if isinstance(note, SurveyNote) else note.id,
        "kind": "Playbook" if is_playbook else "Note",
        "text": f"{note.topic}\n{note.text}" if is_playbook else note.full_text,
        "source": note.source,
    }
