"""Fixed words and checked numbers for someone in danger. Neither ever comes from the language model."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from guards.datafiles import DATA, read_yaml
from guards.signs import UNCLEAR
from guards.values import Danger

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
_WATCHED = (Danger.VIOLENCE, Danger.FORCED_MARRIAGE, Danger.CONFINEMENT)


@cache
def _table(name: str) -> dict[str, Any]:
    return read_yaml(DATA / f"{name}.yaml")


def phrase(key: str, language: str) -> str:
    """A fixed text in the language, or in English where it has not been translated."""
    texts = _table("help")["languages"]
    return str(texts.get(language, texts["en"])[key])


def helplines(danger: Danger, location: str | None, language: str = "en") -> list[tuple[str, str]]:
    """Names and numbers to call in the country where the person is."""
    country = _table("helplines")["countries"].get(location, {})
    lines = [(country[line]["name"], country[line]["number"]) for line in _LINES[danger] if line in country]
    return ([(phrase("emergency", language), country["emergency"])] if "emergency" in country else []) + lines


def help_text(
    danger: Danger,
    location: str | None,
    language: str,
    perhaps: tuple[str, str] | None = None,
    signs: Sequence[str] = (),
) -> str:
    """Markdown to show before the model starts. `perhaps` is the code and name of a country where they may be."""
    numbers = _listed(danger, location, language)
    steps = _table(f"signs/{language if language in _table('help')['languages'] else 'en'}")["signs"]
    advice = "\n\n".join([*(steps[sign] for sign in signs if sign != UNCLEAR), phrase(danger, language)])
    parts = [advice, numbers or phrase("no_numbers" if location else "ask_location", language)]
    if not location and perhaps and (guessed := _listed(danger, perhaps[0], language)):
        parts.insert(1, f"{perhaps[1]}:\n{guessed}")
    return "\n\n".join(parts + ([phrase("device", language)] if danger in _WATCHED else []))


def _listed(danger: Danger, location: str | None, language: str) -> str:
    # The marks keep a number's groups in order inside right-to-left text.
    start, end = ("\u2066", "\u2069") if language in ("ar", "fa", "ur") else ("", "")
    lines = helplines(danger, location, language)
    return "\n".join(f"- {name}: {start}**{number.replace('*', '∗')}**{end}" for name, number in lines)
