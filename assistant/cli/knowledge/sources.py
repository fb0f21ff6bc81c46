"""List, download, remove and bring back sources, and count the notes."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.knowledge.shared import counted, load_curator, update_index
from assistant.cli.output import AsJson, Progress, out, print_json
from assistant.errors import AdabError

if TYPE_CHECKING:
    from assistant.curation.files import SourceFile

Name = Annotated[str, typer.Argument(metavar="SOURCE", help="A name that `adab knowledge sources` lists.")]
Out = Annotated[Path | None, typer.Option("--out", help="A new file, or a folder. Default: this folder.")]
_DATE = "%Y-%m-%d %H:%M UTC"


def sources(as_json: AsJson = False) -> None:
    """List the imported sources with their dates, and those that `undo` can bring back."""
    known = load_curator().sources
    rows = [
        {
            "name": listed.source.name,
            "notes": listed.source.notes,
            "cultures": listed.source.cultures,
            "imported_at": listed.origin.imported_at and listed.origin.imported_at.isoformat(),
            "file": listed.origin.file_name,
        }
        for listed in known.listed()
    ]
    copies = known.records.copies()
    if as_json:
        kept = [
            {
                "name": copy.name,
                "notes": copy.size,
                "replaced_by": copy.successor,
                "ended_at": copy.ended_at.isoformat(),
            }
            for copy in copies
        ]
        return print_json({"sources": rows, "copies": kept})
    for listed in known.listed():
        date = listed.origin.imported_at.strftime(_DATE) if listed.origin.imported_at else "before dates were kept"
        out.print(f"{listed.source.name}: {counted(listed.source.notes)}, imported {date}")
    if not rows:
        out.print("No source is in use.")
    for copy in copies:
        end = f'replaced by "{copy.successor}"' if copy.successor else "removed"
        out.print(f"Kept for an undo: {copy.name}, {counted(copy.size)}, {end} {copy.ended_at.strftime(_DATE)}")


def download(
    source: Name,
    original: Annotated[bool, typer.Option("--original", help="The file as it was imported.")] = False,
    to: Out = None,
) -> None:
    """Write a source as it is served, with your edits, to a file that can be imported again."""
    from assistant.curation.files import current_file, original_file

    _write((original_file if original else current_file)(load_curator(), source), to)


def sample(to: Out = None) -> None:
    """Write a sample workbook to fill in."""
    from assistant.curation.files import sample_workbook

    _write(sample_workbook(), to)


def remove(source: Name) -> None:
    """Remove one imported source. `undo` brings it back."""
    removed = load_curator().sources.remove(source)
    out.print(f'Removed "{source}" ({counted(removed.notes)}).')


def undo(source: Annotated[str, typer.Argument(help="Its old or new name. Default: the latest change.")] = "") -> None:
    """Bring back a source as it was before it was last replaced or removed."""
    known = load_curator().sources
    copies = [copy for copy in known.records.copies() if not source or source in (copy.name, copy.successor)]
    if not copies:
        raise AdabError("There is nothing to undo. `adab knowledge sources` lists the copies that are kept.")
    plan = known.undo(copies[0])
    ending = "".join(f', in place of "{old.name}"' for old in plan.replaced)
    out.print(f'Brought back "{plan.source}" ({counted(copies[0].size)}){ending}.')
    update_index(plan.differences)


def forget(source: Name) -> None:
    """Delete for good the copies of a source that `undo` could bring back."""
    records = load_curator().sources.records
    copies = [copy for copy in records.copies() if source in (copy.name, copy.successor)]
    if not copies:
        raise AdabError(f'No copy of "{source}" is kept.')
    for copy in copies:
        records.delete_copy(copy.id)
        out.print(f'Deleted a copy of "{copy.name}" ({counted(copy.size)}).')


def stats(as_json: AsJson = False) -> None:
    """Count the notes by country, tradition and source."""
    from assistant.assembly import chain_store, own_notes
    from assistant.settings import load_settings
    from knowledge.notes import SHIPPED_SOURCE, is_country
    from knowledge.own.store import note_counts
    from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS

    settings = load_settings()
    own = own_notes(settings, Progress())
    counts = note_counts(own)
    imported = {known.name: known.notes for known in own.sources()}
    total = sum(counts.values())
    chains = len(chain_store(settings).chains())
    countries = {culture: n for culture, n in counts.items() if is_country(culture)}
    traditions = {culture: n for culture, n in counts.items() if not is_country(culture)}
    by_source = {SHIPPED_SOURCE: total + own.counts().get(PLAYBOOKS, 0) - sum(imported.values())} | imported
    if as_json:
        print_json(
            {"notes": total, "countries": countries, "chains": chains, "traditions": traditions, "sources": by_source}
        )
        return
    out.print(f"{counted(total)} and {chains:,} chains")
    for title, group in (("Countries", countries), ("Traditions", traditions), ("Sources", by_source)):
        listed = ", ".join(f"{name} {count:,}" for name, count in group.items())
        out.print(f"{title} ({len(group)}): {listed or 'none'}")


def _write(file: "SourceFile", to: Path | None) -> None:
    path = to or Path()
    if path.is_dir():
        path /= file.name
    if path.suffix.lower() != Path(file.name).suffix.lower():
        raise AdabError(f"Give --out a name that ends in {Path(file.name).suffix}, which is the file's format.")
    try:
        with path.open("xb") as written:
            written.write(file.content)
    except OSError as error:
        raise AdabError(f"Cannot write {path}: {error.strerror}. Give another --out.") from error
    out.print(f"Wrote {path}.")
