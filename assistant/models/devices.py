"""Decide where a torch model runs: on the first visible CUDA GPU if that can hold it, otherwise on the CPU.

Apple's MPS is never chosen. It has no float64, and using it from several threads can kill the process.
"""

import logging
import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

import torch

from assistant.models.downloads import gigabytes

log = logging.getLogger(__name__)

Precision = Literal["bf16", "fp16", "fp32"]
DTYPES = {"bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}

_WORKING_MEMORY = 0.8e9
"""Activations and the CUDA libraries' workspaces."""
_ARCHITECTURE = re.compile(r"(sm|compute)_(\d+)(\d)")


@dataclass(frozen=True)
class Device:
    name: Literal["cpu", "cuda"]
    precision: Precision
    """The narrowest format that the hardware has instructions for. Emulated, a format is slower than fp32."""
    spare_bytes: float = 0
    """What a GPU will have left once the model is on it."""


def choose_device(model: str, needed_bytes: float) -> Device:
    """The GPU if it has `needed_bytes` free, and room to work. If a GPU is passed over, a warning says why."""
    if not has_usable_gpu():
        return cpu()
    needed = needed_bytes + _WORKING_MEMORY
    free = free_gpu_bytes()
    if free < needed:
        log.warning(
            "%s needs %s on the GPU and %s is free, so it runs on the CPU. Close other programs that use the GPU, "
            "or choose another GPU with CUDA_VISIBLE_DEVICES.",
            model,
            gigabytes(needed),
            gigabytes(free),
        )
        return cpu()
    has_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
    return Device("cuda", "bf16" if has_bf16 else "fp16", free - needed)


def cpu() -> Device:
    return Device("cpu", "bf16" if torch.cpu.get_capabilities().get("avx512_bf16") else "fp32")


@cache
def has_usable_gpu() -> bool:
    """Whether there is a CUDA GPU that this build of torch has kernels for. Warns, once, of one that it lacks."""
    if not torch.cuda.is_available():
        return False
    if torch.version.hip:  # ROCm names its architectures differently
        return True
    capability = torch.cuda.get_device_capability()
    if any(_runs_on(architecture, capability) for architecture in torch.cuda.get_arch_list()):
        return True
    log.warning(
        "This build of PyTorch has no kernels for the %s (compute capability %d.%d), so Adab runs on the CPU. "
        "To use the GPU, install a build for it.",
        torch.cuda.get_device_name(),
        *capability,
    )
    return False


def free_gpu_bytes() -> int:
    try:
        return int(torch.cuda.mem_get_info()[0])
    except RuntimeError:  # the GPU is too full even for a context, or another process holds it exclusively
        return 0


def total_gpu_bytes() -> int:
    return int(torch.cuda.get_device_properties(0).total_memory)


def _runs_on(architecture: str, capability: tuple[int, int]) -> bool:
    """Machine code (sm_80) runs on later GPUs of its generation, and PTX (compute_80) on all later ones."""
    parts = _ARCHITECTURE.match(architecture)
    if parts is None:
        return False
    built_for = (int(parts[2]), int(parts[3]))
    return built_for <= capability and (parts[1] == "compute" or built_for[0] == capability[0])
