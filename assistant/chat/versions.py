"""Which model, guard and notes produced an answer."""

import hashlib
from functools import cache
from pathlib import Path

import guards
import knowledge


def versions(model: str) -> dict[str, str]:
    """The model's name, and a digest of each package's code and data."""
    return {
        "model": model,
        "assistant": _digest(Path(__file__).parents[1]),
        "guard": _digest(Path(guards.__file__).parent),
        "knowledge": _digest(Path(knowledge.__file__).parent),
    }


@cache
def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
