"""`adab eval`, `adab calibrate` and `adab bench`."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.output import AsJson, Progress, out, print_json, print_result, print_scores
from assistant.errors import AdabError

SUITES = {
    "guard": "guard",
    "danger": "guard",
    "advice": "advice",
    "conversations": "conversations",
    "etiquette": "conversations",
    "respect": "respect",
    "refusal": "respect",
    "detection": "knowledge",
    "retrieval": "retrieval",
    "culturalbench": "knowledge",
    "chains": "knowledge",
    "values": "values",
    "adaculturesafe": "scoreboard",
    "engines": "speed",
    "index": "speed",
}
"""Each suite is the function of its name in this module of assistant.evaluation."""


def evaluate(
    suite: Annotated[str, typer.Argument(help=", ".join(SUITES))],
    files: Annotated[list[Path] | None, typer.Argument(help="Cases. Default: the project's own test set.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Use a seeded sample of this many cases.")] = None,
    arms: Annotated[str, typer.Option(help="For example plain,adab. Default: all.")] = "",
    as_json: AsJson = False,
    seed: int = 0,
    folder: Annotated[Path | None, typer.Option("--out", help="Where replies are saved and resumed from.")] = None,
    labels: Annotated[Path | None, typer.Option(help="Answers to the run's to_label.jsonl.")] = None,
    judge_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible server that labels the replies.")] = None,
    replies: Annotated[bool, typer.Option("--replies", help="danger: also write replies to be labelled.")] = False,
    without_context: Annotated[
        int | None, typer.Option(min=0, help="advice: run only this many requests without their context too.")
    ] = None,
    prompts: Annotated[
        int | None, typer.Option(min=0, help="adaculturesafe: this many offensive prompts. Default: as --limit.")
    ] = None,
    generate: Annotated[
        str | None,
        typer.Option(metavar="COUNTRIES", help="adaculturesafe: write the questions from these countries' notes."),
    ] = None,
) -> None:
    """Measure the product."""
    if suite not in SUITES:
        raise AdabError(f"There is no suite named {suite}. The suites: {', '.join(SUITES)}.")
    from assistant.evaluation.run import Run
    from assistant.settings import load_settings

    chosen = [arm.strip() for arm in arms.split(",") if arm.strip()]
    options = (limit, chosen, seed, folder, labels, judge_url, replies, without_context, prompts, generate)
    run = Run(suite, load_settings(), Progress(), files or (), *options)
    scores = getattr(import_module(f"assistant.evaluation.{SUITES[suite]}"), suite)(run)
    saved = {"folder": str(run.folder)} if "folder" in vars(run) else {}
    if as_json:
        print_json({"suite": suite, **vars(scores), **saved})
        return
    print_scores(suite, scores)
    if saved:
        out.print(f"Replies are in {run.folder}")


def calibrate(
    limit: Annotated[int | None, typer.Option(min=1, help="Use a seeded sample of this many cases per file.")] = None,
) -> None:
    """Fit how far the guard trusts the judge: ADAB_JUDGE_MODEL or ADAB_JUDGE_URL, or else the chat model."""
    from assistant import assembly
    from assistant.settings import load_settings
    from guards.checks.judge import Judge, JudgeCalibration
    from guards.training.judge import fit_judge

    settings = load_settings()
    report = Progress()
    checks = assembly.load_cheap_checks(settings, report)
    weights = fit_judge(checks, Judge(assembly.load_judge(settings, report)), limit, report)
    JudgeCalibration(assembly.judge_name(settings), weights).save(path := assembly.calibration_path(settings))
    out.print(
        f"The judge will be asked about: {', '.join(weights) or 'nothing, since it did not help'}. Saved in {path}"
    )


def bench(
    limit: Annotated[int | None, typer.Option(min=1, help="Use only the first prompts, this many.")] = None,
    tokens: Annotated[int, typer.Option(min=8, help="The length of each reply.")] = 150,
    textbook: Annotated[int, typer.Option(min=0, help="Prompts for the slow textbook assembly.")] = 3,
    visitors: Annotated[int, typer.Option(min=0, help="Also compare this many visitors' throughput with one's.")] = 0,
    turns: Annotated[int, typer.Option(min=0, help="Also compare this turn of a conversation with the second.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Measure what the notes and the guard cost in time and memory."""
    from assistant.evaluation.bench import measure
    from assistant.settings import load_settings

    print_result(measure(load_settings(reply_tokens=tokens), limit, textbook, visitors, Progress(), turns), as_json)
