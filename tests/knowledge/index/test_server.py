"""A real Chroma server."""

from contextlib import closing

import chromadb
import pytest
from chromadb.config import Settings
from langchain_core.embeddings import DeterministicFakeEmbedding

from knowledge.index import Index
from knowledge.index.server import ServerIndex
from knowledge.notes import Note, Rank
from knowledge.own.store import OwnNotes
from knowledge.retrieval import NoteRetriever
from tests import servers


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with servers.chroma(tmp_path_factory.mktemp("chroma")) as chroma:
        yield chroma.wait().url


def test_own_notes_as_775ba66_stored_them_are_kept_whole(url):
    fields = {"id": "boots", "culture": "AQ", "text": "Wipe your boots.", "topic": "Huts", "why": "Mud."}
    fields |= {"holds_for": "Summer", "source": "Handbook", "rank": 1, "asked": ""}
    part = {"culture": "AQ", "source": "Handbook", "rank": 1, "notes": 1, "collection": "adab1-0123abcd-boots"}
    client = chromadb.HttpClient(url, settings=Settings(anonymized_telemetry=False))
    client.create_collection(part["collection"], embedding_function=None).add(
        ["0"], [[1.0] * 384], [fields], [" boot "]
    )
    client.create_collection("adab1-0123abcd-parts", embedding_function=None).add(["AQ/Handbook"], [[0.0]], [part])
    index = ServerIndex(url, lambda: DeterministicFakeEmbedding(size=4), "fake")
    assert [hit.note for hit in index.nearest("AQ", [1.0] * 4, 5)] == [Note(**fields)]


def test_the_server_and_the_embedded_index_rank_alike(url, retriever, tmp_path):
    scorer = retriever.notes.scorer
    own = OwnNotes(tmp_path / "notes.db")
    server = ServerIndex(url, lambda: scorer.embeddings, "tuned")
    for store in (own, server):
        store.replace("Tips", [Note("tips", "NG", "We tip drivers 500 naira.", source="Tips", rank=Rank.OWN)])
    with closing(Index(tmp_path / "index", own, scorer.embeddings, "tuned")) as embedded:
        for message in ("Should I tip my driver?", "what is aso ebi", "How do I greet a Hausa elder?"):
            ours, theirs = (
                NoteRetriever(index=one, scorer=scorer).search(message, ["NG"]) for one in (embedded, server)
            )
            assert [match.note for match in ours] == [match.note for match in theirs] != []
            assert [match.score for match in ours] == pytest.approx([match.score for match in theirs], abs=1e-3)
