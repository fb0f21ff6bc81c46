"""A conversation outlasts drops, reloads and the host's links; belongs to one tab; and ends for good."""

import json
import signal
import time

import pytest
from playwright.sync_api import expect

from assistant.web.chat import visitors
from assistant.web.chat.visitors import GONE_SECONDS, NEVER, Visitor, Visitors
from tests import servers
from tests.conftest import CHROMIUM
from tests.fakes import scripted
from tests.web import LIMIT, box, click, eventually, first_vote, idle, ready, say, send

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {configurable: true, get() { throw new DOMException("", "SecurityError") }})"""


def offline(page):
    expect(page.locator("#connection")).to_contain_text("No connection")


def skip_ahead(monkeypatch, seconds):
    monkeypatch.setattr(visitors, "monotonic", lambda: time.monotonic() + seconds)


def held(web):
    return list(web.visitors._by_token.values())


def stored(page):
    return json.dumps(page.evaluate("[{...adab.storage}, history.state, document.cookie, window.name]"))


def test_a_cut_before_during_or_after_a_turn_or_a_vote_loses_nothing_and_repeats_nothing(site, cable):
    assistant = scripted("Noted.", "It begins. And PAUSE it ends.", "Third.")
    engine = assistant.model.engine
    web = site(assistant)
    page = web.tab()
    page.goto(cable.lead_to(web.url))
    ready(page).evaluate("window.isFirstLoad = true")

    cable.cut()
    send(page, LIMIT)
    offline(page)
    expect(page.locator(".said")).to_have_text([LIMIT])
    cable.mend()
    expect(page.locator(".reply")).to_have_text(["Noted."])

    idle(page)
    send(page, "second")
    expect(page.locator(".live")).to_contain_text("It begins.")
    box(page).fill("typed meanwhile")
    cable.cut()
    offline(page)
    engine.go_on.set()
    assert eventually(lambda: not len(web.service.queue))
    cable.mend()
    expect(page.locator(".reply")).to_have_text(["Noted.", "It begins. And it ends."])
    expect(box(page)).to_have_value("typed meanwhile")

    idle(page)
    cable.loses_replies = True
    send(page, "third")
    offline(page)
    assert eventually(lambda: len(engine.prompts) == 3 and not len(web.service.queue))
    cable.mend()
    expect(page.locator(".reply").last).to_have_text("Third.")
    expect(page.locator(".said")).to_have_text([LIMIT, "second", "third"])

    store = web.service.feedback
    idle(page)
    cable.cut()
    click(page, "Dislike")
    click(page, "Agree and send")
    offline(page)
    assert not store.votes() and not page.locator("[aria-pressed=true]").count()
    cable.mend()
    expect(page.locator("#code code")).to_be_visible()
    code = page.locator("#code code").inner_text()
    cable.loses_replies = True
    page.get_by_label("Unhelpful").check()
    offline(page)
    cable.mend()
    expect(page.locator("#sheet-status")).to_have_text("Thank you. Saved.")
    cable.cut()
    cable.mend()
    click(page, "Done")
    assert page.evaluate("window.isFirstLoad")

    box(page).fill("not sent yet")
    page.reload()
    expect(box(page)).to_have_value("not sent yet")
    expect(page.locator(".chip")).to_have_text(["No confronting parents", "Pakistan"])
    click(page, "Dislike")
    expect(page.locator("#code code")).to_have_text(code)
    expect(page.get_by_label("Unhelpful")).to_be_checked()
    assert [(vote["reply"], vote["reasons"]) for vote in store.votes()] == [("Third.", "unhelpful")]
    assert len(engine.prompts) == 3
    assert not any(text in stored(page) for text in ("Pakistan", "Third", "not sent", code))


@pytest.mark.parametrize("embedding", ["bubble", "frame", "frame on the same site"])
def test_it_follows_the_hosts_links_stays_in_its_tab_and_nothing_brings_it_back_after_leaving(site, firm, embedding):
    assistant = scripted("It begins. And PAUSE it ends.")
    web = site(assistant, allowed_origins=firm.origin, leave_url=f"{firm.origin}/weather")
    is_bubble = embedding == "bubble"
    has_storage = embedding == "frame on the same site"
    url = web.url.replace("127.0.0.1", "localhost") if has_storage else web.url
    script = f'<script src="{url}/embed.js" async></script>'
    page = web.tab()
    page.goto(firm.publish(script if is_bubble else f'<iframe src="{url}/widget" width=400 height=600></iframe>'))
    if is_bubble:
        click(page, "Open the chat")
    chat = ready(page.frame_locator("iframe"))
    assert page.frames[1].evaluate("Boolean(adab.storage)") is has_storage
    send(chat, LIMIT)
    expect(chat.locator(".live")).to_contain_text("It begins.")
    box(chat).fill("half a thought")

    page.get_by_role("link", name="Onward").click()
    page.wait_for_url("**/next.html")
    expect(chat.locator(".live")).to_contain_text("It begins.")
    assistant.model.engine.go_on.set()
    expect(chat.locator(".reply")).to_have_text("It begins. And it ends.")
    expect(box(chat)).to_have_value("half a thought")
    idle(chat)
    say(chat, "He hits me. I live in Canada.", "911")

    with page.context.expect_page() as opened:  # it is given a copy of the tab's storage
        page.get_by_role("link", name="Beside").click()
    if is_bubble:
        click(opened.value, "Open the chat")
    expect(ready(opened.value.frame_locator("iframe")).locator("#welcome")).to_be_visible()
    opened.value.close()

    if is_bubble:
        click(chat, "Close")
    page.get_by_role("link", name="Onward").click()
    page.wait_for_url("**/index.html")
    if is_bubble:
        expect(page.locator("iframe")).to_be_hidden()
        click(page, "Open the chat")
    expect(chat.locator("#danger a[href='tel:911']")).to_be_visible()
    if embedding != "frame":  # a frame without storage cannot tell the host's reload from a new tab
        page.reload()
    expect(chat.locator("#danger a[href='tel:911']")).to_be_visible()
    assert "Canada" not in page.evaluate("JSON.stringify([{...sessionStorage}, {...localStorage}])")

    click(chat, "Leave now")
    page.wait_for_url("**/weather")
    assert eventually(lambda: all(visitor.is_empty for visitor in held(web)))
    page.go_back()
    page.wait_for_url("**/next.html")
    if is_bubble:
        click(page, "Open the chat")
    expect(ready(chat).locator("#welcome")).to_be_visible()
    expect(box(chat)).to_have_value("")
    expect(chat.locator("#status")).to_be_empty()


def test_it_follows_back_to_a_page_that_the_browser_had_kept(site, firm, browser):
    """Playwright turns that cache off, and cannot see into a page that comes from it. So the server is asked."""
    web = site(scripted("Noted."), allowed_origins=firm.origin)
    keeping = {"executable_path": CHROMIUM, "ignore_default_args": ["--disable-back-forward-cache"]}
    with browser.browser_type.launch(**keeping) as other:
        page = other.new_page()
        page.goto(firm.publish(f'<script src="{web.url}/embed.js"></script>'))
        page.evaluate("window.wasKept = true")
        click(page, "Open the chat")
        chat = ready(page.frame_locator("iframe"))
        say(chat, LIMIT, "Noted.")
        page.get_by_role("link", name="Onward").click()
        page.wait_for_url("**/next.html")
        expect(chat.locator(".reply")).to_have_text("Noted.")
        [visitor] = held(web)
        second_visit = visitor.visit
        page.evaluate("history.back()")
        assert eventually(lambda: visitor.visit > second_visit and visitor.gone_at == NEVER)
        assert page.evaluate("window.wasKept")


def test_a_new_tab_does_not_inherit_from_a_frame_that_has_just_closed(site, firm):
    web = site(scripted("Noted."), allowed_origins=firm.origin)
    address = firm.publish(f'<iframe src="{web.url}/widget" width=400 height=600></iframe>')
    first = web.tab()
    second = first.context.new_page()
    first.goto(address)
    say(first.frame_locator("iframe"), LIMIT, "Noted.")
    first.goto(f"{firm.origin}/elsewhere")
    second.goto(address)
    expect(ready(second.frame_locator("iframe")).locator("#welcome")).to_be_visible()
    first.go_back()
    expect(first.frame_locator("iframe").locator(".reply")).to_have_text("Noted.")


def test_without_storage_a_reload_still_resumes(site):
    web = site(scripted("Noted."))
    page = web.tab()
    page.add_init_script(BLOCK_STORAGE)
    page.goto(web.url)
    say(page, LIMIT, "Noted.")  # it can be sent before Gradio has loaded
    page.reload()
    expect(page.locator(".reply")).to_have_text("Noted.")


def test_new_chat_ends_it_for_good_even_while_the_network_is_down(site, cable):
    web = site(scripted("Noted."))
    page = web.tab()
    page.goto(cable.lead_to(web.url))
    say(ready(page), LIMIT, "Noted.")
    first_vote(page)
    code = page.locator("#code code").inner_text()
    click(page, "Done")
    box(page).fill("secret draft")
    cable.cut()
    click(page, "New chat")
    expect(page.locator(".turn, .chip")).to_have_count(0)
    expect(box(page)).to_have_value("")
    cable.mend()
    assert eventually(lambda: not any(visitor.conversation.answers for visitor in held(web)))
    page.reload()
    expect(ready(page).locator("#welcome")).to_be_visible()
    expect(box(page)).to_have_value("")
    click(page, "More")
    click(page, "Delete my feedback")
    expect(page.get_by_label("Deletion code")).to_have_value(code)


def test_a_closed_tab_is_forgotten_within_minutes_and_an_open_one_is_not(site, monkeypatch):
    assistant = scripted("Noted.", "Then HANG")
    web = site(assistant)
    staying = web.visit()
    say(staying, "hello", "Noted.")
    staying.reload()
    ready(staying)
    closing = web.visit()
    send(closing, "hello")
    assert assistant.model.engine.hanging.wait(30)
    closing.close()
    assert eventually(lambda: any(visitor.gone_at != NEVER for visitor in held(web)))
    skip_ahead(monkeypatch, GONE_SECONDS + 1)
    web.visitors.expire()
    assert len(web.visitors) == 1 and eventually(lambda: not len(web.service.queue))
    staying.reload()
    expect(staying.locator(".reply")).to_have_text("Noted.")


def test_when_the_server_has_forgotten_the_limits_still_bind_and_no_thumb_stays_lit(site, monkeypatch):
    assistant = scripted("Noted.", "Set boundaries.", " Ask an aunt.")
    page = site(assistant).visit()
    skip_ahead(monkeypatch, 7200)  # a page that was only open is not told of it
    say(page, LIMIT, "Noted.")
    first_vote(page)
    code = page.locator("#code code").inner_text()
    click(page, "Done")
    skip_ahead(monkeypatch, 2 * 7200)
    send(page, "And now?")
    expect(page.locator(".divider")).to_contain_text(code)
    expect(page.locator("#earlier")).to_contain_text("Noted.")
    expect(page.locator("#earlier [data-rating]")).to_have_count(0)
    expect(page.locator("#turns .reply")).to_contain_text("Ask an aunt.")
    assert "Set boundaries" not in page.locator("#turns").inner_text()
    idle(page)
    expect(page.locator(".chip")).to_have_text(["No confronting parents", "Pakistan"])
    skip_ahead(monkeypatch, 3 * 7200)
    page.reload()
    expect(page.locator("#status")).to_contain_text("earlier chat has ended")


def test_pages_that_were_only_looked_at_make_room_before_any_conversation(monkeypatch):
    monkeypatch.setattr(visitors, "MOST_VISITORS", 3)
    places = Visitors(60)
    places.add("talking", Visitor(has_agreed=True))
    for token in "abcd":
        places.add(token, Visitor())
    assert [token for token in ("talking", *"abcd") if places.find(token)] == ["talking", "c", "d"]


def test_sigterm_with_pages_open_finishes_the_answer_and_logs_no_traceback(browser, home):
    with servers.replica(home=home) as server, browser.new_context() as context:
        server.wait()
        resting = context.new_page()
        asking = context.new_page()
        for page in (resting, asking):
            page.goto(server.url)
            ready(page)
        send(asking, "Somebody asks slowly")
        expect(asking.locator("#turns .turn")).to_be_visible()
        server.process.send_signal(signal.SIGTERM)
        expect(asking.locator(".reply")).to_have_text("Heard Somebody.")
        server.process.wait(60)
        assert "Traceback" not in server.output() and "ERROR" not in server.output()
