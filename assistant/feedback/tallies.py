"""Daily counts for the operator's charts. They hold no text, and nothing about who asked."""

from collections import Counter
from datetime import UTC, date, datetime
from threading import Lock

from assistant.errors import AdabError
from assistant.feedback.database import Database
from assistant.feedback.records import Record


class Tallies:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._lock = Lock()
        self._unsaved: Counter[tuple[date, str, str]] = Counter()

    def add(self, name: str, label: str) -> None:
        with self._lock:
            self._unsaved[datetime.now(UTC).date(), name, label] += 1

    def save(self) -> None:
        """If the database is down, the counts wait for the next call."""
        with self._lock:
            counts = self._unsaved
            self._unsaved = Counter()
        if not counts:
            return
        try:
            rows = [
                {"day": day, "name": name, "label": label, "total": n}
                for (day, name, label), n in sorted(counts.items())
            ]
            insert = self._db.insert("tallies").values(rows)
            table = self._db.table("tallies")
            total = {"total": table.c.total + insert.excluded.total}
            with self._db.writing() as connection:
                connection.execute(insert.on_conflict_do_update(index_elements=table.primary_key.columns, set_=total))
        except AdabError:
            with self._lock:
                self._unsaved += counts

    def between(self, first: date, last: date) -> list[Record]:
        """Each saved count of these days, as `day`, `name`, `label` and `total`."""
        table = self._db.table("tallies")
        return self._db.rows(table.select().where(table.c.day.between(first, last)))
