"""What a tuning run will need, worked out before any weights are loaded."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import torch
from transformers import AutoConfig

from assistant.errors import AdabError
from assistant.models.devices import DTYPES, Precision, choose_device, free_gpu_bytes
from assistant.models.downloads import gigabytes
from assistant.models.huggingface.network import count_parameters
from assistant.models.huggingface.template import Template
from assistant.tuning.branches import ARCHITECTURES
from assistant.tuning.dataset import TrainingData

ROWS_AT_ONCE = 2
"""The fewest with which KTO can estimate its baseline."""
_LIBRARIES = 1.2e9
_LARGE = 1e9
"""Parameters, from which a CPU trains only the top layers."""
_TOP_LAYERS = 6
_RECOMPUTED_LAYERS = 3
"""Recomputing takes about the memory of so many layers' activations."""


@dataclass(frozen=True)
class HardwarePlan:
    device: str
    longest: int
    """Tokens."""
    memory: float
    precision: Precision
    recompute: bool
    """Activations are computed again in the backward pass, because they would not fit."""
    layers: int | None
    """How many are trained, from the top. None is all."""
    cached: bool
    """The others run once for each pair."""

    def __str__(self) -> str:
        needs = f"The longest row has {self.longest:,} tokens. It needs about {gigabytes(self.memory)} ({self.device})"
        return f"{needs}, for the top {self.layers} layers" if self.layers else needs


def plan(name: str, folder: Path, data: TrainingData, layers: int | None = None) -> HardwarePlan:
    config: Any = AutoConfig.from_pretrained(folder)
    template = Template(name, str(folder))
    conversations = (row["prompt"] + answer for row in data.train + data.test for answer in data.answers(row))
    longest = max(len(template.prompt(messages)) for messages in conversations)
    if longest > getattr(config, "max_position_embeddings", longest):
        raise AdabError(
            f"A row has {longest:,} tokens and {name} reads at most {config.max_position_embeddings:,}. No row is cut "
            "short: remove the long ones, or choose another --base."
        )
    parameters = count_parameters(config)
    chosen = choose_device(f"Tuning {name}", _memory(config, parameters, longest, "bf16", _RECOMPUTED_LAYERS))
    device: str = chosen.name
    precision = chosen.precision
    if device == "cpu" and torch.backends.mps.is_available():  # safe here: one thread, and no float64
        device = "mps"
        precision = "fp32"
    free = free_gpu_bytes() if device == "cuda" else psutil.virtual_memory().available
    depth = config.num_hidden_layers
    trained = min(depth, layers or (_TOP_LAYERS if device == "cpu" and parameters > _LARGE else depth))
    top = trained if trained < depth else None
    can_branch = config.model_type in ARCHITECTURES and not getattr(config, "sliding_window", None)
    cached = bool(top) and device == "cpu" and data.method == "dpo" and can_branch
    for recompute in (False, True):
        memory = _memory(config, parameters, longest, precision, _RECOMPUTED_LAYERS if recompute else trained)
        if memory < free:
            return HardwarePlan(device, longest, memory, precision, recompute, top, cached)
    raise AdabError(
        f"Tuning {name} needs about {gigabytes(memory)} and {gigabytes(free)} is free ({device}). Choose a smaller "
        "model with --base, such as HuggingFaceTB/SmolLM2-135M-Instruct, or use a machine with more memory."
    )


def _memory(config: Any, parameters: int, longest: int, precision: Precision, layers_held: int) -> float:
    size = DTYPES[precision].itemsize
    tokens = 2 * ROWS_AT_ONCE * longest
    inner = getattr(config, "intermediate_size", 4 * config.hidden_size)
    layer = tokens * size * (16 * config.hidden_size + 5 * inner)
    logits = 5 * 4 * tokens * config.vocab_size
    return float(_LIBRARIES + 1.1 * parameters * size + logits + layers_held * layer)
