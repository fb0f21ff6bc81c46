"""Extracted assertions, which are served only once approved, and the model's answers, which let a run resume."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple, dataclass
from enum import StrEnum
from itertools import groupby
from pathlib import Path

from knowledge.chains.chain import Assertion, Chain, chain, shipped_chains, shipped_countries
from knowledge.chains.extraction import Practice
from knowledge.chains.graph import paths
from knowledge.sqlite import SqliteFile

FORMAT = 1
SOURCE = "Extracted by a model, approved by the operator"
_SCHEMA = (
    "CREATE TABLE assertions (id TEXT PRIMARY KEY, country TEXT, topic TEXT, subtopic TEXT, language TEXT, head TEXT,"
    " relation TEXT, tail TEXT, review TEXT)",
    "CREATE INDEX assertions_by_country ON assertions (country, review)",
    "CREATE TABLE answers (key TEXT PRIMARY KEY, answer TEXT)",
)
_PRACTICE = "country = ? AND topic = ? AND subtopic = ? AND language = ?"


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
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:12]


class ChainStore:
    def __init__(self, path: Path) -> None:
        self._file = SqliteFile(path, FORMAT, _SCHEMA)

    def remembered(self, question: object, ask: Callable[[], str]) -> str:
        for (answer,) in self._file.select("SELECT answer FROM answers WHERE key = ?", _key(question)):
            return str(answer)
        answer = ask()
        with self._file.transaction() as db:
            db.execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", (_key(question), answer))
        return answer

    def propose(self, practice: Practice, found: Iterable[tuple[Assertion, bool]]) -> None:
        """Each assertion comes with whether it is respectful. They replace those that wait; decisions stand."""
        place = astuple(practice)
        rows = [
            (_key(place, a), *place, *a, ReviewStatus.HELD if fine else ReviewStatus.DISRESPECTFUL) for a, fine in found
        ]
        with self._file.transaction() as db:
            db.execute(f"DELETE FROM assertions WHERE {_PRACTICE} AND review = ?", (*place, ReviewStatus.HELD))
            db.executemany("INSERT OR IGNORE INTO assertions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def entries(self, review: ReviewStatus, country: str | None = None) -> list[StoredAssertion]:
        query = "SELECT * FROM assertions WHERE country LIKE ? AND review = ? ORDER BY 2, 3, 4, 5, rowid"
        rows = self._file.select(query, country or "%", review)
        return [StoredAssertion(row[0], Practice(*row[1:5]), Assertion(*row[5:8])) for row in rows]

    def decide(self, ids: Iterable[str], review: ReviewStatus) -> int:
        """Returns how many were changed. One that failed the respect check stays as it is."""
        with self._file.transaction() as db:
            query = "UPDATE assertions SET review = ? WHERE id = ? AND review != ?"
            return db.executemany(query, ((review, key, ReviewStatus.DISRESPECTFUL) for key in ids)).rowcount

    def approved(self, country: str | None = None) -> Iterator[tuple[Practice, list[Assertion]]]:
        for practice, entries in groupby(self.entries(ReviewStatus.APPROVED, country), lambda entry: entry.practice):
            yield practice, [entry.assertion for entry in entries]

    def chains(self, country: str | None = None) -> list[Chain]:
        """The shipped chains, and the paths through what has been approved."""
        found = [
            shipped for code in ([country] if country else shipped_countries()) for shipped in shipped_chains(code)
        ]
        for practice, assertions in self.approved(country):
            for steps in paths(assertions):
                about = {"culture": practice.country, "topic": practice.topic, "source": SOURCE}
                key = f"{practice.country.lower()}-path-{_key([step.action for step in steps])}"
                found.append(chain(practice.subtopic.capitalize(), steps, id=key, **about))
        return found
