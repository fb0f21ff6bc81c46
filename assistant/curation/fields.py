"""A note or playbook as the fields that a person types, and back."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from assistant.errors import AdabError
from knowledge.errors import NotesError
from knowledge.importing.cultures import country_cell, require_culture
from knowledge.importing.fields import clean
from knowledge.importing.labels import forbids, labelled
from knowledge.importing.playbooks import LISTS, TEXTS, checked_playbook
from knowledge.notes import Note
from knowledge.playbooks.playbook import Playbook

_WORDS = ("text", "topic", "why", "holds_for", "asked")


def note_fields(note: Note) -> dict[str, str]:
    """What a form shows of a note, by field."""
    return {"country": country_cell(note.culture)} | {name: getattr(note, name) for name in _WORDS}


def playbook_fields(note: Note) -> dict[str, str]:
    """A list has one item on each line."""
    fields = asdict(Playbook.from_note(note))
    texts = {name: fields[name] for name in TEXTS}
    lists = {name: "\n".join(fields[name]) for name in LISTS}
    return texts | lists


def typed_note(fields: Mapping[str, Any]) -> Note:
    try:
        culture = require_culture(fields.get("country", ""))
        words: dict[str, Any] = {name: clean(name, fields.get(name, "")) for name in _WORDS}
    except NotesError as error:
        raise AdabError(f"Nothing was saved: {error}") from error
    if not words["text"]:
        raise AdabError("Nothing was saved: the note has no text.")
    if forbids(words["topic"], words["text"]):  # the model never sees the topic
        words["text"] = labelled(words["topic"], words["text"])
    return Note("", culture, **words)


def typed_playbook(fields: Mapping[str, Any]) -> Note:
    try:
        return checked_playbook(fields).as_note()
    except NotesError as error:
        raise AdabError(f"Nothing was saved: {error}") from error
