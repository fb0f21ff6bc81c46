"""A model behind an OpenAI-compatible server: vLLM, llama.cpp, Ollama, LM Studio or a hosted one."""

import logging
import math
from collections.abc import Callable, Generator
from contextlib import ExitStack
from typing import Any, TypeVar

import httpx

from assistant.errors import UnavailableError
from assistant.models.engine import Messages, Piece, Sampling
from assistant.models.server import discovery
from assistant.models.server.completions import NEXT_TOKEN_FIELDS, read_next_tokens, read_pieces, sampling_fields
from assistant.models.server.connection import Connection, RequestRefusedError
from assistant.models.server.dialect import Dialect

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")
_DOWN = "The model server is not answering. Check that it is running and that its URL is right, then retry."


class ServerEngine:
    description = "OpenAI-compatible server"
    slots = 32

    def __init__(self, url: str, model: str | None, key: str | None, context_tokens: int, timeout: float) -> None:
        """With `model` named, the server is first reached when it is needed, so it may be down for now."""
        address = httpx.URL(url)
        if address.path == "/":
            address = address.copy_with(path="/v1")
        self._connection = Connection(str(address), key, timeout, if_down=_DOWN)
        self._dialect = Dialect()
        self._context_tokens = context_tokens
        self._context_is_settled = False
        self.model = model or discovery.default_model(self._connection)

    @property
    def context_tokens(self) -> int:
        """The setting, or the server's own limit if that is lower: Ollama cuts a longer prompt without a word."""
        if self._context_is_settled:
            return self._context_tokens
        try:
            served = discovery.served_context(self._connection, self.model)
        except discovery.NotLoadedError:
            return min(self._context_tokens, discovery.USUAL_CONTEXT)
        except UnavailableError:
            return self._context_tokens
        if served and served < self._context_tokens:
            log.warning("The model server's context is %d tokens, so Adab keeps to that.", served)
            self._context_tokens = served
        self._context_is_settled = True
        return self._context_tokens

    def generate(self, messages: Messages, sampling: Sampling) -> Generator[Piece, None, None]:
        request = {"model": self.model, "messages": messages, **sampling_fields(sampling)}
        if sampling.schema:
            schema = {"name": "reply", "schema": sampling.schema}
            request["response_format"] = {"type": "json_schema", "json_schema": schema}
        with ExitStack() as stack:
            events = self._negotiate(
                request,
                lambda body: stack.enter_context(self._connection.stream("chat/completions", body, sampling.cancel)),
            )
            written = 0
            for piece in read_pieces(events):
                written += bool(piece.text)  # each is at least a token
                if written > sampling.max_tokens and self._dialect.must_reason:  # the server's limit was raised
                    yield Piece("", cut_off=True)
                    return
                yield piece

    def next_tokens(self, messages: Messages) -> list[tuple[str, float]] | None:
        request = {"model": self.model, "messages": messages, **NEXT_TOKEN_FIELDS}
        try:
            completion = self._negotiate(request, lambda body: self._connection.post("chat/completions", body))
        except RequestRefusedError:
            return None
        return read_next_tokens(completion)

    def count_tokens(self, text: str) -> int:
        """An estimate from above: the protocol has no way to ask."""
        dense = sum(character.isdigit() or not character.isascii() for character in text)
        return math.ceil(len(text.encode()) / 3 + dense * 0.7)

    def close(self) -> None:
        self._connection.close()

    def _negotiate(self, request: dict[str, Any], send: Callable[[dict[str, Any]], _Result]) -> _Result:
        """Gives up fields until the server accepts. Only then is it known that they were the cause, and remembered."""
        dialect = self._dialect
        while True:
            body = dialect.phrase(request)
            try:
                result = send(body)
            except RequestRefusedError as refusal:
                simpler = dialect.after_refusal(body, refusal.complaint)
                if simpler is None:
                    raise
                dialect = simpler
            else:
                self._dialect = Dialect(self._dialect.refused | dialect.refused)
                return result
