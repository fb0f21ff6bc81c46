"""Chatting in real Chromium, against a real server with a scripted model."""

import threading
from dataclasses import replace

import httpx
from playwright.sync_api import expect

from assistant.errors import AdabError
from assistant.web.chat.component import CALLS
from assistant.web.words import Words
from knowledge.playbooks.playbook import Playbook
from knowledge.retrieval import Match
from tests.fakes import NOTE, OneNote, scripted
from tests.web import LIMIT, MARKUP, box, click, idle, say, send


def test_a_rejected_draft_is_never_sent_and_the_limit_that_was_kept_is_named(site):
    drafts = [
        "Passed one. Set boundaries HIDDEN.",
        " who helps.",
        "Passed two. CRASH HIDDEN.",
        "Passed three. SLOW HIDDEN.",
    ]
    web = site(scripted(*drafts, check_timeout=1))
    page = web.visit()
    say(page, LIMIT, "Reworded to keep your limit: No confronting parents")
    say(page, "And then?", "Passed two.")
    say(page, "And after that?", "Passed three.")
    expect(page.get_by_text("A check could not run")).to_have_count(2)
    frames = b"".join(web.sent)
    assert b"Passed three." in frames and b"HIDDEN" not in frames


def test_two_visitors_at_once_share_nothing(site):
    together = threading.Barrier(2, timeout=30)

    def reply(messages):
        together.wait()
        asked = " ".join(message["content"] for message in messages)
        return "Heard " + " ".join(fruit for fruit in ("apple", "apricot", "banana", "blueberry") if fruit in asked)

    web = site(scripted(reply))
    first = web.visit()
    second = web.visit()
    for turn in (("apple, we don't confront", "banana in Peru"), ("apricot", "blueberry")):
        send(first, turn[0])
        send(second, turn[1])
        idle(first)
        idle(second)
    expect(first.locator(".reply").last).to_have_text("Heard apple apricot")
    expect(second.locator(".reply").last).to_have_text("Heard banana blueberry")
    expect(first.locator(".chip")).to_have_text(["No confronting parents"])
    expect(second.locator(".chip")).to_have_text(["Peru"])


def test_a_double_click_sends_once_and_stop_and_new_chat_free_the_model(site):
    assistant = scripted("Shown first. Then HANG")
    engine = assistant.model.engine
    page = site(assistant).visit()
    for name, left in (("Stop", ["Shown first."]), ("New chat", [])):
        engine.hanging.clear()
        engine.freed.clear()
        box(page).fill("hello")
        page.locator("#send").dblclick(delay=60)
        assert engine.hanging.wait(30)
        expect(page.locator(".live .reply")).to_have_text("Shown first.")
        assert not engine.freed.is_set()
        click(page, name)
        assert engine.freed.wait(20)
        idle(page)
        expect(page.locator(".reply")).to_have_text(left)
    assert len(engine.prompts) == 2


def test_retry_never_costs_a_whole_answer_and_a_failed_message_is_not_lost(site):
    down = AdabError("down")
    assistant = scripted("Good.", down, "Second.", "A part. Then HANG", down, "Better.", down, "Both.")
    page = site(assistant).visit()
    replies = page.locator(".reply")
    say(page, "one", "Good.")
    say(page, "two", "cannot answer just now")
    expect(page.get_by_role("button", name="Retry")).to_have_count(1)
    click(page, "Retry")
    expect(replies).to_have_text(["Good.", "Second."])
    idle(page)
    click(page, "Retry")
    expect(replies).to_have_text(["Good.", "A part."])
    click(page, "Stop", "earlier answer was kept")
    expect(replies).to_have_text(["Good.", "Second."])
    click(page, "Retry", "cannot answer just now")
    expect(replies).to_have_text(["Good.", "Second."])
    page.get_by_role("button", name="Retry").first.click()
    expect(replies).to_have_text(["Better.", "Second."])
    idle(page)
    say(page, LIMIT, "cannot answer just now")
    say(page, "Hello?", "Both.")
    expect(page.locator(".chip.limit")).to_have_text(["No confronting parents"])


