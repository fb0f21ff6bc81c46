import sqlite3
from contextlib import closing

import pytest

from assistant.errors import AdabError
from assistant.feedback.records import record
from assistant.feedback.store import FeedbackStore
from tests.fakes import scripted


def test_a_vote_keeps_its_prompt_and_draft_is_overwritten_and_survives_reopening(home):
    answer = scripted("Fine. How backward.", " Use both hands.").ask("A gift in Japan'); DROP TABLE votes; --")
    for rating in ("up", "down"):
        FeedbackStore(home / "f.db").rate(record(answer, "visitor", "conversation", "", {"model": "m"}), rating)
    [vote] = FeedbackStore(home / "f.db").votes()
    assert (vote["rating"], vote["reply"], vote["draft"]) == ("down", "Fine. Use both hands.", "Fine. How backward.")
    assert answer.message in vote["prompt"][-1]["content"] and vote["findings"][0]["verdict"] == "disrespectful"


def test_a_newer_or_damaged_database_is_refused_untouched(home):
    FeedbackStore(home / "f.db")
    with closing(sqlite3.connect(home / "f.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(AdabError, match="newer Adab"):
        FeedbackStore(home / "f.db")
    (home / "g.db").write_text("not a database " * 20)
    with pytest.raises(AdabError, match="cannot be opened"):
        FeedbackStore(home / "g.db")
    assert (home / "g.db").read_text() == "not a database " * 20
