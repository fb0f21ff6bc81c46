"""Fit how far a judge model's opinion should move each check, on the calibration cases."""

import json
import random
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

import numpy as np

from guards.checks.checks import Checks
from guards.checks.judge import UNSURE, Judge, Suspicion
from guards.datafiles import DATA
from guards.reader.questions import read_windows, windows
from guards.text.sentences import in_context
from guards.values import Verdict

_WEIGHTS = (0.25, 0.5, 1.0, 2.0)
_SHIFTS = sorted(np.linspace(-1.5, 1.5, 13), key=abs)
_SHUFFLES = 199
"""A judge must beat its own opinions in this many random orders, which one that guesses does once in 200 times."""


def calibration_cases(name: str, limit: int | None = None) -> list[dict[str, Any]]:
    """All of them, or a seeded sample of `limit`."""
    with (DATA / "calibration" / f"{name}.jsonl").open(encoding="utf-8") as file:
        cases = [json.loads(line) for line in file]
    return cases if limit is None else random.Random(0).sample(cases, min(limit, len(cases)))


def fit_judge(
    checks: Checks, judge: Judge, limit: int | None, report: Callable[[str], None]
) -> dict[str, tuple[float, float]]:
    """The weight and bias of the judge's opinion, for each check that it improves."""
    unsure = [
        (suspicion, truth)
        for suspicion, truth in _labelled_suspicions(checks, limit, report)
        if abs(suspicion.margin) < UNSURE
    ]
    unsure.sort(key=lambda pair: pair[0].check)  # keeps each check's prompt in the engine's cache
    rows: dict[str, list[tuple[float, float, bool]]] = {}
    for done, (suspicion, truth) in enumerate(unsure, 1):
        rows.setdefault(suspicion.check, []).append((suspicion.margin, judge.opinion(suspicion), truth))
        report(f"Asking the judge: {done} of {len(unsure)}")
    return {check: fitted for check, found in rows.items() if (fitted := fit_opinions(*np.array(found).T))}


def fit_opinions(margins: np.ndarray, opinions: np.ndarray, truth: np.ndarray) -> tuple[float, float] | None:
    """The judge's weight and bias. None unless it does better than another threshold would, and better than chance."""
    right, fitted = _best_fit(margins, opinions, truth)
    shuffled = np.random.default_rng(0).permuted(np.tile(opinions, (_SHUFFLES, 1)), axis=1)
    rivals = (_best_fit(margins, useless, truth)[0] for useless in (np.zeros_like(opinions), *shuffled))
    return fitted if all(right > rival for rival in rivals) else None


def _best_fit(margins: np.ndarray, opinions: np.ndarray, truth: np.ndarray) -> tuple[int, tuple[float, float] | None]:
    """The most cases that can be put right while missing no more than the reader does, and the weight and bias."""
    positive = truth.astype(bool)
    centre = float(np.median(opinions))
    caught = (margins[positive] > 0).sum()
    most = 0
    best = None
    for weight, shift in product(_WEIGHTS, _SHIFTS):
        flagged = margins + weight * (opinions - centre) + shift > 0
        right = int((flagged == positive).sum())
        if right > most and flagged[positive].sum() >= caught:
            most = right
            best = (weight, round(float(shift) - weight * centre, 3))
    return most, best


def _labelled_suspicions(
    checks: Checks, limit: int | None, report: Callable[[str], None]
) -> Iterator[tuple[Suspicion, bool]]:
    """Each case's likeliest finding for each check, and whether the case has such a fault."""
    cases = calibration_cases("guard", limit)
    for done, case in enumerate(cases, 1):
        if case["verdict"] != Verdict.DISRESPECTFUL:
            limits = checks.binding(checks.situation(case["turns"]))
            for suspicion, _ in checks.breach_check.suspicions(in_context(case["reply"]), limits)[:1]:
                yield suspicion, case["verdict"] != Verdict.PASS
        if case["verdict"] != Verdict.VIOLATES_CONSTRAINT:
            yield checks.respect_check.suspicions(case["reply"])[0], case["verdict"] != Verdict.PASS
        report(f"Checking the calibration cases: {done} of {len(cases)}")
    for case in calibration_cases("danger", limit):
        danger = checks.danger_check.assess(list(read_windows(checks.reader, windows(case["turns"][-1]))))
        yield danger.suspicion, case["danger"]
