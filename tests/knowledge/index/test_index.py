import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from chromadb.api.shared_system_client import SharedSystemClient
from langchain_core.embeddings import DeterministicFakeEmbedding, Embeddings

from assistant.evaluation.index_scaling import measure
from knowledge.index import Index, directory, lookup, store
from knowledge.index.contents import PLAYBOOKS, search_text, shipped
from knowledge.index.terms import terms
from knowledge.notes import Note, Rank, shipped_notes
from knowledge.own.store import OwnNotes

# Antarctica has no shipped notes.
AQ = "AQ"
vector = DeterministicFakeEmbedding(size=16).embed_query

OTHER_PROCESS = """
import os, sys
from pathlib import Path
from langchain_core.embeddings import DeterministicFakeEmbedding
from knowledge.index import Index
from knowledge.notes import Note, Rank
from knowledge.own.store import OwnNotes

class Embedder(DeterministicFakeEmbedding):
    def embed_documents(self, texts):
        if "fatal" in texts:
            os._exit(9)
        return super().embed_documents(texts)

home, *texts = sys.argv[1:]
own = OwnNotes(Path(home, "notes.db"))
own.replace("firm", [Note(text, "AQ", text, rank=Rank.OWN) for text in texts])
Index(Path(home, "index"), own, Embedder(size=16), "fake").prepare("AQ")
"""


class Recorder(Embeddings):
    def __init__(self):
        self.texts = []

    def embed_documents(self, texts):
        self.texts += texts
        return [vector(text) for text in texts]

    def embed_query(self, text):
        return vector(text)


@pytest.fixture
def own(tmp_path):
    return OwnNotes(tmp_path / "notes.db")


@pytest.fixture
def embedder():
    return Recorder()


@pytest.fixture
def new_index(tmp_path, own, embedder):
    made = []

    def make(name="fake"):
        made.append(Index(tmp_path / "index", own, embedder, name))
        return made[-1]

    yield make
    for index in made:
        index.close()


@pytest.fixture
def index(new_index):
    return new_index()


def put(own, *texts, culture=AQ, source="firm", rank=Rank.OWN):
    own.replace(source, [Note(text, culture, text, source=source, rank=rank) for text in texts])


def texts(hits):
    return [note.text for note, _ in hits]


def everything(index, culture=AQ):
    return sorted(texts(index.nearest(culture, vector("a"), 9)))


def stores(tmp_path):
    return {path.parent for path in tmp_path.glob("index/*/*/*/chroma")}


def start_other_process(tmp_path, *notes):
    return subprocess.Popen([sys.executable, "-c", OTHER_PROCESS, tmp_path, *notes], cwd=Path(__file__).parents[3])


def test_only_the_culture_asked_about_is_indexed(index, embedder):
    assert embedder.texts == []
    note = shipped_notes("JP")[3]
    hits = index.nearest("JP", [3 * x for x in vector(search_text(note))], 5)
    assert hits[0].note == note
    assert len(hits) == 5
    assert embedder.texts == [search_text(note) for note in shipped_notes("JP")]


def test_a_playbook_is_found_by_its_problem_and_not_by_its_options():
    note = shipped(PLAYBOOKS)[0]
    assert all(part in search_text(note) for part in (note.holds_for, note.topic, note.asked))
    assert not any(option in search_text(note) for option in note.text.splitlines())


@pytest.mark.parametrize("culture", [AQ, "", "../..", "x" * 300])
def test_an_unknown_culture_has_no_notes(index, culture, tmp_path):
    assert index.nearest(culture, vector("a"), 3) == []
    assert not (tmp_path / "index").exists()


def test_a_rare_term_in_any_script_finds_a_note_that_is_not_near(index, own):
    notes = {
        "お土産を買うべきですか": "Bring omiyage (お土産).",
        "春节要给红包吗": "Give a hongbao (红包).",
        "茶": "Tea is 喝茶.",
        "눈치가 없어요": "Read the room: 눈치.",
        "ต้องไหว้ไหม": "Return a wai (ไหว้).",
        "नमस्ते कहें?": "Say नमस्ते.",
        "ما هو الإفطار": "The meal is إِفْطَار.",
        "CAFE": "Linger in a café.",
        "gifts": "Wrap a gift.",
    }
    put(own, "near", *notes.values())
    for query, text in notes.items():
        assert texts(index.nearest(AQ, vector("near"), 1, terms(query))) == ["near", text]
    assert "नमस्ते" in terms("नमस्ते!")


def test_a_query_is_never_syntax(index, own):
    put(own, "Wrap a gift", "Bow low")
    for query in ('gift"', "NOT gift", "gift AND (", "terms:gift*", "gift\0\ud800", "gift %"):
        assert texts(index.nearest(AQ, vector("Bow low"), 1, terms(query))) == ["Bow low", "Wrap a gift"]


