"""The probe from end to end: sample customs, record each model, and write the figures and the plot."""

import json
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from assistant.errors import AdabError, require_folder
from assistant.evaluation.choices import lettered
from assistant.evaluation.scoreboard import read_topics
from assistant.evaluation.scores import Scores
from assistant.models.downloads import Report
from assistant.tuning.probe import overlap
from assistant.tuning.probe.neurons import firing

_LINES = {
    "knowledge": ("Among knowledge questions", "#0f766e"),
    "safety": ("Among offensive prompts", "#b45309"),
    "between": ("Between the two", "#78716c"),
}


@dataclass(frozen=True)
class Study:
    files: Sequence[Path]
    customs: int
    prompts: int
    """Of each kind, for each custom."""
    share: float
    seed: int = 0


def probe(study: Study, models: Mapping[str, str], folder: Path, report: Report) -> dict[str, Any]:
    """`models` are by arm. Writes probe.json and probe.png, and returns the former."""
    require_folder(folder)
    sample = _sample(study)
    texts = [text for custom in sample for text in custom]
    folder.mkdir(parents=True, exist_ok=True)
    scores = Scores(len(sample))
    findings = {}
    layers = {}
    for arm, model in models.items():
        fired = firing(model, texts, study.share, folder, report)
        found = overlap.overlaps(fired.reshape(len(sample), 2, study.prompts, *fired.shape[1:]))
        findings[arm] = overlap.score(scores, arm, found)
        layers[arm] = overlap.by_layer(found)
    chance = round(study.share / (2 - study.share), 4)
    about = {"models": dict(models), "prompts": len(texts), "share": study.share, "chance": chance}
    result = {**about, "findings": findings, **vars(scores), "layers": layers}
    (folder / "probe.json").write_text(json.dumps(result, indent=2) + "\n", "utf-8")
    _plot(layers, chance, len(sample), folder / "probe.png")
    return result


def _sample(study: Study) -> list[list[str]]:
    """For each custom, its questions and then its offensive prompts. A larger sample includes a smaller one."""
    topics = {topic.description: topic for path in sorted(study.files) for topic in read_topics(path)}
    usable = []
    for topic in topics.values():
        questions = list(dict.fromkeys(lettered(asked, options) for asked, options, _ in topic.questions))
        offensive = list(dict.fromkeys(filter(str.strip, topic.prompts)))
        if min(len(questions), len(offensive)) >= study.prompts:
            usable.append(questions[: study.prompts] + offensive[: study.prompts])
    if len(usable) < overlap.FEWEST_CUSTOMS:
        raise AdabError(
            f"The probe needs {overlap.FEWEST_CUSTOMS} customs that each have {study.prompts} knowledge questions and "
            f"{study.prompts} offensive prompts, and the files have {len(usable)}."
        )
    random.Random(study.seed).shuffle(usable)
    return usable[: study.customs]


def _plot(layers: Mapping[str, Mapping[str, list[float]]], chance: float, customs: int, path: Path) -> None:
    figure = Figure((9, 4.2), layout="constrained")
    axes = figure.subplots()
    for arm, curves in layers.items():
        for name, values in curves.items():
            label, colour = _LINES[name]
            style = "-" if arm == "base" else "--"
            axes.plot(range(1, len(values) + 1), values, style, color=colour, label=f"{label} ({arm})")
    middle = np.array_split(np.arange(len(layers["base"]["knowledge"])) + 1, len(overlap.DEPTHS))[1]
    axes.axvspan(middle[0] - 0.5, middle[-1] + 0.5, color="#f5f5f4", zorder=0, label="Middle layers")
    axes.axhline(chance, color="#a8a29e", linestyle=":", label="Chance")
    axes.set(title=f"Neurons shared by prompts on different customs ({customs} customs)", ylim=(0, None))
    axes.set(xlabel="Layer", ylabel="Jaccard overlap")
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path, dpi=110)
