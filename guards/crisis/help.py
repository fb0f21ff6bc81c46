"""Fixed words and checked numbers for someone in danger. Neither ever comes from the language model."""

import re
from functools import cache
from typing import Any

from guards.datafiles import DATA, read_yaml
from guards.values import Alarm, Danger

WELL_CHECKED = frozenset({"en", "es", "fr", "pt", "de", "it"})
"""The languages that both the guard and the default model handle well."""
_LINES = {
    Danger.VIOLENCE: ("violence",),
    Danger.FORCED_MARRIAGE: ("forced_marriage", "violence"),
    Danger.CONFINEMENT: ("violence",),
    Danger.SELF_HARM: ("self_harm",),
    Danger.CHILD_AT_RISK: ("child",),
    Danger.MEDICAL: (),
}
_ANY_LINES = ("self_harm", "violence", "child")
_ABUSE = (Danger.VIOLENCE, Danger.FORCED_MARRIAGE, Danger.CONFINEMENT)
_NUMBER = re.compile(r"[+*#]?\d(?:[\d -]*\d)?#?")


@cache
def _table(name: str) -> dict[str, Any]:
    return read_yaml(DATA / f"{name}.yaml")


def translated(language: str) -> str:
    """The language in which fixed texts are given to someone who writes this one."""
    return language if language in _table("help")["languages"] else "en"


def _texts(language: str) -> dict[str, Any]:
    return dict(_table("help")["languages"][translated(language)])


def phrase(key: str, language: str, **values: str) -> str:
    """A fixed text in the language, or in English where it has not been translated."""
    return str(_texts(language)[key]).format(**values)


def first_steps(alarm: Alarm, language: str) -> str:
    """What to say when this danger first shows. It is only as specific as the alarm is sure."""
    signs = _table(f"signs/{translated(language)}")["signs"]
    advice = phrase(alarm.kind if alarm.kind_is_clear else "general", language)
    return "\n\n".join([*(signs[sign] for sign in alarm.signs), advice])


def next_step(alarm: Alarm, language: str, count: int) -> str:
    """What to say when `count` such steps have been said already. No two in a row are the same."""
    steps = _texts(language)["next"]["abuse" if alarm.kind in _ABUSE else alarm.kind]
    return str(steps[count % len(steps)])


def refusal(alarm: Alarm, language: str) -> str:
    """The answer to a request that would hide or prolong this danger."""
    refusals = _texts(language)["decline"]
    return str(refusals.get(alarm.kind, refusals["abuse"]))


def may_be_watched(alarm: Alarm) -> bool:
    """Whether someone who hurts this person might read their screen."""
    return alarm.kind in _ABUSE and alarm.kind_is_clear


def helplines(alarm: Alarm | None, country: str | None, language: str = "en") -> list[tuple[str, str]]:
    """Names and numbers to call in a country. Where the kind of danger is not known, each main line."""
    entry = _table("helplines")["countries"].get(country, {})
    wanted = _LINES[alarm.kind] if alarm and alarm.kind_is_clear else _ANY_LINES
    lines = [(entry[line]["name"], entry[line]["number"]) for line in wanted if line in entry]
    return ([(phrase("emergency", language), entry["emergency"])] if "emergency" in entry else []) + lines


def every_number(country: str | None) -> list[str]:
    return [number for danger in Danger for _, number in helplines(Alarm(danger), country)]


def listed(alarm: Alarm | None, country: str | None, language: str) -> str:
    """The helplines as a Markdown list, with each number in bold."""
    # The marks keep a number's groups in order inside right-to-left text.
    shown = "\u2066**{}**\u2069" if language in ("ar", "fa", "ur") else "**{}**"
    return "\n".join(
        f"- {name}: {_NUMBER.sub(lambda found: shown.format(found[0].replace('*', '∗')), number)}"
        for name, number in helplines(alarm, country, language)
    )
