"""The server engine against a stand-in for each kind of server."""

import logging
import socket
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Event, Timer
from time import monotonic

import pytest
from langchain_core.messages import AIMessage, HumanMessage

from assistant.errors import AdabError, Cancelled
from assistant.models.chat import ChatModel
from assistant.models.server import connection
from assistant.models.server.engine import ServerEngine
from tests.assistant.models.server.model_servers import (
    LmStudio,
    Ollama,
    OpenAi,
    Rejection,
    StandIn,
    Vllm,
    chunks,
    serving,
)

ANSWER = "Bring some tea."
SECRET = "my private worry"


@pytest.fixture
def connect():
    with ExitStack() as stack:

        def start(stand_in, model=None, key=None, timeout=30):
            engine = ServerEngine(stack.enter_context(serving(stand_in)), model, key, 8192, timeout)
            return ChatModel(engine=stack.enter_context(closing(engine)))

        yield start


class Scripted(StandIn):
    """Each outcome is a Rejection, or a list of chunks. After them it answers as usual."""

    def __init__(self, *outcomes):
        super().__init__()
        self.outcomes = list(outcomes)

    def complete(self, body):
        outcome = self.outcomes.pop(0) if self.outcomes else super().complete(body)
        if isinstance(outcome, Rejection):
            raise outcome
        return outcome


@pytest.mark.parametrize(
    ("server", "sent", "not_sent"),
    [
        (Ollama(), {"reasoning_effort": "none", "max_tokens": 400}, []),
        (LmStudio(), {"reasoning_effort": "none", "temperature": 0.4}, []),
        (Vllm(), {"chat_template_kwargs": {"enable_thinking": False}}, ["reasoning_effort"]),
        (OpenAi(), {"max_tokens": 400, "temperature": 0.4}, ["reasoning_effort"]),
        (OpenAi("none", "low", "medium"), {"max_completion_tokens": 400, "temperature": 0.4}, ["max_tokens"]),
        (OpenAi("minimal", "low", "medium"), {"reasoning_effort": "minimal", "seed": 1}, ["temperature"]),
        (OpenAi("low", "medium"), {"reasoning_effort": "low"}, ["temperature", "top_p"]),
    ],
)
def test_each_server_answers_and_what_it_refused_is_not_sent_again(connect, server, sent, not_sent):
    model = connect(server)
    assert model.invoke("Hi", seed=1).text == ANSWER
    server.bodies.clear()
    assert model.invoke([HumanMessage("Hi"), AIMessage("Well,")], seed=1).text == ANSWER
    [body] = server.bodies
    assert sent.items() <= body.items() and not set(not_sent) & set(body)


def test_a_server_that_names_no_field_loses_only_the_unusual_ones(connect):
    server = Scripted(Rejection(422), Rejection(422))
    assert connect(server).invoke("Hi").text == ANSWER
    assert set(server.bodies[-1]) == {"model", "messages", "stream", "max_tokens", "temperature", "top_p"}


def test_a_refusal_for_another_reason_teaches_nothing(connect):
    server = Scripted(*[Rejection(400, code="context_length_exceeded", param="messages")] * 3)
    model = connect(server)
    with pytest.raises(AdabError, match=r"400 \(context_length_exceeded\)"):
        model.invoke("Hi")
    model.invoke("Hi")
    assert server.bodies[-1] == server.bodies[0]


def test_room_for_reasoning_does_not_lengthen_the_reply(connect):
    reply = connect(OpenAi("low", "medium", words=["a"] * 100)).invoke("Hi", max_tokens=10)
    assert reply.text == "a" * 10 and reply.response_metadata["cut_off"]


def test_reasoning_that_cannot_be_switched_off_is_named(connect):
    with pytest.raises(AdabError, match="whole reply on reasoning"):
        connect(LmStudio(obeys=False)).invoke("Hi")


@pytest.mark.parametrize("server", [OpenAi("low", "medium"), StandIn()])
def test_a_server_may_refuse_or_omit_probabilities(connect, server):
    assert connect(server).probabilities([HumanMessage("Hi")], ["Yes", "No"]) is None


def test_a_pull_does_not_change_the_model(connect, caplog):
    server = Ollama()
    assert connect(server).engine.model == "qwen3:latest" and not caplog.text
    server.pulled.append("gemma3:1b")
    assert connect(server).engine.model == "qwen3:latest" and "ADAB_MODEL" in caplog.text
    assert connect(LmStudio()).engine.model == "qwen3"


