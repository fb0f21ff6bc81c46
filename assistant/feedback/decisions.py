"""The log of the operator's decisions. It holds ids and no text, so what a visitor deletes is gone from it too."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum

import sqlalchemy as sa

from assistant.feedback.database import Database


class DecisionKind(StrEnum):
    CORRECTION = "correction"
    ANSWER = "answer"
    ASSERTION = "assertion"


@dataclass(frozen=True)
class Decision:
    id: int
    kind: str
    key: str
    """The id of what was decided on. Assertions that were decided together are joined by commas."""
    status: str
    before: Mapping[str, str]
    """The earlier status of all that it changed, by id."""
    decided_at: datetime | None
    """None if it is older than the log."""
    undone_at: datetime | None
    is_latest: bool
    """No later decision on the same thing stands."""


class Decisions:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, kind: DecisionKind, key: str, status: str, before: Mapping[str, str]) -> None:
        values = {"kind": kind, "key": key, "status": status, "before": dict(before), "decided_at": datetime.now(UTC)}
        insert = self._db.insert("decisions").values(values)
        with self._db.writing() as connection:
            connection.execute(insert)

    def mark_undone(self, decision: Decision) -> None:
        update = self._db.table("decisions").update().filter_by(id=decision.id)
        with self._db.writing() as connection:
            connection.execute(update.values(undone_at=datetime.now(UTC)))

    def listed(self, limit: int, start: int = 0, **equal: object) -> list[Decision]:
        """The latest first."""
        table = self._db.table("decisions")
        later = table.alias()
        overruled = sa.exists().where(later.c.key == table.c.key, later.c.id > table.c.id, later.c.undone_at.is_(None))
        query = sa.select(table, (~overruled).label("is_latest")).filter_by(**equal).order_by(table.c.id.desc())
        return [Decision(**row) for row in self._db.rows(query.limit(limit).offset(start))]

    def count(self) -> int:
        query = sa.select(sa.func.count().label("n")).select_from(self._db.table("decisions"))
        return int(self._db.rows(query)[0]["n"])
