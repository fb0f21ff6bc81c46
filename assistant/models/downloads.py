"""Find a model on this machine, or download it once, saying how large it is."""

import json
import shutil
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from fnmatch import fnmatch
from pathlib import Path
from threading import Thread

import huggingface_hub as hub
from huggingface_hub import constants
from huggingface_hub.errors import HFValidationError, RepositoryNotFoundError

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
    repository = _repository(name)
    try:
        commit = REVISIONS.get(name) or (repository / "refs" / "main").read_text().strip()
    except OSError:
        return None
    folder = repository / "snapshots" / commit
    return None if _lacking(folder, files) else folder


def fetch(name: str, report: Report, files: Sequence[str] = CHECKPOINT) -> Path:
    """The folder that holds these files of a hub model or a local one. `files` are names or patterns, and no others
    are downloaded."""
    if folder := cached(name, files):
        return folder
    try:
        size = _missing_bytes(name, files)
        require_space(Path(constants.HF_HUB_CACHE), size, f"download {name}")
        folder = _download(name, files, size, report)
    except (RepositoryNotFoundError, HFValidationError) as error:
        raise AdabError(
            f"There is no model '{name}' in a local folder or on the Hugging Face hub. "
            "Check the name in ADAB_MODEL; a private or gated model also needs HF_TOKEN."
        ) from error
    except Exception as error:  # the hub client raises its HTTP library's errors as well as its own
        cause = str(error).strip().splitlines()[0][:120] if str(error).strip() else type(error).__name__
        raise AdabError(
            explain(error)
            or f"Could not download '{name}' ({cause}). Check the model's name and your connection, then start "
            "again: finished files are kept."
        ) from error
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


def _missing_bytes(name: str, files: Sequence[str]) -> int:
    model = hub.model_info(name, revision=REVISIONS.get(name), files_metadata=True, timeout=30)
    folder = _repository(name) / "snapshots" / str(model.sha)
    wanted = [file for file in model.siblings or [] if _matches(file.rfilename, files, _OTHER_FORMATS)]
    return sum(file.size or 0 for file in wanted if not (folder / file.rfilename).exists())


def _download(name: str, files: Sequence[str], size: int, report: Report) -> Path:
    job: Future[str] = Future()
    before = _downloaded(name)

    def run() -> None:
        try:
            folder = hub.snapshot_download(
                name, revision=REVISIONS.get(name), allow_patterns=list(files), ignore_patterns=_OTHER_FORMATS
            )
            job.set_result(folder)
        except Exception as error:
            job.set_exception(error)

    Thread(target=run, daemon=True).start()
    while not job.done():
        done = max(0, _downloaded(name) - before)  # a mirror may list no sizes
        amount = f"{gigabytes(min(size, done))} of {gigabytes(size)}" if size else f"{gigabytes(done)} so far"
        report(f"Downloading {name}: {amount}")
        wait([job], timeout=1)
    return Path(job.result())


def _repository(name: str) -> Path:
    return Path(constants.HF_HUB_CACHE) / f"models--{name.replace('/', '--')}"


def _downloaded(name: str) -> int:
    try:
        return sum(blob.stat().st_size for blob in (_repository(name) / "blobs").iterdir())
    except OSError:  # nothing yet, or a file was renamed under us
        return 0


def _matches(file: str, wanted: Sequence[str], unwanted: Sequence[str]) -> bool:
    return any(fnmatch(file, pattern) for pattern in wanted) and not any(fnmatch(file, p) for p in unwanted)


def _lacking(folder: Path, files: Sequence[str]) -> str | None:
    """What loading needs and the folder does not hold. An interrupted download leaves only some files."""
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
