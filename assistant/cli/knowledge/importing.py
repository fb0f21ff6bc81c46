"""Import a file of notes or playbooks."""

import shlex
from collections.abc import Iterator
from dataclasses import replace as with_fields
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.knowledge.import_report import print_as_json, print_as_text
from assistant.cli.knowledge.shared import load_curator, update_index
from assistant.cli.output import AsJson, Progress, err
from assistant.errors import AdabError

if TYPE_CHECKING:
    from assistant.curation.sources import Sources
    from knowledge.importing import Job, Revision, WhichColumnError
    from knowledge.notes import Note

Source = Annotated[str | None, typer.Option(help="The name shown in answers. Default: the file's name.")]
Encoding = Annotated[str, typer.Option(help="A text file's encoding, such as cp1250. Default: detected.")]
Replace = Annotated[str, typer.Option(metavar="SOURCE", help="A source that this file takes the place of.")]
Add = Annotated[bool, typer.Option("--add", help="Keep a source that this file looks like a revision of.")]
DropEdits = Annotated[bool, typer.Option("--drop-edits", help="Where the file rewords what you changed, use the file.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Check and preview the file; change nothing.")]

_FIRST_NOTES = 5
_LISTED_CHANGES = 200


def import_notes(
    file: Annotated[Path, typer.Argument(help="A workbook, Word, PDF, CSV, TSV, JSON Lines, YAML or Markdown.")],
    source: Source = None,
    mapping: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="FIELD=HEADING", help="The column for country, text, topic, why or holds_for."),
    ] = None,
    country: Annotated[str, typer.Option(help="The country or tradition of notes that name none.")] = "",
    skip: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A sheet or section to leave out.")] = None,
    section: Annotated[
        list[str] | None, typer.Option(metavar="NAME=COUNTRY", help="The country of a sheet or section.")
    ] = None,
    afresh: Annotated[bool, typer.Option("--afresh", help="Forget the choices of the last import.")] = False,
    encoding: Encoding = "",
    replace: Replace = "",
    add: Add = False,
    drop_edits: DropEdits = False,
    bulk: Annotated[bool, typer.Option("--bulk", help="Rank these notes below the shipped ones.")] = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Import your own notes. Importing a source again replaces it."""
    from knowledge.importing import Job, parse_mapping
    from knowledge.notes import Rank

    sources = load_curator().sources
    job = Job(
        file,
        _name(file, source),
        mapping=parse_mapping(mapping or ()),
        country=country,
        rank=Rank.BULK if bulk else Rank.OWN,
        encoding=encoding,
        skipped=skip or [],
        sections=_sections(section or []),
    )
    if not afresh:
        job = _with_remembered(job, sources, replace)
    _import(job, sources, replace, add, drop_edits, dry_run, as_json)


def import_playbooks(
    file: Annotated[Path, typer.Argument(help="JSON Lines, JSON or YAML.")],
    source: Source = None,
    encoding: Encoding = "",
    replace: Replace = "",
    add: Add = False,
    drop_edits: DropEdits = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Import your own playbooks as a source. Importing it again replaces it."""
    from knowledge.importing import Job

    job = Job(file, _name(file, source), encoding=encoding, playbooks=True)
    _import(job, load_curator().sources, replace, add, drop_edits, dry_run, as_json)


def _name(file: Path, source: str | None) -> str:
    return file.name if source is None else source.strip()


def _sections(pairs: list[str]) -> dict[str, str]:
    sections = {}
    for pair in pairs:
        name, _, place = pair.rpartition("=")
        if not (name.strip() and place.strip()):
            raise AdabError(f'"{pair}" in --section should be NAME=COUNTRY.')
        sections[name.strip()] = place.strip()
    return sections


def _with_remembered(job: "Job", sources: "Sources", replacing: str) -> "Job":
    """Each choice that is not given is as it was for the source's last file."""
    earlier = vars(sources.remembered(job.source, replacing))
    recalled = {name: choice for name, choice in earlier.items() if choice and not getattr(job, name)}
    job = with_fields(job, remembered=frozenset(recalled), **recalled)
    if recalled:
        job.notices.add("It is read with the choices of the last import. Give --afresh to forget them.")
    return job


def _import(
    job: "Job", sources: "Sources", replacing: str, add: bool, drop_edits: bool, dry_run: bool, as_json: bool
) -> None:
    from assistant.curation.sources import staging

    if replacing and add:
        raise AdabError("Give --replace or --add, not both.")
    if replacing:
        sources.get(replacing)
    first: list[Note] = []
    with staging(job.source, _read(job, first)) as staged:
        if not (replacing or add) and (revised := sources.revised(staged)):
            if not dry_run:
                raise AdabError(f"Nothing was imported. {_doubt(job, revised)}")
            job.warnings.add(_doubt(job, revised))
        plan = sources.plan(staged, replacing, _LISTED_CHANGES)
        if not dry_run:
            sources.commit(plan, job, drop_edits=drop_edits)
    for move in plan.conflicts:
        if not (drop_edits and move.reworded):
            job.warnings.add(move.warning)
    for notice in job.notices.lines():
        err.print(f"Notice: {notice}", style="dim")
    for warning in job.warnings.lines():
        err.print(f"Warning: {warning}", style="yellow")
    print_report = print_as_json if as_json else print_as_text
    print_report(job, plan, first, dry_run)
    if not dry_run:
        # Unchanged cultures too, so that running the command again finishes an interrupted indexing.
        update_index(plan.differences)


def _doubt(job: "Job", revised: "Revision") -> str:
    return (
        f'"{job.source}" looks like a revision of "{revised.source.name}": {revised.reason}. '
        f"Give --replace {shlex.quote(revised.source.name)} to serve it in that one's place, or --add to serve both."
    )


def _ask(question: "WhichColumnError") -> str:
    from knowledge.importing.job import quote

    lines = [f"{question} Choose{' each that visitors may read' if question.field == 'text' else ' one'}:"]
    for choice in question.choices:
        example = f"  (as in {quote(choice.cells[0])})" if choice.cells else ""
        lines.append(f"--map {question.field}={shlex.quote(' '.join(choice.heading.split()))}{example}")
    return "\n    ".join(lines)


def _read(job: "Job", first: list["Note"]) -> Iterator["Note"]:
    """The file's notes, with progress shown. The first few are also put in `first`."""
    from rich import progress

    from knowledge.importing import WhichColumnError, read_notes

    with progress.Progress(console=err, transient=True, disable=not err.is_terminal) as bar:
        task = bar.add_task("Reading", total=1)
        report = Progress()

        def show(share: float) -> None:
            if err.is_terminal:
                bar.update(task, completed=share)
            elif share < 1:
                report(f"Reading: {share:.0%}")

        job.progress = show
        notes = read_notes(job)
        try:
            first += islice(notes, _FIRST_NOTES)
            yield from first
            yield from notes
        except WhichColumnError as question:
            raise AdabError(f"Nothing was imported from {job.path}.\n  {_ask(question)}") from question
