"""The `adab` command. Heavy libraries are imported inside the commands, so that `--help` is instant."""

import io
import logging
import sys
from collections.abc import Sequence

import typer

from assistant.cli import chains, evaluate, feedback, knowledge, messages, probe, serve, tune, values
from assistant.cli.output import err
from assistant.cli.process import tune_process
from assistant.errors import explain

app = typer.Typer(
    help="Advice that a person can follow in their own culture.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    serve.serve,
    messages.ask,
    messages.detect,
    messages.check,
    evaluate.calibrate,
    evaluate.bench,
    tune.drafts,
    tune.tune,
    tune.compare,
    probe.probe,
):
    app.command()(command)
app.command("eval")(evaluate.evaluate)
for subcommand in (messages.search, chains.extract, chains.review, chains.graph):
    knowledge.commands.command()(subcommand)
app.add_typer(
    knowledge.playbook_commands, name="playbooks", help="Find and add to the playbooks.", no_args_is_help=True
)
app.add_typer(values.commands, name="values", help="World Values Survey respondents.", no_args_is_help=True)
app.add_typer(feedback.commands, name="feedback", help="Export, count and delete votes.", no_args_is_help=True)
app.add_typer(
    knowledge.commands, name="knowledge", help="Search and add to the notes and chains.", no_args_is_help=True
)


def main(arguments: Sequence[str] | None = None) -> None:
    tune_process()
    logging.basicConfig(format="%(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows, or an ASCII locale, cannot hold most scripts
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(arguments, prog_name="adab")
    except Exception as error:
        if not (message := explain(error)):
            raise
        err.print(message, style="red")
        sys.exit(1)
