"""An operator's own notes, in one SQLite file that several processes share."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import sqlalchemy as sa

from knowledge.notes import Note, Rank, shipped_cultures, shipped_notes
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS
from knowledge.sqlite import ROWID, SqliteFile, insert_all, text_columns

WRITTEN_SOURCE = "This site's own notes"
"""Holds the notes that the operator wrote or edited one by one."""

_TABLES = sa.MetaData()
_NOTES = sa.Table(
    "notes",
    _TABLES,
    *text_columns("source", "culture"),
    sa.Column("rank", sa.Integer),
    *text_columns("id", "text", "topic", "why", "holds_for", "asked"),
    sa.Index("notes_by_culture", "culture", "rank", "source"),
    sa.Index("notes_by_source", "source"),
)
_PARTS = sa.Table(
    "parts",
    _TABLES,
    sa.Column("culture", sa.Text, primary_key=True),
    sa.Column("rank", sa.Integer, primary_key=True),
    sa.Column("source", sa.Text, primary_key=True),
    sa.Column("notes", sa.Integer),
    sa.Column("digest", sa.Text),
)
"""One row for each part of a source, so that versions and counts never scan the notes."""
_UPGRADES = ("ALTER TABLE notes ADD COLUMN asked TEXT NOT NULL DEFAULT ''",)


@dataclass(frozen=True)
class Source:
    name: str
    notes: int
    rank: Rank
    cultures: tuple[str, ...]


class OwnStore(Protocol):
    """OwnNotes, or the index in a Chroma server."""

    def replace(self, source: str, notes: Iterable[Note]) -> set[str]: ...

    def remove(self, source: str) -> set[str]: ...

    def sources(self) -> list[Source]: ...

    def notes(self, culture: str) -> Iterator[Note]: ...

    def counts(self) -> dict[str, int]: ...


class OwnNotes:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = SqliteFile(path, _TABLES, _UPGRADES)

    def replace(self, source: str, notes: Iterable[Note]) -> set[str]:
        """Make these the source's only notes, or change nothing. Returns the cultures whose notes changed."""
        counts: Counter[tuple[str, int]] = Counter()
        digests = defaultdict[tuple[str, int], Any](hashlib.sha256)

        def rows() -> Iterator[tuple[str | int, ...]]:
            for note in notes:
                words = (note.text, note.topic, note.why, note.holds_for, note.asked)
                row = (source, note.culture, int(note.rank), note.id, *words)
                counts[note.culture, note.rank] += 1
                digests[note.culture, note.rank].update(json.dumps(row).encode())
                yield row

        with self._file.transaction() as db:
            before = set(map(tuple, db.execute(_PARTS.select().filter_by(source=source))))
            db.execute(_NOTES.delete().filter_by(source=source))
            db.execute(_PARTS.delete().filter_by(source=source))
            insert_all(db, _NOTES.insert(), rows())
            after = {(*part, source, count, digests[part].hexdigest()) for part, count in counts.items()}
            insert_all(db, _PARTS.insert(), after)
        return {part[0] for part in before ^ after}

    def remove(self, source: str) -> set[str]:
        """Delete a source. Returns the cultures it had notes on: none if there is no such source."""
        return self.replace(source, ()) if self.path.exists() else set()

    def sources(self) -> list[Source]:
        part = _PARTS.c
        totals = (sa.func.sum(part.notes), sa.func.max(part.rank), sa.func.json_group_array(part.culture.distinct()))
        rows = self._file.rows(sa.select(part.source, *totals).group_by(part.source).order_by(part.source))
        return [Source(name, n, Rank(rank), tuple(sorted(json.loads(cultures)))) for name, n, rank, cultures in rows]

    def notes(self, culture: str, rank: Rank | None = None) -> Iterator[Note]:
        """The culture's notes, streamed from one snapshot."""
        query = sa.select(sa.text("*")).select_from(_NOTES).where(_NOTES.c.culture == culture)
        if rank is not None:
            query = query.where(_NOTES.c.rank == int(rank))
        rows = self._file.rows(query.order_by(_NOTES.c.rank, _NOTES.c.source, ROWID))
        for source, _, level, id_, text, topic, why, holds_for, *asked in rows:  # format 1 has no `asked`
            yield Note(id_, culture, text, topic, why, holds_for, source, Rank(level), *asked)

    def versions(self, culture: str) -> dict[Rank, str]:
        """For each rank at which the culture has notes, a value that changes exactly when those notes do."""
        digests: defaultdict[Rank, str] = defaultdict(str)
        for part in self._file.rows(_PARTS.select().filter_by(culture=culture).order_by(_PARTS.c.source)):
            digests[Rank(part.rank)] += part.digest
        return {rank: hashlib.sha256(joined.encode()).hexdigest()[:16] for rank, joined in digests.items()}

    def counts(self) -> dict[str, int]:
        culture = _PARTS.c.culture
        return dict(
            self._file.rows(sa.select(culture, sa.func.sum(_PARTS.c.notes)).group_by(culture).order_by(culture))
        )


def source_notes(own: OwnStore, name: str) -> Iterator[Note]:
    cultures = [culture for source in own.sources() if source.name == name for culture in source.cultures]
    return (note for culture in cultures for note in own.notes(culture) if note.source == name)


def note_counts(own: OwnStore) -> dict[str, int]:
    """Shipped and own notes together, for each culture that has any."""
    shipped = Counter({culture: len(shipped_notes(culture)) for culture in shipped_cultures()})
    counts = shipped + Counter(own.counts())
    return {culture: count for culture, count in sorted(counts.items()) if culture != PLAYBOOKS}
