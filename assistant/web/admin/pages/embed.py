"""The Embed page: the snippets that put the chat on a site, with options for one page."""

import re
from collections.abc import Mapping
from html import escape
from urllib.parse import urlencode

from pydantic import HttpUrl, ValidationError

from assistant.errors import InputError
from assistant.web.admin.page import AdminPage, Form, Link, Shown
from assistant.web.admin.pages import fields
from assistant.web.shared.profile import GREETING_CHARS, TITLE_CHARS
from assistant.web.shared.service import Service
from assistant.web.words import LANGUAGES, Words
from knowledge.detection import language_name

LIMITS = {"title": TITLE_CHARS, "greeting": GREETING_CHARS}


class EmbedPage(AdminPage):
    link = Link("embed", "Embed")

    def __init__(self, service: Service) -> None:
        self._service = service
        self.actions = {"GET embed": self.snippets}

    def snippets(self, form: Form) -> Shown:
        url = (fields.text(form, "url") or form["origin_url"]).rstrip("/")
        profile = self._service.profile()
        title = profile.title or "Adab"
        values = {
            "given": {**form, "url": url},
            "languages": {code: language_name(code) for code in LANGUAGES},
            "allowed": profile.allowed_origins,
            "limits": LIMITS,
            "defaults": {"title": title, "greeting": profile.greeting or Words()("welcome"), "colour": profile.colour},
        }
        try:
            _require_address(url)
            options = _options(form)
        except InputError as error:
            return "pages/embed", values | {"fault": str(error)}
        source = escape(f"{url}/widget?{urlencode(options)}".rstrip("?"))
        name = escape(options.get("title", title))
        return "pages/embed", values | {
            "script": launcher(url, options),
            "frame": f'<iframe src="{source}" title="{name}" style="width:100%;height:640px;border:0"></iframe>',
        }


def launcher(url: str, options: Mapping[str, str]) -> str:
    data = "".join(f' data-{name}="{escape(value)}"' for name, value in options.items())
    return f'<script src="{escape(url)}/embed.js"{data} async></script>'


def _options(form: Form) -> dict[str, str]:
    """The widget passes over a wrong option without a word, so this is the place to say so."""
    options = {
        "title": fields.line(form, "title", TITLE_CHARS),
        "greeting": fields.line(form, "greeting", GREETING_CHARS),
        "colour": fields.colour(form),
        "theme": fields.text(form, "theme"),
        "language": fields.text(form, "language"),
        "country": fields.country(form) and fields.text(form, "country"),
    }
    return {name: value for name, value in options.items() if value}


def _require_address(url: str) -> None:
    fault = InputError(f"“{url}” is not a whole address. Write it as https://example.org/adab, with no ? or #.")
    try:
        HttpUrl(url)
    except ValidationError as error:
        raise fault from error
    # Pydantic mends "https:example.org", which a browser would read as a path on the site.
    if not re.fullmatch(r"https?://[^\s?#]+", url, re.IGNORECASE):
        raise fault
