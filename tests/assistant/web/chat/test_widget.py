"""The widget on another site, and the look of both it and the page, in Chromium with third-party cookies blocked."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from assistant.errors import AdabError
from assistant.web.shared.profile import SiteProfile
from tests import servers
from tests.fakes import scripted
from tests.web import LIMIT, MARKUP, PHONE, box, click, first_vote, idle, ready, say, send, serious

TITLE = "Ask Kyoto Exchange"


def test_a_frame_leaves_the_hosts_focus_and_scrolling_alone(site, firm):
    web = site(scripted("Use both hands [1]. " * 60), allowed_origins=firm.origin)
    page = web.tab()
    gap = '<div style="height:1500px"></div>'
    page.goto(firm.publish(f'<input autofocus>{gap}<iframe src="{web.url}/widget" height="500"></iframe>{gap}'))
    page.keyboard.type("before ")
    chat = ready(page.frame_locator("iframe"))
    page.keyboard.type("after")
    expect(page.locator("input")).to_have_value("before after")
    assert page.evaluate("scrollY") == 0
    page.get_by_role("link", name="Onward").click()
    page.wait_for_url("**/next.html")
    assert not page.context.cookies()
    ready(chat)

    page.evaluate("scrollTo(0, 1450)")
    for part in ("#chat", "#brand"):
        chat.locator(part).hover()
        page.mouse.wheel(0, 300)
    say(chat, "A gift in Japan?", "Use both hands")
    chat.locator(".cite").first.click()
    for distance in (5000, 5000, -5000, -5000):
        page.mouse.wheel(0, distance)
    expect(chat.locator(".said")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 1450


def test_the_owners_profile_is_read_at_each_load_and_another_site_gets_no_bubble(site, firm):
    web = site(scripted("Hi."))
    page = web.tab()
    address = firm.publish(f'<script src="{web.url}/embed.js"></script><iframe src="{web.url}/widget"></iframe>')
    told = []
    page.on("console", lambda message: told.append(message.text))
    page.goto(address)
    assert not page.get_by_role("button").count() and not page.frame_locator("iframe").locator("#box").count()
    assert any("not among the sites" in text for text in told) and any("frame-ancestors" in text for text in told)

    web.service.profile = lambda: SiteProfile(("http://localhost:*",), TITLE, "Welcome!", "#7c3aed", False)
    page.route("**/assets/**", lambda route: route.abort())  # so what is seen is what comes before Gradio
    page.goto(firm.publish(f'<script src="{web.url}/embed.js"></script>') + "?again")
    expect(page.get_by_role("button", name=TITLE)).to_have_css("background-color", "rgb(124, 58, 237)")
    click(page, TITLE)
    chat = page.frame_locator("iframe")
    expect(chat.locator("h1")).to_have_text(TITLE)
    expect(chat.locator("#brand")).to_have_css("background-color", "rgb(124, 58, 237)")
    expect(chat.get_by_role("progressbar")).to_be_visible()
    expect(chat.locator("#welcome h2")).to_have_text("Welcome!")
    expect(chat.locator("#leave")).to_have_count(0)


def test_on_a_phone_the_bubble_fills_the_screen_and_works_by_keyboard_through_nginx(site, firm, tmp_path):
    web = site(scripted("Use both hands."), allowed_origins=firm.origin)
    port = web.url.rpartition(":")[2]
    with servers.nginx(tmp_path, port, port) as proxy:
        page = web.tab(**PHONE)
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        script = f'<script src="{proxy.wait().url}/embed.js" data-title="{TITLE}" data-country="Peru"></script>'
        page.goto(firm.publish(script))
        page.get_by_role("button", name=TITLE).press("Enter")
        chat = ready(page.frame_locator("iframe"))
        expect(box(chat)).to_be_focused()
        assert page.locator("iframe").bounding_box() == {"x": 0, "y": 0, "width": 320, "height": 568}
        say(chat, f"A gift in Japan? {LIMIT}", "Use both hands.")
        assert chat.locator("#chat").bounding_box()["height"] >= 0.65 * 568
        assert chat.locator("h1").evaluate("title => title.scrollHeight <= title.clientHeight + 1")
        sizes = [button.bounding_box() for button in chat.locator(".actions button, #tools button").all()]
        assert len(sizes) >= 7 and all(size["width"] >= 44 and size["height"] >= 44 for size in sizes)
        first_vote(chat)
        chat.locator("#leave").click(trial=True)  # nothing covers it
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name=TITLE)).to_be_focused()
        assert page.evaluate("document.documentElement.style.overflow") == ""
        page.keyboard.press("Enter")
        expect(box(chat)).to_be_focused()

        page.set_viewport_size({"width": 568, "height": 320})
        expect(page.locator("iframe")).to_have_css("height", "320px")
        for part in ("#box", "#leave", "#close-widget"):
            expect(chat.locator(part)).to_be_in_viewport(ratio=1)
        assert chat.locator("#chat").bounding_box()["height"] >= 0.65 * 320
        assert not [url for url in asked if not url.startswith((proxy.url, firm.origin, "data:", "blob:"))]
        click(chat, "Leave now")
        page.wait_for_url("about:blank")


def test_options_stay_text_and_an_input_methods_enter_does_not_send(site):
    options = dict.fromkeys(("title", "greeting", "colour", "lang", "country", "leave"), MARKUP)
    page = site(scripted("Hi.")).visit(path=f"/widget?{urlencode(options)}")
    expect(page.locator("#brand h1")).to_have_text(MARKUP[:60])
    expect(page.locator("#chat")).to_contain_text(MARKUP)
    assert not page.locator("img").count() and not page.evaluate("window.ran") and page.title() == MARKUP[:60].strip()
    box(page).fill("にほん")
    box(page).dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(box(page)).to_have_value("にほん")
    box(page).press("Enter")
    expect(page.locator(".reply")).to_have_text("Hi.")
    click(page, "Leave now")
    page.wait_for_url("about:blank")


@pytest.mark.parametrize("path", ["/", "/widget?language=ar&theme=dark&colour=fc0&country=EG"])
def test_each_state_fits_a_phone_and_axe_finds_nothing_serious(site, path):
    table = "| One | Two | Three | Four | Five |\n|-|-|-|-|-|\n| a | b | c | d | e |"
    page = site(scripted(f"Use both hands [1].\n\n{table}", "Wrap it.", AdabError("down"))).visit(path=path, **PHONE)

    def check(*actions):
        for action in actions:
            page.locator(f"[data-do={action}]:visible").last.click()
        assert not serious(page)
        assert page.evaluate("[...document.querySelectorAll('#adab, #chat, #sheet')].every(e => e.scrollWidth <= 320)")

    check()
    say(page, "A gift in Japan? We don't confront people", "Use both hands")
    check("sources", "thumb")
    page.locator("[data-do=agree]").click()
    expect(page.locator("#reasons")).to_be_visible()
    check()
    page.locator("[data-do=another]").click()
    expect(page.locator("[data-do=choose]").first).to_be_enabled()
    check()
    check("feedback", "correct")
    check("menu", "add")
    page.keyboard.press("Escape")
    say(page, "He hits me. I live in Dubai.", "800 111")
    send(page, "\u200b")
    idle(page)
    check()
    assert page.evaluate("[document.dir, document.documentElement.lang]") == (
        ["rtl", "ar"] if "ar" in path else ["ltr", "en"]
    )
    expect(box(page)).to_be_in_viewport()
