"""What the reader made of each training text, kept on disk, so that a rebuild resumes and rereads nothing."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from guards import READER_REVISION
from guards.reader.adapter import Adapter
from guards.reader.layout import CLOSING, OPENING
from guards.reader.network import LAYERS
from guards.reader.questions import Reading, States, TextReader


class CachedReader:
    def __init__(self, reader: Callable[[], TextReader], folder: Path, report: Callable[[str], None]) -> None:
        """`reader` is called only if something has not been read before."""
        self._reader = reader
        self._folder = folder
        self._report = report
        folder.mkdir(parents=True, exist_ok=True)

    def read(self, task: str, readings: Sequence[Reading], adapter: Adapter | None = None) -> Iterator[States]:
        if adapter:
            yield from self._reader().read(task, readings, adapter)
            return
        unread = [reading for reading in dict.fromkeys(readings) if not self._path(task, reading).exists()]
        for done, states in enumerate(self._reader().read(task, unread) if unread else ()):
            path = self._path(task, unread[done])
            np.save(path.with_suffix(".partial.npy"), np.vstack([states.parts, states.questions]).astype(np.float16))
            path.with_suffix(".partial.npy").replace(path)
            if not done % 200:
                self._report(f"Reading: {done} of {len(unread)}")
        for reading in readings:
            rows = np.load(self._path(task, reading)).astype(np.float32)
            yield States(rows[: len(reading.parts)], rows[len(reading.parts) :])

    def _path(self, task: str, reading: Reading) -> Path:
        shown = [READER_REVISION, len(LAYERS), OPENING, CLOSING, task, reading.parts, reading.questions]
        return self._folder / f"{file_name(shown)}.npy"


def file_name(shown: Sequence[object]) -> str:
    """Of what the reader made of these inputs."""
    return hashlib.sha256(json.dumps(shown).encode()).hexdigest()[:24]
