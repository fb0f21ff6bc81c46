"""Imported respondents. The survey's terms forbid passing them on, so they never leave this file."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from itertools import groupby
from pathlib import Path
from uuid import uuid4

from knowledge.sqlite import SqliteFile
from knowledge.survey.respondent import Demographics, Respondent

FORMAT = 1
_SCHEMA = (
    "CREATE TABLE respondents (id TEXT, country TEXT, weight REAL, profile TEXT, answers TEXT,"
    " written TEXT, source TEXT, PRIMARY KEY (id, source))",
    "CREATE INDEX respondents_by_country ON respondents (country)",
    "CREATE TABLE version (version TEXT)",
)


class SurveyStore:
    def __init__(self, path: Path) -> None:
        self._file = SqliteFile(path, FORMAT, _SCHEMA)

    def replace(self, source: str, respondents: Iterable[Respondent]) -> None:
        """All of them or none. Someone who is in two files counts once, with the answers from both."""
        rows = (
            (
                r.id,
                r.country,
                r.weight,
                json.dumps(astuple(r.profile)),
                json.dumps(r.answers, separators=(",", ":")),
                source,
            )
            for r in respondents
        )
        with self._file.transaction() as db:
            db.execute("DELETE FROM respondents WHERE source = ?", (source,))
            db.executemany("INSERT INTO respondents VALUES (?, ?, ?, ?, ?, '', ?)", rows)
            db.execute("REPLACE INTO version (rowid, version) VALUES (1, ?)", (uuid4().hex,))

    def write_summary(self, respondent: Respondent, summary: str) -> None:
        with self._file.transaction() as db:
            db.execute("UPDATE respondents SET written = ? WHERE id = ?", (summary, respondent.id))
            db.execute("REPLACE INTO version (rowid, version) VALUES (1, ?)", (uuid4().hex,))

    def respondents(self, country: str) -> Iterator[Respondent]:
        rows = self._file.select("SELECT * FROM respondents WHERE country = ? ORDER BY id, source", country)
        for key, group in groupby(rows, lambda row: row[0]):
            copies = list(group)
            _, _, weight, profile, _, written, _ = copies[0]
            ages, *rest = json.loads(profile)
            answers = {code: answer for copy in copies for code, answer in json.loads(copy[4]).items()}
            yield Respondent(key, country, weight, Demographics(ages and tuple(ages), *rest), answers, written)

    def sources(self) -> dict[str, int]:
        return dict(self._file.select("SELECT source, count(*) FROM respondents GROUP BY 1"))

    def version(self) -> str:
        """Changes with every write. Empty before the first."""
        return "".join(version for (version,) in self._file.select("SELECT version FROM version"))
