"""What a tuning run will need, worked out before any weights are loaded."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from assistant.downloads import gigabytes
from assistant.errors import AdabError
from assistant.models.template import Template
from assistant.models.transformers_engine import accelerator
from assistant.tuning.dataset import Data

ROWS_AT_ONCE = 2
"""The fewest with which KTO can estimate its baseline."""
_LIBRARIES = 1.2e9


@dataclass(frozen=True)
class Plan:
    device: str
    longest: int
    """Tokens."""
    memory: float
    bf16: bool
    """The hardware has instructions for it. Emulated, it is several times slower than float32."""
    recompute: bool
    """Activations are computed again in the backward pass, because they would not fit."""

    def __str__(self) -> str:
        return f"The longest row has {self.longest:,} tokens. It needs about {gigabytes(self.memory)} ({self.device})"


def plan(name: str, folder: Path, data: Data) -> Plan:
    config: Any = AutoConfig.from_pretrained(folder)
    template, device = Template(name, str(folder)), accelerator() or "cpu"
    longest = max(
        len(template.prompt(row["prompt"] + answer)) for row in data.train + data.test for answer in data.answers(row)
    )
    if longest > getattr(config, "max_position_embeddings", longest):
        raise AdabError(
            f"A row has {longest:,} tokens and {name} reads at most {config.max_position_embeddings:,}. No row is cut "
            "short: remove the long ones, or choose another --base."
        )
    with torch.device("meta"):
        weights = AutoModelForCausalLM.from_config(config).num_parameters()
    bf16 = device == "cuda" or (device == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16")))
    size, tokens = (2 if bf16 else 4), 2 * ROWS_AT_ONCE * longest
    layer = tokens * size * (16 * config.hidden_size + 5 * getattr(config, "intermediate_size", 4 * config.hidden_size))
    fixed = _LIBRARIES + 1.1 * weights * size + 5 * 4 * tokens * config.vocab_size
    free = torch.cuda.mem_get_info()[0] if device == "cuda" else psutil.virtual_memory().available
    for recompute, layers in ((False, config.num_hidden_layers), (True, 3)):
        if (memory := fixed + layers * layer) < free:
            return Plan(device, longest, memory, bf16, recompute)
    raise AdabError(
        f"Tuning {name} needs about {gigabytes(memory)} and {gigabytes(free)} is free ({device}). Choose a smaller "
        "model with --base, such as HuggingFaceTB/SmolLM2-135M-Instruct, or use a machine with more memory."
    )
