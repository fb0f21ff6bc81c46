"""Extracted assertions, which are served only once approved, and the model's answers, which let a run resume."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, astuple, dataclass
from enum import StrEnum
from itertools import groupby
from pathlib import Path

import sqlalchemy as sa

from knowledge.chains.chain import Assertion, Chain, chain, shipped_chains, shipped_countries
from knowledge.chains.extraction import Practice
from knowledge.chains.graph import paths
from knowledge.digests import digest
from knowledge.sqlite import ROWID, SqliteFile, insert_all, text_columns

SOURCE = "Extracted by a model, approved by the operator"

_TABLES = sa.MetaData()
_PRACTICE = ("country", "topic", "subtopic", "language")
_ASSERTIONS = sa.Table(
    "assertions",
    _TABLES,
    sa.Column("id", sa.Text, primary_key=True),
    *text_columns(*_PRACTICE, "head", "relation", "tail", "review"),
    sa.Index("assertions_by_country", "country", "review"),
)
_ANSWERS = sa.Table("answers", _TABLES, sa.Column("key", sa.Text, primary_key=True), sa.Column("answer", sa.Text))


class ReviewStatus(StrEnum):
    HELD = "held"
    APPROVED = "approved"
    REJECTED = "rejected"
    DISRESPECTFUL = "disrespectful"


@dataclass(frozen=True)
class StoredAssertion:
    id: str
    practice: Practice
    assertion: Assertion


def _key(*values: object) -> str:
    return digest(values, 12)


class ChainStore:
    def __init__(self, path: Path) -> None:
        self._file = SqliteFile(path, _TABLES)

    def remembered(self, question: object, ask: Callable[[], str]) -> str:
        for row in self._file.rows(_ANSWERS.select().filter_by(key=_key(question))):
            return str(row.answer)
        answer = ask()
        with self._file.transaction() as db:
            db.execute(_ANSWERS.insert().prefix_with("OR REPLACE").values(key=_key(question), answer=answer))
        return answer

    def propose(self, practice: Practice, found: Iterable[tuple[Assertion, bool]]) -> None:
        """Each assertion comes with whether it is respectful. They replace those that wait; decisions stand."""
        place = astuple(practice)
        rows = [
            (_key(place, a), *place, *a, ReviewStatus.HELD if fine else ReviewStatus.DISRESPECTFUL) for a, fine in found
        ]
        with self._file.transaction() as db:
            db.execute(_ASSERTIONS.delete().filter_by(**asdict(practice), review=ReviewStatus.HELD))
            insert_all(db, _ASSERTIONS.insert().prefix_with("OR IGNORE"), rows)

    def entries(self, review: ReviewStatus, country: str | None = None) -> list[StoredAssertion]:
        query = _ASSERTIONS.select().filter_by(review=review).order_by(*_PRACTICE, ROWID)
        rows = self._file.rows(query.where(_ASSERTIONS.c.country.like(country or "%")))
        return [StoredAssertion(row[0], Practice(*row[1:5]), Assertion(*row[5:8])) for row in rows]

    def decide(self, ids: Iterable[str], review: ReviewStatus) -> int:
        """Returns how many were changed. One that failed the respect check stays as it is."""
        update = _ASSERTIONS.update().where(_ASSERTIONS.c.review != ReviewStatus.DISRESPECTFUL).values(review=review)
        with self._file.transaction() as db:
            return sum(db.execute(update.filter_by(id=key)).rowcount for key in list(ids))

    def approved(self, country: str | None = None) -> Iterator[tuple[Practice, list[Assertion]]]:
        for practice, entries in groupby(self.entries(ReviewStatus.APPROVED, country), lambda entry: entry.practice):
            yield practice, [entry.assertion for entry in entries]

    def chains(self, country: str | None = None) -> list[Chain]:
        """The shipped chains, and the paths through what has been approved."""
        countries = [country] if country else shipped_countries()
        found = [shipped for code in countries for shipped in shipped_chains(code)]
        for practice, assertions in self.approved(country):
            for steps in paths(assertions):
                about = {"culture": practice.country, "topic": practice.topic, "source": SOURCE}
                key = f"{practice.country.lower()}-path-{_key([step.action for step in steps])}"
                found.append(chain(practice.subtopic.capitalize(), steps, id=key, **about))
        return found
