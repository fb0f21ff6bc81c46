"""Downloads are of one commit and of the files asked for, and are not repeated."""

import huggingface_hub as hub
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
    folder = downloads.fetch(DEFAULT_MODEL, quiet, SMALL_FILES)
    assert folder == repository / "snapshots" / downloads.REVISIONS[DEFAULT_MODEL]
    assert sorted(file.name for file in folder.iterdir()) == ["config.json", "tokenizer_config.json"]
    assert not (repository / "refs" / "main").exists(), "the hub was asked for its main branch"
    assert downloads.cached(DEFAULT_MODEL) is None
    with pytest.raises(AdabError, match="lacks absent.json"):
        downloads.fetch(DEFAULT_MODEL, quiet, ["config.json", "absent.json"])
    monkeypatch.setattr(hub, "model_info", lambda *_, **__: pytest.fail("the hub was asked again"))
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
