"""`adab feedback`."""

from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from assistant.cli.output import AsJson, Progress, err, out, print_json, print_result
from assistant.errors import AdabError, require_folder

if TYPE_CHECKING:
    from assistant.feedback.store import FeedbackStore

commands = typer.Typer()
_Day = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="A day in UTC, which is included.")]


class Method(StrEnum):
    DPO = "dpo"
    KTO = "kto"


@commands.command()
def export(
    folder: Annotated[Path, typer.Option("--out", help="Receives the rows, the cases and report.json.")],
    method: Annotated[Method, typer.Option("--format")] = Method.DPO,
    origin: Annotated[str, typer.Option(help="Any of person, guard, synthetic.")] = "person,guard",
    country: Annotated[str, typer.Option(help="Only these countries, such as PK,JP.")] = "",
    since: _Day = None,
    until: _Day = None,
    visitor_share: Annotated[float, typer.Option(min=0, max=1, help="The most that one visitor may add.")] = 0.1,
    test_share: Annotated[float, typer.Option(min=0, max=1)] = 0.1,
    with_danger: Annotated[bool, typer.Option("--with-danger", help="Keep danger conversations.")] = False,
    with_last_resort: Annotated[bool, typer.Option("--with-last-resort", help="Keep last-resort answers.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write the votes as training data for TRL, and those that dispute the guard as cases for `adab eval`."""
    from assistant.feedback import examples
    from assistant.feedback.export import Selection
    from assistant.feedback.export import export as write
    from knowledge.countries import require_country

    origins = [name.strip() for name in origin.split(",")]
    if unknown := set(origins) - set(examples.ORIGINS):
        raise AdabError(f"There is no origin '{min(unknown)}'. The origins: {', '.join(examples.ORIGINS)}.")
    codes = [require_country(name) for name in country.split(",") if name.strip()]
    require_folder(folder)
    store = _store()
    selection = Selection(
        format=method,
        origins=origins,
        countries=codes,
        since=since.date() if since else None,
        until=until.date() if until else None,
        visitor_share=visitor_share,
        test_share=test_share,
        with_danger=with_danger,
        with_last_resort=with_last_resort,
    )
    report = write(store, folder, selection, Progress())
    unprinted = () if as_json else ("format", "selection")
    print_result({key: value for key, value in report.items() if key not in unprinted}, as_json)
    for split in (split for split, rows in report["rows"].items() if not rows):
        err.print(f"{split}.jsonl is empty, and the datasets library cannot load an empty file.", style="yellow")


@commands.command()
def refit(
    folder: Annotated[
        Path | None, typer.Argument(metavar="EXPORT", help="An export, whose cases you have read.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Go back to the shipped heads.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show before and after, and keep nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Refit the guard's heads on the false alarms and wrong limits that visitors reported."""
    from assistant.assembly import refitted_heads
    from assistant.settings import load_settings
    from guards.reader.refitted import remove_refitted

    if undo == bool(folder) or (undo and dry_run):
        raise AdabError("Name an export's folder, or give --undo alone.")
    settings = load_settings()
    if folder is None:
        if not remove_refitted(refitted_heads(settings)):
            raise AdabError("There is no refit to undo: the shipped heads are in use.")
        return print_json({"undone": True}) if as_json else out.print("Restart Adab to use the shipped heads.")

    from assistant.tuning.refit import refit_heads

    result = refit_heads(settings, folder, Progress(), dry_run)
    (print_json if as_json else _print_refit)(result)
    if result["refused"]:
        raise AdabError(f"The refit is refused, and the guard is unchanged. {' '.join(result['refused'])}")


def _print_refit(result: dict[str, Any]) -> None:
    counts = result["counts"]
    for metric, (before, total) in counts.get("shipped", {}).items():
        out.print(f"{metric}: {before} of {total} with the shipped heads, {counts['refitted'][metric][0]} refitted")
    if result["too_sure"]:
        out.print(f"Cases not learned from, since the guard is too sure of them: {result['too_sure']}")
    if result["too_few_cases"]:
        out.print(f"Too few cases to refit: {', '.join(result['too_few_cases'])}")
    if result["saved"]:
        out.print(f"Saved in {result['saved']}. Restart Adab to use it. To go back: adab feedback refit --undo")


@commands.command()
def stats(as_json: AsJson = False) -> None:
    """Count the votes."""
    from assistant.feedback.summary import summary

    print_result(summary(_store()), as_json)


@commands.command()
def delete(code: Annotated[str, typer.Argument(help="The deletion code that the visitor was given.")]) -> None:
    """Delete one visitor's votes and corrections."""
    from assistant.feedback.records import visitor_id

    if not (count := _store().delete(visitor_id(code))):
        raise AdabError("Nothing is stored under that code. Check it, or it may have been deleted already.")
    out.print(f"Deleted: {count}. Later exports will not have them.")


@commands.command()
def review(
    approve: Annotated[list[str] | None, typer.Option(metavar="ID")] = None,
    reject: Annotated[list[str] | None, typer.Option(metavar="ID")] = None,
) -> None:
    """List the corrections and better answers that wait, or decide on some."""
    from assistant.feedback.records import Status

    store = _store()
    for status, ids in ((Status.APPROVED, approve or []), (Status.REJECTED, reject or [])):
        for key in ids:
            if not (store.corrections.decide(key, status) or store.decide(key, status)):
                raise AdabError(f"There is no correction or answer with the id {key}.")
    held = [f"{c['id']}\n  Note: {c['note']}\n  Correction: {c['text']}" for c in store.corrections.listed(Status.HELD)]
    held += [
        f"{v['id']}\n  Message: {v['message']}\n  Better answer: {v['better_answer']}\n  Guard: {v['objection']}"
        for v in store.held_answers()
    ]
    out.print(*held or ["Nothing waits for review."], sep="\n")


def _store() -> "FeedbackStore":
    from assistant.feedback.store import FeedbackStore, location
    from assistant.settings import load_settings

    return FeedbackStore(location(load_settings()))
