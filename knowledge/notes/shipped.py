"""The notes that ship with Adab, in `knowledge/data/notes`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from knowledge.notes.note import ESSENTIALS, Note

FORMAT = 1
SHIPPED_FOLDER = Path(__file__).parents[1] / "data" / "notes"


def parse_yaml(content: bytes) -> Any:
    return yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def shipped_cultures() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in SHIPPED_FOLDER.glob("*.yaml")))


@cache
def shipped_notes(culture: str) -> tuple[Note, ...]:
    content = parse_yaml(_content(culture)) or {"notes": []}
    return tuple(read_note(culture, fields) for fields in content["notes"])


def essentials(culture: str) -> tuple[Note, ...]:
    """The shipped notes that answer `ESSENTIALS` for a country, in that order and each once. A tradition has none."""
    notes = shipped_notes(culture)
    return tuple(dict.fromkeys(note for name in ESSENTIALS for note in notes if name in note.essentials))


def read_note(culture: str, fields: dict[str, Any]) -> Note:
    """A note from its entry in a shipped file."""
    return Note(culture=culture, **with_tuples(fields))


def with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    """Fields as a note holds them, where YAML gives lists."""
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}


def _content(culture: str) -> bytes:
    return (SHIPPED_FOLDER / f"{culture}.yaml").read_bytes() if culture in shipped_cultures() else b""
