"""Real processes, killed without warning."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding

from assistant.feedback.store import FeedbackStore
from knowledge.index.server import ServerIndex
from knowledge.notes import Note, Rank
from tests import servers
from tests.web import KEY, ask, eventually

TIP = "In Tuvalu, guests at a fatele dance are sprinkled with perfume as a welcome."


def api(server):
    return httpx.Client(base_url=server.url, headers={"authorization": f"Bearer {KEY}"}, timeout=120)


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_no_acknowledged_vote_is_lost_when_the_server_is_killed_among_twenty_writers(database, home, request):
    where = request.getfixturevalue("postgres").url if database == "postgres" else f"sqlite:///{home}/votes.db"
    acknowledged = set()

    def write(number):
        with suppress(httpx.TransportError), api(server) as client:
            keys = [ask(client, f"Writer {number}, turn {turn}").json()["id"] for turn in range(8)]
            for key in keys:
                assert client.post("/v1/feedback", json={"id": key, "rating": "up"}).status_code == 200
                acknowledged.add(key.removeprefix("chatcmpl-"))

    with servers.replica(database_url=where) as server, ThreadPoolExecutor(20) as pool:
        server.wait()
        writers = pool.map(write, range(20))
        eventually(lambda: len(acknowledged) >= 30, 120, step=0.002)
        server.kill()
        list(writers)
    assert 30 <= len(acknowledged) < 160
    assert acknowledged <= {vote["answer_id"] for vote in FeedbackStore(where).votes()}


def test_own_notes_in_a_chroma_server_outlive_a_change_of_embedder(tmp_path):
    def index(size):
        return ServerIndex(chroma.wait().url, lambda: DeterministicFakeEmbedding(size=size), f"fake-{size}")

    kept, removed = (Note(name, "AQ", f"Wipe your {name}.", rank=Rank.OWN) for name in ("boots", "skis"))
    with servers.chroma(tmp_path) as chroma:
        index(4).replace("kept", [kept])
        index(4).replace("removed", [removed])
        assert index(8).remove("removed") == {"AQ"}
        assert [note for note, _ in index(16).nearest("AQ", [1.0] * 16, 5)] == [kept]


def test_two_replicas_share_notes_and_votes_and_outlive_each_part(gguf, postgres, tmp_path, monkeypatch):
    with ExitStack() as stack:
        chroma, redis, model = map(
            stack.enter_context, (servers.chroma(tmp_path / "chroma"), servers.redis(), servers.llama(gguf))
        )
        shared = {"chroma_url": chroma.url, "redis_url": redis.url, "database_url": postgres.url, "turns_per_day": 2}
        shared |= {"model_url": model.url, "model_key": KEY, "reply_tokens": 8}
        replicas = [stack.enter_context(servers.replica(home=tmp_path / name, **shared)) for name in "ab"]
        proxy = stack.enter_context(servers.nginx(tmp_path, *(replica.port for replica in replicas)))
        (tmp_path / "tips.csv").write_text(f'country,note\nTuvalu,"{TIP}"\n')
        monkeypatch.setenv("ADAB_CHROMA_URL", chroma.wait().url)
        command = [
            sys.executable,
            "-c",
            "from assistant.cli import main; main()",
            "knowledge",
            "import",
            tmp_path / "tips.csv",
        ]
        subprocess.run(command, check=True, cwd=servers.ROOT)
        a, b, front = (stack.enter_context(api(server.wait())) for server in (*replicas, proxy))
        store = FeedbackStore(postgres.url)
        voted = set()

        def turn(client, **fields):
            return ask(client, "PRIVATE: what happens to guests at a fatele in Tuvalu?", **fields)

        def has_note(client):
            return [note["text"] for note in turn(client).json()["adab"]["sources"]] == [TIP]

        def vote(client, completion):
            response = client.post("/v1/feedback", json={"id": completion.json()["id"], "rating": "up"})
            voted.update([completion.json()["id"].removeprefix("chatcmpl-")] if response.is_success else [])
            return response

        assert has_note(a) and has_note(b) and vote(b, turn(a)).is_success
        assert ask(a, "What gift should I bring to a home in Japan?").json()["adab"]["sources"]
        assert [turn(client, user="one").status_code for client in (a, b, a)] == [200, 200, 429]

        chroma.kill()
        assert "answering without them" in turn(a).json()["choices"][0]["message"]["content"]
        chroma.start()
        assert eventually(lambda: has_note(a)) and has_note(b)

        postgres.kill()
        refusal = vote(a, completion := turn(a))
        assert refusal.status_code == 503 and "database is not answering" in replicas[0].output()
        postgres.start()
        assert vote(b, completion).is_success

        redis.kill()
        assert vote(b, completion := turn(a)).status_code == 503 and vote(a, completion).is_success
        assert "Redis is not answering" in replicas[1].output()
        redis.start()
        assert vote(b, turn(a)).is_success

        model.kill()
        assert turn(b).status_code == 503 and "model server is not answering" in replicas[1].output()
        model.start()
        completion = turn(a)
        replicas[0].kill()
        assert all(turn(front).is_success for _ in range(3)) and vote(front, completion).is_success
        assert has_note(b) and len(voted) == 5 and voted <= {vote["answer_id"] for vote in store.votes()}
        assert not any("PRIVATE" in server.output() for server in (*replicas, proxy))
