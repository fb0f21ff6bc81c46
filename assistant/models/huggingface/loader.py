"""Load a hub model through transformers. torch is imported only once it is known to be needed."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from assistant.errors import AdabError
from assistant.models import downloads
from assistant.models.engine import Engine
from assistant.models.request import CPU_SLOTS, EngineRequest

if TYPE_CHECKING:
    from assistant.models.devices import Device

log = logging.getLogger(__name__)

_GPU_SLOTS = 16


def load_if_preferred(request: EngineRequest) -> Engine | None:
    """None unless a GPU can hold the model, or ADAB_ENGINE asks for transformers."""
    if request.model.endswith(".gguf") or request.settings.engine == "llama.cpp":
        return None
    device = _device(request)
    if device.name == "cpu" and request.settings.engine != "transformers":
        return None
    return _load(request, device)


def load_on_cpu(request: EngineRequest) -> Engine:
    """The slow last resort, for a model that llama.cpp cannot run."""
    from assistant.models import devices

    return _load(request, devices.cpu())


def _device(request: EngineRequest) -> "Device":
    """Where the model will run, judged from its configuration: no weights have been downloaded yet."""
    from assistant.models import devices

    if not devices.has_usable_gpu():
        return devices.cpu()
    from assistant.models.huggingface.network import serving_bytes

    folder = downloads.fetch(request.model, request.report, downloads.SETTINGS)
    with _loading(request.name):
        needed = serving_bytes(folder, request.settings.context_tokens)
    return devices.choose_device(request.name, needed)


def _load(request: EngineRequest, device: "Device") -> Engine:
    from assistant.models.huggingface.batched_engine import BatchedEngine
    from assistant.models.huggingface.batching import can_batch
    from assistant.models.huggingface.engine import TransformersEngine
    from assistant.models.huggingface.network import load_network, serving_bytes
    from assistant.models.huggingface.template import Template

    settings = request.settings
    name = request.name
    on_gpu = device.name == "cuda"
    folder = downloads.fetch(request.model, request.report)
    with _loading(name):
        if not on_gpu:
            request.require_memory(serving_bytes(folder, settings.context_tokens))
        request.report(f"Loading {name}")
        template = Template(name, str(folder))
        network = load_network(folder, device)
    if settings.engine == "batched" or (settings.engine == "auto" and on_gpu):
        if can_batch(network):
            slots = max(settings.parallel, _GPU_SLOTS if on_gpu else CPU_SLOTS)
            return BatchedEngine(name, template, network, settings.context_tokens, slots, device.spare_bytes)
        log.warning("transformers cannot batch the attention of %s, so it answers one at a time.", name)
    return TransformersEngine(name, template, network, settings.context_tokens)


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = str(error).splitlines()[0][:200]
        raise AdabError(f"{name} is not a chat model that loads ({cause}). Check ADAB_MODEL.") from error
