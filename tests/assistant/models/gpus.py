"""Make torch report a GPU. Nothing can run on it."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import torch

from assistant.models import devices

GTX_1080 = (6, 1)
T4 = (7, 5)
RTX_4090 = (8, 9)
_CUDA_13_BUILD = ["sm_75", "sm_80", "sm_86", "sm_90", "sm_100", "sm_120", "compute_120"]


@contextmanager
def pretend_gpu(capability, free, total=12e9):
    """`free` is the GPU's free memory in bytes, or the error that asking for it raises."""
    properties = SimpleNamespace(name="Pretend GPU", major=capability[0], minor=capability[1], total_memory=total)

    def memory():
        if isinstance(free, Exception):
            raise free
        return free, 2 * free

    devices.has_usable_gpu.cache_clear()
    with patch.multiple(
        torch.cuda,
        is_available=lambda: True,
        current_device=lambda: 0,
        get_device_properties=lambda _: properties,
        get_arch_list=lambda: _CUDA_13_BUILD,
        mem_get_info=memory,
    ):
        try:
            yield
        finally:
            devices.has_usable_gpu.cache_clear()
