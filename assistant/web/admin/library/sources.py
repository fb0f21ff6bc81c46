"""The Sources page: what has been imported, and what can be brought back."""

from collections.abc import Iterable
from contextlib import suppress
from threading import Thread
from urllib.parse import quote

from fastapi import Response

from assistant.curation.files import SourceFile, current_file, original_file, sample_workbook
from assistant.curation.records import KEPT_FOR, SourceCopy
from assistant.errors import AdabError
from assistant.web.admin.page import AdminPage, Form, Link, Redirect, Shown
from assistant.web.middleware import MAX_UPLOAD_BYTES
from assistant.web.shared.service import Service
from knowledge.errors import NotesError
from knowledge.importing.reader import SUFFIXES
from knowledge.own.store import WRITTEN_SOURCE

SOURCES_LINK = Link("sources", "Sources")


class SourceList(AdminPage):
    link = SOURCES_LINK

    def __init__(self, service: Service) -> None:
        self._service = service
        self._sources = service.curator.sources
        self.actions = {
            "GET sources": lambda _: sources_page(service),
            "GET sample": lambda _: _attachment(sample_workbook()),
            "GET download": self.download,
            "GET replace": self.ask_for_file,
            "GET remove": self.ask_to_remove,
            "POST remove": self.remove,
            "POST undo": self.undo,
            "POST forget": self.forget,
        }

    def download(self, form: Form) -> Response:
        make = original_file if "original" in form else current_file
        return _attachment(make(self._service.curator, form.get("source", "")))

    def ask_for_file(self, form: Form) -> Shown:
        return "library/replace", {"listed": self._sources.get(form.get("source", "")), **_UPLOADS}

    def ask_to_remove(self, form: Form) -> Shown:
        return "library/remove", {"listed": self._sources.get(form.get("source", "")), "days": KEPT_FOR.days}

    def remove(self, form: Form) -> Redirect:
        source = self._sources.remove(form.get("source", ""))
        return Redirect("sources", f"Removed “{source.name}”. The chat no longer uses it. You can undo this below.")

    def undo(self, form: Form) -> Redirect:
        plan = self._sources.undo(self._copy(form))
        index_ahead(self._service, plan.differences)
        return Redirect("sources", f"“{plan.source}” is back, and the chat uses it again.")

    def forget(self, form: Form) -> Redirect:
        copy = self._copy(form)
        self._sources.records.delete_copy(copy.id)
        return Redirect("sources", f"Deleted the copy of “{copy.name}”.")

    def _copy(self, form: Form) -> SourceCopy:
        for copy in self._sources.records.copies():
            if copy.id == form.get("copy"):
                return copy
        raise AdabError("That copy is no longer kept. It may have been brought back already.")


_UPLOADS = {"suffixes": ",".join(SUFFIXES), "most_bytes": MAX_UPLOAD_BYTES}


def sources_page(service: Service, fault: str = "") -> Shown:
    sources = service.curator.sources
    values = {
        "sources": sources.listed(),
        "copies": sources.records.copies(),
        "days": KEPT_FOR.days,
        "written_source": WRITTEN_SOURCE,
        "written": service.curator.editor.count_notes(),
        **_UPLOADS,
    }
    return "library/sources", values | ({"fault": fault} if fault else {})


def index_ahead(service: Service, cultures: Iterable[str]) -> None:
    """In the background, so that no visitor's turn waits for it. What fails here is tried again on first use."""

    def index() -> None:
        with suppress(NotesError):
            for culture in cultures:
                if service.startup.assistant:
                    service.startup.assistant.retriever.update_index(culture)

    Thread(target=index, daemon=True).start()


def _attachment(file: SourceFile) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
    return Response(file.content, media_type="application/octet-stream", headers={"content-disposition": disposition})
