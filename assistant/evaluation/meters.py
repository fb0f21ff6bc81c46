"""Instruments for the benchmark."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from threading import Event, Thread
from time import perf_counter
from typing import Any

import psutil
import torch

from assistant.models.engine import Engine, Messages, Piece, Sampling


class FullLengthEngine:
    """An engine whose replies run to the limit of tokens, so that every arm writes as many."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def generate(self, messages: Messages, sampling: Sampling) -> Generator[Piece, None, None]:
        return self._engine.generate(messages, replace(sampling, to_the_limit=True))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._engine, name)


class PeakMemory:
    """The most resident memory, of this process, its children and its GPU, seen during each stage."""

    def __init__(self) -> None:
        self.stage = ""
        self.highest = 0.0
        """In gigabytes, in any stage or none."""
        self._peaks: dict[str, int] = {}
        self._done = Event()
        Thread(target=self._watch, daemon=True).start()

    def enter(self, stage: str) -> None:
        if stage != self.stage:
            self.stage = stage
            self._look()

    def take(self) -> dict[str, float]:
        """In gigabytes, since the last call."""
        peaks = self._peaks
        self._peaks = {}
        return {stage: peak / 1e9 for stage, peak in peaks.items() if stage}

    def close(self) -> None:
        self._done.set()

    def _watch(self) -> None:
        while not self._done.wait(0.5):
            self._look()

    def _look(self) -> None:
        me = psutil.Process()
        stage = self.stage
        resident = 0
        for process in (me, *me.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                resident += process.memory_info().rss
        resident += torch.cuda.memory_allocated() if torch.cuda.is_available() else 0
        self._peaks[stage] = max(resident, self._peaks.get(stage, 0))
        self.highest = max(self.highest, resident / 1e9)


def bandwidth(device: str) -> float:
    """Bytes read a second, the best of five passes over far more than the caches hold."""
    block = torch.ones(200_000_000, device=device)
    times = []
    for _ in range(5):
        start = perf_counter()
        block.sum().item()
        times.append(perf_counter() - start)
    return float(block.nbytes / min(times))
