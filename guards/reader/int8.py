"""Run a network's linear layers in 8-bit integers, through the kernels that ship with torch.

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
_BLOCK = 64
_ROWS_AT_ONCE = 128
_LEVELS = 63
"""Activations get 7 bits: without VNNI instructions, the sum of two 8-bit products can overflow."""

Product = Callable[[Tensor], Tensor]
"""Multiplies rows of at most _LEVELS in magnitude, which it may overwrite, by the weights."""
Kernel = Callable[[Tensor, Tensor], Product]
"""Takes 8-bit weights, and a scale for each of their rows."""


def onednn(weights: Tensor, scales: Tensor) -> Product:
    packed = torch.ops.onednn.qlinear_prepack(weights, [8, weights.shape[1]])
    zeros = torch.zeros(len(scales), dtype=torch.long)
    rest: tuple[object, ...] = (packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], "")
    multiply = torch.ops.onednn.qlinear_pointwise.default
    return lambda rows: multiply(rows.add_(_LEVELS + 1.5).to(torch.uint8), 1.0, _LEVELS + 1, *rest)


def fbgemm(weights: Tensor, scales: Tensor) -> Product:
    packed = _packed(weights, scales, "fbgemm")
    multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default
    return lambda rows: multiply(rows, 1.0, _LEVELS + 1, packed)


def qnnpack(weights: Tensor, scales: Tensor) -> Product:
    packed = _packed(weights, scales, "qnnpack")
    return lambda rows: torch.ops.quantized.linear_dynamic(rows, packed)


def _packed(weights: Tensor, scales: Tensor, engine: str) -> object:
    zeros = torch.zeros(len(scales), dtype=torch.long)
    chosen = torch.backends.quantized.engine
    torch.backends.quantized.engine = engine
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # torch means to drop quantised tensors
            quantised = torch._make_per_channel_quantized_tensor(weights, scales.double(), zeros, 0)
            return torch.ops.quantized.linear_prepack(quantised, None)
    finally:
        if chosen != "none":
            torch.backends.quantized.engine = chosen


def fastest() -> Kernel:
    """Without VNNI instructions, oneDNN is two to five times slower than FBGEMM for a few rows at a time."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return qnnpack
    offered = torch.cpu.get_capabilities()
    has_vnni = offered.get("avx512_vnni") or offered.get("avx_vnni")
    return fbgemm if offered.get("avx2") and not has_vnni else onednn


@cache
def _rotation(width: int) -> Tensor:
    size = math.gcd(width, _BLOCK)
    signs = torch.randint(2, (size, 1), generator=torch.Generator().manual_seed(0)) * 2 - 1
    return signs * torch.tensor(hadamard(size), dtype=torch.float32) / math.sqrt(size)


def _rotated(rows: Tensor) -> tuple[Tensor, Tensor]:
    """The turned rows, and the largest magnitude in each."""
    rotation = _rotation(rows.shape[-1])
    turned = (rows.reshape(-1, len(rotation)).float() @ rotation).view(-1, rows.shape[-1])
    peak = torch.maximum(turned.amax(1, keepdim=True), -turned.amin(1, keepdim=True))
    return turned, peak.clamp_min_(1e-12)


class Int8Linear(nn.Module):
    """The outputs of one or more layers without biases that read the same input, side by side."""

    def __init__(self, matrices: Sequence[Tensor], kernel: Kernel) -> None:
        super().__init__()
        self.widths = [len(matrix) for matrix in matrices]
        weights = torch.empty(sum(self.widths), matrices[0].shape[1], dtype=torch.int8)
        scales = torch.empty(len(weights))
        done = 0
        blocks = (rows for matrix in matrices for rows in matrix.detach().split(_ROWS_AT_ONCE))
        for rows in blocks:
            turned, peak = _rotated(rows)
            weights[done : done + len(rows)] = turned.mul_(127 / peak).round_()
            scales[done : done + len(rows)] = peak[:, 0] / (127 * _LEVELS)
            done += len(rows)
        self._product = kernel(weights, scales)

    def forward(self, inputs: Tensor) -> Tensor:
        turned, peak = _rotated(inputs)
        return self._product(turned.mul_(_LEVELS / peak)).mul_(peak).view(*inputs.shape[:-1], -1)


class _FusedLayer(nn.Module):
    """One of several layers that are computed together. The first to see an input computes for all."""

    def __init__(self, whole: Int8Linear, index: int, latest: list[Tensor]) -> None:
        super().__init__()
        self._whole = whole
        self._index = index
        self._latest = latest

    def forward(self, inputs: Tensor) -> Tensor:
        if not self._latest or self._latest[-1] is not inputs:
            self._latest[:] = [*self._whole(inputs).split(self._whole.widths, -1), inputs]
        outputs = self._latest[self._index]
        if self._index == len(self._whole.widths) - 1:
            self._latest.clear()
        return outputs


def quantise(network: nn.Module, kernel: Kernel) -> None:
    """Replace the network's linear layers, in place."""
    for module in list(network.modules()):
        for names in _SAME_INPUT:
            if not all(hasattr(module, name) for name in names):
                continue
            whole = Int8Linear([getattr(module, name).weight for name in names], kernel)
            latest: list[Tensor] = []
            for index, name in enumerate(names):
                setattr(module, name, _FusedLayer(whole, index, latest))
        for name, child in list(module.named_children()):
            if isinstance(child, nn.Linear):
                setattr(module, name, Int8Linear([child.weight], kernel))