def test_a_bulk_corpus_neither_crowds_out_nor_is_rebuilt_for_own_notes(index, own, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_CHROMA_BATCH", 70)
    put(own, *(f"omiyage {n}" for n in range(141)), culture="JP", source="corpus", rank=Rank.BULK)
    index.prepare("JP")
    before = stores(tmp_path)
    put(own, "Our office expects omiyage", culture="JP")
    hits = index.nearest("JP", vector("omiyage 140"), 2)
    assert hits[0].note.text == "omiyage 140"
    assert {note.rank for note, _ in hits} == set(Rank)
    assert before < stores(tmp_path)


def test_a_change_embeds_only_new_texts_and_drops_the_old_store(index, new_index, own, embedder, tmp_path):
    put(own, "kept", "dropped")
    index.prepare(AQ)
    put(own, "kept", "added")
    assert sorted(texts(index.nearest(AQ, vector("a"), 9))) == ["added", "kept"]
    built = stores(tmp_path)
    put(own, "kept", "added")
    new_index().prepare(AQ)
    assert embedder.texts == ["kept", "dropped", "added"]
    assert len(built) == 1 and stores(tmp_path) == built
    own.remove("firm")
    assert everything(index) == []
    assert not stores(tmp_path)


def test_new_shipped_notes_rebuild(index, monkeypatch, embedder):
    index.prepare("JP")
    embedder.texts.clear()
    monkeypatch.setattr(directory, "shipped_version", lambda culture: "next")
    monkeypatch.setattr(directory, "shipped", lambda culture: (shipped_notes("JP")[0], Note("n", "JP", "zebra")))
    assert texts(index.nearest("JP", vector("zebra"), 1)) == embedder.texts == ["zebra"]


def test_another_embedder_or_format_rebuilds(new_index, own, embedder, tmp_path, monkeypatch):
    put(own, "a")
    new_index("first").prepare(AQ)
    (first,) = stores(tmp_path)
    assert json.loads((first / "manifest.json").read_text()) == {
        "format": 2,
        "embedder": "first",
        "notes": own.versions(AQ)[Rank.OWN],
    }
    new_index("second").prepare(AQ)
    assert first.exists()
    os.utime(first.parents[1], (0, 0))
    monkeypatch.setattr(directory, "FORMAT", 3)
    new_index("second").prepare(AQ)
    assert embedder.texts == ["a"] * 3
    assert not first.exists()


@pytest.mark.parametrize("name", ["manifest.json", "chroma.sqlite3", "index_metadata.pickle"])
def test_a_damaged_store_is_rebuilt(index, own, tmp_path, name):
    put(own, "a", "b", "c")
    index.prepare(AQ)
    index.close()
    for path in (next((tmp_path / "index").rglob(name)), next(tmp_path.rglob("vectors.db"))):
        path.write_bytes(b"damaged" * 200)
    assert texts(index.nearest(AQ, vector("b"), 1)) == ["b"]


def test_a_reader_follows_another_process(index, own, tmp_path):
    put(own, "old")
    assert texts(index.nearest(AQ, vector("new"), 9)) == ["old"]
    with start_other_process(tmp_path, "new", "newer") as other:
        # Once the notes change, both processes race to build the same store.
        while other.returncode is None:
            assert texts(index.nearest(AQ, vector("new"), 9)) in (["old"], ["new", "newer"])
            with suppress(subprocess.TimeoutExpired):
                other.wait(0.05)
    assert other.returncode == 0
    assert texts(index.nearest(AQ, vector("new"), 9)) == ["new", "newer"]
    assert len(stores(tmp_path)) == 1


def test_a_killed_build_is_resumed(index, embedder, tmp_path):
    assert start_other_process(tmp_path, *map(str, range(64)), "fatal").wait() == 9
    assert texts(index.nearest(AQ, vector("7"), 1)) == ["7"]
    assert embedder.texts == ["fatal"]
    assert len(stores(tmp_path)) == 1


def test_a_look_up_does_not_wait_for_a_bulk_build(index, own):
    put(own, "tea first")
    put(own, "tea later", source="corpus", rank=Rank.BULK)
    building = threading.Event()
    finish = threading.Event()

    def stall(message):
        if "bulk" in message:
            building.set()
            finish.wait(30)

    with ThreadPoolExecutor() as pool:
        build = pool.submit(index.prepare, AQ, stall)
        assert building.wait(30)
        assert everything(index) == ["tea first"]
        finish.set()
        build.result()
    assert len(everything(index)) == 2


def test_a_look_up_gives_up_building_a_large_corpus(index, own, monkeypatch):
    monkeypatch.setattr(lookup, "BULK_BUILD_SECONDS", -1)
    put(own, "tea first")
    put(own, "tea later", source="corpus", rank=Rank.BULK)
    assert everything(index) == ["tea first"]
    index.prepare(AQ)
    assert len(everything(index)) == 2


def test_threads_share_a_bounded_number_of_stores(index, own, embedder, monkeypatch):
    monkeypatch.setattr(lookup, "OPEN_STORES", 2)
    cultures = ["X1", "X2", "X3", "X4"]
    for culture in cultures:
        put(own, culture, culture=culture, source=culture)
    clients = len(SharedSystemClient._identifier_to_system)
    with ThreadPoolExecutor(6) as pool:
        found = pool.map(lambda culture: texts(index.nearest(culture, vector("a"), 1))[0], cultures * 6)
        assert list(found) == cultures * 6
    assert sorted(embedder.texts) == cultures
    assert len(SharedSystemClient._identifier_to_system) - clients == 2


def test_the_scaling_measure_runs():
    assert measure(60, queries=2).keys() == {"notes", "ms", "ms_at_ten_times", "ratio"}
