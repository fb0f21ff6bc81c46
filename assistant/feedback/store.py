"""Votes, and what people add to them."""

from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from assistant.feedback.corrections import Corrections
from assistant.feedback.database import Database
from assistant.feedback.decisions import DecisionKind, Decisions
from assistant.feedback.latest import LatestValue, Value
from assistant.feedback.logins import Logins
from assistant.feedback.records import Rating, Record, Status
from assistant.feedback.search import VoteSearch
from assistant.feedback.site import SiteSettings
from assistant.feedback.tallies import Tallies
from assistant.settings import Settings
from knowledge.digests import digest

_PAGE = 200


class FeedbackStore:
    def __init__(self, where: Path | str, must_open: bool = True) -> None:
        """`where` is an SQLite file or a database URL. Without `must_open`, a damaged file fails only when used."""
        self._db = Database(where, must_open)
        self.database = self._db
        self.corrections = Corrections(self._db)
        self.tallies = Tallies(self._db)
        self.logins = Logins(self._db)
        self.decisions = Decisions(self._db)
        self.search = VoteSearch(self._db)
        self.site = SiteSettings(self._db)

    def check(self) -> None:
        """Raises AdabError if the database is down or damaged."""
        self._db.check()

    def rate(self, answer: Record, rating: Rating | None, **details: Any) -> None:
        """Details stay for as long as the rating does. Withdrawing also deletes corrections that were not approved."""
        votes = self._db.table("votes")
        corrections = self._db.table("corrections")
        changed = votes.c.rating != rating if rating else sa.true()
        values = {"rating": rating, "voted_at": datetime.now(UTC), **details}
        with self._db.writing() as connection:
            connection.execute(votes.delete().where(votes.c.answer_id == answer["answer_id"], changed))
            if rating:
                insert = self._db.insert("votes").values({**answer, **values})
                connection.execute(insert.on_conflict_do_update(index_elements=["answer_id"], set_=values))
            else:
                unused = corrections.c.review != Status.APPROVED
                connection.execute(corrections.delete().where(corrections.c.answer_id == answer["answer_id"], unused))

    def amend(self, answer_id: str, **details: Any) -> bool:
        """Add to a vote. False if it is not there, or no longer."""
        votes = self._db.table("votes")
        with self._db.writing() as connection:
            return bool(
                connection.execute(votes.update().where(votes.c.answer_id == answer_id).values(details)).rowcount
            )

    def held_answers(self, limit: int | None = None) -> list[Record]:
        """Each has an `id` for `decide`, which changes if its author rewrites it."""
        held = self.votes(limit, review=Status.HELD)
        return [{**vote, "id": f"{vote['answer_id']}.{digest(vote['better_answer'], 12)}"} for vote in held]

    def reviewed_answer(self, key: str) -> Record | None:
        """The vote with this `id`, unless its better answer has changed."""
        answer_id, _, seen = key.partition(".")
        votes = self.votes(answer_id=answer_id)
        return next((vote for vote in votes if digest(vote["better_answer"], 12) == seen), None)

    def decide(self, key: str, status: Status) -> bool:
        """Approve or reject a held better answer. Returns False if there is no such answer."""
        vote = self.reviewed_answer(key)
        if not (vote and self.amend(vote["answer_id"], review=status)):
            return False
        if vote["review"] != status:
            self.decisions.add(DecisionKind.ANSWER, key, status, {key: vote["review"]})
        return True

    def delete(self, visitor_id: str) -> int:
        """Delete a visitor's votes and corrections. Returns how many there were."""
        tables = [self._db.table("votes"), self._db.table("corrections")]
        with self._db.writing() as connection:
            return sum(connection.execute(t.delete().where(t.c.visitor_id == visitor_id)).rowcount for t in tables)

    def votes(self, limit: int | None = None, **equal: Any) -> list[Record]:
        return self._db.rows(self._db.table("votes").select().filter_by(**equal).order_by("voted_at").limit(limit))

    def by_prompt(self) -> Iterator[Record]:
        """Every vote, those on one prompt together. Read in pages, so that voting never waits for an export."""
        votes = self._db.table("votes")
        last = ("", "")
        order = (votes.c.prompt_key, votes.c.answer_id)
        query = votes.select().order_by(*order).limit(_PAGE)
        while page := self._db.rows(query.where(sa.tuple_(*order) > last)):
            yield from page
            last = (page[-1]["prompt_key"], page[-1]["answer_id"])

    def counts(self, column: str, above: int = 0) -> dict[Any, int]:
        """How many votes have each value."""
        value = self._db.table("votes").c[column]
        count = sa.func.count()
        query = sa.select(value.label("value"), count.label("n")).group_by(value).having(count > above)
        return {row["value"]: row["n"] for row in self._db.rows(query)}


def location(settings: Settings) -> Path | str:
    return settings.database_url.get_secret_value() if settings.database_url else settings.home / "feedback.db"


def approved_corrections(settings: Settings) -> Callable[[], Mapping[str, str]]:
    """Their texts, by note id."""

    def read(store: FeedbackStore) -> dict[str, str]:
        return {note_id: row["text"] for note_id, row in store.corrections.in_force().items()}

    return _for_each_turn(settings, read, dict[str, str]())


def site_instructions(settings: Settings) -> Callable[[], str]:
    return _for_each_turn(settings, lambda store: store.site.read().instructions, "")


def _for_each_turn(settings: Settings, read: Callable[[FeedbackStore], Value], default: Value) -> LatestValue[Value]:
    """So that a change holds at once on every replica. A database file that is not there is not made for it."""
    where = location(settings)
    store = cache(lambda: FeedbackStore(where))

    def read_if_there() -> Value:
        exists = isinstance(where, str) or where.exists()
        return read(store()) if exists else default

    return LatestValue(read_if_there, default)