def test_editing_takes_back_what_the_message_said_but_not_the_persons_corrections(site):
    assistant = scripted("First.", "Second.", "Edited.")
    page = site(assistant).visit()
    say(page, "hello", "First.")
    say(page, LIMIT, "Second.")
    click(page, "Add a limit or a country")
    page.keyboard.type("I never drive\n")
    expect(page.locator(".chip.limit")).to_have_count(2)
    box(page).fill("for later")
    expect(page.get_by_role("button", name="Edit your message")).to_have_count(1)
    click(page, "Edit your message")
    expect(box(page)).to_have_value(LIMIT)
    say(page, "Something else", "Edited.")
    expect(page.locator(".said")).to_have_text(["hello", "Something else"])
    expect(page.locator(".chip")).to_have_text(["I never drive"])
    expect(box(page)).to_have_value("for later")
    prompt = str(assistant.model.engine.prompts[-1])
    assert "I never drive" in prompt and "Pakistani" not in prompt


def test_chips_correct_the_next_answer_and_danger_can_be_dismissed(site):
    page = site(scripted("Set boundaries.", " who helps.", "Set boundaries.")).visit()
    expect(page.locator("#chips")).to_be_hidden()
    say(page, LIMIT, "who helps.")
    click(page, "Remove: No confronting parents")
    click(page, "Add a limit or a country")
    page.get_by_label("Countries", exact=True).check()
    page.get_by_label("Search for a country").fill("jap")
    click(page, "Japan")
    expect(page.locator(".chip")).to_have_text(["Pakistan", "Japan"])
    click(page, "Retry")
    expect(page.locator(".reply")).to_have_text("Set boundaries.")
    idle(page)
    click(page, "Add a limit or a country")
    click(page, "Halal only")
    expect(page.locator(".chip")).to_have_text(["Halal only", "Pakistan", "Japan"])
    say(page, "he hits me", "not the fault")
    click(page, "Nobody is in danger")
    expect(page.locator("#danger")).to_be_hidden()


def test_citations_open_their_source_a_playbook_is_a_list_and_copy_gives_the_words(site):
    playbook = Playbook("gift", "Choosing a gift", ("Bring tea.", "Bring fruit."), say="To the host: It is small.")

    class Both(OneNote):
        def search(self, *_, **__):
            return [Match(NOTE, 1.0), Match(playbook.as_note(), 1.0)]

    page = site(replace(scripted("Use both hands [1]. Bring tea [2]."), retriever=Both())).visit()
    say(page, "A gift in Japan?", "Bring tea")
    expect(page.locator(".sources")).to_be_hidden()
    click(page, "Source 2")
    source = page.locator(".sources > li").last
    expect(source).to_be_focused()
    expect(source.locator("h3")).to_have_text("Choosing a gift")
    expect(source.locator("li")).to_have_text(["Bring tea.", "Bring fruit."])
    expect(source.locator("small")).to_have_text("Adab playbooks (model-written)")
    click(page, "Copy", "Copied")
    box(page).press("ControlOrMeta+v")
    expect(box(page)).to_have_value("Use both hands. Bring tea.")


def test_markup_from_anyone_stays_text_and_could_not_run_if_it_did_not(site):
    markup = f"{MARKUP} [b](javascript:x)"
    page = site(scripted(f"{markup}\n\niPhone هدية مناسبة يا صديقي")).visit()
    say(page, f"gift in Japan {markup}", "هدية")
    click(page, "Sources (1)")
    expect(page.get_by_text("It shows <b>care</b>.")).to_be_visible()
    expect(page.locator(".said")).to_contain_text(markup)
    expect(page.locator("#turns").locator("img, a, style, b, script")).to_have_count(0)
    assert page.locator(".reply p").evaluate_all("ps => ps.map(p => getComputedStyle(p).direction)") == ["ltr", "rtl"]
    with page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        page.locator("#turns").evaluate("(turns, markup) => turns.innerHTML = markup", MARKUP)
    assert not page.evaluate("window.ran")


