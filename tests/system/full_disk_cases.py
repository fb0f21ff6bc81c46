"""Run by test_full_disk.py, where a test may mount a small disk and really fill it."""

import shutil
import subprocess
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding

from assistant import assembly
from assistant.cli import main
from assistant.errors import UnavailableError
from knowledge.errors import IndexDownError
from knowledge.index import Index
from knowledge.notes import Note, Rank
from knowledge.own.store import OwnNotes
from knowledge.retrieval import Match
from tests.fakes import scripted
from tests.web import KEY, ask

PASSWORD = "correct horse"
TIP = Note("tip", "TV", "Guests at a fatele are sprinkled with perfume.", source="tips", rank=Rank.OWN)
MANY = "country,note\n" + "".join(f"Tuvalu,This is piece of advice number {n} for a guest.\n" for n in range(20_000))


class Disk:
    def __init__(self, folder):
        self._filler = folder / "filler"

    def fill(self, leaving=0):
        with self._filler.open("ab", buffering=0) as file:
            with suppress(OSError):
                while file.write(bytes(4096)):
                    pass
            file.truncate(file.tell() - leaving)

    def free(self):
        self._filler.unlink()


class Nearest:
    """The real index, without the models that rank its notes."""

    def __init__(self, index):
        self._index = index
        self.check = index.check

    def search(self, message, cultures, earlier=(), hidden=()):
        return [Match(note, 1.0) for culture in cultures for note, _ in self._index.nearest(culture, [1.0] * 8, 1)]


@pytest.fixture
def disk(home):
    home.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", home], check=True)
    yield Disk(home)
    subprocess.run(["umount", "--lazy", home], check=True)


@pytest.fixture
def own(disk, home):
    notes = OwnNotes(home / "notes.db")
    notes.replace("tips", [TIP])
    return notes


@pytest.fixture
def index(own, home):
    return Index(home / "index", own, DeterministicFakeEmbedding(size=8), "fake")


def test_questions_are_answered_with_the_notes_that_were_indexed(disk, index, site):
    index.prepare("TV")
    client = site(replace(scripted("Fine."), retriever=Nearest(index)), api_key=KEY).api()

    def sources(country):
        response = ask(client, f"What do guests do in {country}?")
        assert response.json()["choices"][0]["message"]["content"].startswith("Fine.")
        return [note["text"] for note in response.json()["adab"]["sources"]]

    disk.fill()
    assert sources("Tuvalu") == [TIP.text]
    assert sources("Japan") == []
    assert "answering without them" in ask(client, "A gift in Japan?").text
    with pytest.raises(IndexDownError, match="disk is full"):
        index.check()
    assert client.get("/healthz").json() == {"status": "degraded", "degraded": ["disk", "index"]}
    index.close()
    disk.fill()
    assert sources("Tuvalu") == sources("Tuvalu") == [], "opening a store needs room"
    disk.free()
    index.check()
    assert sources("Tuvalu") == [TIP.text]
    assert sources("Japan")


@pytest.mark.parametrize("room", [0, 200_000])
def test_an_import_says_that_the_disk_is_full_and_changes_nothing(disk, own, tmp_path, capsys, room):
    (tmp_path / "tips.csv").write_text(MANY)
    disk.fill(leaving=room)
    with pytest.raises(SystemExit, match="1"):
        main(["knowledge", "import", str(tmp_path / "tips.csv"), "--source", "tips"])
    assert "disk is full" in " ".join(capsys.readouterr().err.split())
    disk.fill()
    assert list(own.notes("TV")) == [TIP]
    disk.free()
    assert list(own.notes("TV")) == [TIP]


def test_an_import_that_is_saved_but_not_indexed_says_so(disk, own, index, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(assembly, "load_index", lambda *_: index)
    (tmp_path / "more.csv").write_text("country,note\nTuvalu,Take off your shoes at the door.\n")
    disk.fill(leaving=200_000)
    with pytest.raises(SystemExit, match="1"):
        main(["knowledge", "import", str(tmp_path / "more.csv")])
    said = " ".join(capsys.readouterr().err.split())
    assert "notes are saved" in said and "disk is full" in said
    assert own.counts() == {"TV": 2}


def test_an_upload_says_that_the_disk_is_full_and_leaves_no_file(disk, own, site, home):
    client = site(scripted("Fine."), admin_password=PASSWORD).client()
    client.post("/admin/login", data={"password": PASSWORD})
    disk.fill(leaving=200_000)
    response = client.post("/admin/upload", files={"file": ("tips.csv", MANY)})
    assert response.status_code == 400 and "disk is full" in response.text
    assert not any((home / "uploads").iterdir())


def test_the_server_starts_when_there_is_no_room_to_upgrade_its_database(disk, site, home):
    shutil.copy(Path(__file__).parents[1] / "released/775ba66/feedback.db", home)
    disk.fill()
    web = site(scripted("Fine."), api_key=KEY)
    assert ask(web.api(), "Hello").status_code == 200
    with pytest.raises(UnavailableError, match="disk is full"):
        web.service.feedback.votes()
    disk.free()
    assert len(web.service.feedback.votes()) == 3
