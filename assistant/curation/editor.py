"""Adds, edits, hides and restores single notes and playbooks."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from secrets import token_hex
from threading import Lock

from assistant.curation.catalogue import CatalogueEntry
from assistant.curation.changes import EDITED, Change, Changes
from assistant.errors import AdabError
from assistant.feedback.corrections import Corrections
from assistant.feedback.records import Record, Status
from knowledge.errors import NotesError
from knowledge.importing.comparison import content
from knowledge.notes import Note
from knowledge.own.corrections import corrected
from knowledge.own.store import WRITTEN_SOURCE, OwnStore, Source, source_notes
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS


class NoteEditor:
    def __init__(self, own: OwnStore, changes: Changes, corrections: Corrections) -> None:
        self._own = own
        self._changes = changes
        self._corrections = corrections
        self._published: set[Note] = set()
        self._publishing = Lock()

    def add(self, note: Note) -> str:
        """Returns its id."""
        change = Change(f"own-{token_hex(8)}", version=note)
        self._save(change)
        return change.note_id

    def edit(self, entry: CatalogueEntry, note: Note, adopted: str = "") -> None:
        """`adopted` is the id of a visitor's correction that her wording comes from."""
        version = None if entry.has_original_wording(note) else note
        self._save(replace(entry.change, original=entry.original, version=version))
        if adopted:
            self._corrections.decide(adopted, Status.ADOPTED)
        self._withdraw_corrections(entry)

    def set_hidden(self, entry: CatalogueEntry, hidden: bool) -> None:
        self._save(replace(entry.change, original=entry.change.original or entry.original, hidden=hidden))

    def revert(self, entry: CatalogueEntry) -> None:
        """Serve the original as its source has it."""
        if not entry.original:
            raise AdabError(f"You wrote {entry.id} yourself, so it has no original. You can hide or delete it.")
        self._save(Change(entry.id))
        self._withdraw_corrections(entry)

    def delete(self, entry: CatalogueEntry) -> None:
        if entry.original:
            raise AdabError(f'{entry.id} comes from "{entry.source}", so it can be hidden but not deleted.')
        self._save(Change(entry.id))

    def waiting_corrections(self, entry: CatalogueEntry) -> list[Record]:
        return [row for row in self._corrections.listed(Status.HELD) if row["note_id"].removesuffix(EDITED) == entry.id]

    def open_corrections(self) -> list[Record]:
        """Those that wait or are in force."""
        return self._corrections.listed(Status.HELD) + self._corrections.listed(Status.APPROVED)

    def correction(self, correction_id: str) -> Record:
        for row in self.open_corrections():
            if row["id"] == correction_id:
                return row
        raise AdabError("That correction is no longer there. It was withdrawn, rejected or adopted.")

    def adopt(self, entry: CatalogueEntry, correction: Record) -> None:
        self.edit(entry, corrected(entry.written, correction["text"]), correction["id"])

    def carry_corrections(self, notes: Iterable[Note], replaced: Sequence[Source]) -> None:
        """A note's id changes with its source's name. Visitors' corrections of the old ids move to these notes."""
        wanted = {row["note_id"].removesuffix(EDITED) for row in self.open_corrections()}
        if not wanted:
            return
        old = (note for source in replaced for note in source_notes(self._own, source.name))
        old_ids = {content(note): note.id for note in old if note.id in wanted}
        for note in notes:
            if (old_id := old_ids.get(content(note), note.id)) != note.id:
                for ending in ("", EDITED):
                    self._corrections.move(old_id + ending, note.id + ending)

    def count_notes(self) -> int:
        """Of her own wording and in use, playbooks aside."""
        return sum(note.culture != PLAYBOOKS for note in self._wanted())

    def refresh(self) -> None:
        """Publish, if the changes differ from what this process last published: another may have been interrupted."""
        with suppress(AdabError, NotesError):  # /healthz names the part that is down
            if self._wanted() != self._published:
                self.publish()

    def publish(self) -> None:
        """Make her versions a source of own notes, so that they are indexed and found by their new words."""
        with self._publishing:
            wanted = self._wanted()
            if wanted != set(source_notes(self._own, WRITTEN_SOURCE)):
                self._own.replace(WRITTEN_SOURCE, sorted(wanted, key=lambda note: note.id))
            self._published = wanted

    def _wanted(self) -> set[Note]:
        versions = (change.served() for change in self._changes.all() if not (change.hidden or change.dormant))
        return set(filter(None, versions))

    def _save(self, change: Change) -> None:
        self._changes.write([change])
        self.publish()

    def _withdraw_corrections(self, entry: CatalogueEntry) -> None:
        """One in force would be served in place of what she has just chosen."""
        in_force = self._corrections.in_force()
        for note_id in in_force.keys() & {entry.id, entry.id + EDITED}:
            self._corrections.decide(in_force[note_id]["id"], Status.REJECTED)