@pytest.mark.parametrize("kind", [Ollama, LmStudio])
@pytest.mark.parametrize(("served", "used"), [(2048, 2048), (32768, 8192)])
def test_the_context_is_assumed_small_until_the_model_is_loaded(connect, kind, served, used):
    model = connect(kind(context=served), "qwen3")
    assert model.engine.context_tokens == 4096
    model.invoke("Hi")
    assert model.engine.context_tokens == used


@pytest.mark.parametrize(
    ("server", "name", "used"),
    [(Vllm(), None, 3000), (Vllm(), "tuned", 3000), (OpenAi(), "any", 8192), (Ollama(), "big:cloud", 8192)],
)
def test_the_context_of_other_servers(connect, server, name, used):
    assert connect(server, name).engine.context_tokens == used


def test_a_busy_server_is_asked_again_when_it_says(connect):
    server = Scripted(Rejection(429, {"retry-after": "1"}), Rejection(503, {"retry-after": "0"}))
    start = monotonic()
    assert connect(server).invoke("Hi").text == ANSWER
    assert len(server.bodies) == 3 and monotonic() - start >= 1


@pytest.mark.parametrize(
    ("rejection", "requests"),
    [(Rejection(429), 4), (Rejection(429, code="insufficient_quota"), 1), (Rejection(429, {"retry-after": "600"}), 1)],
)
def test_retrying_ends(connect, monkeypatch, rejection, requests):
    monkeypatch.setattr(connection, "_RETRY_SECONDS", (0, 0, 0))
    server = Scripted(*[rejection] * 9)
    with pytest.raises(AdabError, match="limiting requests"):
        connect(server).invoke("Hi")
    assert len(server.bodies) == requests


class Silent(StandIn):
    def complete(self, body):
        Event().wait(20)
        return []


@pytest.mark.parametrize("server", [Silent(), Scripted(Rejection(429, {"retry-after": "19"}))])
def test_cancelling_waits_for_neither_a_first_byte_nor_a_retry(connect, server):
    model = connect(server)
    cancel = Event()
    Timer(1, cancel.set).start()
    start = monotonic()
    with pytest.raises(Cancelled):
        model.invoke("Hi", cancel=cancel)
    assert monotonic() - start < 10 and len(server.bodies) == 1


def test_a_request_that_times_out_is_not_repeated(connect):
    server = Silent()
    with pytest.raises(AdabError, match="ADAB_MODEL_TIMEOUT"):
        connect(server, "any", timeout=0.5).invoke("Hi")
    assert len(server.bodies) == 1


def test_a_stream_keeps_unusual_line_breaks_and_must_finish(connect):
    model = connect(Scripted(chunks(9, words=["Yes\u2028", "indeed"]), chunks(9)[:2]))
    assert model.invoke("Hi").text == "Yes\u2028indeed"
    with pytest.raises(AdabError, match="middle of its answer"):
        model.invoke("Hi")


@pytest.mark.parametrize(
    "outcome",
    [Rejection(500, type="server_error", message=SECRET), [{"error": {"type": "server_error", "message": SECRET}}]],
)
def test_neither_an_error_nor_the_log_quotes_the_conversation(connect, caplog, outcome):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(AdabError, match=r"\(server_error\)") as raised:
        connect(Scripted(outcome)).invoke(SECRET)
    assert SECRET not in "".join(traceback.format_exception(raised.value)) + caplog.text


@pytest.mark.parametrize(("key", "authorization"), [(None, None), ("ours", "Bearer ours")])
def test_the_hosts_openai_settings_are_not_sent(connect, monkeypatch, key, authorization):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "theirs")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: theirs")
    server = StandIn()
    connect(server, key=key).invoke("Hi")
    assert "theirs" not in str(server.headers[0]) and server.headers[0]["authorization"] == authorization


def test_https_goes_through_the_proxy_and_plain_http_does_not(connect, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy, serving(StandIn()) as url, ThreadPoolExecutor() as pool:
        proxy.settimeout(20)
        for name in ("https_proxy", "http_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        assert connect(StandIn(), timeout=5).invoke("Hi").text == ANSWER
        pool.submit(ServerEngine, url.replace("http:", "https:"), None, None, 8192, 5)
        with proxy.accept()[0] as tunnel:
            assert tunnel.recv(200).decode().startswith(f"CONNECT {url.removeprefix('http://')} ")
