"""What is kept about each source besides its notes: its date, file and choices, and copies for an undo."""

import gzip
import io
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from assistant.curation.changes import note_from, note_values
from assistant.feedback.database import Database
from knowledge.notes import Note
from knowledge.own.store import Source

KEPT_FOR = timedelta(days=30)
KEPT_COPIES = 5
"""For each source."""


@dataclass(frozen=True)
class ImportChoices:
    """How a file is read. The fields are those of `Job`."""

    mapping: dict[str, str] = field(default_factory=dict)
    country: str = ""
    skipped: list[str] = field(default_factory=list)
    sections: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class SourceOrigin:
    """The defaults stand for a source that an earlier release imported."""

    imported_at: datetime | None = None
    file_name: str = ""
    choices: ImportChoices = field(default_factory=ImportChoices)
    has_file: bool = False


@dataclass(frozen=True)
class SourceCopy:
    """A source as it was when it was replaced or removed."""

    id: str
    name: str
    successor: str
    """The source that serves in its place, or nothing if it was removed."""
    ended_at: datetime
    size: int
    origin: SourceOrigin


class SourceRecords:
    def __init__(self, database: Database) -> None:
        self._db = database

    def origins(self) -> dict[str, SourceOrigin]:
        """By the source's name."""
        return {row["name"]: _origin(row) for row in self._without_contents("sources")}

    def file(self, name: str) -> bytes | None:
        """The file that a source was imported from, or None if it was not kept."""
        return self._content("sources", "file", name=name)

    def record(self, name: str, origin: SourceOrigin, file: bytes | None, replaced: Sequence[str]) -> None:
        sources = self._db.table("sources")
        copies = self._db.table("source_copies")
        with self._db.writing() as connection:
            connection.execute(sources.delete().where(sources.c.name.in_([name, *replaced])))
            connection.execute(sources.insert().values(name=name, **_values(origin, file)))
            connection.execute(copies.update().where(copies.c.successor.in_(replaced)).values(successor=name))

    def delete(self, name: str) -> None:
        with self._db.writing() as connection:
            connection.execute(self._db.table("sources").delete().filter_by(name=name))

    def keep_copy(self, source: Source, notes: Iterable[Note], successor: str) -> str:
        """Returns its id."""
        packed = io.BytesIO()
        with gzip.open(packed, "wt", compresslevel=3, encoding="utf-8") as lines:
            lines.writelines(json.dumps(note_values(note)) + "\n" for note in notes)
        copy_id = uuid4().hex
        insert = self._db.insert("source_copies").values(
            id=copy_id,
            name=source.name,
            successor=successor,
            ended_at=datetime.now(UTC),
            size=source.notes,
            notes=packed.getvalue(),
            **_values(self.origins().get(source.name, SourceOrigin()), self.file(source.name)),
        )
        with self._db.writing() as connection:
            connection.execute(insert)
        return copy_id

    def copies(self) -> list[SourceCopy]:
        """The latest first. Deletes those that are too old or too many."""
        listed = [
            SourceCopy(row["id"], row["name"], row["successor"], _utc(row["ended_at"]), row["size"], _origin(row))
            for row in self._without_contents("source_copies")
        ]
        kept = []
        counts: Counter[str] = Counter()
        for copy in sorted(listed, key=lambda copy: copy.ended_at, reverse=True):
            counts[copy.successor or copy.name] += 1
            if counts[copy.successor or copy.name] <= KEPT_COPIES and datetime.now(UTC) - copy.ended_at < KEPT_FOR:
                kept.append(copy)
            else:
                self.delete_copy(copy.id)
        return kept

    def copied_notes(self, copy: SourceCopy) -> Iterator[Note]:
        packed = self._content("source_copies", "notes", id=copy.id)
        with gzip.open(io.BytesIO(packed or b"")) as lines:
            yield from (note_from(json.loads(line)) for line in lines)

    def copied_file(self, copy: SourceCopy) -> bytes | None:
        """The file that a copy was imported from, or None if it was not kept."""
        return self._content("source_copies", "file", id=copy.id)

    def delete_copy(self, copy_id: str) -> None:
        with self._db.writing() as connection:
            connection.execute(self._db.table("source_copies").delete().filter_by(id=copy_id))

    def _without_contents(self, name: str) -> list[dict[str, Any]]:
        table = self._db.table(name)
        small = [column for column in table.c if column.name not in ("file", "notes")]
        return self._db.rows(sa.select(*small, table.c.file.is_not(None).label("has_file")))

    def _content(self, table: str, column: str, **key: str) -> bytes | None:
        rows = self._db.rows(sa.select(self._db.table(table).c[column]).filter_by(**key))
        return rows[0][column] if rows else None


def _origin(row: dict[str, Any]) -> SourceOrigin:
    imported_at = row["imported_at"] and _utc(row["imported_at"])
    return SourceOrigin(imported_at, row["file_name"], ImportChoices(**row["choices"]), bool(row["has_file"]))


def _values(origin: SourceOrigin, file: bytes | None) -> dict[str, Any]:
    choices = asdict(origin.choices)
    return {"imported_at": origin.imported_at, "file_name": origin.file_name, "choices": choices, "file": file}


def _utc(moment: datetime) -> datetime:
    """SQLite keeps no time zone."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
