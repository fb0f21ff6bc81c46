"""The chat model for an installation that names none. docs/models.md gives the reasons."""

import logging

from assistant.errors import AdabError
from assistant.models import downloads
from assistant.models.downloads import Report
from assistant.settings import DEFAULT_MODEL, Settings

log = logging.getLogger(__name__)

GPU_MODEL = "Qwen/Qwen3-4B-Instruct-2507"
PUBLISHED_GGUF = {DEFAULT_MODEL: ("ggml-org/SmolLM3-3B-GGUF", "SmolLM3-Q4_K_M.gguf")}
_WEIGHT_BYTES = 8.05e9
_CACHE_BYTES_PER_TOKEN = 147e3
_BESIDE_IT_BYTES = 4.0e9
"""The guard's reader, the encoders, and room to work."""


def chosen_model(settings: Settings, report: Report) -> str:
    """ADAB_MODEL if that is set. Otherwise the better model where a GPU can hold it, unless SmolLM3 is installed."""
    is_decided = "model" in settings.model_fields_set or settings.model_url or settings.engine == "llama.cpp"
    if is_decided or not _gpu_can_hold_it(settings):
        return settings.model
    if downloads.cached(GPU_MODEL):
        return GPU_MODEL
    if _has_default(settings):
        log.warning(
            "Keeping %s, which is installed. This GPU can hold %s, which follows instructions better and writes more "
            "languages: set ADAB_MODEL to that to switch, or to the former to stop this message.",
            DEFAULT_MODEL,
            GPU_MODEL,
        )
        return DEFAULT_MODEL
    report(f"Choosing {GPU_MODEL}: this GPU can hold it, and it is better than the model for a CPU")
    try:
        downloads.fetch(GPU_MODEL, report)
    except AdabError as error:
        log.warning("%s Using %s instead.", error, DEFAULT_MODEL)
        return DEFAULT_MODEL
    return GPU_MODEL


def _gpu_can_hold_it(settings: Settings) -> bool:
    """By all its memory, so that the choice does not change with what else is running."""
    from assistant.models import devices

    needed = _WEIGHT_BYTES + settings.context_tokens * _CACHE_BYTES_PER_TOKEN + _BESIDE_IT_BYTES
    return devices.has_usable_gpu() and devices.total_gpu_bytes() >= needed


def _has_default(settings: Settings) -> bool:
    """As a chat model. Every installation has the part of it that the guard reads with."""
    repository, file = PUBLISHED_GGUF[DEFAULT_MODEL]
    converted = (settings.home / "models").glob(f"{DEFAULT_MODEL.rpartition('/')[2]}-*.gguf")
    return bool(downloads.cached(DEFAULT_MODEL) or downloads.cached(repository, [file]) or any(converted))
