"""Finding votes, for the operator to read."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time

import sqlalchemy as sa

from assistant.feedback.database import Database
from assistant.feedback.records import Record

_PAGE = 500
_SEARCHED = ("message", "reply", "better_answer", "second_answer")


@dataclass(frozen=True)
class VoteFilter:
    """An empty field matches every vote."""

    rating: str = ""
    reason: str = ""
    country: str = ""
    outcome: str = ""
    words: str = ""
    """Each must occur, in any case, in the message or in one of its answers."""
    since: date | None = None
    until: date | None = None


class VoteSearch:
    def __init__(self, database: Database) -> None:
        self._db = database

    def count(self, query: VoteFilter) -> int:
        counted = sa.select(sa.func.count().label("n")).select_from(self._db.table("votes"))
        return int(self._db.rows(counted.where(*self._conditions(query)))[0]["n"])

    def page(self, query: VoteFilter, limit: int, start: int = 0) -> list[Record]:
        """The latest first."""
        return self._db.rows(self._latest_first(query).limit(limit).offset(start))

    def all(self, query: VoteFilter) -> Iterator[Record]:
        """The latest first. Read in pages, so that voting never waits for it."""
        votes = self._db.table("votes")
        first_page = rest = self._latest_first(query).limit(_PAGE)
        while page := self._db.rows(rest):
            yield from page
            last = (page[-1]["voted_at"], page[-1]["answer_id"])
            rest = first_page.where(sa.tuple_(votes.c.voted_at, votes.c.answer_id) < last)

    def thumbs(self, query: VoteFilter) -> list[Record]:
        """Only `voted_at`, `rating` and `reasons`."""
        votes = self._db.table("votes")
        columns = sa.select(votes.c.voted_at, votes.c.rating, votes.c.reasons)
        return self._db.rows(columns.where(*self._conditions(query)))

    def _latest_first(self, query: VoteFilter) -> sa.Select[tuple[object, ...]]:
        votes = self._db.table("votes")
        return (
            votes.select().where(*self._conditions(query)).order_by(votes.c.voted_at.desc(), votes.c.answer_id.desc())
        )

    def _conditions(self, query: VoteFilter) -> Iterator[sa.ColumnElement[bool]]:
        votes = self._db.table("votes").c
        if query.rating:
            yield votes.rating == query.rating
        if query.outcome:
            yield votes.outcome == query.outcome
        if query.reason:
            yield ("," + votes.reasons + ",").contains(f",{query.reason},", autoescape=True)
        if query.country:
            yield sa.cast(votes.countries, sa.Text).contains(f'"{query.country}"', autoescape=True)
        for word in query.words.split():
            yield sa.or_(*(votes[name].icontains(word, autoescape=True) for name in _SEARCHED))
        if query.since:
            yield votes.voted_at >= datetime.combine(query.since, time.min, UTC)
        if query.until:
            yield votes.voted_at <= datetime.combine(query.until, time.max, UTC)
