"""A GGUF model through llama.cpp, in a child process that only this one can reach."""

import json
import os
import platform
import secrets
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import IO, Any

import psutil

from assistant.errors import AdabError
from assistant.models.engine import NO_REASONING, Messages, Piece, Sampling
from assistant.models.request import WhileLoading
from assistant.models.server.completions import NEXT_TOKEN_FIELDS, read_next_tokens, read_pieces, sampling_fields
from assistant.models.server.connection import Connection

_STOPPED = "The model's process stopped, most often for lack of memory. Close other programs and retry."


class LlamaProcess:
    """llama.cpp's server, behind a random key, on a socket in a private folder (Windows: a loopback port)."""

    def __init__(
        self, path: Path, context_tokens: int, slots: int, host: str | None = None, while_loading: WhileLoading = None
    ) -> None:
        """`while_loading` is called while the weights load."""
        self.key = secrets.token_urlsafe(32)
        self._folder = tempfile.TemporaryDirectory(prefix="adab-")
        host = host or ("127.0.0.1" if os.name == "nt" else f"{self._folder.name}/model.sock")
        script = Path(__file__).with_name("process.py")
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [sys.executable, "-P", str(script)],
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.STDOUT,
            process_group=0,  # Ctrl-C is the parent's to handle. In a new session, Linux would ignore its niceness
            env={"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1", **os.environ},  # huge pages for the weights
        )
        assert self.process.stdin and self.process.stdout
        options = {"path": str(path), "host": host, "key": self.key, "threads": _cores()}
        options |= {"context": context_tokens * slots, "slots": slots}
        self.process.stdin.write(json.dumps(options).encode() + b"\n")
        self.process.stdin.flush()
        try:
            if while_loading:
                while_loading()
        except BaseException:
            self.close()
            raise
        self.address = self._await_address(self.process.stdout, path)
        Thread(target=deque, args=(self.process.stdout, 0), daemon=True).start()  # discard its log

    def _await_address(self, output: IO[bytes], path: Path) -> str:
        errors = []
        for line in (raw.decode(errors="replace").strip() for raw in output):
            if line.startswith("ready "):
                return line.removeprefix("ready ")
            if " E " in line or "Error" in line:
                errors.append(line.split(" E ")[-1])
        self.close()
        cause = errors[0] if errors else "it may have run out of memory, or this CPU lacks AVX2"
        raise AdabError(
            f"llama.cpp could not load {path} ({cause}). If the file is damaged, delete it and start again; "
            "otherwise try ADAB_ENGINE=transformers."
        )

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            if self.process.stdin:
                self.process.stdin.close()
        self._folder.cleanup()


def _cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(allowed, max(2, psutil.cpu_count(logical=False) or allowed), 16)


class LlamaEngine:
    def __init__(
        self,
        model: str,
        path: Path,
        context_tokens: int,
        slots: int,
        timeout: float,
        while_loading: WhileLoading = None,
    ) -> None:
        self.model = model
        processor = "Metal" if (sys.platform, platform.machine()) == ("darwin", "arm64") else "CPU"
        self.description = f"llama.cpp, batched, {processor}" if slots > 1 else f"llama.cpp, {processor}"
        self.context_tokens = context_tokens
        self.slots = slots
        self._path = path
        self._timeout = timeout
        self.weight_bytes = path.stat().st_size
        self._restarting = Lock()
        self._start(while_loading)

    def generate(self, messages: Messages, sampling: Sampling) -> Generator[Piece, None, None]:
        connection = self._running()
        begun = ""
        if messages[-1]["role"] == "assistant":
            begun = messages[-1]["content"]
            messages = messages[:-1]
        # The server's own continuation renders the turn's opening differently, which loses the cached draft.
        prompt = connection.post("/apply-template", {"messages": messages, **NO_REASONING})["prompt"]
        body: dict[str, Any] = {"prompt": prompt + begun, **sampling_fields(sampling)}
        if sampling.schema:
            body["json_schema"] = sampling.schema
        with connection.stream("completions", body, sampling.cancel) as events:
            yield from read_pieces(events)

    def next_tokens(self, messages: Messages) -> list[tuple[str, float]] | None:
        body = {"messages": messages, **NO_REASONING, **NEXT_TOKEN_FIELDS}
        return read_next_tokens(self._running().post("chat/completions", body))

    def count_tokens(self, text: str) -> int:
        return len(self._running().post("/tokenize", {"content": text})["tokens"])

    def close(self) -> None:
        self._connection.close()
        self.child.close()

    def _start(self, while_loading: WhileLoading = None) -> None:
        self.child = LlamaProcess(self._path, self.context_tokens, self.slots, while_loading=while_loading)
        address = self.child.address
        uds = address.removeprefix("unix://") if address.startswith("unix://") else None
        root = "http://localhost" if uds else address
        self._connection = Connection(root + "/v1", self.child.key, self._timeout, if_down=_STOPPED, uds=uds)

    def _running(self) -> Connection:
        with self._restarting:
            if self.child.process.poll() is not None:
                self.close()
                self._start()
            return self._connection
