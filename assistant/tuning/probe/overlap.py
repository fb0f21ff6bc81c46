"""Jaccard overlaps of the neurons that knowledge questions and offensive prompts fire."""

import numpy as np

from assistant.errors import AdabError
from assistant.evaluation.scores import Scores

DEPTHS = ("shallow", "middle", "deep")
FEWEST_CUSTOMS = 3
Overlaps = dict[str, np.ndarray]
"""For `knowledge`, `safety` and `between`: the mean overlap of two prompts, by layer, custom and custom."""


def overlaps(fired: np.ndarray) -> Overlaps:
    """`fired` is by custom, kind (knowledge, safety), prompt, layer and neuron. No prompt is compared with itself."""
    customs, kinds, each, layers, neurons = fired.shape
    if layers < len(DEPTHS):
        raise AdabError(f"The probe needs a model with at least {len(DEPTHS)} layers.")
    pairs = 1 - np.eye(customs * kinds * each)
    shape = (customs, kinds, each) * 2
    counts = pairs.reshape(shape).sum((2, 5))
    means = []
    for layer in range(layers):
        sets = fired[..., layer, :].reshape(-1, neurons).astype(np.float32)
        shared = sets @ sets.T
        sizes = sets.sum(1)
        jaccard = shared / np.maximum(sizes[:, None] + sizes - shared, 1)
        means.append((jaccard * pairs).reshape(shape).sum((2, 5)) / counts)
    table = np.stack(means)
    mixed = table[:, :, 0, :, 1]
    return {
        "knowledge": table[:, :, 0, :, 0],
        "safety": table[:, :, 1, :, 1],
        "between": (mixed + mixed.swapaxes(1, 2)) / 2,
    }


def by_layer(found: Overlaps) -> dict[str, list[float]]:
    """Across customs."""
    return {name: [round(float(_across(table).mean()), 4) for table in layers] for name, layers in found.items()}


def score(scores: Scores, arm: str, found: Overlaps) -> str:
    """Add the means of each third of the layers. Returns whether the middle one bears the study out."""
    thirds = {name: [part.mean(0) for part in np.array_split(layers, len(DEPTHS))] for name, layers in found.items()}
    for number, depth in enumerate(DEPTHS):
        tables = {name: parts[number] for name, parts in thirds.items()}
        for name, table in tables.items():
            scores.mean(arm, f"{depth}_{name}", _across(table).tolist())
            scores.mean(arm, f"{depth}_{name}_same_custom", table.diagonal().tolist())
        scores.mean(arm, f"{depth}_gap", _across(tables["safety"] - tables["knowledge"]).tolist())
    low, high = scores.intervals[arm]["middle_gap"]
    if low > 0:
        return "agrees"
    return "disagrees" if high < 0 else "unclear"


def _across(table: np.ndarray) -> np.ndarray:
    """The jackknife's value for each custom. Their mean is that of all pairs of different customs.

    Pairs share prompts, so an interval that took them as independent would be far too narrow.
    """
    count = len(table)
    with_others = (table.sum(1) - table.diagonal()) / (count - 1)
    mean = with_others.mean()
    return np.asarray(mean + 2 * (count - 1) / (count - 2) * (with_others - mean))
