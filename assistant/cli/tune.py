"""`adab drafts`, `adab tune` and `adab compare`."""

import json
import shutil
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any

import typer

from assistant.cli.feedback import Method
from assistant.cli.output import AsJson, Progress, out, print_json, print_result, print_scores
from assistant.errors import AdabError, require_folder

if TYPE_CHECKING:
    from assistant.settings import Settings
    from assistant.tuning.dataset import TrainingData
    from assistant.tuning.plan import HardwarePlan
    from assistant.tuning.training import Recipe

Labels = Annotated[Path | None, typer.Option(exists=True, dir_okay=False, help="Answers to the run's to_label.jsonl.")]
JudgeUrl = Annotated[str | None, typer.Option(help="An OpenAI-compatible server that labels the replies.")]
_COMPARED = 60


def require_train_extra(*modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise AdabError("This needs the train extra: pip install -c constraints.txt '.[train]'")


def drafts(
    files: Annotated[list[Path] | None, typer.Argument(help="Requests. Default: the project's own.")] = None,
    folder: Annotated[Path | None, typer.Option("--out", help="Default: ADAB_HOME/drafts.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="Use a seeded sample of this many requests.")] = 1000,
    answers: Annotated[int, typer.Option(min=2, max=32, help="How many to sample for each prompt.")] = 4,
    pairs: Annotated[int, typer.Option(min=1, help="The most that one prompt may give.")] = 1,
    labels: Labels = None,
    judge_url: JudgeUrl = None,
    as_json: AsJson = False,
) -> None:
    """Build pairs from the model's own answers, as a stronger model labels them. Run it again to resume."""
    from assistant.evaluation.run import Run
    from assistant.settings import load_settings
    from assistant.tuning.drafts.pairing import build_pairs

    settings = load_settings()
    folder = folder or settings.home / "drafts"
    run = Run("drafts", settings, Progress(), files or (), limit, out=folder, labels=labels, judge_url=judge_url)
    result = build_pairs(run, answers, pairs)
    print_result(result, as_json)
    if result["train"] and not as_json:
        out.print(f"Train on them with: adab tune --data {folder}")


def tune(
    folder: Annotated[
        Path | None, typer.Option("--out", help="The adapter's folder. Default: ADAB_HOME/tuned.")
    ] = None,
    base: Annotated[str | None, typer.Option(help="The model to tune. Default: ADAB_MODEL.")] = None,
    method: Method = Method.DPO,
    data: Annotated[Path | None, typer.Option(help="An export. Default: the stored votes.")] = None,
    synthetic: Annotated[bool | None, typer.Option(help="Add the shipped pairs. Default: unless --data.")] = None,
    write: Annotated[int, typer.Option(min=0, help="Have ADAB_MODEL attempt this many more pairs.")] = 0,
    limit: Annotated[int | None, typer.Option(min=1, help="Train on a seeded sample of this many rows.")] = None,
    epochs: Annotated[float, typer.Option(min=0.01)] = 1,
    learning_rate: Annotated[float, typer.Option(min=0)] = 3e-4,
    layers: Annotated[
        int | None, typer.Option(min=1, help="Train only the top ones. Default: 6 of a large model on a CPU, else all.")
    ] = None,
    activations: Annotated[
        Path | None, typer.Option(help="Keep the lower layers' activations here, for other runs on the same rows.")
    ] = None,
    samples: Annotated[int, typer.Option(min=0, help="Held-out requests that both models answer.")] = _COMPARED,
    labels: Labels = None,
    judge_url: JudgeUrl = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count the rows and estimate the memory.")] = False,
    as_json: AsJson = False,
) -> None:
    """Build pairs, train a LoRA adapter, and compare it with the base model. Run it again to resume."""
    require_train_extra("trl", "matplotlib")
    from assistant.models import downloads
    from assistant.models.adapters import base_of, record
    from assistant.models.default import chosen_model
    from assistant.settings import load_settings
    from assistant.tuning.dataset import ROWS, unfinished
    from knowledge.digests import digest

    settings = load_settings()
    report = Progress()
    folder = folder or settings.home / "tuned"
    base = base or base_of(settings.model) or chosen_model(settings, report)
    require_folder(folder)
    require_folder(activations or folder)
    if base.endswith(".gguf") or base_of(base):
        raise AdabError(f"{base} cannot be tuned. Name a model with safetensors weights in --base.")
    if (local := Path(base).expanduser()).is_dir():
        base = str(local.absolute())
    if not (rows := unfinished(folder, asked := digest([method, str(data), synthetic, write, limit]))):
        rows = _rows(settings, method, data, data is None if synthetic is None else synthetic)
        rows = (_with_written(rows, settings, write, folder) if write and not dry_run else rows).sample(limit)
    rows.check()

    from assistant.evaluation.run import Run
    from assistant.tuning import training
    from assistant.tuning.comparison.compare import compare_adapter
    from assistant.tuning.memory import reclaim
    from assistant.tuning.plan import plan

    files = downloads.fetch(base, report, downloads.SETTINGS if dry_run else downloads.CHECKPOINT)
    needs = plan(base, files, rows, layers)
    report(f"{len(rows.train):,} rows to train on and {len(rows.test):,} held out. {needs}")
    result = {"adapter": str(folder), "base": base, "method": method, "trained_rows": len(rows.train), **vars(needs)}
    if dry_run:
        return print_json(result) if as_json else None
    recipe = training.Recipe(base, epochs, learning_rate, layers=needs.layers)
    training.claim(folder, recipe, rows)
    (folder / ROWS).write_text(json.dumps({"asked": asked, **vars(rows)}), "utf-8")
    record(str(folder), result | _train(recipe, rows, needs, folder, activations, as_json))
    if not activations:
        shutil.rmtree(folder / training.ACTIVATIONS, ignore_errors=True)
    reclaim()
    run = Run("compare", settings, report, limit=samples, labels=labels, judge_url=judge_url)
    result = record(str(folder), compare_adapter(run, str(folder)))
    (folder / ROWS).unlink()
    _print_comparison(result, folder, as_json)


def compare(
    adapter: Annotated[Path, typer.Argument(help="An adapter's folder.")],
    files: Annotated[list[Path] | None, typer.Argument(help="Requests. Default: the project's test sets.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="Use a seeded sample of this many requests.")] = _COMPARED,
    labels: Labels = None,
    judge_url: JudgeUrl = None,
    as_json: AsJson = False,
) -> None:
    """Say whether an adapter answers better or worse than its base model. Run it again to resume."""
    from assistant.evaluation.run import Run
    from assistant.models.adapters import record
    from assistant.settings import load_settings
    from assistant.tuning.comparison.compare import compare_adapter

    run = Run("compare", load_settings(), Progress(), files or (), limit, labels=labels, judge_url=judge_url)
    _print_comparison(record(str(adapter), compare_adapter(run, str(adapter))), adapter, as_json)


def _print_comparison(result: dict[str, Any], adapter: Path, as_json: bool) -> None:
    from assistant.evaluation.scores import Scores
    from assistant.models.adapters import COMPARISON

    if as_json:
        return print_json(result)
    if "served" in result:
        print_scores("Replies, as served", Scores(**result["served"]))
        out.print(result["survival"]["reason"])
    out.print(f"Verdict: {result['verdict']}. {result['reason']}")
    out.print(f"The figures and the replies are in {adapter / COMPARISON}")
    if result["verdict"] == "unproven":
        out.print(f"To settle it: adab compare {adapter}, with --judge-url or --labels, or with a larger --limit")
    if result["verdict"] != "worse":
        out.print(f"Serve it with ADAB_MODEL={adapter}")


def _train(
    recipe: "Recipe", rows: "TrainingData", needs: "HardwarePlan", folder: Path, activations: Path | None, quiet: bool
) -> dict[str, Any]:
    """Returns the steps and the held-out likelihoods. The network ends here, so that the engines get its memory."""
    from assistant.models import downloads
    from assistant.tuning import likelihood, training

    report = Progress()
    weights = downloads.fetch(recipe.base, report)
    trained = training.train(recipe, weights, rows, needs, folder, report, activations)
    scores = likelihood.compare(trained.held_out, rows, report)
    likelihood.plot(trained.steps, scores, folder / "comparison.png")
    if rows.test and not quiet:
        print_scores("Held-out rows", scores)
    return {**vars(scores), "steps": trained.steps}


def _rows(settings: "Settings", method: str, folder: Path | None, synthetic: bool) -> "TrainingData":
    from assistant.feedback import synthetic_pairs
    from assistant.feedback.export import Selection, export
    from assistant.feedback.store import FeedbackStore, location
    from assistant.tuning.dataset import read_export

    with TemporaryDirectory() as scratch:
        if folder is None:
            made = export(FeedbackStore(location(settings)), Path(scratch), Selection(method), Progress())
            Progress()(f"{made['used']:,} of {made['votes']:,} stored votes give rows; `adab feedback export` says why")
        rows = read_export(folder or Path(scratch), method)
    return rows.plus(synthetic_pairs.shipped()) if synthetic else rows


def _with_written(rows: "TrainingData", settings: "Settings", attempts: int, folder: Path) -> "TrainingData":
    from assistant.assembly import load_cheap_checks
    from assistant.feedback import synthetic_pairs
    from assistant.models.choose import load_model
    from assistant.tuning.writing import write_pairs

    report = Progress()
    folder.mkdir(parents=True, exist_ok=True)
    checks = load_cheap_checks(settings, report)
    model = load_model(settings, report)
    with closing(model.engine):
        return rows.plus(synthetic_pairs.rows(write_pairs(model, checks, attempts, folder / "written.jsonl", report)))
