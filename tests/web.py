"""A real server in a thread, and a visitor's actions in Chromium."""

import socket
import threading
import time
from contextlib import contextmanager

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from assistant.settings import Settings
from assistant.web.server import Server, create_app
from assistant.web.shared.startup import Startup
from tests.fakes import KeywordChecks

LIMIT = "I'm Pakistani and we don't confront our parents. What do I do?"
KEY = "test-key"
MARKUP = '</script><img src="/static/x" onerror="window.ran=1"> ![a](/static/y) "><style>*{color:red}</style>'
PHONE = {"viewport": {"width": 320, "height": 568}}
expect.set_options(timeout=60_000)


class Site:
    def __init__(self, browser, stack, load, checks=None, **settings):
        self._browser = browser
        self._stack = stack
        self.sent = []
        """Every byte that the server sent to the page's calls."""
        startup = Startup(lambda _: checks or KeywordChecks(), lambda report, _: load(report), lambda _: None)
        app = create_app(Settings(**{"drain_seconds": 0, **settings}), startup)
        self.service = app.state.service
        self.visitors = app.state.page.visitors
        self.url = stack.enter_context(self._serve(app))

    @contextmanager
    def _serve(self, app):
        async def recorded(scope, receive, send):
            async def record(message):
                if scope.get("path", "").startswith("/gradio_api"):
                    self.sent.append(message.get("body", b""))
                await send(message)

            await app(scope, receive, record)

        self.server = server = Server(app)
        server.config.app = recorded
        server.config.timeout_graceful_shutdown = 0.2
        with socket.create_server(("127.0.0.1", 0)) as listener:
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            try:
                assert eventually(lambda: server.started)
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.should_exit = True
                thread.join()

    def tab(self, **options):
        return self._stack.enter_context(self._browser().new_context(**options)).new_page()

    def visit(self, path="", **options):
        page = self.tab(**options)
        page.goto(self.url + path)
        return ready(page)

    def client(self, **headers):
        assert eventually(lambda: self.service.startup.assistant)
        return self._stack.enter_context(httpx.Client(base_url=self.url, headers=headers, timeout=30))

    def api(self):
        return self.client(authorization=f"Bearer {KEY}")


def ask(client, text, **fields):
    return client.post("/v1/chat/completions", json={"messages": [{"role": "user", "content": text}], **fields})


def ready(page):
    """`page` may be a frame, here and below."""
    expect(page.locator("#adab[data-ready]")).to_be_attached()
    return page


def box(page):
    return page.locator("#box textarea")


def send(page, text):
    box(page).fill(text)
    page.locator("#send[data-do=send]").click()


def idle(page):
    expect(page.locator("#send")).to_have_attribute("data-do", "send")


def say(page, text, expected):
    send(page, text)
    expect(page.locator("#turns")).to_contain_text(expected)
    idle(page)


def click(page, name, said=None):
    """The last button of that name. `said` is the notice to wait for."""
    page.get_by_role("button", name=name, exact=True).last.click()
    if said:
        expect(page.locator("#toast, #status, #sheet-status").filter(has_text=said)).to_be_visible()


def first_vote(page, name="Like"):
    """It leaves the feedback sheet open."""
    click(page, name)
    click(page, "Agree and send", "Vote saved")


def serious(page):
    found = Axe().run(page).response["violations"]
    return [(v["id"], v["nodes"][0]["html"][:200]) for v in found if v["impact"] in ("serious", "critical")]


def eventually(condition, seconds=30, step=0.1):
    for _ in range(int(seconds / step)):
        if condition():
            return True
        time.sleep(step)
    return False
