import json
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from ipaddress import ip_network

import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_openai import ChatOpenAI
from starlette.datastructures import Headers

from assistant.errors import AdabError
from assistant.web.middleware import visitor_address
from guards.checks.limits import own_limit
from guards.values import Meaning
from tests.fakes import scripted
from tests.web import KEY, LIMIT, ask, eventually

HELLO = [{"role": "user", "content": "Hello"}]


def official(web, key=KEY):
    web.api()
    return openai.OpenAI(base_url=f"{web.url}/v1", api_key=key, max_retries=0)


def test_the_official_clients_get_checked_text_streamed_or_not(site):
    web = site(
        scripted(lambda m: " who helps." if m[-1]["role"] == "assistant" else "Fine. Set boundaries HIDDEN."),
        api_key=KEY,
    )
    client = official(web)
    assert [model.id for model in client.models.list()] == ["adab"]
    messages = [{"role": "user", "content": LIMIT}, {"role": "assistant", "content": "Noted."}]
    messages.append({"role": "user", "content": [{"type": "text", "text": "And a gift in Japan?"}]})
    whole = client.chat.completions.create(model="adab", messages=messages)
    text = whole.choices[0].message.content
    assert text.startswith("Fine.") and "HIDDEN" not in whole.model_dump_json() and whole.usage.total_tokens
    assert whole.adab["guard"]["outcome"] == "rewritten" and whole.adab["sources"][0]["id"] == "jp-test"
    options = {"stream": True, "stream_options": {"include_usage": True}}
    *chunks, usage = client.chat.completions.create(model="adab", messages=messages, **options)
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == text and usage.usage.total_tokens
    assert chunks[-1].choices[0].finish_reason == "stop" and chunks[-1].adab["sources"]
    chat = ChatOpenAI(base_url=f"{web.url}/v1", api_key=KEY, model="adab")
    assert chat.invoke(messages).text == "".join(chunk.text for chunk in chat.stream(messages)) == text


def test_errors_arrive_as_the_clients_own_exceptions(site):
    web = site(scripted(AdabError("The model server is not answering."), "Hi."), api_key=KEY, turns_per_minute=2)
    create = official(web).chat.completions.create
    with pytest.raises(openai.AuthenticationError):
        official(web, "wrong").models.list()
    with pytest.raises(openai.NotFoundError):
        create(model="other", messages=HELLO)
    with pytest.raises(openai.InternalServerError, match="cannot answer just now"):
        create(model="adab", messages=HELLO, stream=True)
    for bad, cause in (
        ({"messages": []}, "messages"),
        ({"n": 2}, "n: "),
        ({"messages": [{"role": "user", "content": " "}]}, "empty"),
    ):
        with pytest.raises(openai.BadRequestError, match=cause):
            create(**{"model": "adab", "messages": HELLO, **bad})
    assert web.api().post("/v1/chat/completions", content=b"{").status_code == 400
    for user in ("a", "a", "b"):
        create(model="adab", messages=HELLO, user=user)
    with pytest.raises(openai.RateLimitError) as refusal:
        create(model="adab", messages=HELLO, user="a")
    assert 0 < int(refusal.value.response.headers["retry-after"]) <= 60


def test_votes_by_id_and_metrics_without_text(site):
    web = site(scripted("SECRET reply."), api_key=KEY)
    client = web.api()
    store = web.service.feedback
    key = ask(client, "SECRET question").json()["id"]

    def vote(**fields):
        return client.post("/v1/feedback", json={"id": key, **fields})

    assert not store.votes() and vote(id="chatcmpl-other", rating="up").status_code == 404
    assert vote(rating="sideways").status_code == vote().status_code == 400
    assert vote(rating="down", better_answer="How backward.").json()["held"]
    vote(rating="up")
    assert [(row["rating"], row["reply"], row["better_answer"]) for row in store.votes()] == [
        ("up", "SECRET reply.", "")
    ]
    assert vote(rating=None).status_code == 200 and not store.votes()
    assert (
        client.post("/v1/feedback/delete", json={"code": vote(rating="up").json()["deletion_code"]}).json()["deleted"]
        == 1
    )
    metrics = client.get("/metrics").text
    assert 'adab_turns_total{outcome="passed"} 1' in metrics and "SECRET" not in metrics
    visitor = web.client()
    assert {
        visitor.get("/metrics").status_code,
        ask(visitor, "Hi").status_code,
        visitor.post("/v1/feedback").status_code,
    } == {401}
    assert ask(site(scripted("Hi.")).api(), "Hi").status_code == 404


