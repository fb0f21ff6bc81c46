"""Each engine with the real SmolLM2-135M-Instruct."""

import json
import shutil
import socket
import threading
from contextlib import closing
from unittest.mock import Mock

import httpx
import psutil
import pytest
from langchain_core.messages import AIMessage, HumanMessage
from pydantic import SecretStr

from assistant import assembly
from assistant.chat.turn import Assistant
from assistant.errors import AdabError, Cancelled, explain
from assistant.models import choose, downloads
from assistant.models.chat import ChatModel
from assistant.models.llama_cpp import convert, loader
from assistant.models.server.engine import ServerEngine
from tests.conftest import SMALL_MODEL, quiet

FRANCE = HumanMessage("What is the capital of France?")


@pytest.fixture(scope="module", params=["transformers", "transformers, batched", "llama.cpp", "server"])
def model(request, small):
    changes = {"engine": "batched" if "batched" in request.param else request.param}
    if request.param == "server":
        server = request.getfixturevalue("model_server")
        changes = {"model_url": server.address, "model_key": SecretStr(server.key)}
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "transformers, batched":  # on a CPU it serves only what llama.cpp cannot
            patch.setattr(loader, "gguf_file", Mock(side_effect=convert.NotConvertibleError))
        model = choose.load_model(small.model_copy(update=changes), quiet)
    assert request.param in model.engine.description
    with closing(model.engine):
        yield model


def test_a_whole_turn(model, small, retriever, checks):
    answer = Assistant(small, model, retriever, checks).ask("What gift should I bring to a home in Japan?", seed=1)
    assert answer.understanding.countries == ("JP",) and answer.sources[0].culture == "JP"
    assert len(answer.reply.draft.split()) > 3 and answer.reply.text and not answer.reply.check_failed


def test_it_answers_continues_and_gives_probabilities(model):
    assert "Paris" in model.invoke([FRANCE], max_tokens=12, temperature=0).text
    assert model.invoke([FRANCE, AIMessage("The capital of France is")], max_tokens=2, temperature=0).text.startswith(
        "Paris"
    )
    odds = model.probabilities([FRANCE], ["The", "Paris"])
    assert sum(odds.values()) == pytest.approx(1) and odds["The"] > odds["Paris"]


def test_a_reply_can_be_held_to_a_schema(model):
    colours = {"type": "array", "items": {"enum": ["qux", "zed"]}, "minItems": 1, "maxItems": 2}
    schema = {"type": "object", "properties": {"x": colours}, "required": ["x"], "additionalProperties": False}
    assert set(json.loads(model.invoke([FRANCE], schema=schema, max_tokens=80, seed=0).text)["x"]) <= {"qux", "zed"}


def test_cancelling_ends_the_stream_and_frees_the_model(model):
    cancel = threading.Event()
    pieces = 0
    with pytest.raises(Cancelled):
        for _ in model.stream("Write a very long story.", max_tokens=1500, temperature=0, cancel=cancel):
            pieces += 1
            cancel.set()
    assert pieces < 200
    assert model.invoke([FRANCE], max_tokens=3).response_metadata["cut_off"]


def test_batched_on_a_cpu_has_slots_with_a_whole_context_each(small):
    model = choose.load_model(small.model_copy(update={"engine": "batched"}), quiet)
    with closing(model.engine):
        properties = model.engine._connection.get("/props")
    assert properties["total_slots"] == model.engine.slots == 4
    assert properties["default_generation_settings"]["n_ctx"] == small.context_tokens


def test_conversations_that_take_turns_are_not_read_again(model_server):
    client = httpx.Client(base_url=model_server.address, headers={"authorization": f"Bearer {model_server.key}"})
    prompts = {visitor: list(range(100, 140)) for visitor in (1, 2)}  # a system prompt, and most of each
    read = []
    for turn, visitor in enumerate([1, 2, 1, 2]):
        prompts[visitor] += [200 + turn] * 10
        answer = client.post("/completion", json={"prompt": prompts[visitor], "n_predict": 1}, timeout=120)
        read.append(answer.json()["timings"]["prompt_n"])
    assert read[1:] == [10, 10, 10]


def test_the_embedded_engine_opens_no_port_wants_a_key_and_restarts(small, gguf):
    model = choose.load_model(small.model_copy(update={"model": str(gguf)}), quiet)
    with closing(model.engine):
        child = model.engine.child
        assert not psutil.Process(child.process.pid).net_connections("inet")
        client = httpx.Client(transport=httpx.HTTPTransport(uds=child.address.removeprefix("unix://")))
        assert client.post("http://localhost/v1/completions", json={"prompt": "a"}).status_code == 401
        child.process.kill()
        child.process.wait()
        assert model.invoke([FRANCE], max_tokens=3).text


def test_an_interrupted_conversion_leaves_nothing(tmp_path):
    def fill_disk(share):
        raise OSError(28, "No space left on device")

    with pytest.raises(OSError) as fault:
        convert.convert(downloads.fetch(SMALL_MODEL, quiet), tmp_path / "model.gguf", fill_disk)
    assert "disk is full" in explain(fault.value)
    assert {path.suffix for path in tmp_path.iterdir()} <= {".lock"}


def test_a_model_that_cannot_be_converted_runs_through_transformers(small, tmp_path, caplog):
    folder = shutil.copytree(downloads.fetch(SMALL_MODEL, quiet), tmp_path / "other")
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps({**config, "architectures": ["OtherForCausalLM"]}))
    engine = choose.load_model(small.model_copy(update={"model": str(folder), "engine": "llama.cpp"}), quiet).engine
    assert "transformers" in engine.description and "slower" in caplog.text


def test_faults_of_the_machine_say_what_to_do(small, gguf, tmp_path, monkeypatch):
    def load(model):
        return choose.load_model(small.model_copy(update={"model": str(model)}), quiet)

    with pytest.raises(AdabError, match="no model .* ADAB_MODEL"):
        load("not a/model/name")
    (tmp_path / "broken.gguf").write_bytes(b"GGUF and no more")
    with pytest.raises(AdabError, match="could not load"):
        load(tmp_path / "broken.gguf")
    with pytest.raises(AdabError, match="too full"):
        downloads.require_space(tmp_path, 1e18, "download it")
    monkeypatch.setattr(psutil, "virtual_memory", lambda: type("Memory", (), {"available": 1e8}))
    with pytest.raises(AdabError, match="not enough memory"):
        load(gguf)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: type("Memory", (), {"available": 2.5e9}))
    with pytest.raises(AdabError, match="not enough memory"):  # the model would fit, but not with the guard
        assembly.load_assistant(small, quiet)


def test_a_llama_cpp_servers_context_is_kept_to(model_server):
    assert ServerEngine(model_server.address, None, model_server.key, 8192, 5).context_tokens == 2048


def test_a_dead_server_and_a_wrong_key_are_named(model_server):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(AdabError, match="not answering"):
            ServerEngine(f"http://127.0.0.1:{unused.getsockname()[1]}", None, None, 2048, 5)
    with pytest.raises(AdabError, match="ADAB_MODEL_KEY"):
        ChatModel(engine=ServerEngine(model_server.address, "any", "wrong", 2048, 5)).invoke("Hi")
