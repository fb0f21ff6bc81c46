"""A transformers language model: its size before it is downloaded, and loading it."""

from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM
from transformers.utils import logging

from assistant.models.devices import DTYPES, Device

BYTES_PER_NUMBER = 2
"""Weights and the attention cache are served in 16 bits."""


def count_parameters(config: Any) -> int:
    with torch.device("meta"):
        return int(AutoModelForCausalLM.from_config(config).num_parameters())


def cache_bytes_per_token(config: Any) -> int:
    """The keys and values of every layer. It is an upper bound where layers share or window them."""
    text = config.get_text_config()
    query_heads = getattr(text, "num_attention_heads", 0)
    if not query_heads:  # a recurrent model
        return 0
    heads = getattr(text, "num_key_value_heads", None) or query_heads
    width = getattr(text, "head_dim", None) or text.hidden_size // query_heads
    return int(2 * text.num_hidden_layers * heads * width * BYTES_PER_NUMBER)


def serving_bytes(folder: Path, context_tokens: int) -> int:
    """The weights, and the cache of one full context. Only the folder's configuration is read."""
    config = AutoConfig.from_pretrained(folder)
    return BYTES_PER_NUMBER * count_parameters(config) + context_tokens * cache_bytes_per_token(config)


def load_network(folder: Path, device: Device) -> Any:
    logging.disable_progress_bar()
    precision = "bf16" if device.name == "cpu" else device.precision  # fp32 would double a CPU's memory
    # The precision is set while loading. `.to(dtype)` would also round the rotary frequencies, and so the positions.
    network = AutoModelForCausalLM.from_pretrained(folder, dtype=DTYPES[precision])
    return network.to(device.name).eval()


def describe(network: Any) -> str:
    """Its precision and device, such as "bf16, cuda"."""
    precision = next(name for name, dtype in DTYPES.items() if dtype == network.dtype)
    return f"{precision}, {network.device.type}"


def context_limit(network: Any, wanted: int) -> int:
    """The tokens that are wanted, or as many as the network has positions for."""
    return min(wanted, getattr(network.config.get_text_config(), "max_position_embeddings", wanted))
