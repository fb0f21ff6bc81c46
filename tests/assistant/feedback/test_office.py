"""What the operator's pages read and write, in both databases."""

from datetime import UTC, date, datetime, timedelta
from threading import Event

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from assistant.errors import AdabError
from assistant.feedback import latest, search
from assistant.feedback.history import History
from assistant.feedback.records import Status
from assistant.feedback.search import VoteFilter
from assistant.feedback.store import FeedbackStore
from assistant.feedback.trends import Period, Trends
from knowledge.chains.store import ChainStore
from tests.assistant.feedback.test_export import answer

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, home):
    if request.param == "sqlite":
        return FeedbackStore(home / "feedback.db")
    url = sa.make_url(request.getfixturevalue("postgres").url).update_query_dict({"options": "-c timezone=Asia/Tokyo"})
    return FeedbackStore(url.render_as_string(hide_password=False))


def correction(store, key):
    store.corrections.propose(answer(key, notes=[{"id": "jp-test", "text": "Old."}]), 1, key, False)
    return store.corrections.listed(Status.HELD)[-1]["id"]


def test_filters_and_daily_counts(store, monkeypatch):
    monkeypatch.setattr(search, "_PAGE", 2)
    store.rate(
        answer("a", "Подарок 100%", countries=["JP", "RU"]), "down", reasons="unhelpful,disrespectful", voted_at=NOON
    )
    store.rate(answer("b", "A gift", outcome="rewritten"), "down", better_answer="Bring tea.", voted_at=NOON)
    store.rate(answer("c", "A gift of tea", countries=["JP"]), "up", voted_at=NOON)
    store.rate(answer("d", "Late"), "down", voted_at=NOON + timedelta(hours=11, minutes=59))
    store.rate(answer("e", "Next day"), "down", voted_at=NOON + timedelta(hours=12))
    for query, keys in (
        (VoteFilter(), "edcba"),
        (VoteFilter(rating="down", country="JP"), "a"),
        (VoteFilter(reason="disrespectful"), "a"),
        (VoteFilter(reason="respectful"), ""),
        (VoteFilter(outcome="rewritten"), "b"),
        (VoteFilter(words="TEA gift"), "cb"),
        (VoteFilter(words="Подарок"), "a"),
        (VoteFilter(words="%"), "a"),
        (VoteFilter(since=NOON.date(), until=NOON.date()), "dcba"),
    ):
        assert "".join(vote["answer_id"] for vote in store.search.all(query)) == keys
        assert store.search.count(query) == len(keys)
    trends = Trends(store, Period(NOON.date(), NOON.date() + timedelta(1)))
    assert [trends.totals("rating", day) for day in trends.period.parts()] == [{"down": 3, "up": 1}, {"down": 1}]
    assert trends.totals("reason") == {"unhelpful": 1, "disrespectful": 1}


def test_a_search_ignores_case_in_any_script(home):
    store = FeedbackStore(home / "feedback.db")
    store.rate(answer("a", "Подарок für Ärzte"), "down")
    assert store.search.count(VoteFilter(words="подарок ÄRZTE ärzte")) == 1


def test_undoing_never_overrides_a_later_decision(store, home):
    def undo(number):
        History(store, ChainStore(home / "chains.db")).undo(number)
        return [row["text"] for row in store.corrections.listed(Status.APPROVED)]

    first = correction(store, "first")
    second = correction(store, "second")
    for key, status in ((first, "approved"), (first, "approved"), (first, "rejected"), (second, "approved")):
        store.corrections.decide(key, Status(status))
    assert store.decisions.count() == 3
    with pytest.raises(AdabError, match="later change"):
        undo(1)
    with pytest.raises(AdabError, match="Another correction"):
        undo(2)
    assert undo(3) == []
    with pytest.raises(AdabError, match="has been undone"):
        undo(3)
    assert undo(2) == ["first"]
    store.corrections.decide(second, Status.APPROVED)
    assert undo(4) == ["first"]
    assert undo(1) == [] and len(store.corrections.listed(Status.HELD)) == 2


def test_decisions_older_than_the_log_are_in_it_and_can_be_undone(home):
    home.mkdir()
    with sa.create_engine(f"sqlite:///{home}/feedback.db").begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "assistant.feedback:migrations")
        command.upgrade(config, "0002")
        tables = sa.MetaData()
        tables.reflect(connection)
        vote = answer("a", rating="down", voted_at=NOON, better_answer="Mieux, ça.", review="rejected")
        connection.execute(tables.tables["votes"].insert().values(vote))
        texts = dict.fromkeys(("id", "answer_id", "visitor_id", "note_id", "note", "text"), "a")
        corrected = texts | {"from_culture": False, "review": "approved", "made_at": NOON}
        connection.execute(tables.tables["corrections"].insert().values(corrected))
    store = FeedbackStore(home / "feedback.db")
    history = History(store, ChainStore(home / "chains.db"))
    assert [entry.decision.status for entry in history.entries(9)] == ["approved", "rejected"]
    for entry in history.entries(9):
        history.undo(entry.decision.id)
    assert len(store.held_answers()) == len(store.corrections.listed(Status.HELD)) == 1


@pytest.mark.parametrize(
    ("days", "lengths"), [(3, [1] * 3), (47, [3, *[7] * 6, 2]), (213, [31, 28, 31, 30, 31, 30, 31, 1])]
)
def test_a_period_is_cut_into_days_weeks_or_months(days, lengths):
    friday = date(2027, 1, 1)
    assert [part.days for part in Period(friday, friday + timedelta(days - 1)).parts()] == lengths


def test_a_database_that_hangs_holds_nobody_up(monkeypatch):
    monkeypatch.setattr(latest, "_WAIT_SECONDS", 0.01)
    freed = Event()
    reads = []

    def read():
        reads.append(None)
        return "first" if len(reads) == 1 else freed.wait(60)

    value = latest.LatestValue(read, "default")
    assert [value() for _ in range(4)] == ["first"] * 4 and len(reads) <= 2
    freed.set()
