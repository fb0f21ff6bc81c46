"""The frame around every page: the navigation, and the notice that follows a change."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote, unquote

import jinja2
from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from assistant.web.admin import wording
from assistant.web.admin.library.wording import culture_names, marked
from assistant.web.admin.page import Link, Redirect, Shown
from knowledge.countries import culture_name

_SECTIONS = {
    "": ("overview", "test"),
    "Knowledge": ("knowledge", "playbooks", "sources"),
    "Visitors": ("feedback", "review", "export"),
    "Your site": ("settings", "embed"),
}
_NOTICE_COOKIE = "adab_done"
_NOTICE_CHARS = 300
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True, trim_blocks=True
)
_TEMPLATES.filters["number"] = "{:,}".format
_TEMPLATES.filters["culture_name"] = culture_name
_TEMPLATES.globals |= {"culture_names": culture_names, "marked": marked}
_TEMPLATES.filters.update(wording.FILTERS)


class AdminLayout:
    def __init__(self, links: Sequence[Link]) -> None:
        known = {link.address: link for link in links}
        self._sections = {
            heading: [known[address] for address in addresses if address in known]
            for heading, addresses in _SECTIONS.items()
        }

    def render(self, request: Request, shown: Shown, status: int = 200, current: Link | None = None) -> Response:
        template, values = shown
        notice = unquote(request.cookies.get(_NOTICE_COOKIE, ""))
        frame = {
            "base": "admin/" if request.url.path == "/admin" else "./",
            "sections": self._sections,
            "current": current,
            "done": notice,
        }
        response = HTMLResponse(_TEMPLATES.get_template(f"{template}.html").render(frame | values), status)
        if notice:
            response.set_cookie(_NOTICE_COOKIE, max_age=0, path=None)
        return response

    def redirect(self, redirect: Redirect) -> Response:
        response = RedirectResponse(redirect.address, 303)
        if redirect.done:
            notice = quote(redirect.done[:_NOTICE_CHARS])
            response.set_cookie(_NOTICE_COOKIE, notice, 60, path=None, httponly=True, samesite="strict")
        return response
