"""Imported respondents. The survey's terms forbid passing them on, so they never leave this file."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from itertools import groupby
from pathlib import Path
from uuid import uuid4

import sqlalchemy as sa

from knowledge.sqlite import SqliteFile, insert_all, text_columns
from knowledge.survey.respondent import Demographics, Respondent

_TABLES = sa.MetaData()
_RESPONDENTS = sa.Table(
    "respondents",
    _TABLES,
    *text_columns("id", "country"),
    sa.Column("weight", sa.REAL),
    *text_columns("profile", "answers", "written", "source"),
    sa.PrimaryKeyConstraint("id", "source"),
    sa.Index("respondents_by_country", "country"),
)
_VERSION = sa.Table("version", _TABLES, sa.Column("version", sa.Text))


class SurveyStore:
    def __init__(self, path: Path) -> None:
        self._file = SqliteFile(path, _TABLES)

    def replace(self, source: str, respondents: Iterable[Respondent]) -> None:
        """All of them or none. Someone who is in two files counts once, with the answers from both."""
        with self._file.transaction() as db:
            db.execute(_RESPONDENTS.delete().filter_by(source=source))
            insert_all(db, _RESPONDENTS.insert(), (_row(respondent, source) for respondent in respondents))
            _new_version(db)

    def write_summary(self, respondent: Respondent, summary: str) -> None:
        with self._file.transaction() as db:
            db.execute(_RESPONDENTS.update().filter_by(id=respondent.id).values(written=summary))
            _new_version(db)

    def respondents(self, country: str) -> Iterator[Respondent]:
        rows = self._file.rows(_RESPONDENTS.select().filter_by(country=country).order_by("id", "source"))
        for key, group in groupby(rows, lambda row: row.id):
            copies = list(group)
            first = copies[0]
            ages, *rest = json.loads(first.profile)
            answers = {code: answer for copy in copies for code, answer in json.loads(copy.answers).items()}
            profile = Demographics(ages and tuple(ages), *rest)
            yield Respondent(key, country, first.weight, profile, answers, first.written)

    def sources(self) -> dict[str, int]:
        """How many respondents each imported file has."""
        return dict(self._file.rows(sa.select(_RESPONDENTS.c.source, sa.func.count()).group_by("source")))

    def version(self) -> str:
        """Changes with every write. Empty before the first."""
        return "".join(row.version for row in self._file.rows(_VERSION.select()))


def _row(respondent: Respondent, source: str) -> tuple[str | float, ...]:
    profile = json.dumps(astuple(respondent.profile))
    answers = json.dumps(respondent.answers, separators=(",", ":"))
    return respondent.id, respondent.country, respondent.weight, profile, answers, "", source


def _new_version(db: sa.Connection) -> None:
    db.execute(_VERSION.delete())
    db.execute(_VERSION.insert().values(version=uuid4().hex))
