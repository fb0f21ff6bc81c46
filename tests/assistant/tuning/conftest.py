import json

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from assistant import assembly
from assistant.cli import main
from assistant.models import downloads
from tests.conftest import SMALL_MODEL, quiet
from tests.fakes import KeywordChecks, OneNote


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    """Two layers of the small model."""
    weights = downloads.fetch(SMALL_MODEL, quiet)
    folder = tmp_path_factory.mktemp("base")
    AutoModelForCausalLM.from_pretrained(weights, num_hidden_layers=2, dtype=torch.float32).save_pretrained(folder)
    AutoTokenizer.from_pretrained(weights).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def adab(capsys, monkeypatch):
    """Runs a command. Returns its JSON, or None if it failed, and what it said meanwhile."""
    monkeypatch.setattr("gc.collect", int)  # slow in a process that holds the whole suite, and these models are small

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([*map(str, arguments), "--json"])
        printed = capsys.readouterr()
        return (None if ended.value.code else json.loads(printed.out)), printed.err

    return run


@pytest.fixture
def keyword_guard(monkeypatch):
    monkeypatch.setattr(assembly, "load_cheap_checks", lambda *_: KeywordChecks())
    monkeypatch.setattr(assembly, "load_retriever", lambda *_: OneNote())
