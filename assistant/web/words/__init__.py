"""The interface's texts and the names of limits, one file of each for each language."""

import re
from functools import cache
from pathlib import Path

import yaml

_FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))
_RIGHT_TO_LEFT = ("ar", "ur", "fa", "he")


def choose_language(*wishes: str) -> str:
    """The first that there is a translation for. A wish is a code such as pt-BR, or an Accept-Language header."""
    tags = (tag.strip().lower() for wish in wishes for tag in wish.split(","))
    codes = (re.split("[-_;]", tag)[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def _read(name: str) -> dict[str, str]:
    texts = yaml.safe_load((_FOLDER / f"{name}.yaml").read_bytes())
    return {key: text for key, text in texts.items() if key != "format"}


def faith_words() -> dict[str, list[str]]:
    """For each kind of limit whose name is that of a faith's practice, the words by which a person names it."""
    return {kind: names.split(", ") for kind, names in _read("limits/faiths").items()}


class Words:
    def __init__(self, language: str = "en") -> None:
        self.language = language
        self.direction = "rtl" if language in _RIGHT_TO_LEFT else "ltr"

    def __call__(self, key: str, **values: object) -> str:
        return self.texts[key].format(**values)

    @property
    def texts(self) -> dict[str, str]:
        """With their blanks still in them."""
        return _read(self.language)

    def limit(self, kind: str, label: str) -> str:
        """An operator's own kind has only its label."""
        return _read(f"limits/{self.language}").get(kind, label)
