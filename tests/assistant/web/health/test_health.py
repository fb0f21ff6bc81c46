"""/healthz, with parts that really fail. The full disk is in full_disk_cases.py."""

import asyncio
from contextlib import ExitStack
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Event, Thread

import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding

from assistant.chat.library import Library
from assistant.errors import AdabError, TooLongError
from assistant.feedback.store import FeedbackStore
from assistant.web.health import status
from knowledge.index import Index
from knowledge.index.server import ServerIndex
from knowledge.notes import Note, Rank
from knowledge.own.store import OwnNotes
from knowledge.retrieval import NoteRetriever
from tests import servers
from tests.assistant.feedback.test_export import answer
from tests.fakes import scripted
from tests.web import KEY, ask, eventually

EMBEDDINGS = DeterministicFakeEmbedding(size=8)


@pytest.fixture(autouse=True)
def always_probing(monkeypatch):
    monkeypatch.setattr(status, "FRESH_SECONDS", 0)


def reports(client, *parts):
    wanted = {"status": "degraded", "degraded": list(parts)} if parts else {"status": "ready"}
    return eventually(lambda: client.get("/healthz").raise_for_status().json() == wanted)


def searching(index, scorer=None):
    notes = NoteRetriever(index=index, scorer=scorer)
    return replace(scripted("Fine."), retriever=Library(notes, None, None))


def test_each_shared_server_is_named_while_it_is_down(site, postgres, tmp_path):
    with ExitStack() as stack:
        redis = stack.enter_context(servers.redis()).wait()
        chroma = stack.enter_context(servers.chroma(tmp_path / "chroma")).wait()
        adab = searching(ServerIndex(chroma.url, lambda: EMBEDDINGS, "fake"))
        client = site(adab, database_url=postgres.url, redis_url=redis.url).client()
        assert reports(client)
        for name, server in {"database": postgres, "index": chroma, "redis": redis}.items():
            server.kill()
            assert reports(client, name)
            server.start()
            assert reports(client)


def test_the_model_server_is_named_while_it_is_down_or_refuses(site):
    status = [200]

    class Models(BaseHTTPRequestHandler):
        def do_GET(self):  # noqa: N802
            expected = self.path == "/v1/models" and self.headers["authorization"] == f"Bearer {KEY}"
            self.send_response(status[0] if expected else 500)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Models) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        client = site(scripted("Fine."), model_url=f"http://127.0.0.1:{server.server_port}", model_key=KEY).client()
        for code, parts in ((200, []), (503, ["model"]), (404, []), (401, ["model"]), (200, [])):
            status[0] = code
            assert reports(client, *parts)
        server.shutdown()
    assert reports(client, "model")


def test_a_model_that_cannot_write_is_named_until_it_writes(site):
    client = site(scripted(TooLongError("Too long."), AdabError("It failed."), "Fine."), api_key=KEY).api()
    for parts in ([], ["model"], []):
        ask(client, "Hello")
        assert reports(client, *parts)


def test_damaged_files_are_named_and_questions_are_still_answered(site, home, caplog, retriever):
    own = OwnNotes(home / "notes.db")
    own.replace("tips", [Note("tip", "TV", "Take off your shoes.", rank=Rank.OWN)])
    client = site(searching(Index(home / "index", own, EMBEDDINGS, "fake"), retriever.notes.scorer), api_key=KEY).api()
    assert reports(client)
    (home / "feedback.db").write_text("not a database " * 500)
    assert reports(client, "database")
    (home / "notes.db").write_text("not a database " * 500)
    assert reports(client, "database", "index")
    assert "answering without them" in ask(client, "What do I wear in Tuvalu?").text
    assert caplog.text.count("feedback.db cannot be read") == 1


def test_damage_deep_in_the_database_is_reported_once_a_query_has_met_it(home):
    store = FeedbackStore(home / "feedback.db")
    for number in range(50):
        store.rate(answer(f"vote{number}", reply=f"Reply {number}." + " " * 3000), "up")
    store.check()
    contents = bytearray((home / "feedback.db").read_bytes())
    page = contents.index(b"Reply 20.") // 4096 * 4096
    contents[page : page + 4096] = bytes(4096)
    contents[27] ^= 1  # the header's change counter, so that no connection answers from its cache
    (home / "feedback.db").write_bytes(contents)
    with pytest.raises(AdabError):
        store.votes()
    with pytest.raises(AdabError, match="cannot be read"):
        store.check()


def test_calls_share_one_probe_and_do_not_wait_for_one_that_hangs(monkeypatch):
    calls = []
    release = Event()
    part = status.MonitoredPart("redis", lambda: calls.append(1) or release.wait(60))

    async def many_calls():
        await asyncio.gather(*(part.refresh() for _ in range(50)))

    monkeypatch.setattr(status, "SILENT_SECONDS", 0)
    asyncio.run(many_calls())
    assert part.is_degraded
    release.set()
    assert eventually(lambda: not part.is_degraded)
    monkeypatch.setattr(status, "FRESH_SECONDS", 3600)
    asyncio.run(many_calls())
    assert calls == [1]
