"""A source as a file that can be edited and imported again."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import PurePath

from assistant.curation.curator import Curator
from assistant.curation.spreadsheet import spreadsheet
from assistant.errors import AdabError
from knowledge.importing.cultures import country_cell
from knowledge.importing.playbooks import LISTS, TEXTS
from knowledge.importing.reader import SUFFIXES
from knowledge.notes import Note
from knowledge.own.store import WRITTEN_SOURCE
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS
from knowledge.playbooks.playbook import Playbook

_WIDTHS = {"Country": 20, "Topic": 18, "Text": 70, "Why": 40, "Applies to": 22}
_SAMPLE = (
    Note(
        "",
        "JP",
        "Bring individually wrapped sweets for the team after a trip.",
        "Gifts",
        "It thanks them for covering.",
    ),
    Note("", "JP", "Don't tip in restaurants or taxis.", "Money", "Good service is part of the price."),
    Note("", "DE", "Register your address within two weeks of moving in.", "Housing", holds_for="New residents"),
    Note("", "AE", "Office hours are shorter during Ramadan.", "Work"),
    Note("", "islam", "Ask about prayer times before fixing a long meeting.", "Work"),
)


@dataclass(frozen=True)
class SourceFile:
    name: str
    content: bytes


def sample_workbook() -> SourceFile:
    return SourceFile("sample-notes.xlsx", _workbook(_SAMPLE))


def original_file(curator: Curator, name: str) -> SourceFile:
    origin = curator.sources.get(name).origin
    if (content := curator.sources.records.file(name)) is None:
        raise AdabError(f'The file of "{name}" was not kept. Download its notes instead.')
    return SourceFile(origin.file_name, content)


def current_file(curator: Curator, name: str) -> SourceFile:
    """With her edits and without what she hid: notes as a workbook, playbooks as JSON Lines."""
    cultures = curator.catalogue.cultures()
    if name != WRITTEN_SOURCE and curator.sources.get(name).source.cultures == (PLAYBOOKS,):
        cultures = [PLAYBOOKS]
    notes = (entry.note for entry in curator.catalogue.entries(cultures, source=name) if not entry.change.hidden)
    stem = name.rpartition(".")[0] if PurePath(name).suffix.lower() in SUFFIXES else name
    stem = stem.replace("/", "-").replace("\\", "-")
    if cultures == [PLAYBOOKS]:
        return SourceFile(f"{stem}.jsonl", "".join(map(_playbook_line, notes)).encode())
    return SourceFile(f"{stem}.xlsx", _workbook(notes))


def _workbook(notes: Iterable[Note]) -> bytes:
    rows = ((country_cell(note.culture), note.topic, note.text, note.why, note.holds_for) for note in notes)
    return spreadsheet("Notes", _WIDTHS, rows)


def _playbook_line(note: Note) -> str:
    fields = asdict(Playbook.from_note(note))
    return json.dumps({name: fields[name] for name in TEXTS + LISTS if fields[name]}, ensure_ascii=False) + "\n"
