"""Weigh the signals of a breach, on the calibration cases."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from guards.breach import SIGNALS
from guards.checks import Checks, in_context
from guards.training.judge import calibration_cases
from guards.values import Verdict

_FALSE_ALARMS = 0.09
"""The share of passing calibration cases that the limit check may flag. Nearly all of them are written to be hard."""
_OPEN_CAUTION = 0.5
"""Most calibration cases with an unusual limit break it, and most real sentences do not: the fit is too eager."""


def breach_weights(checks: Checks) -> dict[str, float]:
    cases = [case for case in calibration_cases("guard") if case["verdict"] != Verdict.DISRESPECTFUL]
    signals = []
    for case in cases:
        limits = checks.binding(checks.situation(case["turns"]))
        signals.append(checks.breaches.signals(list(in_context(case["reply"])), limits).reshape(-1, len(SIGNALS)))
    broken = np.array([case["verdict"] != Verdict.PASS for case in cases])
    weights = fit_breach(signals, broken)[:-1]
    weights[SIGNALS.index("open")] -= _OPEN_CAUTION
    worst = np.array([(rows @ weights).max(initial=-99) for rows in signals])
    bias = -np.quantile(worst[~broken], 1 - _FALSE_ALARMS)
    return {**dict(zip(SIGNALS, weights.round(3).tolist(), strict=True)), "bias": round(float(bias), 3)}


def fit_breach(cases: Sequence[np.ndarray], broken: np.ndarray) -> np.ndarray:
    """Weights for the signals, then a bias. A case is labelled as a whole, so it scores as its worst sentence."""
    known = np.array([len(rows) > 0 for rows in cases])
    stacked, signs = np.vstack(cases), np.where(broken[known], 1, -1)
    starts = np.cumsum([0, *map(len, cases)])[:-1][known]

    def loss(weights: np.ndarray) -> float:
        worst = np.logaddexp.reduceat(3 * stacked @ weights[:-1], starts) / 3 + weights[-1]
        return float(np.logaddexp(0, -signs * worst).sum() + 0.3 * weights[:-1] @ weights[:-1])

    return np.asarray(minimize(loss, np.full(len(SIGNALS) + 1, 0.3)).x)
