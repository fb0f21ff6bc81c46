"""Upload a file of notes, answer what it leaves open, see what it would change, and then import it."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import PureWindowsPath

from starlette.datastructures import UploadFile

from assistant.curation.plan import ImportPlan
from assistant.curation.records import ImportChoices
from assistant.curation.sources import ListedSource, staging
from assistant.web.admin.library.draft import PendingImport, UploadFolder
from assistant.web.admin.library.picker import ROLES, picked, picker_values
from assistant.web.admin.library.sources import SOURCES_LINK, index_ahead, sources_page
from assistant.web.admin.page import AdminPage, Form, Redirect, Shown
from assistant.web.shared.service import Service
from knowledge.errors import NotesError
from knowledge.importing import Job, WhichColumnError, read_notes
from knowledge.importing.reader import SUFFIXES
from knowledge.own.store import OwnNotes
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS

_LISTED_NOTES = 10_000


class Uploads(AdminPage):
    link = SOURCES_LINK

    def __init__(self, service: Service) -> None:
        self._service = service
        self._sources = service.curator.sources
        self._folder = UploadFolder(service.settings.home / "uploads")
        service.chores.append(self._folder.expire)
        self.actions = {
            "POST upload": self.upload,
            "POST pick": lambda form: self._read(PendingImport.of(form), lambda draft, job, _: _picker(draft, job)),
            "POST picked": lambda form: self._read(picked(PendingImport.of(form), form), self._preview),
            "POST preview": lambda form: self._read(PendingImport.of(form), self._preview),
            "POST import": self.confirm,
        }

    def upload(self, form: Form) -> Shown | Redirect:
        upload = form.get("file")
        if not isinstance(upload, UploadFile) or not upload.filename:
            return sources_page(self._service, "Choose a file first.")
        name = PureWindowsPath(upload.filename).name
        draft = PendingImport(self._folder.store(name, upload.file), name, name)
        known = {listed.source.name: listed for listed in self._sources.listed()}
        if old := known.get(form.get("replacing") or name):
            draft = _in_place_of(draft, old)
        return self._read(replace(draft, choices=self._sources.remembered(draft.replacing)), self._preview)

    def confirm(self, form: Form) -> Shown | Redirect:
        def commit(draft: PendingImport, job: Job, staged: OwnNotes) -> Shown | Redirect:
            plan = self._sources.plan(staged, draft.replacing)
            is_unasked = not (draft.replacing or draft.add) and self._sources.revised(staged)
            if is_unasked or form.get("previewed") != _fingerprint(plan):  # someone has imported since the preview
                template, values = self._preview(draft, job, staged)
                return template, values | {"fault": "Your sources have changed since that preview. Check this one."}
            self._sources.commit(plan, job, set(form.getlist("leave-out")), "drop-edits" in form)
            job.path.unlink(missing_ok=True)
            index_ahead(self._service, plan.differences)
            others = [f"“{source.name}”" for source in plan.replaced if source.name != plan.source]
            ending = f", in place of {' and '.join(others)}" if others else ""
            return Redirect("sources", f"Imported “{plan.source}”{ending}. The chat uses it from now on.")

        return self._read(PendingImport.of(form), commit)

    def _read(
        self, draft: PendingImport, then: Callable[[PendingImport, Job, OwnNotes], Shown | Redirect]
    ) -> Shown | Redirect:
        """A file that cannot be read as it is leads to the picker."""
        job = self._folder.job(draft)
        with ExitStack() as stack:
            try:
                staged = stack.enter_context(staging(job.source, read_notes(job)))
            except WhichColumnError as question:
                if draft.choices == ImportChoices() and (choices := self._sources.answered_before(question)):
                    return self._read(replace(draft, choices=choices), then)
                return _picker(draft, job, question)
            except NotesError as error:
                return _picker(draft, job, error)
            return then(draft, job, staged)

    def _preview(self, draft: PendingImport, job: Job, staged: OwnNotes) -> Shown:
        revised = None if draft.replacing or draft.add else self._sources.revised(staged)
        if revised:
            draft = replace(draft, replacing=revised.source.name)
        plan = self._sources.plan(staged, draft.replacing, _LISTED_NOTES)
        headings = {key: column.heading for part in job.outline.values() for key, column in part.columns.items()}
        return "library/preview", {
            "draft": draft,
            "plan": plan,
            "previewed": _fingerprint(plan),
            "revised": revised,
            "read_as": [(headings[key], ROLES[name]) for key, name in job.fields.items() if key in headings],
            "warnings": job.warnings.lines(),
            "notices": job.notices.lines(),
        }


def _in_place_of(draft: PendingImport, old: ListedSource) -> PendingImport:
    """A name that she gave the source stays. One that was only a file's goes with the file."""
    source = old.source
    name = draft.file_name if source.name.lower().endswith(SUFFIXES) else source.name
    return replace(draft, source=name, replacing=source.name, rank=source.rank, playbooks=PLAYBOOKS in source.cultures)


def _fingerprint(plan: ImportPlan) -> str:
    return " ".join(map(str, plan.totals.values()))


def _picker(draft: PendingImport, job: Job, error: NotesError | None = None) -> Shown:
    question = error if isinstance(error, WhichColumnError) else None
    values = {"draft": draft, "question": question, **picker_values(job, question, has_failed=bool(error))}
    return "library/picker", values | ({"fault": str(error).replace("\n  ", "\n")} if error and not question else {})
