"""A table of embeddings that stays on disk."""

import json
import weakref
from pathlib import Path
from threading import Lock

import torch
from torch import Tensor, nn

_DTYPES = {"F32": torch.float32, "F16": torch.float16, "BF16": torch.bfloat16}


class StoredRows(nn.Module):
    """Reads each row from a safetensors file when it is asked for, in float32.

    A mapped table would come to be resident whole, since the system maps a row's neighbours with it.
    """

    def __init__(self, path: Path, ending: str) -> None:
        """The table is the one whose name has this ending."""
        super().__init__()
        self._file = path.open("rb")
        weakref.finalize(self, self._file.close)
        self._seeking = Lock()
        header = json.loads(self._file.read(int.from_bytes(self._file.read(8), "little")))
        [table] = [entry for name, entry in header.items() if name.endswith(ending)]
        self._start = self._file.tell() + table["data_offsets"][0]
        self._dtype = _DTYPES[table["dtype"]]
        self._row_bytes = table["shape"][1] * self._dtype.itemsize

    def forward(self, tokens: Tensor) -> Tensor:
        distinct, places = tokens.unique(return_inverse=True)
        rows = bytearray()
        with self._seeking:
            for token in distinct.tolist():
                self._file.seek(self._start + token * self._row_bytes)
                rows += self._file.read(self._row_bytes)
        return torch.frombuffer(rows, dtype=self._dtype).view(len(distinct), -1).float()[places]
