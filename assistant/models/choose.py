"""Pick the engine that suits this machine, and get its model ready."""

import hashlib
import logging
from pathlib import Path

import psutil

from assistant import downloads
from assistant.downloads import Report, gigabytes
from assistant.errors import AdabError
from assistant.models import adapters, convert
from assistant.models.chat import ChatModel
from assistant.models.engine import Engine
from assistant.models.llama_engine import LlamaEngine, Meanwhile
from assistant.models.server_engine import ServerEngine
from assistant.settings import DEFAULT_MODEL, Settings

log = logging.getLogger(__name__)

_PUBLISHED_GGUF = {DEFAULT_MODEL: ("ggml-org/SmolLM3-3B-GGUF", "SmolLM3-Q4_K_M.gguf")}
_WORKING_MEMORY = 0.6e9


def load_model(settings: Settings, report: Report, meanwhile: Meanwhile = None) -> ChatModel:
    """`meanwhile` may be called while another process loads the weights."""
    if settings.model_url or not adapters.base_of(settings.model):
        return ChatModel(engine=_engine(settings, report, meanwhile))
    merged = adapters.merged(settings.model, settings.home / "models", report)
    engine = _engine(settings.model_copy(update={"model": str(merged)}), report, meanwhile)
    engine.model = adapters.identity(settings.model)
    return ChatModel(engine=engine)


def _engine(settings: Settings, report: Report, meanwhile: Meanwhile) -> Engine:
    if settings.model_url:
        key = settings.model_key.get_secret_value() if settings.model_key else None
        name = settings.model if "model" in settings.model_fields_set else None
        report("Connecting to the model server")
        return ServerEngine(settings.model_url, name, key, settings.context_tokens, settings.model_timeout)
    is_gguf = settings.model.endswith(".gguf")
    if is_gguf or settings.engine == "llama.cpp" or (settings.engine == "auto" and not _has_gpu()):
        try:
            path = gguf_file(settings, report)
        except convert.NotConvertibleError as reason:
            log.warning(
                "%s cannot be converted for llama.cpp: %s. It runs through transformers, which is several times "
                "slower on a CPU. For speed, set ADAB_MODEL to a .gguf file of it.", settings.model, reason,
            )  # fmt: skip
        else:
            _require_memory(settings.model, path.stat().st_size)
            report(f"Loading {settings.model}")
            return LlamaEngine(
                settings.model, path, settings.context_tokens, settings.parallel, settings.model_timeout, meanwhile
            )
    return _transformers(settings, report)


def _has_gpu() -> bool:
    from assistant.models.transformers_engine import accelerator

    return accelerator() is not None


def _transformers(settings: Settings, report: Report) -> Engine:
    from transformers import AutoConfig
    from transformers.utils import logging as transformers_logging

    from assistant.models import packed
    from assistant.models.batched_engine import BatchedEngine
    from assistant.models.transformers_engine import TransformersEngine

    folder = downloads.fetch(settings.model, report)
    if not _has_gpu():
        _require_memory(settings.model, downloads.weight_bytes(folder))
    report(f"Loading {settings.model}")
    transformers_logging.disable_progress_bar()
    try:
        if settings.engine == "batched" or (settings.engine == "auto" and _has_gpu()):
            if packed.supports(AutoConfig.from_pretrained(folder)):
                return BatchedEngine(settings.model, str(folder), settings.context_tokens, settings.parallel)
            log.warning("The attention of %s cannot be batched here, so it answers one at a time.", settings.model)
        return TransformersEngine(settings.model, str(folder), settings.context_tokens)
    except (OSError, ValueError) as error:
        cause = str(error).splitlines()[0][:200]
        raise AdabError(f"{settings.model} is not a chat model that loads ({cause}). Check ADAB_MODEL.") from error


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
    if name in _PUBLISHED_GGUF:
        repository, file = _PUBLISHED_GGUF[name]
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


def _require_memory(name: str, weights: float) -> None:
    needed, free = weights + _WORKING_MEMORY, psutil.virtual_memory().available
    if free < needed:
        raise AdabError(
            f"There is not enough memory for {name}: it needs {gigabytes(needed)} and {gigabytes(free)} is free. "
            "Close other programs, set ADAB_MODEL to a smaller model, or use a server with ADAB_MODEL_URL."
        )
