"""Visitors' corrections to cited notes. One replaces its note's text once the operator has approved it."""

from collections.abc import Mapping
from datetime import UTC, datetime

from assistant.feedback.database import Database
from assistant.feedback.decisions import DecisionKind, Decisions
from assistant.feedback.records import Record, Status
from knowledge.digests import digest


class Corrections:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._decisions = Decisions(database)

    def propose(self, answer: Record, number: int, text: str, from_culture: bool) -> None:
        """`number` counts the answer's notes from 1. A second proposal replaces the first, and waits again."""
        note = answer["notes"][number - 1]
        values = {"text": text, "from_culture": from_culture, "review": Status.HELD, "made_at": datetime.now(UTC)}
        insert = self._db.insert("corrections").values(
            id=digest([answer["answer_id"], note["id"], text]),  # so that a decision is about the text that was read
            answer_id=answer["answer_id"],
            visitor_id=answer["visitor_id"],
            note_id=note["id"],
            note=note["text"],
            **values,
        )
        with self._db.writing() as connection:
            earlier = (
                self._db.table("corrections").delete().filter_by(answer_id=answer["answer_id"], note_id=note["id"])
            )
            connection.execute(earlier)
            connection.execute(insert.on_conflict_do_nothing())

    def move(self, note_id: str, new_id: str) -> None:
        with self._db.writing() as connection:
            connection.execute(self._db.table("corrections").update().filter_by(note_id=note_id).values(note_id=new_id))

    def listed(self, status: Status, limit: int | None = None) -> list[Record]:
        """Oldest first."""
        return self._db.rows(
            self._db.table("corrections").select().filter_by(review=status).order_by("made_at").limit(limit)
        )

    def find(self, correction_id: str) -> Record | None:
        return next(iter(self._db.rows(self._db.table("corrections").select().filter_by(id=correction_id))), None)

    def in_force(self) -> dict[str, Record]:
        """The correction that visitors get, by note id."""
        return {row["note_id"]: row for row in self.listed(Status.APPROVED)}

    def decide(self, correction_id: str, status: Status) -> bool:
        """Approving one rejects the note's earlier correction. Returns whether there is such a correction."""
        table = self._db.table("corrections")
        with self._db.writing() as connection:
            found = connection.execute(table.select().filter_by(id=correction_id)).first()
            if found is None:
                return False
            before = {correction_id: found.review}
            # On rejection too: a store may hold several approved ones, and an older one must not come back.
            if Status.APPROVED in (status, found.review):
                approved = table.update().filter_by(note_id=found.note_id, review=Status.APPROVED)
                displaced = connection.scalars(approved.values(review=Status.REJECTED).returning(table.c.id))
                before |= dict.fromkeys(displaced, Status.APPROVED)
            connection.execute(table.update().filter_by(id=correction_id).values(review=status))
        if found.review != status:
            self._decisions.add(DecisionKind.CORRECTION, correction_id, status, before)
        return True

    def restore(self, statuses: Mapping[str, str]) -> None:
        """Give each correction, by id, the status that it had before a decision."""
        table = self._db.table("corrections")
        with self._db.writing() as connection:
            for correction_id, status in statuses.items():
                connection.execute(table.update().filter_by(id=correction_id).values(review=status))
