"""Imports, replaces, removes and brings back whole sources. What is replaced or removed can be brought back."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.curation.changes import Change, Changes
from assistant.curation.editor import NoteEditor
from assistant.curation.plan import ImportPlan, make_plan
from assistant.curation.records import ImportChoices, SourceCopy, SourceOrigin, SourceRecords
from assistant.errors import AdabError
from knowledge.importing import Job, Revision, WhichColumnError, revised_source
from knowledge.importing.headings import mapped_field
from knowledge.notes import Note
from knowledge.own.store import WRITTEN_SOURCE, OwnNotes, OwnStore, Source, source_notes

KEPT_FILE_BYTES = 50_000_000
_UNNAMED = re.compile(r"\w+ ?\d|sheet", re.IGNORECASE)
"""Such as "Sheet1"."""


@dataclass(frozen=True)
class ListedSource:
    source: Source
    origin: SourceOrigin


class Sources:
    def __init__(self, own: OwnStore, records: SourceRecords, changes: Changes, editor: NoteEditor) -> None:
        self.records = records
        self._own = own
        self._changes = changes
        self._editor = editor

    def listed(self) -> list[ListedSource]:
        """Those that were imported, by name."""
        origins = self.records.origins()
        imported = (source for source in self._own.sources() if source.name != WRITTEN_SOURCE)
        return [ListedSource(source, origins.get(source.name, SourceOrigin())) for source in imported]

    def get(self, name: str) -> ListedSource:
        known = {listed.source.name: listed for listed in self.listed()}
        if name not in known:
            others = f"The sources are: {', '.join(known)}." if known else "Nothing has been imported."
            raise AdabError(f'There is no source called "{name}". {others}')
        return known[name]

    def remembered(self, *names: str) -> ImportChoices:
        """The choices of the first of these sources that exists."""
        origins = self.records.origins()
        return next((origins[name].choices for name in names if name in origins), ImportChoices())

    def answered_before(self, question: WhichColumnError) -> ImportChoices | None:
        """The latest choices that settle every column in doubt, less the countries that may be one file's alone."""
        for origin in sorted(self.records.origins().values(), key=lambda origin: str(origin.imported_at), reverse=True):
            choices = origin.choices
            roles = [mapped_field(column.heading, choices.mapping) for column in question.choices]
            if all(roles) and question.field in roles:
                named = {name: place for name, place in choices.sections.items() if not _UNNAMED.fullmatch(name)}
                return replace(choices, country="", sections=named)
        return None

    def revised(self, staged: OwnNotes) -> Revision | None:
        """The stored source of another name that the staged one most likely revises, or None."""
        [source] = staged.sources()
        return revised_source(source.name, source_notes(staged, source.name), self._own)

    def plan(self, staged: OwnNotes, replacing: str = "", listed: int = 0) -> ImportPlan:
        return make_plan(staged, self._own, replacing, self._changes.all(), listed)

    def commit(self, plan: ImportPlan, job: Job, left_out: Collection[str] = (), drop_edits: bool = False) -> None:
        """The notes whose ids are `left_out` are imported hidden. With `drop_edits`, the file wins each conflict."""
        choices = ImportChoices(dict(job.mapping), job.country, list(job.skipped), dict(job.sections))
        file_name = (job.file_name or job.path.name).encode(errors="replace").decode()
        origin = SourceOrigin(datetime.now(UTC), file_name, choices)
        file = job.path.read_bytes() if job.path.stat().st_size <= KEPT_FILE_BYTES else None
        if left_out:
            unwanted = (note for note in source_notes(plan.staged, plan.source) if note.id in left_out)
            self._changes.write(Change(note.id, note, hidden=True) for note in unwanted)
        self._apply(plan, origin, file, drop_edits)

    def remove(self, name: str) -> Source:
        source = self.get(name).source
        with self._copies_of([source], successor=""):
            self._own.remove(name)
        hers = [change for change in self._changes.all() if change.original and change.original.source == name]
        self._update([replace(change, dormant=True) for change in hers], [])
        self.records.delete(name)
        return source

    def undo(self, copy: SourceCopy) -> ImportPlan:
        """Bring a copy back, in place of what has succeeded it."""
        with staging(copy.name, self.records.copied_notes(copy)) as staged:
            if not staged.sources():
                raise AdabError(f'The copy of "{copy.name}" is no longer kept.')
            plan = self.plan(staged, copy.successor)
            self._apply(plan, copy.origin, self.records.copied_file(copy), drop_edits=False)
        self.records.delete_copy(copy.id)
        return plan

    def _apply(self, plan: ImportPlan, origin: SourceOrigin, file: bytes | None, drop_edits: bool) -> None:
        if not plan.changes_nothing:
            with self._copies_of(plan.replaced, plan.source):
                self._own.replace(plan.source, source_notes(plan.staged, plan.source))
        kept = [move.result() for move in plan.moves if not (drop_edits and move.reworded)]
        self._update(kept, [move.change.note_id for move in plan.moves])
        self._editor.carry_corrections(source_notes(self._own, plan.source), plan.replaced)
        replaced = [source.name for source in plan.replaced]
        for name in set(replaced) - {plan.source}:
            self._own.remove(name)
        self.records.record(plan.source, origin, file, replaced)
        self.records.copies()

    @contextmanager
    def _copies_of(self, sources: Iterable[Source], successor: str) -> Iterator[None]:
        """They are made before the change, and deleted if it fails."""
        made = [self.records.keep_copy(source, source_notes(self._own, source.name), successor) for source in sources]
        try:
            yield
        except BaseException:
            for copy_id in made:
                self.records.delete_copy(copy_id)
            raise

    def _update(self, saved: list[Change], deleted: list[str]) -> None:
        if saved or deleted:
            self._changes.write(saved, deleted)
            self._editor.publish()


@contextmanager
def staging(source: str, notes: Iterable[Note]) -> Iterator[OwnNotes]:
    """The notes in a temporary store, so that a file is read once, and whole, before anything changes."""
    with TemporaryDirectory() as folder:
        staged = OwnNotes(Path(folder, "import.db"))
        staged.replace(source, notes)
        yield staged