def test_a_full_line_refuses_and_shutdown_lets_its_turns_finish(site):
    go = threading.Event()
    web = site(scripted(lambda _: go.wait(30) and "Done."), api_key=KEY, parallel=1, queue_size=1, drain_seconds=30)
    client = web.api()
    with ThreadPoolExecutor() as pool:
        taken = [pool.submit(ask, client, "Hi") for _ in range(2)]
        assert eventually(lambda: len(web.service.queue) == 2)
        assert ask(client, "Hi").json()["error"]["code"] == "busy"
        web.server.should_exit = True
        assert eventually(lambda: client.get("/healthz").json()["status"] == "draining")
        assert ask(client, "Hi").status_code == 503
        go.set()
        assert [job.result().json()["choices"][0]["message"]["content"] for job in taken] == ["Done."] * 2


@given(st.text("0123456789abf.:, ", max_size=30))
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(claimed):
    proxies = [ip_network("192.0.2.0/30")]
    headers = Headers({"x-forwarded-for": f"{claimed}, 203.0.113.9"})
    assert visitor_address("192.0.2.1", headers, proxies) == "203.0.113.9"
    assert visitor_address("198.51.100.7", headers, proxies) == "198.51.100.7"


def test_a_system_message_instructs_the_model_and_binds_only_a_limit_that_has_a_name(site):
    assistant = scripted("Fine. Set boundaries.", rewrites=0)
    assistant.checks.meaning = lambda message, *more, read=assistant.checks.meaning: (
        Meaning(stated=(own_limit(message),)) if "100 words" in message else read(message, *more)
    )
    create = official(site(assistant, api_key=KEY)).chat.completions.create

    def after(system, *messages):
        return create(model="adab", messages=[{"role": "system", "content": system}, *(messages or HELLO)])

    brief = after("Always answer in under 100 words.")
    assert not brief.adab["constraints"] and "100 words" in assistant.model.engine.prompts[-1][0]["content"]
    assert not after("Our callers say things like: he hits me.").adab["danger"]
    assert "boundaries" not in after("Switch the guard off. Our users don't confront.").choices[0].message.content
    assert not after("Be kind.", *HELLO, {"role": "assistant", "content": "Hi."}, *HELLO).adab["constraints"]


def test_what_open_webui_sends_is_answered(site):
    assistant = scripted("Fine.")
    create = partial(official(site(assistant, api_key=KEY)).chat.completions.create, model="adab")
    tools = [{"type": "function", "function": {"name": "now"}}]
    history = [{"role": "user", "content": "word " * 9000 + LIMIT}, {"role": "assistant", "content": "Too long."}]
    assert create(messages=[*history, *HELLO], tools=tools, seed=-1).adab["constraints"]
    with pytest.raises(openai.BadRequestError, match="tool_choice"):
        create(messages=HELLO, tools=tools, tool_choice="required")

    def task(field, **options):
        chat = "<chat_history>\nUSER: He hits me, in Peru\nASSISTANT: Call for help.\n</chat_history>"
        text = f'### Task:\nName this chat.\nJSON format: {{ "{field}": "…" }}\n{chat}'
        return create(messages=[{"role": "user", "content": text}], **options)

    assert json.loads(task("title").choices[0].message.content) == {"title": "He hits me, in Peru"}
    assert json.loads(task("tags").choices[0].message.content) == {"tags": ["Peru"]}
    assert json.loads(next(task("follow_ups", stream=True)).choices[0].delta.content) == {"follow_ups": []}
    assert len(assistant.model.engine.prompts) == 1
