"""The Notes and Playbooks pages, where any of them can be found."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil
from typing import Any
from urllib.parse import urlencode

from assistant.chat.understanding import accept
from assistant.curation.catalogue import MOST_FOUND, CatalogueEntry
from assistant.errors import AdabError
from assistant.formats import reports
from assistant.web.admin.page import AdminPage, Form, Link, Shown
from assistant.web.shared.service import Service
from knowledge.countries import culture_name
from knowledge.errors import NotesError
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS
from knowledge.playbooks.playbook import Playbook

NOTES_LINK = Link("knowledge", "Notes")
PLAYBOOKS_LINK = Link("playbooks", "Playbooks")
_FILTERS = ("q", "culture", "state", "source")
_PAGE_SIZE = 25
_QUESTION_WORDS = 3
_QUESTION_CHARS = 500
_NEAREST_PLAYBOOKS = 3


class _List(AdminPage):
    def __init__(self, service: Service) -> None:
        self._service = service
        self._catalogue = service.curator.catalogue
        self.actions = {f"GET {self.link.address}": self.show}

    def show(self, form: Form) -> Shown:
        raise NotImplementedError

    def _search(self, question: str, culture: str) -> list[tuple[str, str]]:
        """The id and culture of what the chat would find."""
        raise NotImplementedError

    def _listed(self, form: Form, cultures: Sequence[str]) -> dict[str, Any]:
        filters = {name: form[name].strip() for name in _FILTERS if form.get(name, "").strip()}
        words = filters.get("q", "")
        found = self._catalogue.find(cultures, words, filters.get("state", ""), filters.get("source", ""))
        pages = max(1, ceil(len(found) / _PAGE_SIZE))
        typed = form.get("page", "")[:6]
        number = min(max(1, int(typed)), pages) if typed.isdecimal() else 1
        is_open_search = number == 1 and not filters.keys() & {"state", "source"}
        cited = self._cited(words, filters.get("culture", "")) if is_open_search else []
        entries = found[(number - 1) * _PAGE_SIZE : number * _PAGE_SIZE]
        cited_ids = {entry.id for entry in cited}
        return {
            "filters": filters,
            "query": urlencode(filters),
            "back": urlencode(filters | {"page": number}),
            "cited": cited,
            "entries": [entry for entry in entries if entry.id not in cited_ids],
            "total": len(found),
            "is_cut": len(found) == MOST_FOUND,
            "number": number,
            "pages": pages,
        }

    def _cited(self, words: str, culture: str) -> list[CatalogueEntry]:
        """Nothing while the models load or the index is down: the search by words still works."""
        is_question = len(words.split()) >= _QUESTION_WORDS or "?" in words or not words.isascii()
        if not (is_question and self._service.startup.assistant):
            return []
        entries = []
        with suppress(NotesError):
            for note_id, place in self._search(accept(words[:_QUESTION_CHARS], _QUESTION_CHARS), culture):
                with suppress(AdabError):  # the survey's figures are no note
                    entries.append(self._catalogue.get(note_id, place))
        return entries


class NoteList(_List):
    link = NOTES_LINK

    def show(self, form: Form) -> Shown:
        cultures = self._catalogue.cultures()
        chosen = [culture for culture in cultures if form.get("culture", "") in ("", culture)]
        sources = [listed.source for listed in self._service.curator.sources.listed()]
        return "library/notes", self._listed(form, chosen) | {
            "cultures": cultures,
            "sources": [source.name for source in sources if source.cultures != (PLAYBOOKS,)],
        }

    def _search(self, question: str, culture: str) -> list[tuple[str, str]]:
        asked = f"{question} ({culture_name(culture)})" if culture else question
        found = reports.searched(self._service.assistant.retriever, [asked])["notes"]
        return [(note["id"], note["country"]) for note in found]


class PlaybookList(_List):
    link = PLAYBOOKS_LINK

    def show(self, form: Form) -> Shown:
        return "library/playbooks", self._listed(form, [PLAYBOOKS]) | {"as_playbook": Playbook.from_note}

    def _search(self, question: str, culture: str) -> list[tuple[str, str]]:
        found = self._service.assistant.retriever.playbooks(question, _NEAREST_PLAYBOOKS)
        return [(match.note.id, PLAYBOOKS) for match in found]
