"""Run a network's linear layers in 8-bit integers, through the kernels that ship with torch on x86.

A language model's activations have a few very large channels, which would use up the integers' range. Both
activations and weights are first turned by the same Hadamard matrix, which spreads those channels out and leaves
their product as it was.
"""

import math
import platform
import warnings
from collections.abc import Callable, Sequence
from functools import cache

import torch
from scipy.linalg import hadamard
from torch import Tensor, nn

_SAME_INPUT = (("q_proj", "k_proj", "v_proj"), ("gate_proj", "up_proj"))
_BLOCK, _ROWS = 128, 128
_LEVELS = 63
"""Activations get 7 bits: without VNNI instructions, the sum of two 8-bit products can overflow."""


def available() -> bool:
    return platform.machine().lower() in ("x86_64", "amd64") and bool(torch.backends.mkldnn.is_available())


@cache
def _rotation(width: int) -> Tensor:
    size = math.gcd(width, _BLOCK)
    signs = torch.randint(2, (size, 1), generator=torch.Generator().manual_seed(0)) * 2 - 1
    return signs * torch.tensor(hadamard(size), dtype=torch.float32) / math.sqrt(size)


def _rotated(rows: Tensor) -> tuple[Tensor, Tensor]:
    """The turned rows, and the largest magnitude in each."""
    rotation = _rotation(rows.shape[-1])
    turned = (rows.reshape(-1, len(rotation)).float() @ rotation).view(-1, rows.shape[-1])
    return turned, turned.abs().amax(1, keepdim=True).clamp_min_(1e-12)


Product = Callable[[Tensor], Tensor]
"""Multiplies rows of at most _LEVELS in magnitude, which it may overwrite, by the weights."""


def onednn(weights: Tensor, scales: Tensor) -> Product:
    packed = torch.ops.onednn.qlinear_prepack(weights, [8, weights.shape[1]])
    zeros = torch.zeros(len(scales), dtype=torch.long)
    rest: tuple[object, ...] = (packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], "")
    multiply = torch.ops.onednn.qlinear_pointwise.default
    return lambda rows: multiply(rows.add_(_LEVELS + 1.5).to(torch.uint8), 1.0, _LEVELS + 1, *rest)


def fbgemm(weights: Tensor, scales: Tensor) -> Product:
    zeros = torch.zeros(len(scales), dtype=torch.long)
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # torch means to drop quantised tensors
        packed = torch.ops.quantized.linear_prepack(
            torch._make_per_channel_quantized_tensor(weights, scales.double(), zeros, 0), None
        )
    multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default
    return lambda rows: multiply(rows, 1.0, _LEVELS + 1, packed)


def _fastest() -> Callable[[Tensor, Tensor], Product]:
    """Without VNNI instructions, oneDNN is two to five times slower than FBGEMM for a few rows at a time."""
    offered = torch.cpu.get_capabilities()
    usable = offered.get("avx2") and hasattr(torch, "_make_per_channel_quantized_tensor")
    return fbgemm if usable and not (offered.get("avx512_vnni") or offered.get("avx_vnni")) else onednn


class Int8Linear(nn.Module):
    """The outputs of one or more layers that read the same input, side by side."""

    def __init__(self, layers: Sequence[nn.Linear]) -> None:
        super().__init__()
        self.widths = [layer.out_features for layer in layers]
        weights = torch.empty(sum(self.widths), layers[0].in_features, dtype=torch.int8)
        scales, done = torch.empty(len(weights)), 0
        for rows in (rows for layer in layers for rows in layer.weight.detach().split(_ROWS)):
            turned, peak = _rotated(rows)
            weights[done : done + len(rows)] = turned.mul_(127 / peak).round_()
            scales[done : done + len(rows)] = peak[:, 0] / (127 * _LEVELS)
            done += len(rows)
        self._product = _fastest()(weights, scales)
        self._bias = None if layers[0].bias is None else torch.cat([layer.bias.detach().float() for layer in layers])

    def forward(self, inputs: Tensor) -> Tensor:
        turned, peak = _rotated(inputs)
        outputs = self._product(turned.mul_(_LEVELS / peak)).mul_(peak)
        return (outputs if self._bias is None else outputs.add_(self._bias)).view(*inputs.shape[:-1], -1)


class _Part(nn.Module):
    """One of several layers that are computed together. The first to see an input computes for all."""

    def __init__(self, whole: Int8Linear, index: int, latest: list[Tensor]) -> None:
        super().__init__()
        self._whole, self._index, self._latest = whole, index, latest

    def forward(self, inputs: Tensor) -> Tensor:
        if not self._latest or self._latest[-1] is not inputs:
            self._latest[:] = [*self._whole(inputs).split(self._whole.widths, -1), inputs]
        outputs = self._latest[self._index]
        if self._index == len(self._whole.widths) - 1:
            self._latest.clear()
        return outputs


class _Rows(nn.Module):
    """An embedding table that stays at the size it was stored in. It is a copy, so that the file is unmapped."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self._table = table

    def forward(self, tokens: Tensor) -> Tensor:
        return self._table[tokens].float()


def quantise(network: nn.Module) -> None:
    """In place. Whatever is not a linear layer or an embedding then runs in float32."""
    for module in list(network.modules()):
        for names in (names for names in _SAME_INPUT if all(hasattr(module, name) for name in names)):
            whole = Int8Linear([getattr(module, name) for name in names])
            latest: list[Tensor] = []
            for index, name in enumerate(names):
                setattr(module, name, _Part(whole, index, latest))
        for name, child in list(module.named_children()):
            if isinstance(child, nn.Linear):
                setattr(module, name, Int8Linear([child]))
            elif isinstance(child, nn.Embedding):
                setattr(module, name, _Rows(child.weight.detach().clone()))
    network.float()
