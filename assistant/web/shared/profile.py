"""What an owner decides about the chat: where it may appear, and how it looks there."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from assistant.feedback.latest import LatestValue
from assistant.feedback.site import Site, SiteSettings
from assistant.settings import Settings

TEAL = "#0f766e"
TITLE_CHARS = 60
GREETING_CHARS = 300


@dataclass(frozen=True)
class SiteProfile:
    """A widget's own options outrank all but `allowed_origins`. A look that is not valid is left at its default."""

    allowed_origins: tuple[str, ...] = ()
    """The sites that may frame the chat. They go into a header, so each must have passed `Settings`' check."""
    title: str = ""
    greeting: str = ""
    colour: str = TEAL
    has_leave_button: bool = True


ReadProfile = Callable[[], SiteProfile]
"""Called in a worker thread for each load of the page, the widget and embed.js, so a change needs no restart.

It must be quick and must not raise, since the page also serves people in danger.
"""


def hex_colour(written: str) -> str:
    """As #rrggbb, or nothing if it is not a hex colour."""
    digits = written.removeprefix("#").lower()
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return f"#{digits}" if re.fullmatch("[0-9a-f]{6}", digits) else ""


def stored_profile(settings: Settings, stored: SiteSettings) -> ReadProfile:
    """What the operator has saved. The sites of `ADAB_ALLOWED_ORIGINS` are allowed beside hers."""
    latest = LatestValue(stored.read, Site())

    def read() -> SiteProfile:
        site = latest()
        origins = tuple(dict.fromkeys(settings.allowed_origins + site.allowed_origins))
        return SiteProfile(origins, site.title, site.greeting, site.colour or TEAL, settings.leave_button)

    return read
