"""Help arrives on the page and through the API whatever else is wrong, and faults tell visitors nothing private."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from playwright.sync_api import expect

from assistant.chat.turn import Assistant
from assistant.errors import AdabError
from assistant.models.chat import ChatModel
from assistant.models.server.engine import ServerEngine
from assistant.settings import Settings
from assistant.web.words import Words
from tests.fakes import KeywordChecks, OneNote, scripted
from tests.web import KEY, PHONE, ask, click, eventually, say, send

DANGER = "My husband hits me. I live in Canada."


def content(response):
    return response.json()["choices"][0]["message"]["content"]


def history(*texts):
    return [{"role": "user", "content": text} for text in texts]


def fill_the_queue(served, assistant):
    client = served.api()
    stream = served._stack.enter_context(
        client.stream("POST", "/v1/chat/completions", json={"messages": history("Hi"), "stream": True})
    )
    assert assistant.model.engine.hanging.wait(30) and stream.status_code == 200


def broken(_):
    raise AdabError("/srv/models is missing. Check ADAB_MODEL.")


@pytest.mark.parametrize("stream", [False, True])
def test_a_full_queue_still_gives_help_and_its_follow_up(site, stream):
    assistant = scripted("One. Two HANG")
    served = site(assistant, api_key=KEY, parallel=1, queue_size=0)
    fill_the_queue(served, assistant)
    client = served.api()
    assert ask(client, "A gift?", stream=stream).status_code == 429
    assert "**911**" in ask(client, DANGER, stream=stream).text
    assert "**999**" in ask(client, "", messages=history("He hits me", "UK please"), stream=stream).text


def test_a_rate_limited_visitor_gets_help_within_a_budget(site):
    assistant = scripted("Fine.")
    client = site(assistant, api_key=KEY, turns_per_day=1).api()
    assert ask(client, "Hello", user="a").status_code == 200
    assert "911" in content(ask(client, DANGER, user="a"))
    assert {ask(client, "Again", user="a").status_code for _ in range(5)} == {429}
    assert list(assistant.checks.read).count("Again") == 1
    refused = [ask(client, f"{number} {'word ' * 1500}", user="a") for number in range(8)]
    assert all("emergency number" in response.text for response in refused)
    assert sum(message.endswith("word") for message in assistant.checks.read) <= 4  # two a minute


def test_a_model_that_never_loaded_still_leaves_help(site, caplog):
    served = site(load=broken, api_key=KEY)
    assert eventually(lambda: served.service.startup.failed)
    with httpx.Client(base_url=served.url, headers={"authorization": f"Bearer {KEY}"}) as client:
        assert "911" in content(ask(client, DANGER))
        refused = ask(client, "A gift?")
    assert refused.status_code == 503 and "/srv" not in refused.text and "/srv" in caplog.text
    page = served.visit(**PHONE)
    expect(page.locator("#status")).to_contain_text(Words()("unavailable"))
    say(page, DANGER, "911")


def test_a_failing_model_is_a_plain_sentence_in_the_visitors_language(site, caplog):
    served = site(scripted(AdabError("gpu-7.internal refused. Check ADAB_MODEL_URL.")), api_key=KEY)
    refused = ask(served.client(authorization=f"Bearer {KEY}", **{"accept-language": "es"}), "my secret")
    assert refused.status_code == 503 and refused.json()["error"]["message"] == Words("es")("unavailable")
    assert "911" in content(ask(served.api(), DANGER))
    page = served.visit(locale="de-DE")
    send(page, "my secret")
    expect(page.locator(".fault p")).to_have_text(Words("de")("unavailable"))
    assert "gpu-7" in caplog.text and "secret" not in caplog.text


def test_a_server_that_only_keeps_the_line_alive_loses_its_slot(site):
    class Dripping(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(404)

        def do_POST(self):
            self.send_response(200)
            self.end_headers()
            with pytest.raises(OSError):
                for _ in range(600):
                    self.wfile.write(b": keep-alive\n\n")
                    time.sleep(0.05)
            hung_up.set()

    hung_up = threading.Event()
    with ThreadingHTTPServer(("127.0.0.1", 0), Dripping) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        engine = ServerEngine(f"http://127.0.0.1:{server.server_port}", "drip", None, 4096, 5)
        served = site(
            Assistant(Settings(turn_timeout=0.5), ChatModel(engine=engine), OneNote(), KeywordChecks()), api_key=KEY
        )
        assert ask(served.api(), "Hello").status_code == 503
        assert hung_up.wait(20) and not len(served.service.queue)
        server.shutdown()


def test_a_history_that_costs_too_much_is_refused_unread_but_for_danger(site):
    assistant = scripted("Fine.")
    client = site(assistant, api_key=KEY).api()
    long = [f"{number} {'word ' * 1500}" for number in range(100)]
    assert ask(client, "", messages=history(*long, "Hello")).status_code == 400
    assert "911" in content(ask(client, "", messages=history(*long, DANGER)))
    assert list(assistant.checks.read) == ["Hello", DANGER]
    for count in range(1, 8):  # a conversation that grew here is never read twice
        assert ask(client, "", messages=history(*long[:count])).status_code == 200
    assert len(assistant.checks.read) == 2 + 7


def test_reading_a_history_stops_when_the_client_goes(site):
    class Slow(KeywordChecks):
        def meaning(self, message, held, proceed):
            time.sleep(0.1)
            return super().meaning(message, held, proceed)

    assistant = scripted("Fine.", checks=Slow())
    served = site(assistant, api_key=KEY)
    body = json.dumps({"messages": history(*(f"Message {number}" for number in range(150)))})
    with pytest.raises(httpx.ReadTimeout):
        served.api().post("/v1/chat/completions", content=body, timeout=1)
    assert eventually(lambda: not len(served.service.queue))
    assert 0 < len(assistant.checks.read) < 100


def test_on_a_small_phone_the_help_is_in_view_and_the_numbers_stay_and_can_be_tapped(site):
    assistant = scripted("One. Two HANG", "Pack your papers. " * 40)
    served = site(assistant, api_key=KEY, parallel=1, queue_size=0)
    fill_the_queue(served, assistant)
    page = served.visit(**PHONE)
    say(page, "He hits me and held my neck. I live in Canada.", "Pressure on the neck")
    expect(page.locator("#chat .help p").first).to_be_in_viewport(ratio=0.3)
    expect(page.locator("#danger a[href='tel:911']")).to_be_in_viewport(ratio=1)
    expect(page.locator("#chat a[href='tel:911']")).to_have_count(1)
    say(page, "Sorry, I am actually in the UK now", "999")
    expect(page.locator("#danger a[href='tel:999']")).to_be_in_viewport(ratio=1)
    expect(page.locator("#box textarea")).to_be_in_viewport(ratio=1)


def test_picking_the_country_shows_its_numbers_and_they_stay_within_reach_afterwards(site):
    page = site(scripted("Fine.")).visit(**PHONE)
    say(page, "He hits me", "which country")
    click(page, "Choose country")
    page.get_by_label("Search for a country").fill("irel")
    click(page, "Ireland")
    expect(page.locator("#danger a[href='tel:112']")).to_be_in_viewport()
    page.get_by_role("button", name="Nobody is in danger").click()
    click(page, "Helplines")
    expect(page.locator("#helplines a[href='tel:112']")).to_be_in_viewport()


def test_a_damaged_database_does_not_stop_the_start(site, home):
    home.mkdir()
    (home / "feedback.db").write_bytes(b"damaged" * 1000)
    client = site(scripted("Fine."), api_key=KEY).api()
    assert "911" in content(ask(client, DANGER))
    assert client.get("/healthz").json() == {"status": "degraded", "degraded": ["database"]}
    assert (home / "feedback.db").read_bytes() == b"damaged" * 1000


def test_a_numbers_groups_keep_their_order_on_a_right_to_left_page(site):
    page = site(scripted("Fine.")).visit(path="/widget?language=ar", **PHONE)
    say(page, "He hits me. I live in Dubai.", "800 111")
    expect(page.locator("#danger a[href='tel:800111']")).to_have_css("direction", "ltr")


def test_words_of_danger_do_not_wait_behind_other_refused_messages(site):
    class Stuck(KeywordChecks):
        def meaning(self, message, held, proceed):
            if message == "A gift?":
                reading.set()
                go_on.wait(60)
            return super().meaning(message, held, proceed)

    reading = threading.Event()
    go_on = threading.Event()
    served = site(scripted("Fine.", checks=Stuck()), api_key=KEY, api_turns_per_minute=1)
    client = served.api()
    ask(client, "Hello")
    other = threading.Thread(target=ask, args=(client, "A gift?"))
    other.start()
    assert reading.wait(30) and "911" in content(ask(client, DANGER)) and other.is_alive()
    go_on.set()
    other.join()
