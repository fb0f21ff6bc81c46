"""`adab values`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.output import AsJson, Progress, err, out, print_result
from assistant.errors import AdabError

commands = typer.Typer()


@commands.command("import")
def import_survey(
    file: Annotated[Path, typer.Argument(help="World Values Survey wave 7 as CSV, zipped or not.")],
    encoding: Annotated[str, typer.Option(help="Default: detected.")] = "",
    as_json: AsJson = False,
) -> None:
    """Import respondents. Importing a file of the same name again replaces it."""
    from assistant.assembly import survey_store
    from assistant.settings import load_settings
    from knowledge.importing.job import Job
    from knowledge.survey.reading import read_respondents

    report = Progress()
    job = Job(file, file.name, encoding=encoding, progress=lambda share: report(f"Reading: {share:.0%}"))
    survey_store(load_settings()).replace(job.source, read_respondents(job))
    for warning in job.warnings.lines():
        err.print(f"Warning: {warning}", style="yellow")
    print_result({"respondents": job.counts.total(), "countries": dict(sorted(job.counts.items()))}, as_json)


@commands.command()
def remove(source: Annotated[str, typer.Argument(help="The name of an imported file.")]) -> None:
    """Remove the respondents of one file."""
    from assistant.assembly import survey_store
    from assistant.settings import load_settings

    store = survey_store(load_settings())
    if source not in (sources := store.sources()):
        raise AdabError(f'"{source}" has not been imported. Imported: {", ".join(sources) or "nothing"}.')
    store.replace(source, ())
    out.print(f"Removed {sources[source]:,} respondents.")


@commands.command()
def summarise(
    country: Annotated[str, typer.Option(help="A name or an ISO code.")],
    limit: Annotated[int | None, typer.Option(min=1, help="At most this many respondents in this run.")] = None,
) -> None:
    """Have the model write respondents' summaries, in place of the codebook's. Run it again to resume."""
    from assistant.assembly import survey_store
    from assistant.curation.summaries import without_summary, write_summaries
    from assistant.models.choose import load_model
    from assistant.settings import load_settings

    settings = load_settings()
    report = Progress()
    store = survey_store(settings)
    respondents = without_summary(store, country)[:limit]
    model = load_model(settings, report)
    with closing(model.engine):
        write_summaries(store, respondents, model, report)
    out.print(f"Wrote {len(respondents):,} summaries.")