def test_faults_are_told_in_the_visitors_language_logged_in_full_and_keep_the_text(site, caplog):
    go = threading.Event()
    attempts = []

    def load(report):
        attempts.append(report("Downloading a model: 1 MB of 9 MB"))
        go.wait(60)
        if len(attempts) == 1:
            raise AdabError("Could not download it.")
        return scripted(AdabError("The model server is not answering."), OSError(28, "No space"), "Fine now.")

    web = site(load=load)
    words = Words("de")
    expect(web.visit().locator("#starting")).to_contain_text("1 MB of 9 MB")
    page = web.visit(locale="de-DE")
    expect(page.locator("#starting")).to_have_text(words("loading"))
    assert httpx.get(f"{web.url}/healthz").status_code == 503
    go.set()
    expect(page.locator("#status")).to_have_text(words("unavailable"))
    for text, fault in (
        ("\u200b", words("empty")),
        ("x" * 8001, words("too_many_characters", count="8.001", limit="8.000")),
    ):
        send(page, text)
        expect(page.locator("#status")).to_have_text(fault)
        expect(box(page)).to_have_value(text)
    say(page, "my question", words("unavailable"))
    say(page, "my question", words("unavailable"))
    click(page, words("retry"))
    expect(page.locator(".reply")).to_have_text("Fine now.")
    expect(page.locator(".said")).to_have_text(["my question"])
    assert all(cause in caplog.text for cause in ("Could not download it.", "not answering", "disk is full"))


def test_a_waiting_visitor_sees_their_place_and_help_at_once_and_one_too_many_keeps_their_text(site):
    assistant = scripted("Then HANG", "Next.")
    web = site(assistant, parallel=1, queue_size=1)
    first = web.visit()
    second = web.visit()
    third = web.visit(path="/widget?lang=es")
    send(first, "hello")
    assert assistant.model.engine.hanging.wait(30)
    say(second, "he hits me", "not the fault")
    send(second, "What now?")
    expect(second.locator("#chat")).to_contain_text("place in the queue: 1")
    say(third, "hola", Words("es")("busy"))
    expect(third.locator(".said")).to_have_text("hola")
    click(first, "Leave now")
    expect(second.locator(".reply").last).to_have_text("Next.")


def test_only_the_chats_routes_are_open_and_a_call_needs_its_token(site, caplog):
    client = site(scripted("Hi.")).client()
    page = client.get("/", headers={"Origin": "http://localhost:1"})
    assert page.status_code == 200 and "default-src 'self'" in page.headers["content-security-policy"]
    assert "access-control-allow-origin" not in page.headers
    assert not any(unwanted in page.text for unwanted in ("iframeResizer.", "manifest", "og:image"))
    closed = ["/gradio_api/file=app.py", "/gradio_api/deep_link", "/?deep_link=x", "/monitoring", "/docs", "/runs"]
    assert {client.get(path).status_code for path in [*closed, "/static/%2e%2e/x", "/admin"]} == {404}
    closed = ["/gradio_api/upload", "/gradio_api/run/send", "/gradio_api/queue/join"]
    assert {client.post(path, json={}).status_code for path in closed} == {404}
    assert client.post(CALLS, json={}, headers={"Origin": "http://localhost:1"}).status_code == 403
    assert client.post(CALLS, content=b"x" * 1_000_001).status_code == 413
    assert client.post(CALLS, files={"files": b"x"}).status_code == 400
    assert client.post(CALLS, json={"fn_name": "get_config", "data": {}}).status_code == 404

    def act(token, kind):
        return client.post(CALLS, json={"fn_name": "act", "data": {"token": token, "id": kind, "kind": kind}}).json()

    assert act("a" * 48, "open")["isNew"]
    assert act("b" * 48, "stop") == {"expired": True}
    assert act("a", "open") == act("a" * 48, "__init__") == {"fault": "unavailable"}
    assert not caplog.text
