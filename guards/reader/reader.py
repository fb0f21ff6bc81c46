"""Show a text and some questions to the network, and return its states. No text is generated."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import torch
from huggingface_hub import snapshot_download

from guards import READER_MODEL, READER_REVISION
from guards.reader.adapter import Adapter
from guards.reader.layout import ReadingTokenizer, Tokens, batches, laid_out, pooled
from guards.reader.network import WEIGHTS, Memory, Network
from guards.reader.questions import Reading, States
from guards.reader.texts import KeptTexts

FILES = ("config.json", "tokenizer.json", WEIGHTS)


def download() -> Path:
    return Path(snapshot_download(READER_MODEL, revision=READER_REVISION, allow_patterns=list(FILES)))


class Reader:
    def __init__(self, folder: str | Path | None = None, device: str = "cpu") -> None:
        """`folder` holds READER_MODEL's FILES. Without it they are downloaded, once."""
        folder = Path(folder or download())
        self._encoder = ReadingTokenizer(folder)
        self._network = Network(folder, device)
        self._tasks: dict[str, Memory] = {}
        self._worker = ThreadPoolExecutor(1, "reader")

    def count_tokens(self, text: str) -> int:
        return len(self._encoder.text(text))

    def keeping_texts(self) -> "KeepingReader":
        return KeepingReader(self)

    def read(
        self, task: str, readings: Sequence[Reading], adapter: Adapter | None = None, kept: KeptTexts | None = None
    ) -> Iterator[States]:
        """The states of each reading, computed as they are asked for. `task` is read once and remembered."""
        for batch in batches(map(self._encoder.reading, readings)):
            yield from self._worker.submit(self._read, task, batch, adapter, kept).result()

    @torch.inference_mode()
    def _read(
        self, task: str, batch: Sequence[Tokens], adapter: Adapter | None, kept: KeptTexts | None
    ) -> list[States]:
        if task not in self._tasks:
            _, self._tasks[task] = self._network.run(laid_out([self._encoder.task(task)]), [])
        with adapter.applied(self._network.layers) if adapter else nullcontext():
            if kept:
                states = kept.states(self._network, self._tasks[task], batch)
            else:
                states, _ = self._network.run(laid_out(batch), self._tasks[task])
        return [States(parts.numpy(), questions.numpy()) for parts, questions in pooled(batch, states)]


class KeepingReader:
    """Reads a text once, however often it is asked about. What it keeps ends with it."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._kept: defaultdict[tuple[str, int], KeptTexts] = defaultdict(KeptTexts)

    def read(self, task: str, readings: Sequence[Reading], adapter: Adapter | None = None) -> Iterator[States]:
        return self._reader.read(task, readings, adapter, self._kept[task, id(adapter)])
