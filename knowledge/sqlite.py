"""A versioned SQLite file that several processes share."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from knowledge.errors import NotesError

_WAIT_SECONDS = 120
_ROWS_AT_ONCE = 1000
_REMEDIES = {
    sqlite3.SQLITE_BUSY: "Another import is running; try again when it ends.",
    sqlite3.SQLITE_FULL: "Free some space and try again.",
    sqlite3.SQLITE_IOERR: "The disk is full or failing. Free some space and try again.",
    sqlite3.SQLITE_READONLY: "Check the permissions of the file and its folder.",
    sqlite3.SQLITE_CANTOPEN: "Check the permissions of the file and its folder.",
    sqlite3.SQLITE_CORRUPT: "Restore it from a backup, or delete it and import again.",
    sqlite3.SQLITE_NOTADB: "Restore it from a backup, or delete it and import again.",
}
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)

ROWID = sa.literal_column("rowid", sa.Integer)
"""The order in which rows were written."""


class SqliteFile:
    """Keeps no connection open: every call sees what any process last committed."""

    def __init__(self, path: Path, tables: sa.MetaData, upgrades: Sequence[str] = ()) -> None:
        """Each upgrade makes the next format, from format 1. They run at the first write: reading needs no room."""
        self.path = path
        self._tables = tables
        self._upgrades = upgrades
        self._version = 1 + len(upgrades)
        self._writer = sa.create_engine("sqlite://", creator=self._connect, poolclass=sa.NullPool)
        self._reader = sa.create_engine("sqlite://", creator=self._connect_to_read, poolclass=sa.NullPool)

    def rows(self, query: sa.Executable) -> Iterator[Any]:
        """Streamed from one snapshot. There are none before the first write."""
        if self.path.exists():
            with self._faults(), self._reader.connect() as db:
                if self._format(db):
                    with db.execute(query) as rows:
                        yield from rows

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._faults(), self._writer.begin() as db:
            # With a write-ahead log the old rows stay readable throughout a long import.
            db.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            db.exec_driver_sql("BEGIN IMMEDIATE")
            if (found := self._format(db)) < self._version:
                self._upgrade(db, found)
            yield db

    def _upgrade(self, db: sa.Connection, found: int) -> None:
        if found:
            for statement in self._upgrades[found - 1 :]:
                db.exec_driver_sql(statement)
        else:
            self._tables.create_all(db)
        db.exec_driver_sql(f"PRAGMA user_version = {self._version}")

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)

    def _connect_to_read(self) -> sqlite3.Connection:
        """Even a reader must create an index of the write-ahead log. Where there is no room for that, nobody can
        write either, and if the log is empty the file alone holds everything."""
        db = self._connect()
        try:
            db.execute("PRAGMA user_version")
        except sqlite3.DatabaseError as error:
            db.close()
            if _code(error) not in _NO_ROOM or self._has_log():
                raise
            return sqlite3.connect(f"{self.path.absolute().as_uri()}?immutable=1", uri=True)
        return db

    def _has_log(self) -> bool:
        try:
            return Path(f"{self.path}-wal").stat().st_size > 0
        except FileNotFoundError:
            return False

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.DBAPIError as error:
            if not (remedy := _REMEDIES.get(_code(error.orig))):
                raise
            raise NotesError(f"Cannot use {self.path}: {error.orig}. {remedy}") from error.orig

    def _format(self, db: sa.Connection) -> int:
        """0 for an empty file."""
        found: int = db.exec_driver_sql("PRAGMA user_version").scalar_one()
        if found > self._version:
            raise NotesError(
                f"{self.path} was written by a newer Adab (format {found}; this one reads {self._version}). "
                "Upgrade Adab."
            )
        return found


def insert_all(db: sa.Connection, insert: sa.Insert, rows: Iterable[Sequence[Any]]) -> None:
    """Rows with a value for each column, however many, in little memory."""
    columns = insert.table.columns.keys()
    stream = iter(rows)
    while batch := [dict(zip(columns, row, strict=True)) for row in islice(stream, _ROWS_AT_ONCE)]:
        db.execute(insert, batch)


def text_columns(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text) for name in names]


def _code(error: BaseException | None) -> int:
    """Without the extended part."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
