"""Whether an adapter still does, once merged and converted for the engine, what it does as it was trained.

Its effect is how it shifts the log-probabilities of a reply's likeliest first tokens, which every engine reports.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import stats

from assistant.evaluation.run import Case, Compute, Run
from assistant.models import adapters, downloads
from assistant.models.devices import choose_device
from assistant.models.engine import Engine, Messages
from assistant.models.huggingface.engine import TransformersEngine
from assistant.models.huggingface.network import load_network, serving_bytes
from assistant.models.huggingface.template import Template
from assistant.tuning.memory import reclaim

PROMPTS = 16
Odds = Sequence[dict[str, float]]
"""For each prompt, the log-probabilities of its likeliest first tokens."""
_ENOUGH = 0.5
_FEWEST_PROMPTS = 3
_OUTCOMES = {"survives": "survives", "lost": "does not survive", "unclear": "may or may not survive"}


def as_served(run: Run, prompts: Sequence[Messages]) -> Odds:
    return [saved["odds"] for saved in run.results("served_odds", prompts, lambda: _asking(run.model.engine))]


def as_trained(run: Run, prompts: Sequence[Messages]) -> Odds:
    """From the run's model in 16 bits. If that is an adapter, it is not merged."""
    name = run.settings.model
    context = run.settings.context_tokens

    def prepare() -> Compute:
        reclaim()
        base = adapters.base_of(name)
        folder = downloads.fetch(base or name, run.report)
        network = load_network(folder, choose_device(name, serving_bytes(folder, context)))
        network = adapters.applied(network, name) if base else network
        return _asking(TransformersEngine(name, Template(name, str(folder)), network, context))

    return [saved["odds"] for saved in run.results("trained_odds", prompts, prepare)]


def _asking(engine: Engine) -> Compute:
    def ask(prompt: Messages) -> Case:
        # Parts of characters decode alike, so the likeliest is written last.
        return {"odds": {token: math.log(p) for token, p in reversed(engine.next_tokens(prompt) or []) if p > 0}}

    return ask


def survival(trained: tuple[Odds, Odds], served: tuple[Odds, Odds]) -> dict[str, Any]:
    """Each pair is the base model's odds and the tuned one's. `kept` is the slope of served shifts on trained ones."""
    shifts = []
    for odds in zip(*trained, *served, strict=True):
        tokens = sorted(set.intersection(*map(set, odds)))
        base, tuned, served_base, served_tuned = (np.array([each[token] for token in tokens]) for each in odds)
        if np.any(tuned != base):
            shifts.append((tuned - base, served_tuned - served_base))
    count = len(shifts)
    if count < _FEWEST_PROMPTS:
        reason = "The adapter's effect could not be followed into the engine: it moved the likeliest tokens of too few "
        return {"outcome": "unclear", "prompts": count, "reason": reason + "prompts, or replaced them altogether."}
    sizes = np.array([meant @ meant for meant, _ in shifts])
    products = np.array([meant @ got for meant, got in shifts])
    kept = float(products.sum() / sizes.sum())
    # A prompt's tokens move together, so the error is taken over prompts.
    error = math.sqrt(count / (count - 1) * ((products - kept * sizes) ** 2).sum()) / sizes.sum()
    spread = float(stats.t.ppf(0.975, count - 1) * error)
    low = kept - spread
    high = kept + spread
    unexplained = sum(((got - kept * meant) ** 2).sum() for meant, got in shifts)
    noise = math.sqrt(unexplained / sizes.sum())
    outcome = "unclear"
    if low > _ENOUGH:
        outcome = "survives"
    elif high < _ENOUGH:
        outcome = "lost"
    return {
        "outcome": outcome,
        "prompts": count,
        "kept": round(kept, 3),
        "interval": [round(low, 3), round(high, 3)],
        "noise": round(noise, 3),
        "reason": f"The adapter's effect {_OUTCOMES[outcome]} in the engine: {kept:.0%} of it is kept ({low:.0%} to "
        f"{high:.0%}), and rounding adds noise of {noise:.0%} of its size.",
    }
