"""What the commands on notes, playbooks and sources have in common."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from assistant.cli.output import Progress, out, print_json
from assistant.errors import AdabError
from knowledge.errors import NotesError

if TYPE_CHECKING:
    from assistant.curation.catalogue import CatalogueEntry
    from assistant.curation.curator import Curator

Id = Annotated[str, typer.Argument(metavar="ID", help="As `list` or an answer's sources give it.")]
Words = Annotated[str, typer.Argument(help="A word, an id or a question. Default: all.", show_default=False)]
State = Annotated[str, typer.Option(help="Only those that are shipped, own, added, edited, hidden or corrected.")]
FromSource = Annotated[str, typer.Option(help="Only those of this source.")]
Most = Annotated[int, typer.Option(min=1, help="How many to print.")]


def load_curator() -> "Curator":
    from assistant import assembly
    from assistant.feedback.store import FeedbackStore, location
    from assistant.settings import load_settings

    settings = load_settings()
    return assembly.load_curator(settings, FeedbackStore(location(settings)), Progress())


def given(**fields: str | list[str] | None) -> dict[str, Any]:
    """The options that were on the command line."""
    return {name: value for name, value in fields.items() if value is not None}


def print_found(entries: Sequence["CatalogueEntry"], most: int, as_json: bool) -> None:
    if as_json:
        return print_json({"found": len(entries), "notes": [described(entry) for entry in entries[:most]]})
    for entry in entries[:most]:
        out.print(f"{entry.id}  [{', '.join(entry.states)}]  {entry.source}")
        out.print("  " + " / ".join(filter(None, (entry.note.culture, entry.note.topic))), end=": ")
        out.print(entry.note.full_text.replace("\n", "\n    "))
    out.print(f"{min(most, len(entries)):,} of {len(entries):,} found.")


def described(entry: "CatalogueEntry") -> dict[str, Any]:
    """A note or playbook as `--json` prints it."""
    from assistant.curation.fields import note_fields, playbook_fields
    from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS

    note = entry.note
    fields = playbook_fields(note) if note.culture == PLAYBOOKS else note_fields(note) | {"country": note.culture}
    result = {"id": entry.id, **fields, "source": entry.source, "states": entry.states}
    return result | ({"original": entry.original.full_text} if entry.original and entry.original != note else {})


def update_index(cultures: Iterable[str]) -> None:
    from assistant.assembly import load_index
    from assistant.settings import load_settings

    report = Progress()
    try:
        index = load_index(load_settings(), report)
        for culture in sorted(cultures):
            index.prepare(culture, report)
    except (AdabError, NotesError) as error:
        raise AdabError(
            f"The notes are saved and will be indexed on first use. Indexing now failed: {error}"
        ) from error


def counted(count: int, noun: str = "note") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
