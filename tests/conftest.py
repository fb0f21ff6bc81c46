import os
import shutil
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings as hypothesis_settings

from assistant import assembly
from assistant.settings import Settings

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)

hypothesis_settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=150)
hypothesis_settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """The slowest files start first, so that neither worker is left alone with one at the end."""
    slowest = ("test_replicas", "test_training_rows", "test_tuning", "test_offline")
    items.sort(key=lambda item: item.path.stem not in slowest)


def quiet(_):
    pass


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder and none of the developer's settings."""
    for name in [name for name in os.environ if name.startswith("ADAB_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ADAB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """Settings for the real small model. Its converted file and the index are shared, since they take a while."""
    home = tmp_path_factory.mktemp("shared")
    return Settings(home=home, model=SMALL_MODEL, model_url=None, reply_tokens=24, context_tokens=2048, rewrites=1)


@pytest.fixture(scope="session")
def checks(small):
    return assembly.load_checks(small, quiet)


@pytest.fixture(scope="session")
def retriever(small):
    return assembly.load_retriever(small, quiet)


@pytest.fixture(scope="session")
def gguf(small):
    from assistant.models.llama_cpp.loader import gguf_file

    return gguf_file(small.model, small.home, quiet)


@pytest.fixture(scope="session")
def model_server(gguf):
    """A real OpenAI-compatible server on loopback."""
    from assistant.models.llama_cpp.engine import LlamaProcess

    with closing(LlamaProcess(gguf, 2048, 1, host="127.0.0.1")) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:  # without a path it uses its own, and fails if there is none
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--test-third-party-cookie-phaseout"])


@pytest.fixture
def site(request):
    from tests.web import Site

    with ExitStack() as stack:

        def start(assistant=None, load=None, **settings):
            load = load or (lambda _: assistant)
            checks = assistant and assistant.checks
            return Site(lambda: request.getfixturevalue("browser"), stack, load, checks, **settings)

        yield start


@pytest.fixture(scope="module")
def postgres():
    from tests.servers import postgres

    with postgres() as server:
        yield server
