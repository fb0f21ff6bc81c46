"""Lay an encoder's weights out once for oneDNN. The results stay in float32, and short texts run much faster."""

import platform

import torch
from torch import Tensor, nn

_USUAL_TOKENS = 64


class _OneDnnLinear(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), _USUAL_TOKENS)
        self._bias = None if layer.bias is None else layer.bias.detach().clone()  # it may be mapped from a file

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = torch.ops.mkldnn._linear_pointwise(inputs, self._weight, self._bias, "none", [], "")
        return outputs


def available() -> bool:
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return is_x86 and torch.backends.mkldnn.is_available() and hasattr(torch.ops.mkldnn, "_reorder_linear_weight")


def lay_out_for_onednn(network: nn.Module) -> None:
    """In place, on an x86 CPU. The network can then no longer be trained, changed or moved."""
    if not available():
        return
    for module in list(network.modules()):
        for name, child in list(module.named_children()):
            if isinstance(child, nn.Linear) and child.weight.is_cpu:
                setattr(module, name, _OneDnnLinear(child))
