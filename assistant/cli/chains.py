"""Extract, review and export chains of practice."""

import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.output import AsJson, Progress, out, print_json, print_result
from assistant.errors import AdabError

if TYPE_CHECKING:
    from knowledge.chains.store import ChainStore

_Country = Annotated[str | None, typer.Option(help="A name or an ISO code. Default: all.")]
_Ids = Annotated[list[str] | None, typer.Option(metavar="ID")]


def extract(
    country: Annotated[str, typer.Option(help="A name or an ISO code.")],
    topic: Annotated[list[str] | None, typer.Option(help="A topic or a subtopic. Default: all 65 subtopics.")] = None,
    language: Annotated[str, typer.Option(help="A name or an ISO 639-1 code, or 'native'.")] = "en",
    depth: Annotated[int, typer.Option(min=0, max=3, help="Rounds of expansion.")] = 3,
    branches: Annotated[int, typer.Option(min=1, max=6, help="The most next steps for one action.")] = 6,
    as_json: AsJson = False,
) -> None:
    """Have the model build chains of practice, to wait for `review`. Run it again to resume."""
    from assistant import assembly
    from assistant.curation import extraction
    from assistant.models.choose import load_model
    from assistant.settings import load_settings

    practices = extraction.practices(_code(country) or "", topic or [], language)
    settings = load_settings()
    report = Progress()
    store = assembly.chain_store(settings)
    checks = assembly.load_cheap_checks(settings, report)
    embeddings = assembly.load_embeddings(report)
    model = load_model(settings, report)
    with closing(model.engine):
        extractor = extraction.ChainExtractor(store, model, embeddings, checks, report)
        totals = extractor.extract(practices, depth, branches)
    print_result(totals, as_json)


def review(
    country: _Country = None,
    approve: _Ids = None,
    reject: _Ids = None,
    approve_all: Annotated[
        bool, typer.Option("--approve-all", help="Approve all that wait, but those rejected.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Decide on extracted assertions: one by one in a terminal, otherwise listed, or by id."""
    from knowledge.chains.store import ReviewStatus

    store = _store()
    code = _code(country)
    for decision, ids in ((ReviewStatus.REJECTED, reject or []), (ReviewStatus.APPROVED, approve or [])):
        for key in ids:
            if not store.decide([key], decision):
                raise AdabError(f"There is no assertion {key} to decide on. `adab knowledge review` lists them.")
    if approve_all:
        store.decide((entry.id for entry in store.entries(ReviewStatus.HELD, code)), ReviewStatus.APPROVED)
    held = store.entries(ReviewStatus.HELD, code)
    if as_json:
        return print_json({"held": [{"id": e.id, **vars(e.practice), **e.assertion._asdict()} for e in held]})
    for entry in held:
        out.print(f"{entry.id}  {entry.practice.country}, {entry.practice.subtopic}: {entry.assertion}")
        if sys.stdin.isatty() and not (approve or reject):
            letter = typer.prompt("Approve, reject or skip (a/r/s)", "s").strip().lower()[:1]
            if letter in ("a", "r"):
                store.decide([entry.id], ReviewStatus.APPROVED if letter == "a" else ReviewStatus.REJECTED)
    waiting = store.entries(ReviewStatus.HELD, code)
    approved = store.entries(ReviewStatus.APPROVED, code)
    out.print(f"Waiting: {len(waiting)}. Approved: {len(approved)}.")


def graph(file: Annotated[Path, typer.Argument(help="The GraphML file to write.")], country: _Country = None) -> None:
    """Export the shipped and approved chains as GraphML."""
    from knowledge.chains.chain import SHIPPED_SOURCE
    from knowledge.chains.graph import write_graphml
    from knowledge.chains.store import SOURCE

    store = _store()
    code = _code(country)
    shipped = [
        (c.culture, c.title, c.source, list(c.assertions())) for c in store.chains(code) if c.source == SHIPPED_SOURCE
    ]
    extracted = [(practice.country, practice.subtopic, SOURCE, found) for practice, found in store.approved(code)]
    try:
        out.print(f"Wrote {write_graphml(shipped + extracted, file):,} assertions to {file}")
    except OSError as error:
        raise AdabError(f"Cannot write {file}: {error.strerror}.") from error


def _store() -> "ChainStore":
    from assistant.assembly import chain_store
    from assistant.settings import load_settings

    return chain_store(load_settings())


def _code(country: str | None) -> str | None:
    from knowledge.countries import require_country

    return None if country is None else require_country(country)
