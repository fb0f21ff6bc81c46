"""Plain words for what Adab stores as codes, as filters for the templates."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Any

from assistant.feedback.records import REASONS, in_utc
from assistant.web.words import Words
from knowledge.countries import country_name

OUTCOMES = {
    "passed": "Passed the checks",
    "rewritten": "Reworded by the guard",
    "fallback": "Replaced by standard text",
    "stopped": "Stopped by the visitor",
    "error": "Failed",
}
REASON_LABELS: dict[str, str] = {reason: Words()(reason) for reason in REASONS}


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def moment(when: datetime) -> str:
    return f"{day(in_utc(when))}, {in_utc(when):%H:%M} UTC"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


FILTERS: dict[str, Callable[..., Any]] = {
    "day": day,
    "moment": moment,
    "counted": counted,
    "country": country_name,
    "outcome": lambda code: OUTCOMES.get(code, code),
    "reason": lambda code: REASON_LABELS.get(code, code),
}
