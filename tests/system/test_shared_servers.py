"""PostgreSQL and Chroma as operators deploy them: behind a pooler, with their own options, or under a path."""

import psycopg
import pytest
import sqlalchemy as sa
from langchain_core.embeddings import DeterministicFakeEmbedding

from assistant.feedback.database import Database
from knowledge.index.server import ServerIndex
from knowledge.notes import Note, Rank
from tests import servers

SHOW_LIMIT = sa.text("SHOW statement_timeout")


def test_replicas_migrate_and_query_through_pgbouncer(postgres):
    with servers.pgbouncer(postgres) as pooler:
        replicas = [Database(pooler.url), Database(pooler.url)]
        for replica in replicas * 8:  # psycopg would prepare a statement on its sixth use
            with replica.writing() as connection:
                assert connection.execute(SHOW_LIMIT).scalar() == "1min"
            assert replica.rows(sa.select(replica.table("votes"))) == []
        with psycopg.connect(pooler.url) as neighbour:
            assert neighbour.execute("SHOW statement_timeout").fetchone() == ("0",)


@pytest.mark.parametrize(("options", "limit"), [("", "1min"), ("%20-cstatement_timeout%3D5s", "5s")])
def test_the_urls_own_options_are_kept(postgres, options, limit):
    database = Database(f"{postgres.url}?options=-cwork_mem%3D7MB{options}")
    assert database.rows(sa.text("SHOW work_mem")) == [{"work_mem": "7MB"}]
    assert database.rows(SHOW_LIMIT) == [{"statement_timeout": limit}]


def test_chroma_under_a_path(tmp_path):
    note = Note("boots", "AQ", "Wipe your boots.", rank=Rank.OWN)
    with servers.chroma(tmp_path / "chroma") as chroma, servers.under_path(tmp_path, "/vectors", chroma) as proxy:
        chroma.wait()
        index = ServerIndex(proxy.wait().url + "/", lambda: DeterministicFakeEmbedding(size=4), "fake")
        index.replace("own", [note])
        assert [found for found, _ in index.nearest("AQ", [1.0] * 4, 5)] == [note]
