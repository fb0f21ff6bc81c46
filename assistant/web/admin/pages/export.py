"""The Export page: votes as training data, in a zip."""

import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from assistant.errors import AdabError
from assistant.feedback.examples import ORIGINS
from assistant.feedback.export import Selection, export, pairs_from_votes
from assistant.feedback.records import Record
from assistant.web.admin.page import AdminPage, Form, Link, Shown
from assistant.web.admin.pages import fields
from assistant.web.shared.service import Service
from knowledge.countries import require_country
from knowledge.errors import NotesError


class ExportPage(AdminPage):
    link = Link("export", "Export")

    def __init__(self, service: Service) -> None:
        self._store = service.feedback
        self.actions = {"GET export": self.form, "POST export": self.download}

    def form(self, _: Form) -> Shown:
        rows, votes = pairs_from_votes(self._store)
        given = dict.fromkeys(Selection.origins, "on")
        return "pages/export", {"origins": ORIGINS, "given": given, "rows": rows, "votes": votes}

    def download(self, form: Form) -> Shown | Response:
        try:
            selection = _selection(form)
        except (AdabError, NotesError) as error:
            return _refused(form, str(error))
        scratch = TemporaryDirectory()
        files = Path(scratch.name, "files")
        report = export(self._store, files, selection)
        if not any([*report["rows"].values(), *report["cases"].values()]):
            scratch.cleanup()
            return _refused(form, _why_empty(report))
        archive = Path(scratch.name, f"adab-{selection.format}.zip")
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
            for file in files.iterdir():
                packed.write(file, file.name)
        return FileResponse(archive, filename=archive.name, background=BackgroundTask(scratch.cleanup))


def _selection(form: Form) -> Selection:
    origins = [origin for origin in ORIGINS if origin in form]
    if not origins:
        raise AdabError("Tick at least one thing to include.")
    since, until = fields.days(form)
    countries = [require_country(name) for name in form.get("country", "").split(",") if name.strip()]
    return Selection("kto" if form.get("format") == "kto" else "dpo", origins, countries, since, until)


def _why_empty(report: Record) -> str:
    reasons = [f"{count:,} of the votes left out: {reason}." for reason, count in report["left_out"].items()]
    return "\n".join(["There is nothing to export with these choices.", *reasons])


def _refused(form: Form, fault: str) -> Shown:
    return "pages/export", {"origins": ORIGINS, "given": form, "fault": fault}
