"""One forward pass over the next tokens of several requests, laid end to end, with one shared attention cache."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention as sdpa
from transformers import AttentionInterface

_FAMILIES = ("smollm3", "llama", "qwen2", "qwen3", "mistral")
_NAME = "adab_packed"


def supports(config: Any) -> bool:
    """Whether every layer of the model has plain attention over all earlier tokens."""
    windowed = getattr(config, "sliding_window", None) and getattr(config, "use_sliding_window", True)
    return config.model_type in _FAMILIES and not windowed


@dataclass(frozen=True)
class Stretch:
    tokens: Sequence[int]
    cells: Sequence[int]
    """Where the request's tokens are cached, from its first. The last of them are these tokens'."""
    outputs: int
    """For how many of the last tokens logits are wanted."""


@dataclass(frozen=True)
class _View:
    """What some consecutive tokens attend to."""

    tokens: int
    read: Tensor
    mask: Tensor
    """Has a row for each token and each query head of a key head, since those are computed as further tokens."""


@dataclass(frozen=True)
class _Layout:
    cache: Tensor
    written: Tensor
    views: Sequence[_View]


def _attend(module: Any, query: Tensor, key: Tensor, value: Tensor, _: Any, **options: Any) -> tuple[Tensor, None]:
    layout: _Layout = options["layout"]
    cache, mixed = layout.cache[module.layer_idx], []
    cache[layout.written] = torch.cat([key, value]).permute(2, 0, 1, 3).to(cache.dtype)
    for view, own in zip(layout.views, query.split([view.tokens for view in layout.views], 2), strict=True):
        keys, values = cache.index_select(0, view.read).to(query.dtype).permute(1, 2, 0, 3).split(1)
        grouped = own.reshape(1, key.shape[1], -1, query.shape[3])
        mixed.append(sdpa(grouped, keys, values, view.mask, scale=options["scaling"]).reshape(own.shape))
    return torch.cat(mixed, 2).transpose(1, 2), None


AttentionInterface.register(_NAME, _attend)


class Packed:
    def __init__(self, network: Any, capacity: int) -> None:
        network.set_attn_implementation(_NAME)
        config, self._network = network.config, network
        width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        shape = (config.num_hidden_layers, capacity, 2, config.num_key_value_heads, width)
        self._cache = torch.empty(shape, dtype=torch.bfloat16, device=network.device)
        self._group = config.num_attention_heads // config.num_key_value_heads
        self.capacity = capacity
        self.together = network.device.type != "cpu"
        """Attend in one call for all. That spends arithmetic on other requests' cells, which a CPU cannot spare."""

    @torch.inference_mode()
    def logits(self, stretches: Sequence[Stretch]) -> Sequence[Tensor]:
        """For each stretch, a row of logits for each of its outputs."""
        device = self._cache.device
        positions: list[int] = []
        wanted: list[int] = []
        for stretch in stretches:
            positions += range(len(stretch.cells) - len(stretch.tokens), len(stretch.cells))
            wanted += range(len(positions) - stretch.outputs, len(positions))
        written = torch.tensor([cell for s in stretches for cell in s.cells[-len(s.tokens) :]], device=device)
        groups = [stretches] if self.together else [[stretch] for stretch in stretches]
        views = [self._view(group) for group in groups]
        hidden = self._network.model(
            input_ids=torch.tensor([[token for s in stretches for token in s.tokens]], device=device),
            position_ids=torch.tensor([positions], device=device),
            attention_mask=views[0].mask,  # any mask of four dimensions keeps transformers from building its own
            use_cache=False,
            layout=_Layout(self._cache, written, views),
        ).last_hidden_state[0]
        logits: Tensor = self._network.lm_head(hidden[wanted]).float() if wanted else hidden[:0]
        return list(logits.split([s.outputs for s in stretches]))

    def _view(self, stretches: Sequence[Stretch]) -> _View:
        read, columns = torch.tensor([cell for s in stretches for cell in s.cells]).unique(return_inverse=True)
        mask, row = torch.full((sum(len(s.tokens) for s in stretches), len(read)), -torch.inf), 0
        for stretch, own in zip(stretches, columns.split([len(s.cells) for s in stretches]), strict=True):
            count = len(stretch.tokens)
            mask[row : row + count, own] = torch.full((count, len(own)), -torch.inf).triu(len(own) - count + 1)
            row += count
        device = self._cache.device
        return _View(row, read.to(device), mask.to(device, self._network.dtype).repeat(self._group, 1)[None, None])
