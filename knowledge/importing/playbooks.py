"""An operator's playbooks, as JSON or YAML in the format of the shipped ones."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from knowledge.errors import NotesError
from knowledge.importing.fields import clean
from knowledge.importing.job import Job, heading_key, quote
from knowledge.importing.json_lines import json_values
from knowledge.importing.objects import Pairs
from knowledge.importing.yaml_lists import yaml_values
from knowledge.notes import Note
from knowledge.playbooks.playbook import Playbook

TEXTS = ("problem", "limit", "setting", "opening", "say")
LISTS = ("options", "asked", "then")
_FORMATS = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), json_values),
    **dict.fromkeys((".yaml", ".yml"), yaml_values),
}


def playbook_notes(job: Job) -> Iterator[tuple[str, Note]]:
    """Each with its place in the file."""
    if job.path.suffix.lower() not in _FORMATS:
        raise NotesError(f"The name of a file of playbooks should end in one of {', '.join(_FORMATS)}.")
    for place, value in _FORMATS[job.path.suffix.lower()](job):
        try:
            note = checked_playbook(_fields(value, job)).as_note()
        except NotesError as error:
            job.faults.add(f"{place}: {error}")
            continue
        digest = hashlib.sha256("\n".join((job.source, note.topic, note.text, note.why, note.holds_for)).encode())
        yield place, replace(note, id=f"own-{digest.hexdigest()[:16]}", source=job.source, rank=job.rank)


def checked_playbook(fields: Mapping[str, Any]) -> Playbook:
    """From a text for each of TEXTS, and for each of LISTS a list or a text with one on each line."""
    values: dict[str, Any] = {name: clean(name, _text(name, fields.get(name))) for name in TEXTS}
    for name in LISTS:
        given = fields.get(name)
        lines = given if isinstance(given, list | tuple) else _text(name, given).splitlines()
        cleaned = [clean(name, _text(name, line)) for line in lines]
        values[name] = tuple(filter(None, cleaned))
    if not values["problem"]:
        raise NotesError("the playbook names no problem. Say in a few words what it helps with.")
    if not values["options"]:
        raise NotesError("the playbook has no options. Give at least one thing that the person can do.")
    return Playbook("", **values)


def _fields(value: Any, job: Job) -> dict[str, Any]:
    if not isinstance(value, Pairs):
        raise NotesError('a playbook should be an object with a "problem" and "options".')
    fields = {heading_key(key): item for key, item in value}
    if len(fields) < len(value):
        raise NotesError("a key occurs twice. Keep one.")
    for key in fields.keys() - {*TEXTS, *LISTS, "id"}:
        job.warnings.add(f"{quote(key)} is not imported. A playbook has {', '.join(TEXTS + LISTS)}.")
    return fields


def _text(name: str, value: Any) -> str:
    if not isinstance(value, str | None):
        raise NotesError(f"{quote(name)} should be a text.")
    return value or ""
