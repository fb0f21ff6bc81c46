"""An operator's refitted heads, which hold only beside the shipped files that they were fitted near."""

import hashlib
import logging
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

from guards.datafiles import DATA, GuardDataError
from guards.reader.heads import Head, load_heads, save_heads

log = logging.getLogger(__name__)

_FITTED_NEAR = ("heads.npz", "thresholds.yaml", "questions.yaml", "breach.safetensors")


def refitted_path(folder: Path) -> Path:
    return folder / f"{_shipped_digest()}.npz"


def load_refitted(folder: Path) -> dict[str, Head]:
    """By the name of the shipped head that each replaces. Empty if there are none."""
    path = refitted_path(folder)
    if not path.exists():
        if any(folder.glob("*.npz")):
            log.warning("The heads in %s were refitted for another version of the guard, and are not used.", folder)
        return {}
    try:
        return load_heads(path)
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
        raise GuardDataError(f"{path} is damaged ({error}). Delete it to use the shipped heads.") from error


def save_refitted(heads: Mapping[str, Head], folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / "partial.npz"
    save_heads(heads, partial)
    return partial.replace(refitted_path(folder))


def remove_refitted(folder: Path) -> bool:
    """Returns whether there were any, for this version of the guard or another."""
    found = list(folder.glob("*.npz"))
    for path in found:
        path.unlink()
    return bool(found)


@cache
def _shipped_digest() -> str:
    return hashlib.sha256(b"".join((DATA / name).read_bytes() for name in _FITTED_NEAR)).hexdigest()[:12]
