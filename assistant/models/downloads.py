"""Find a model on this machine, or download it once, saying how large it is."""

import io
import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import huggingface_hub as hub
from huggingface_hub import constants
from huggingface_hub.errors import DryRunError, HFValidationError, LocalEntryNotFoundError, RepositoryNotFoundError
from tqdm import tqdm

from assistant.errors import AdabError, explain
from guards import READER_MODEL, READER_REVISION
from knowledge.search.models import REVISIONS as ENCODER_REVISIONS

Report = Callable[[str], None]
"""Receives a sentence that says what is being waited for."""

# The guard's weights and the thresholds are fitted to exactly these commits. A new commit needs them fitted again, and
# a new FORMAT for whatever is stored from that model: the index, or a converted file.
REVISIONS = {
    READER_MODEL: READER_REVISION,
    "ggml-org/SmolLM3-3B-GGUF": "4965cb60b150737b68a0408c36aeefb65078f894",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    **ENCODER_REVISIONS,
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": "1427fd652930e4ba29e8149678df786c240d8825",
    "dslim/bert-base-NER": "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc",
}
SETTINGS = ("config.json", "tokenizer*.json", "*.jinja")
CHECKPOINT = ("*.json", "*.jinja", "*.model", "*.txt", "*.safetensors")
_OTHER_FORMATS = ["onnx/*", "openvino/*", "original/*", "runs/*", "consolidated*"]


def gigabytes(size: float) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def weight_bytes(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.glob("*.safetensors"))


def cached(name: str, files: Sequence[str] = CHECKPOINT) -> Path | None:
    """The folder that already holds these files of a model. It never touches the network."""
    if (local := Path(name).expanduser()).is_dir():
        return local.absolute()
    try:
        folder = Path(_snapshot(name, files, local_files_only=True))
    except (LocalEntryNotFoundError, HFValidationError):
        return None
    return None if _lacking(folder, files) else folder


def fetch(name: str, report: Report, files: Sequence[str] = CHECKPOINT) -> Path:
    """The folder that holds these files of a hub model or a local one. `files` are names or patterns, and no others
    are downloaded."""
    if folder := cached(name, files):
        return folder
    try:
        listing = _snapshot(name, files, dry_run=True, tqdm_class=_progress(lambda _: None))
        size = sum(file.file_size or 0 for file in listing if file.will_download)
        require_space(Path(constants.HF_HUB_CACHE), size, f"download {name}")
        folder = _download(name, files, size, report)
    except Exception as error:  # the hub client raises its HTTP library's errors as well as its own
        cause = (error.__cause__ if isinstance(error, DryRunError) else None) or error
        raise AdabError(explain(cause) or _not_downloaded(name, cause)) from error
    if lacking := _lacking(folder, files):
        raise AdabError(f"'{name}' lacks {lacking}. Choose another model.")
    return folder


def require_space(folder: Path, size: float, purpose: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if (free := shutil.disk_usage(folder).free) < size:
        raise AdabError(
            f"The disk is too full to {purpose}: it needs {gigabytes(size)} and {folder} has {gigabytes(free)}. "
            "Free some space, or point ADAB_HOME and HF_HOME at a larger disk."
        )


def _snapshot(name: str, files: Sequence[str], **options: Any) -> Any:
    return hub.snapshot_download(
        name, revision=REVISIONS.get(name), allow_patterns=list(files), ignore_patterns=_OTHER_FORMATS, **options
    )


def _download(name: str, files: Sequence[str], size: int, report: Report) -> Path:
    def arrived(done: float) -> None:  # a mirror may list no sizes
        amount = f"{gigabytes(min(size, done))} of {gigabytes(size)}" if size else f"{gigabytes(done)} so far"
        report(f"Downloading {name}: {amount}")

    arrived(0)
    return Path(_snapshot(name, files, tqdm_class=_progress(arrived)))


def _progress(arrived: Callable[[float], None]) -> type[Any]:
    """Bars that draw nothing, and tell the bytes so far about once a second. The hub counts them in two bars."""
    most = 0.0

    class ReportingBar(tqdm):
        def __init__(self, *items: Any, **options: Any) -> None:
            super().__init__(*items, **{**options, "mininterval": 1, "leave": False, "file": io.StringIO()})

        def display(self, *_: Any, **__: Any) -> bool:
            nonlocal most
            if self.unit == "B" and self.n > most:
                most = self.n
                arrived(most)
            return False

    return ReportingBar


def _not_downloaded(name: str, error: BaseException) -> str:
    if isinstance(error, RepositoryNotFoundError | HFValidationError):
        return (
            f"There is no model '{name}' in a local folder or on the Hugging Face hub. "
            "Check the name in ADAB_MODEL; a private or gated model also needs HF_TOKEN."
        )
    cause = str(error).strip().partition("\n")[0][:120] or type(error).__name__
    return (
        f"Could not download '{name}' ({cause}). Check the model's name and your connection, then start again: "
        "finished files are kept."
    )


def _lacking(folder: Path, files: Sequence[str]) -> str | None:
    """What loading needs and the folder does not hold. The hub client can tell only where it has kept a listing."""
    if files not in (SETTINGS, CHECKPOINT):
        return next((file for file in files if not any(folder.glob(file))), None)
    if not all((folder / file).exists() for file in ("config.json", "tokenizer_config.json")):
        return "a configuration"
    if not any((folder / file).exists() for file in ("tokenizer.json", "tokenizer.model", "vocab.json", "vocab.txt")):
        return "a tokenizer"
    if files == SETTINGS or (folder / "model.safetensors").exists():
        return None
    index = folder / "model.safetensors.index.json"
    if not index.exists():
        return "safetensors weights"
    return _lacking(folder, sorted(set(json.loads(index.read_bytes())["weight_map"].values())))
