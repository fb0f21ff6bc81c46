"""Every note and playbook, shipped or own, as visitors get it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from assistant.curation.changes import EDITED, Change, Changes
from assistant.curation.matching import NoteMatcher
from assistant.errors import AdabError
from assistant.feedback.corrections import Corrections
from assistant.feedback.records import Record
from knowledge.countries import culture_name
from knowledge.importing.comparison import content
from knowledge.notes import Note, Rank, is_country, shipped_notes
from knowledge.own.corrections import corrected
from knowledge.own.store import WRITTEN_SOURCE, OwnStore, note_counts
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS
from knowledge.playbooks.playbook import shipped_playbooks

STATES = ("shipped", "own", "added", "edited", "hidden", "corrected")
MOST_FOUND = 50_000


@dataclass(frozen=True)
class CatalogueEntry:
    id: str
    original: Note | None
    """What its source says, or None if she added it."""
    change: Change
    correction: Record | None
    """A visitor's, that is in force."""

    @property
    def written(self) -> Note:
        """Her version if there is one, before any visitor's correction."""
        note = self.change.served() or self.original
        assert note
        return note

    @property
    def note(self) -> Note:
        """What visitors get, unless it is hidden."""
        return corrected(self.written, self.correction["text"]) if self.correction else self.written

    @property
    def source(self) -> str:
        """Where it first came from."""
        return (self.original or self.written).source

    @property
    def states(self) -> list[str]:
        is_shipped = bool(self.original and self.original.rank == Rank.SHIPPED)
        holds = {
            "shipped": is_shipped,
            "own": not is_shipped,
            "added": not self.original,
            "edited": self.original and self.change.version,
            "hidden": self.change.hidden,
            "corrected": self.correction,
        }
        return [state for state in STATES if holds[state]]

    @property
    def is_outdated(self) -> bool:
        """Whether an import or an upgrade has reworded the original since she changed it."""
        seen = self.change.original
        return bool(seen and self.original and seen.full_text != self.original.full_text)

    def has_original_wording(self, note: Note) -> bool:
        return bool(self.original and content(note) == content(self.original))


class NoteCatalogue:
    def __init__(
        self, own: OwnStore, chains: Callable[[str], Iterable[Note]], changes: Changes, corrections: Corrections
    ) -> None:
        self._own = own
        self._chains = chains
        self._changes = changes
        self._corrections = corrections

    def cultures(self) -> list[str]:
        """Those that have notes, in the order of their names."""
        written = {change.version.culture for change in self._changes.all() if change.version}
        return sorted((note_counts(self._own).keys() | written) - {PLAYBOOKS}, key=culture_name)

    def find(self, cultures: Sequence[str], words: str = "", state: str = "", source: str = "") -> list[CatalogueEntry]:
        """At most MOST_FOUND. Those that she wrote come first, or with `words` the best matches."""
        entries = self.entries(cultures, state, source)
        if not words.strip():
            return list(islice(entries, MOST_FOUND))
        query = NoteMatcher(words)
        scored = ((query.score(entry.id, entry.note, entry.original), entry) for entry in entries)
        return query.best(list(islice(((score, entry) for score, entry in scored if score), MOST_FOUND)))

    def entries(self, cultures: Sequence[str], state: str = "", source: str = "") -> Iterator[CatalogueEntry]:
        if state and state not in STATES:
            raise AdabError(f'"{state}" is not one of {", ".join(STATES)}.')
        for entry in self._entries(cultures):
            if (not state or state in entry.states) and (not source or source in (entry.source, entry.written.source)):
                yield entry

    def get(self, note_id: str, culture: str = "") -> CatalogueEntry:
        """By the original's id or by that of her version. Its `culture`, if known, saves a search."""
        note_id = note_id.strip().removesuffix(EDITED)
        change = self._live_changes().get(note_id, Change(note_id))
        original = None
        if change.original or not change.version:
            likely = change.original.culture if change.original else culture or note_id.partition("-")[0].upper()
            cultures = dict.fromkeys([likely, PLAYBOOKS, *note_counts(self._own)])
            stored = (note for name in cultures for note in self._stored(name))
            original = next((note for note in stored if note.id == note_id), change.original)
        if not (original or change.version):
            raise AdabError(f'There is no note or playbook with the id "{note_id}". Its source may have been replaced.')
        return _entry(original, change, self._corrections.in_force())

    def _entries(self, cultures: Sequence[str]) -> Iterator[CatalogueEntry]:
        changes = self._live_changes()
        corrections = self._corrections.in_force()
        for change in changes.values():
            if change.version and change.version.culture in cultures:
                yield _entry(change.original, change, corrections)
        for culture in cultures:
            for note in self._stored(culture):
                change = changes.get(note.id) or Change(note.id)
                if not change.version:
                    yield _entry(note, change, corrections)

    def _live_changes(self) -> dict[str, Change]:
        return {change.note_id: change for change in self._changes.all() if not change.dormant}

    def _stored(self, culture: str) -> Iterator[Note]:
        yield from (note for note in self._own.notes(culture) if note.source != WRITTEN_SOURCE)
        if culture == PLAYBOOKS:
            yield from (playbook.as_note() for playbook in shipped_playbooks())
        yield from shipped_notes(culture)
        if is_country(culture):
            yield from self._chains(culture)


def _entry(original: Note | None, change: Change, corrections: dict[str, Record]) -> CatalogueEntry:
    served = change.served()
    return CatalogueEntry(change.note_id, original, change, corrections.get(served.id if served else change.note_id))
