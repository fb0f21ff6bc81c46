"""How tuning moved the likelihood of held-out answers. It shows what was learned, not whether replies improved."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
from matplotlib.figure import Figure

from assistant.evaluation.scores import Scores
from assistant.feedback.records import Record
from assistant.models.downloads import Report
from assistant.models.huggingface.template import Template
from assistant.tuning.dataset import TrainingData

Both = tuple[list[torch.Tensor], list[torch.Tensor]]
"""The log-probabilities of the tokens of a row's answers: under the base model, and under the tuned one."""


def compare(held_out: Iterable[Both], data: TrainingData, report: Report) -> Scores:
    """`prefers_chosen` is DPO's own measure: tuning raised the chosen answer's likelihood by more than the other's.

    `likelier_chosen` compares the answers' mean log-probabilities under one model, so the base has a figure too.
    """
    base = []
    tuned = []
    for done, (before, after) in enumerate(held_out, 1):
        base.append(before)
        tuned.append(after)
        report(f"Comparing with the base model: {done} of {len(data.test)}")
    gains = []
    for before, after in zip(base, tuned, strict=True):
        gains.append([float(new.sum() - old.sum()) for old, new in zip(before, after, strict=True)])
    scores = Scores(len(data.test))
    if data.method == "kto":
        right = [(gain > 0) == row["label"] for (gain,), row in zip(gains, data.test, strict=True)]
        scores.share("tuned", "moves_with_label", right)
        return scores
    preferred = [chosen > rejected for chosen, rejected in gains]
    scores.share("tuned", "prefers_chosen", preferred)
    scores.by("prefers_chosen by how", zip((row.get("how", "") for row in data.test), preferred, strict=True))
    longer_wins = 2 * sum(map(_chosen_is_longer, data.train)) >= len(data.train)
    scores.share("length", "prefers_chosen", (_chosen_is_longer(row) == longer_wins for row in data.test))
    for arm, found in (("base", base), ("tuned", tuned)):
        scores.share(arm, "likelier_chosen", (bool(chosen.mean() > rejected.mean()) for chosen, rejected in found))
    return scores


def _chosen_is_longer(row: Record) -> bool:
    return len(row["chosen"][-1]["content"]) > len(row["rejected"][-1]["content"])


def log_p(network: Any, template: Template, prompt: list[Any], answers: Sequence[list[Any]]) -> Both:
    with network.disable_adapter():
        base = [_log_p(network, template, prompt, answer) for answer in answers]
    return base, [_log_p(network, template, prompt, answer) for answer in answers]


@torch.inference_mode()
def _log_p(network: Any, template: Template, prompt: list[Any], answer: list[Any]) -> torch.Tensor:
    said = [*template.encode(answer[-1]["content"]), template.tokenizer.eos_token_id]
    tokens = torch.tensor([template.prompt(prompt) + said], device=network.device)
    logits = network(tokens[:, :-1], logits_to_keep=len(said), use_cache=False).logits[0].float()
    return logits.log_softmax(-1).gather(1, tokens[0, -len(said) :, None])[:, 0].cpu()


def plot(steps: Sequence[Record], scores: Scores, path: Path) -> None:
    figure = Figure((11, 3.4), layout="constrained")
    loss, margin, held_out = figure.subplots(1, 3)
    for axes, key, title in ((loss, "loss", "Loss"), (margin, "rewards/margins", "Reward margin")):
        points = [(step["step"], step[key]) for step in steps if key in step]
        axes.plot(*zip(*points, strict=True), color="#0f766e")
        axes.set(title=title, xlabel="Step")
    shares = {
        f"{arm}: {name.replace('_', ' ')}": (value, *scores.intervals[arm][name])
        for arm, metrics in scores.arms.items()
        for name, value in metrics.items()
    }
    for label, (value, low, high) in shares.items():
        held_out.barh(
            label,
            value,
            xerr=[[max(0, value - low)], [max(0, high - value)]],
            color="#0f766e" if "tuned" in label else "#a8a29e",
        )
    held_out.set(title=f"{scores.n} held-out rows", xlim=(0, 1))
    figure.savefig(path, dpi=110)
