"""Downloads are of one commit and of the files asked for, and are not repeated."""

import socket
import ssl

import pytest
from huggingface_hub import constants

import guards
from assistant.errors import AdabError
from assistant.feedback import redaction
from assistant.models import default, downloads
from assistant.settings import DEFAULT_MODEL
from knowledge import retrieval
from tests.conftest import quiet

SMALL_FILES = ("config.json", "tokenizer_c*.json")


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """The default model's folder in an empty cache."""
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    return tmp_path / f"models--{DEFAULT_MODEL.replace('/', '--')}"


def test_every_model_that_adab_names_is_pinned():
    names = {DEFAULT_MODEL, *(name for name, _ in default.PUBLISHED_GGUF.values())}
    for module in (guards, retrieval, redaction):
        names.update(value for name, value in vars(module).items() if name.endswith("_MODEL"))
    assert names <= set(downloads.REVISIONS)


def test_only_the_named_files_of_the_pinned_commit_are_fetched_and_only_once(repository, monkeypatch):
    said = []
    folder = downloads.fetch(DEFAULT_MODEL, said.append, SMALL_FILES)
    assert len(said) > 1 and all(line.startswith(f"Downloading {DEFAULT_MODEL}: ") for line in said)
    assert folder == repository / "snapshots" / downloads.REVISIONS[DEFAULT_MODEL]
    assert sorted(file.name for file in folder.iterdir()) == ["config.json", "tokenizer_config.json"]
    assert not (repository / "refs" / "main").exists(), "the hub was asked for its main branch"
    assert downloads.cached(DEFAULT_MODEL) is None
    with pytest.raises(AdabError, match="lacks absent.json"):
        downloads.fetch(DEFAULT_MODEL, quiet, ["config.json", "absent.json"])
    monkeypatch.setattr(socket.socket, "send", lambda *_: pytest.fail("the hub was asked again"))
    monkeypatch.setattr(ssl.SSLSocket, "send", lambda *_: pytest.fail("the hub was asked again"))
    assert downloads.fetch(DEFAULT_MODEL, quiet, SMALL_FILES) == folder


def test_a_cached_main_branch_serves_only_a_model_that_has_no_pin(repository, monkeypatch):
    newer = repository / "snapshots" / ("0" * 40)
    newer.mkdir(parents=True)
    (newer / "config.json").write_text("{}")
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(newer.name)
    assert downloads.cached(DEFAULT_MODEL, ["config.json"]) is None
    monkeypatch.delitem(downloads.REVISIONS, DEFAULT_MODEL)
    assert downloads.cached(DEFAULT_MODEL, ["config.json"]) == newer


def test_an_interrupted_download_is_finished(repository):
    folder = downloads.fetch(DEFAULT_MODEL, quiet, ["config.json"])
    assert downloads.cached(DEFAULT_MODEL, ["*config.json"]) is None
    assert downloads.fetch(DEFAULT_MODEL, quiet, ["*config.json"]) == folder
    assert (folder / "tokenizer_config.json").exists()


def test_a_name_that_is_no_model_is_named(repository):
    with pytest.raises(AdabError, match="no model './no/such/folder'"):
        downloads.fetch("./no/such/folder", quiet)
