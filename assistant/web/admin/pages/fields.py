"""Reading the fields that several forms have. Each raises InputError with words for the operator."""

import re
from datetime import date

from assistant.errors import InputError
from assistant.web.admin.page import Form
from assistant.web.shared.profile import hex_colour
from knowledge.countries import resolve_country

_LARGEST_NUMBER = 2**31 - 1


def text(form: Form, name: str) -> str:
    """With a browser's line ends made plain, and without what a database cannot store."""
    return str(form.get(name, "")).replace("\r\n", "\n").replace("\0", "").strip()


def number(form: Form, name: str) -> int:
    """0 unless it is a whole number."""
    typed = text(form, name)
    if not re.fullmatch(r"\d{1,12}", typed):
        return 0
    return min(int(typed), _LARGEST_NUMBER)


def days(form: Form) -> tuple[date | None, date | None]:
    """`since` and `until`, either of which may be empty."""
    since = _day(form, "since")
    until = _day(form, "until")
    if since and until and since > until:
        raise InputError(f"The first day, {since}, is after the last, {until}. Swap them.")
    return since, until


def _day(form: Form, name: str) -> date | None:
    typed = text(form, name)
    try:
        return date.fromisoformat(typed) if typed else None
    except ValueError as error:
        raise InputError("Give dates as 2026-12-31.") from error


def country(form: Form) -> str:
    """Its ISO code, or nothing if none is given."""
    if not (name := text(form, "country")):
        return ""
    if not (code := resolve_country(name)):
        raise InputError(f"“{name}” is not a country. Give a name or an ISO code.")
    return code


def colour(form: Form) -> str:
    """As #rrggbb, or nothing if none is given."""
    if not (given := text(form, "colour")):
        return ""
    if not (digits := hex_colour(given)):
        raise InputError(f"“{given}” is not a colour. Pick one, or write it as #0f766e.")
    return digits


def line(form: Form, name: str, most: int, label: str = "") -> str:
    """Text that is shown on one line."""
    return within(" ".join(text(form, name).split()), label or name, most)


def within(given: str, name: str, most: int) -> str:
    if len(given) > most:
        raise InputError(f"The {name} can have {most:,} characters, and you wrote {len(given):,}.")
    return given
