"""Get a model ready as a GGUF file, and start llama.cpp on it."""

import hashlib
import logging
from pathlib import Path

from assistant.errors import AdabError
from assistant.models import downloads
from assistant.models.default import PUBLISHED_GGUF
from assistant.models.downloads import Report
from assistant.models.engine import Engine
from assistant.models.llama_cpp import convert
from assistant.models.llama_cpp.engine import LlamaEngine
from assistant.models.request import CPU_SLOTS, EngineRequest

log = logging.getLogger(__name__)

_CACHE_BYTES_PER_TOKEN = 74e3
"""The default model's. It stands for any GGUF file, whose header takes seconds to read."""


def load(request: EngineRequest) -> Engine | None:
    """None if the model cannot be converted to GGUF."""
    settings = request.settings
    try:
        path = gguf_file(request.model, settings.home, request.report)
    except convert.NotConvertibleError as reason:
        log.warning(
            "%s cannot be converted for llama.cpp: %s. It runs through transformers, which is several times "
            "slower on a CPU. For speed, set ADAB_MODEL to a .gguf file of it.",
            request.name,
            reason,
        )
        return None
    slots = max(settings.parallel, CPU_SLOTS) if settings.engine == "batched" else settings.parallel
    cache_bytes = slots * settings.context_tokens * _CACHE_BYTES_PER_TOKEN
    request.require_memory(path.stat().st_size + cache_bytes)
    request.report(f"Loading {request.name}")
    return LlamaEngine(
        request.name, path, settings.context_tokens, slots, settings.model_timeout, request.while_loading
    )


def gguf_file(name: str, home: Path, report: Report) -> Path:
    """The model as a GGUF file: given, converted before, the publisher's, or converted now."""
    if name.endswith(".gguf"):
        if not (given := Path(name).expanduser()).is_file():
            raise AdabError(f"There is no file {given}. Check ADAB_MODEL.")
        return given
    target = _converted_path(name, home)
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


def _converted_path(name: str, home: Path) -> Path:
    identity = name
    if (local := Path(name).expanduser()).is_dir():  # its weights may be replaced in place
        stamps = [(file.name, file.stat().st_mtime_ns) for file in sorted(local.glob("*.safetensors"))]
        identity = f"{local.resolve()}{stamps}"
    digest = hashlib.sha256(identity.encode()).hexdigest()[:12]
    return home / "models" / f"{Path(name).name}-{digest}-q4_0-v{convert.FORMAT}.gguf"
