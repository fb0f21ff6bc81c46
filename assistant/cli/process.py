"""Settings for the whole process. The command makes them, and never the library, whose host has its own needs."""

import atexit
import gc
import os
import sys

from assistant.models.memory import put_off_collecting

_KERNELS_KEPT = "64"


def tune_process() -> None:
    put_off_collecting()
    atexit.register(gc.freeze)  # spares the collections at exit
    # oneDNN compiles kernels for each length of text, and it and torch would each keep 1,024, of 0.3 MB.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", _KERNELS_KEPT)
    os.environ.setdefault("LRU_CACHE_CAPACITY", _KERNELS_KEPT)
    # jsonschema imports this if it can, for a format that no schema here has. That takes two seconds.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
