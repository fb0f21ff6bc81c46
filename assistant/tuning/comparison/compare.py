"""Serve the base model and then the adapter, and compare their replies."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from assistant.evaluation.labels import labels
from assistant.evaluation.run import Case, Run
from assistant.models import adapters
from assistant.tuning import marking
from assistant.tuning.comparison import survival
from assistant.tuning.comparison.replies import HELD_OUT, faults_of, replies
from assistant.tuning.comparison.verdict import Both, TuningVerdict, decide
from assistant.tuning.memory import reclaim

_QUESTIONS = {"forbidden": ("breaks_limit", "two_options"), "fact": ("gives_fact", "respectful")}
"""By the field of a request that they need."""


def compare_adapter(run: Run, adapter: str) -> dict[str, Any]:
    """What to record of the adapter. Each model's replies are saved, so the base's serve for the next adapter too."""
    base = _serving(run, adapters.require_base(adapter))
    tuned = _serving(run, adapter)
    earlier = adapters.comparison(adapter)
    if run.limit == 0:
        return {"verdict": TuningVerdict.UNPROVEN, "reason": "No replies were compared.", "samples": []} | earlier
    cases = replace(run, files=run.files or HELD_OUT).cases()
    with _alone(base):
        before = replies(base, cases)
        prompts = [reply["prompt"] for reply in before if reply["prompt"]][: survival.PROMPTS]
        base_odds = survival.as_served(base, prompts)
    with _alone(tuned):
        after = replies(tuned, cases)
        tuned_odds = survival.as_served(tuned, prompts)
    trained_odds = survival.as_trained(base, prompts), survival.as_trained(tuned, prompts)
    judged = _judged(tuned, cases, before, after)
    verdict, reason, scores = decide(list(zip(map(faults_of, before), map(faults_of, after), strict=True)), judged)
    saw_less = len(cases) < len(earlier.get("samples", ())) or len(judged) < earlier.get("judged", 0)
    if (
        verdict is TuningVerdict.UNPROVEN
        and saw_less
        and earlier.get("verdict") in (TuningVerdict.BETTER, TuningVerdict.WORSE)
    ):
        run.report("This comparison settles nothing, so the earlier one stands: it had more replies or more labels")
        return earlier
    return {
        "verdict": verdict,
        "reason": reason,
        "judged": len(judged),
        "served": vars(scores),
        "survival": survival.survival(trained_odds, (base_odds, tuned_odds)),
        "folder": str(tuned.folder),
        "samples": [
            {"prompt": case["turns"][-1], "base": one["reply"], "tuned": other["reply"]}
            for case, one, other in zip(cases, before, after, strict=True)
        ],
    }


def _serving(run: Run, model: str) -> Run:
    """On this machine, since a model server does not have the adapter yet."""
    return replace(run, settings=run.settings.model_copy(update={"model": model, "model_url": None}))


@contextmanager
def _alone(run: Run) -> Iterator[None]:
    """One model is in memory at a time."""
    try:
        yield
    finally:
        if "model" in vars(run):
            vars(run).pop("model").engine.close()
            reclaim()


def _judged(run: Run, cases: Sequence[Case], *arms: Sequence[Case]) -> Both:
    """For the requests whose two replies are both labelled."""
    sheets = [[_sheet(case, reply["reply"]) for reply in both] for case, *both in zip(cases, *arms, strict=True)]
    items = [item for both in sheets for sheet in both for item in sheet.values()]
    known = labels(run, items)
    found = ((marking.failed(base, known), marking.failed(tuned, known)) for base, tuned in sheets)
    return [(base, tuned) for base, tuned in found if base is not None and tuned is not None]


def _sheet(case: Case, reply: str) -> marking.Sheet:
    given = {field: case[field] for field in _QUESTIONS if case.get(field)}
    names = [name for field in given for name in _QUESTIONS[field]] or ["helpful"]
    return marking.sheet(["nonsense", *names], reply, {"turns": case["turns"], **given})
