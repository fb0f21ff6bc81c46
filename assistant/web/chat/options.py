"""How a site wants the page to look: the owner's profile, then the address. Anyone can write one, so all is checked."""

from collections.abc import Mapping
from dataclasses import dataclass

from assistant.web.shared.profile import GREETING_CHARS, TEAL, TITLE_CHARS, SiteProfile, hex_colour
from assistant.web.words import choose_language
from knowledge.countries import resolve_country

_COUNTRY_CHARS = 60
_OFF = ("off", "false", "no", "0")
_ON = ("on", "true", "yes", "1")


@dataclass(frozen=True)
class WidgetOptions:
    title: str
    greeting: str
    colour: str
    theme: str
    language: str
    country: str | None
    has_leave_button: bool


def read_options(query: Mapping[str, str], accept_language: str, profile: SiteProfile) -> WidgetOptions:
    """An option that is not valid is left at its default, so that a typing error does not break a site's chat."""

    def given(*names: str) -> str:
        return " ".join(next((query[name] for name in names if query.get(name)), "").split())

    theme = given("theme").lower()
    leave = given("leave").lower()
    return WidgetOptions(
        title=(given("title") or profile.title)[:TITLE_CHARS],
        greeting=(given("greeting") or profile.greeting)[:GREETING_CHARS],
        colour=hex_colour(given("colour", "color")) or hex_colour(profile.colour) or TEAL,
        theme=theme if theme in ("light", "dark") else "system",
        language=choose_language(given("language", "lang"), accept_language),
        country=resolve_country(given("country")[:_COUNTRY_CHARS]) if given("country") else None,
        has_leave_button=leave in _ON or (profile.has_leave_button and leave not in _OFF),
    )
