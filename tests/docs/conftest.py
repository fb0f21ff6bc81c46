from types import SimpleNamespace

import pytest

from assistant import assembly
from assistant.cli import main
from tests.fakes import scripted
from tests.web import KEY


@pytest.fixture
def fake(monkeypatch):
    """The assistant that `assistant.load` and the commands get."""
    assistant = scripted("Offer it with both hands.")
    monkeypatch.setattr(assembly, "load_assistant", lambda *_: assistant)
    monkeypatch.setattr(assembly, "load_cheap_checks", lambda *_: assistant.checks)
    monkeypatch.setattr(assembly, "load_retriever", lambda *_: assistant.retriever)
    monkeypatch.setattr(assembly, "load_index", lambda *_: SimpleNamespace(prepare=lambda *_: None))
    return assistant


@pytest.fixture
def adab(fake, capfd, tmp_path, monkeypatch):
    """Runs a command in an empty folder. It must succeed, and its output is returned."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main(list(words))
        printed = capfd.readouterr()
        assert not ended.value.code, f"{words}: {printed.err}"
        return printed.out

    return run


@pytest.fixture
def served(site, fake, monkeypatch):
    """Turns an example's address into that of a running server."""
    monkeypatch.setenv("ADAB_API_KEY", KEY)
    web = site(fake)
    web.client()
    return lambda example: example.replace("http://127.0.0.1:7860", web.url).replace("https://adab.example", web.url)
