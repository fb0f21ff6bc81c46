"""Serve Gradio's page at / and /widget, with the chat's layout in it, so that the first paint is the owner's.

This is the one place that depends on how Gradio writes its page.
"""

import hashlib
import re
from pathlib import Path

from starlette.datastructures import Headers, QueryParams
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant.feedback.records import REASONS
from assistant.settings import Settings
from assistant.web.chat.chips import LIMIT_CHARS
from assistant.web.chat.colours import palette
from assistant.web.chat.options import read_options
from assistant.web.chat.render import TEMPLATES
from assistant.web.chat.voting import CORRECTION_CHARS
from assistant.web.shared.profile import TEAL
from assistant.web.words import Words

STATIC = Path(__file__).parent / "static"
_VERSION = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(STATIC.iterdir()))).hexdigest()[:12]
STATIC_PATH = f"static/adab-{_VERSION}"
"""Named by its contents, so that no browser runs an old script against a new server."""
_UNWANTED = re.compile(
    r'<link rel="manifest"[^>]*>|<script>(?:(?!</script>).)*?iframeResizer.*?</script>'  # outside a proxy's sub-path
    r'|<meta\s+(?:property="og:|name="twitter:|name="viewport")[^>]*>',
    re.DOTALL,
)
_ICON = (STATIC / "icon.svg").read_text("utf-8").strip()
_MODULES = sorted({path.name for path in STATIC.glob("*.js")} - {"boot.js", "embed.js"})
_BUNDLE = re.compile(r'(?=<script type="module")')
"""Our scripts go before Gradio's, or they would wait for it."""
_BODY = re.compile(r"<body[^>]*>")


class PageShell:
    """It needs the `profile` and the `nonce` that `SecurityMiddleware` puts in the scope."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] not in ("/", "/widget"):
            return await self._app(scope, receive, send)
        language = Headers(scope=scope).get("accept-language", "")
        options = read_options(QueryParams(scope["query_string"]), language, scope["profile"])
        words = Words(options.language)
        values = {
            "options": options,
            "words": words,
            "settings": self._settings,
            "palette": palette(options.colour),
            "is_widget": scope["path"] == "/widget",
            "favicon": _ICON.replace(TEAL, options.colour),
            "static": STATIC_PATH,
            "modules": _MODULES,
            "nonce": scope["nonce"],
            "reasons": REASONS,
            "limit_chars": LIMIT_CHARS,
            "correction_chars": CORRECTION_CHARS,
        }
        head = TEMPLATES.get_template("head.html").render(values)
        layout = TEMPLATES.get_template("layout.html").render(values)
        page = _UNWANTED.sub("", await self._gradios_page(scope, receive))
        before, after = (
            part.replace("<script", f'<script nonce="{scope["nonce"]}"') for part in _BUNDLE.split(page, maxsplit=1)
        )
        after = _BODY.sub(lambda body: body[0] + layout, after, count=1)
        await HTMLResponse(before + head + after)(scope, receive, send)

    async def _gradios_page(self, scope: Scope, receive: Receive) -> str:
        """Gradio is shown nothing of the request, so nothing of it can end up in the page."""
        parts: list[bytes] = []

        async def collect(message: Message) -> None:
            parts.append(message.get("body", b""))

        plain = {"path": "/", "raw_path": b"/", "query_string": b"", "headers": [(b"host", b"localhost")]}
        await self._app({**scope, **plain, "method": "GET"}, receive, collect)
        return b"".join(parts).decode()
