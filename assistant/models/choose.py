"""Pick the engine that suits this machine, and get its model ready."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import psutil

from assistant.errors import AdabError
from assistant.models import adapters, downloads
from assistant.models.chat import ChatModel
from assistant.models.default import PUBLISHED_GGUF, chosen_model
from assistant.models.downloads import Report, gigabytes
from assistant.models.engine import Engine
from assistant.models.llama_cpp import convert
from assistant.models.llama_cpp.engine import LlamaEngine, WhileLoading
from assistant.models.server.engine import ServerEngine
from assistant.settings import Settings

if TYPE_CHECKING:
    from assistant.models.devices import Device

log = logging.getLogger(__name__)

_CPU_SLOTS = 4
_GPU_SLOTS = 16
_CACHE_BYTES_PER_TOKEN = 74e3
"""The default model's. It stands for any GGUF file, whose header takes seconds to read."""


def load_model(settings: Settings, report: Report, while_loading: WhileLoading = None, reserve: float = 0) -> ChatModel:
    """`while_loading` may be called while another process loads the weights.

    `reserve` is the memory, in bytes, that the caller will need besides a model on the CPU.
    """
    adapters.warn_if_worse(settings.model)
    if settings.model_url:
        return ChatModel(engine=_server(settings.model_url, settings, report))
    settings = settings.model_copy(update={"model": chosen_model(settings, report)})
    if not adapters.base_of(settings.model):
        return ChatModel(engine=_local(settings, report, while_loading, reserve))
    merged = adapters.merged(settings.model, settings.home / "models", report)
    engine = _local(settings.model_copy(update={"model": str(merged)}), report, while_loading, reserve)
    engine.model = adapters.identity(settings.model)
    return ChatModel(engine=engine)


def _server(url: str, settings: Settings, report: Report) -> Engine:
    key = settings.model_key.get_secret_value() if settings.model_key else None
    name = settings.model if "model" in settings.model_fields_set else None
    report("Connecting to the model server")
    return ServerEngine(url, name, key, settings.context_tokens, settings.model_timeout)


def _local(settings: Settings, report: Report, while_loading: WhileLoading, reserve: float) -> Engine:
    if settings.model.endswith(".gguf"):
        return _llama(settings, report, while_loading, reserve)
    device = _device(settings, report)
    if device.name == "cpu" and settings.engine != "transformers":
        try:
            return _llama(settings, report, while_loading, reserve)
        except convert.NotConvertibleError as reason:
            log.warning(
                "%s cannot be converted for llama.cpp: %s. It runs through transformers, which is several times "
                "slower on a CPU. For speed, set ADAB_MODEL to a .gguf file of it.",
                settings.model,
                reason,
            )
    return _transformers(settings, device, report, reserve)


def _device(settings: Settings, report: Report) -> "Device":
    """Where the model will run, judged from its configuration: no weights have been downloaded yet."""
    from assistant.models import devices

    if settings.engine == "llama.cpp" or not devices.has_usable_gpu():
        return devices.cpu()
    from assistant.models.huggingface import network

    folder = downloads.fetch(settings.model, report, downloads.SETTINGS)
    with _loading(settings.model):
        needed = network.serving_bytes(folder, settings.context_tokens)
    return devices.choose_device(settings.model, needed)


def _llama(settings: Settings, report: Report, while_loading: WhileLoading, reserve: float) -> Engine:
    path = gguf_file(settings, report)
    slots = max(settings.parallel, _CPU_SLOTS) if settings.engine == "batched" else settings.parallel
    cache = slots * settings.context_tokens * _CACHE_BYTES_PER_TOKEN
    _require_memory(settings.model, path.stat().st_size + cache + reserve)
    report(f"Loading {settings.model}")
    return LlamaEngine(settings.model, path, settings.context_tokens, slots, settings.model_timeout, while_loading)


def _transformers(settings: Settings, device: "Device", report: Report, reserve: float) -> Engine:
    from assistant.models.huggingface.batched_engine import BatchedEngine
    from assistant.models.huggingface.batching import can_batch
    from assistant.models.huggingface.engine import TransformersEngine
    from assistant.models.huggingface.network import load_network, serving_bytes
    from assistant.models.huggingface.template import Template

    name = settings.model
    on_gpu = device.name == "cuda"
    folder = downloads.fetch(name, report)
    with _loading(name):
        if not on_gpu:
            _require_memory(name, serving_bytes(folder, settings.context_tokens) + reserve)
        report(f"Loading {name}")
        template = Template(name, str(folder))
        network = load_network(folder, device)
    if settings.engine == "batched" or (settings.engine == "auto" and on_gpu):
        if can_batch(network):
            slots = max(settings.parallel, _GPU_SLOTS if on_gpu else _CPU_SLOTS)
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


def gguf_file(settings: Settings, report: Report) -> Path:
    """The model as a GGUF file: given, converted before, the publisher's, or converted now."""
    name = settings.model
    if name.endswith(".gguf"):
        if not (given := Path(name).expanduser()).is_file():
            raise AdabError(f"There is no file {given}. Check ADAB_MODEL.")
        return given
    target = _converted_path(settings)
    if target.exists():
        return target
    if name in PUBLISHED_GGUF:
        repository, file = PUBLISHED_GGUF[name]
        try:
            return downloads.fetch(repository, report, [file]) / file
        except AdabError:
            log.info("The publisher's GGUF file is not available, so the model is converted here.")
    convert.check_convertible(downloads.fetch(name, report, downloads.SETTINGS))
    folder = downloads.fetch(name, report)
    downloads.require_space(target.parent, downloads.weight_bytes(folder) / 2.5, f"convert {name}")
    convert.convert(folder, target, lambda share: report(f"Converting {name} to 4 bits, once: {share:.0%}"))
    return target


def _converted_path(settings: Settings) -> Path:
    identity = settings.model
    if (local := Path(settings.model).expanduser()).is_dir():  # its weights may be replaced in place
        stamps = [(file.name, file.stat().st_mtime_ns) for file in sorted(local.glob("*.safetensors"))]
        identity = f"{local.resolve()}{stamps}"
    digest = hashlib.sha256(identity.encode()).hexdigest()[:12]
    return settings.home / "models" / f"{Path(settings.model).name}-{digest}-q4_0-v{convert.FORMAT}.gguf"


def _require_memory(name: str, needed: float) -> None:
    free = psutil.virtual_memory().available
    if free < needed:
        raise AdabError(
            f"There is not enough memory: with {name}, Adab needs {gigabytes(needed)} and {gigabytes(free)} is free. "
            "Close other programs, set ADAB_MODEL to a smaller model, or use a server with ADAB_MODEL_URL."
        )
