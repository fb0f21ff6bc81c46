"""The Settings page: where the chat may appear, how it looks, and the assistant's own instructions."""

from dataclasses import asdict

from assistant.errors import InputError
from assistant.feedback.site import Site
from assistant.web.admin.page import AdminPage, Form, Link, Redirect, Shown
from assistant.web.admin.pages import fields
from assistant.web.admin.pages.embed import LIMITS, launcher
from assistant.web.admin.pages.origins import read_origins
from assistant.web.shared.profile import GREETING_CHARS, TEAL, TITLE_CHARS
from assistant.web.shared.service import Service
from assistant.web.words import Words

_INSTRUCTION_CHARS = 2000


class SettingsPage(AdminPage):
    link = Link("settings", "Settings")

    def __init__(self, service: Service) -> None:
        self._site = service.feedback.site
        self._always_allowed = service.settings.allowed_origins
        self.actions = {"GET settings": self.form, "POST settings": self.save}

    def form(self, form: Form) -> Shown:
        site = self._site.read()
        return self._shown(form, given=asdict(site) | {"allowed_origins": "\n".join(site.allowed_origins)})

    def save(self, form: Form) -> Shown | Redirect:
        try:
            site = Site(
                allowed_origins=read_origins(fields.text(form, "allowed_origins")),
                title=fields.line(form, "title", TITLE_CHARS),
                greeting=fields.line(form, "greeting", GREETING_CHARS),
                colour=fields.colour(form),
                instructions=fields.within(fields.text(form, "instructions"), "instructions", _INSTRUCTION_CHARS),
            )
        except InputError as error:
            return self._shown(form, given=form, fault=f"Nothing was saved. {error}")
        self._site.save(site)
        return Redirect("settings", "Saved. Visitors get it from their next page or question.")

    def _shown(self, form: Form, **values: object) -> Shown:
        return "pages/settings", values | {
            "always_allowed": self._always_allowed,
            "allowed": self._always_allowed + self._site.read().allowed_origins,
            "limits": LIMITS | {"instructions": _INSTRUCTION_CHARS},
            "defaults": {"title": "Adab", "greeting": Words()("welcome"), "colour": TEAL},
            "script": launcher(form["origin_url"], {}),
        }
