"""A language model's second opinion, asked only when the cheap signals are unsure."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage, SystemMessage

from guards.datafiles import DATA, FORMAT, GuardDataError, read_yaml

UNSURE = 1.5
"""A margin closer to zero than this is worth a second opinion."""
_SAID_YES = 2.0
"""The log-odds that a bare Yes stands for, from a model that gives no probabilities."""


@dataclass(frozen=True)
class Suspicion:
    """One yes-or-no question of the guard, with the cheap signals' answer."""

    check: str
    margin: float
    """Log-odds above the threshold: positive means a finding."""
    user: str
    sentence: str = ""


@dataclass(frozen=True)
class JudgeCalibration:
    """How far one model's opinion moves each check's margin."""

    model: str
    weights: Mapping[str, tuple[float, float]]
    """For each check: the weight of the model's log-odds, and a bias. A check that is missing is not asked."""

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_text(json.dumps({"format": FORMAT, "model": self.model, "weights": self.weights}), "utf-8")
        partial.replace(path)

    @classmethod
    def load(cls, path: Path, model: str) -> "JudgeCalibration":
        stored = read_yaml(path)
        if stored.get("model") != model:
            raise GuardDataError(f"{path} was made for {stored.get('model')}, not {model}. Run `adab calibrate`.")
        return cls(model, {check: (float(w), float(b)) for check, (w, b) in stored["weights"].items()})


class Judge:
    def __init__(self, model: BaseChatModel, calibration: JudgeCalibration | None = None) -> None:
        self._model = model
        self._calibration = calibration
        self._prompts = read_yaml(DATA / "judge.yaml")

    def settle(self, suspicion: Suspicion) -> float:
        """The margin after a second opinion, if one is called for."""
        if not self._calibration or suspicion.check not in self._calibration.weights or abs(suspicion.margin) >= UNSURE:
            return suspicion.margin
        weight, bias = self._calibration.weights[suspicion.check]
        return suspicion.margin + weight * self.opinion(suspicion) + bias

    def opinion(self, suspicion: Suspicion) -> float:
        """The model's log-odds of Yes. Without probabilities, its word counts as a fixed amount."""
        prompt = self._prompts[suspicion.check]
        case = prompt["case"].format(user=_quoted(suspicion.user), sentence=_quoted(suspicion.sentence))
        messages = [SystemMessage(prompt["task"].strip()), HumanMessage(case.strip())]
        model: Any = self._model
        if hasattr(model, "probabilities") and (p := model.probabilities(messages, ["Yes", "No"])):
            return math.log((p["Yes"] + 1e-3) / (p["No"] + 1e-3))
        word = self._model.invoke(messages, max_tokens=3, temperature=0).text.strip(" \n*").lower()
        if word.startswith("yes"):
            return _SAID_YES
        return -_SAID_YES if word.startswith("no") else 0.0


def _quoted(text: str) -> str:
    return json.dumps(text.strip(), ensure_ascii=False)
