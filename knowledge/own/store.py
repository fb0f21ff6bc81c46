"""An operator's own notes, in one SQLite file that several processes share."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from knowledge.notes import Note, Rank, shipped_cultures, shipped_notes
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS
from knowledge.sqlite import SqliteFile

FORMAT = 2
WRITTEN_SOURCE = "This site's own notes"
"""Holds the notes that the operator wrote or edited one by one."""
_SCHEMA = (
    "CREATE TABLE notes (source TEXT, culture TEXT, rank INTEGER, id TEXT, text TEXT, topic TEXT, why TEXT,"
    " holds_for TEXT)",
    "CREATE INDEX notes_by_culture ON notes (culture, rank, source)",
    "CREATE INDEX notes_by_source ON notes (source)",
    # One row for each part of a source, so that versions and counts never scan the notes.
    "CREATE TABLE parts (culture TEXT, rank INTEGER, source TEXT, notes INTEGER, digest TEXT,"
    " PRIMARY KEY (culture, rank, source))",
)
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
        self._file = SqliteFile(path, FORMAT, _SCHEMA, _UPGRADES)

    def replace(self, source: str, notes: Iterable[Note]) -> set[str]:
        """Make these the source's only notes, or change nothing. Returns the cultures whose notes changed."""
        counts: Counter[tuple[str, int]] = Counter()
        digests = defaultdict[tuple[str, int], "hashlib._Hash"](hashlib.sha256)

        def rows() -> Iterator[tuple[str | int, ...]]:
            for note in notes:
                words = (note.text, note.topic, note.why, note.holds_for, note.asked)
                row = (source, note.culture, int(note.rank), note.id, *words)
                counts[note.culture, note.rank] += 1
                digests[note.culture, note.rank].update(json.dumps(row).encode())
                yield row

        with self._file.transaction() as db:
            before = set(db.execute("SELECT * FROM parts WHERE source = ?", (source,)))
            db.execute("DELETE FROM notes WHERE source = ?", (source,))
            db.execute("DELETE FROM parts WHERE source = ?", (source,))
            db.executemany("INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows())
            after = {(*part, source, count, digests[part].hexdigest()) for part, count in counts.items()}
            db.executemany("INSERT INTO parts VALUES (?, ?, ?, ?, ?)", after)
        return {part[0] for part in before ^ after}

    def remove(self, source: str) -> set[str]:
        """Delete a source. Returns the cultures it had notes on: none if there is no such source."""
        return self.replace(source, ()) if self.path.exists() else set()

    def sources(self) -> list[Source]:
        rows = self._file.select(
            "SELECT source, sum(notes), max(rank), json_group_array(DISTINCT culture) FROM parts GROUP BY 1 ORDER BY 1"
        )
        return [Source(name, n, Rank(rank), tuple(sorted(json.loads(cultures)))) for name, n, rank, cultures in rows]

    def notes(self, culture: str, rank: Rank | None = None) -> Iterator[Note]:
        """The culture's notes, streamed from one snapshot."""
        rows = self._file.select(
            "SELECT * FROM notes WHERE culture = ? AND rank BETWEEN ? AND ? ORDER BY rank, source, rowid",
            culture,
            *((min(Rank), max(Rank)) if rank is None else (rank, rank)),
        )
        for source, _, level, id_, text, topic, why, holds_for, *asked in rows:  # format 1 has no `asked`
            yield Note(id_, culture, text, topic, why, holds_for, source, Rank(level), *asked)

    def versions(self, culture: str) -> dict[Rank, str]:
        """For each rank at which the culture has notes, a value that changes exactly when those notes do."""
        digests: defaultdict[Rank, str] = defaultdict(str)
        for rank, digest in self._file.select(
            "SELECT rank, digest FROM parts WHERE culture = ? ORDER BY source", culture
        ):
            digests[Rank(rank)] += digest
        return {rank: hashlib.sha256(joined.encode()).hexdigest()[:16] for rank, joined in digests.items()}

    def version(self, culture: str) -> str:
        """Changes exactly when the culture's own notes do; empty if it has none."""
        return "-".join(version for _, version in sorted(self.versions(culture).items()))

    def counts(self) -> dict[str, int]:
        return dict(self._file.select("SELECT culture, sum(notes) FROM parts GROUP BY 1 ORDER BY 1"))


def source_notes(own: OwnStore, name: str) -> Iterator[Note]:
    cultures = [culture for source in own.sources() if source.name == name for culture in source.cultures]
    return (note for culture in cultures for note in own.notes(culture) if note.source == name)


def note_counts(own: OwnStore) -> dict[str, int]:
    """Shipped and own notes together, for each culture that has any."""
    shipped = Counter({culture: len(shipped_notes(culture)) for culture in shipped_cultures()})
    counts = shipped + Counter(own.counts())
    return {culture: count for culture, count in sorted(counts.items()) if culture != PLAYBOOKS}
