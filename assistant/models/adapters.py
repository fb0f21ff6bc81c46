"""Serve a LoRA adapter by merging it into its base model once, which every engine can then load."""

import gc
import hashlib
import json
import logging
import shutil
from pathlib import Path
from typing import Any

from filelock import FileLock

from assistant.errors import AdabError, explain
from assistant.models import downloads
from assistant.models.downloads import Report

log = logging.getLogger(__name__)

FORMAT = 1
COMPARISON = "comparison.json"
_CONFIG = "adapter_config.json"
_WEIGHTS = "adapter_model.safetensors"


def base_of(model: str) -> str | None:
    """The base model's name, if `model` is an adapter's folder."""
    return str(_read(model, _CONFIG).get("base_model_name_or_path") or "") or None


def require_base(adapter: str) -> str:
    """The base model's name. Anything but the folder of a LoRA adapter is refused."""
    base = base_of(adapter)
    if not (base and _read(adapter, _CONFIG).get("peft_type") == "LORA" and digest(adapter)):
        raise AdabError(f"{adapter} is not the folder of a LoRA adapter, with {_CONFIG} and {_WEIGHTS}.")
    return base


def digest(model: str) -> str | None:
    """Of an adapter's weights and configuration. None for any other model."""
    weights = Path(model).expanduser() / _WEIGHTS
    if not (base_of(model) and weights.is_file()):
        return None
    with weights.open("rb") as file:
        hashed = hashlib.file_digest(file, "sha256")
    hashed.update(json.dumps(_read(model, _CONFIG), sort_keys=True).encode())
    return hashed.hexdigest()[:12]


def identity(model: str) -> str:
    """The model's name, and for an adapter also a digest, since tuning again may reuse the folder."""
    return "@".join(filter(None, [model, digest(model)]))


def comparison(model: str) -> dict[str, Any]:
    """What an adapter's folder records of it. Empty if that was recorded of other weights."""
    current = digest(model)
    stored = _read(model, COMPARISON) if current else {}
    return stored if stored.get("digest", current) == current else {}


def record(adapter: str, findings: dict[str, Any]) -> dict[str, Any]:
    """Add to the adapter's comparison, and return the whole."""
    whole = {**comparison(adapter), **findings, "digest": digest(adapter)}
    path = Path(adapter).expanduser() / COMPARISON
    partial = path.with_suffix(".partial")
    partial.write_text(json.dumps(whole, indent=2, ensure_ascii=False) + "\n", "utf-8")
    partial.replace(path)
    return whole


def warn_if_worse(model: str) -> None:
    found = comparison(model)
    if found.get("verdict") == "worse":
        log.warning(
            "%s answered worse than its base model. %s Set ADAB_MODEL to %s to serve that instead.",
            model,
            found.get("reason", ""),
            base_of(model),
        )


def applied(network: Any, adapter: str) -> Any:
    """A transformers network with the adapter beside its weights, unmerged."""
    from peft import PeftModel
    from safetensors import SafetensorError

    folder = Path(adapter).expanduser()
    try:
        tuned = PeftModel.from_pretrained(network, str(folder), torch_device="cpu", strict_adapter_check="error")
    except SafetensorError as error:
        raise AdabError(f"{folder / _WEIGHTS} is damaged ({error}). Tune again, or copy it again.") from error
    except (RuntimeError, ValueError) as error:
        raise AdabError(
            explain(error)
            or f"The adapter {folder} was made for another base model: it does not fit {base_of(adapter)} "
            f"({' '.join(str(error).split())[:200]}). Correct base_model_name_or_path in its {_CONFIG}."
        ) from error
    if not all(weight.isfinite().all() for name, weight in tuned.named_parameters() if "lora_" in name):
        raise AdabError(f"{folder / _WEIGHTS} holds numbers that are not finite. Tune again at a lower learning rate.")
    return tuned


def merged(model: str, cache: Path, report: Report) -> Path:
    base_name = require_base(model)
    target = cache / f"tuned-{digest(model)}-v{FORMAT}"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if not target.exists():
            base = downloads.fetch(base_name, report)
            downloads.require_space(cache, downloads.weight_bytes(base), f"merge {model}")
            report(f"Merging {model} into its base model, once")
            partial = target.with_suffix(".partial")
            try:
                _merge(base, model, partial)
                partial.rename(target)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
            gc.collect()  # the network holds cycles, and the engine is about to need its memory
    return target


def _merge(base: Path, adapter: str, out: Path) -> None:
    from transformers import AutoModelForCausalLM, GenerationConfig
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    network = applied(AutoModelForCausalLM.from_pretrained(base, dtype="auto"), adapter).merge_and_unload()
    # Saving refuses some published generation settings. The base's own file replaces this one below.
    network.generation_config = GenerationConfig.from_model_config(network.config)
    network.save_pretrained(out, max_shard_size="2GB")
    for file in base.iterdir():
        if file.is_file() and ".safetensors" not in file.suffixes and file.name != "config.json":
            shutil.copyfile(file, out / file.name)


def _read(model: str, name: str) -> dict[str, Any]:
    path = Path(model).expanduser() / name
    try:
        return dict(json.loads(path.read_bytes())) if path.is_file() else {}
    except (ValueError, TypeError) as error:
        raise AdabError(f"{path} is not a JSON object: {error}") from error
