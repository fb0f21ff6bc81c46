"""What an import would do to the notes that are served, and to the operator's changes to them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from assistant.curation.changes import Change
from knowledge.countries import culture_name
from knowledge.importing.comparison import Difference, compare, content
from knowledge.notes import Note
from knowledge.own.store import OwnNotes, OwnStore, Source


@dataclass(frozen=True)
class ChangeMove:
    """Where one of her changes goes."""

    change: Change
    successor: Note | None
    """The same note in the new file, or None if the file has dropped it."""
    reworded: bool = False

    @property
    def needs_warning(self) -> bool:
        """Whether the file and she have both changed the note."""
        return self.reworded if self.successor else bool(self.change.version) and not self.change.dormant

    @property
    def warning(self) -> str:
        hers = self.change.version or self.change.original
        assert hers
        if not self.successor:
            return f"The file drops a note that you edited, so your version goes too: “{hers.full_text}”"
        kept = "It stays hidden." if self.change.hidden else f"Your version stays: “{hers.full_text}”"
        return f"The file rewords a note that you changed, to “{self.successor.full_text}” {kept}"

    def result(self) -> Change:
        change = self.change
        if not (self.successor and change.original):
            return replace(change, dormant=True)
        is_absorbed = change.version and content(change.version) == content(self.successor)
        original = replace(change.original, id=self.successor.id, source=self.successor.source)
        return Change(self.successor.id, original, None if is_absorbed else change.version, change.hidden)


@dataclass(frozen=True)
class ImportPlan:
    source: str
    staged: OwnNotes
    replaced: Sequence[Source]
    differences: dict[str, Difference]
    """By culture."""
    moves: Sequence[ChangeMove]

    @property
    def totals(self) -> dict[str, int]:
        """How many notes are added, changed, deleted and unchanged, over all cultures."""
        totals: Counter[str] = Counter()
        for difference in self.differences.values():
            totals.update(difference.counts)
        return dict(totals)

    @property
    def conflicts(self) -> list[ChangeMove]:
        return [move for move in self.moves if move.needs_warning]

    @property
    def changes_nothing(self) -> bool:
        is_same = not any(self.totals[kind] for kind in ("added", "changed", "deleted"))
        return is_same and list(self.replaced) == self.staged.sources()


def make_plan(staged: OwnNotes, own: OwnStore, replacing: str, changes: Sequence[Change], listed: int) -> ImportPlan:
    """The staged source takes the place of the one of its name, and of `replacing`.

    About `listed` added notes are kept in all, and as many changed and deleted ones for each culture.
    """
    [source] = staged.sources()
    replaced = [known for known in own.sources() if known.name in (source.name, replacing)]
    names = {known.name for known in replaced}
    cultures = sorted(
        {*source.cultures, *(culture for known in replaced for culture in known.cultures)}, key=culture_name
    )
    most = max(1, listed // len(cultures))

    def old(culture: str) -> Iterator[Note]:
        if names:
            yield from (note for note in own.notes(culture) if note.source in names)

    differences = {}
    moves: list[ChangeMove] = []
    for culture in cultures:
        found = compare(partial(old, culture), partial(staged.notes, culture))
        differences[culture] = Difference(
            found.added[:most], found.changed[:listed], found.deleted[:listed], found.counts
        )
        hers = [
            change
            for change in changes
            if change.original and change.original.culture == culture
            if change.dormant or change.original.source in names
        ]
        if hers:
            moves += _moves(hers, old(culture), staged.notes(culture), found)
    return ImportPlan(source.name, staged, replaced, differences, moves)


def _moves(changes: Sequence[Change], old: Iterator[Note], new: Iterator[Note], found: Difference) -> list[ChangeMove]:
    ids = {change.note_id for change in changes}
    current = {note.id: note for note in old if note.id in ids}
    wordings = {
        change.note_id: [content(n) for n in (change.version, current.get(change.note_id), change.original) if n]
        for change in changes
    }
    wanted = {wording for known in wordings.values() for wording in known}
    by_id = {}
    by_wording = {}
    for note in new:
        if note.id in ids or content(note) in wanted:
            by_id[note.id] = by_wording[content(note)] = note
    reworded = {before.id: after for before, after in found.changed}
    moves = []
    # A change in force comes later, and so wins over a dormant one for the same note.
    for change in sorted(changes, key=lambda change: not change.dormant):
        alike = (by_wording[wording] for wording in wordings[change.note_id] if wording in by_wording)
        if same := by_id.get(change.note_id) or next(alike, None):
            moves.append(ChangeMove(change, same))
        elif not change.dormant:
            moves.append(ChangeMove(change, reworded.get(change.note_id), change.note_id in reworded))
    return moves
