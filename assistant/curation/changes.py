"""The operator's edits, hidings and additions, in the database that replicas share."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from time import monotonic
from typing import Any

import sqlalchemy as sa

from assistant.errors import AdabError
from assistant.feedback.database import Database
from assistant.feedback.store import location
from assistant.settings import Settings
from knowledge.notes import Note, Rank
from knowledge.own.store import WRITTEN_SOURCE

EDITED = "-edited"
"""Ends the id under which her version of a note is served, while the original's is hidden."""
_RETRY_SECONDS = 5
_STORED = ("id", "culture", "text", "topic", "why", "holds_for", "source", "rank", "asked")


@dataclass(frozen=True)
class Change:
    note_id: str
    original: Note | None = None
    """As it read when she changed it. None for a note that she added."""
    version: Note | None = None
    """Her wording. None for a note that she only hid."""
    hidden: bool = False
    dormant: bool = False
    """Whether the original has left its source. The change waits for it to come back."""

    def served(self) -> Note | None:
        """Her version, as the index holds it."""
        served_id = self.note_id + EDITED if self.original else self.note_id
        return self.version and replace(self.version, id=served_id, source=WRITTEN_SOURCE, rank=Rank.OWN)


class Changes:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Change]:
        """The latest first."""
        table = self._db.table("note_changes")
        rows = self._db.rows(table.select().order_by(table.c.changed_at.desc(), table.c.note_id))
        return [
            Change(row["note_id"], _note(row["original"]), _note(row["version"]), row["hidden"], row["dormant"])
            for row in rows
        ]

    def write(self, saved: Iterable[Change] = (), deleted: Iterable[str] = ()) -> None:
        """All or none. A change that neither hides nor rewords is not kept."""
        table = self._db.table("note_changes")
        latest = {change.note_id: change for change in saved}
        with self._db.writing() as connection:
            for note_id in [*deleted, *latest]:
                connection.execute(table.delete().filter_by(note_id=note_id))
            for change in latest.values():
                if change.hidden or change.version:
                    values = _values(change)
                    insert = self._db.insert("note_changes").values(values)
                    connection.execute(insert.on_conflict_do_update(index_elements=["note_id"], set_=values))

    def hidden_ids(self) -> frozenset[str]:
        """Every original that she hid or reworded, and her own versions that are out of use."""
        table = self._db.table("note_changes")
        hidden = set()
        for row in self._db.rows(sa.select(table.c.note_id, table.c.hidden, table.c.dormant, table.c.original)):
            if row["original"] or row["hidden"]:
                hidden.add(row["note_id"])
            if row["original"] and (row["hidden"] or row["dormant"]):
                hidden.add(row["note_id"] + EDITED)
        return frozenset(hidden)


def hidden_notes(settings: Settings) -> Callable[[], Set[str]]:
    """Reads the ids for each turn, so that a change holds at once. While the database is down, the last still hold."""
    where = location(settings)
    changes = cache(lambda: Changes(Database(where)))
    known = frozenset[str]()
    retry_at = 0.0

    def read() -> Set[str]:
        nonlocal known, retry_at
        if monotonic() >= retry_at and (isinstance(where, str) or where.exists()):
            try:
                known = changes().hidden_ids()
            except AdabError:
                retry_at = monotonic() + _RETRY_SECONDS
        return known

    return read


def note_values(note: Note) -> dict[str, Any]:
    """For JSON. A chain is stored as the note that it reads as."""
    return {name: getattr(note, name) for name in _STORED}


def note_from(values: dict[str, Any]) -> Note:
    return replace(Note(**values), rank=Rank(values["rank"]))


def _note(values: dict[str, Any] | None) -> Note | None:
    return note_from(values) if values else None


def _values(change: Change) -> dict[str, Any]:
    return {
        "note_id": change.note_id,
        "original": change.original and note_values(change.original),
        "version": change.version and note_values(change.version),
        "hidden": change.hidden,
        "dormant": change.dormant,
        "changed_at": datetime.now(UTC),
    }
