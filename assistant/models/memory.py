"""Keep small what a process holds once its models are loaded."""

import ctypes
import gc
import platform
from pathlib import Path
from typing import Any

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8

_PYTHONS_THRESHOLDS = gc.get_threshold()
_FULL_COLLECTIONS_APART = 1000


def put_off_collecting() -> None:
    """The libraries' imports make millions of lasting objects, and each full collection takes a second over them."""
    gc.set_threshold(*_PYTHONS_THRESHOLDS[:2], _FULL_COLLECTIONS_APART)


def collect_only_the_new() -> None:
    """For a process that has loaded what it will keep: collections are then as frequent as usual, and quick."""
    gc.collect()
    gc.freeze()
    gc.collect()  # of nothing. Python spaces full collections by how many objects the last one met
    gc.set_threshold(*_PYTHONS_THRESHOLDS)
    release_freed_memory()


def release_freed_memory() -> None:
    """glibc keeps what was freed between blocks that are in use. Loading or indexing leaves hundreds of megabytes."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def share_one_heap() -> None:
    """glibc would give threads up to eight heaps for each core, and each keeps the most that it has needed."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def unmap(encoder: Any, weights: Path) -> None:
    """Let go of the file that a transformers encoder's weights are mapped from, and of every page read from it.

    Its table of words, which is most of the file, is then read a row at a time.
    """
    from guards.reader.rows import StoredRows

    encoder.set_input_embeddings(StoredRows(weights, "word_embeddings.weight"))
    for parameter in encoder.parameters():
        parameter.data = parameter.data.clone()
