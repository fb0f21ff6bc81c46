"""A model behind an OpenAI-compatible server: vLLM, llama.cpp, Ollama or a hosted one."""

import math
from collections.abc import Generator, Iterable
from contextlib import closing
from typing import Any

import httpx

from assistant.errors import AdabError
from assistant.models.engine import NO_REASONING, TOP_P, TOP_TOKENS, Messages, Piece, Sampling
from assistant.models.wire import RefusedError, Wire


class ServerEngine:
    slots = 32

    def __init__(self, url: str, model: str | None, key: str | None, context_tokens: int, timeout: float) -> None:
        """Without `model`, use the first that the server lists."""
        address = httpx.URL(url)
        if address.path == "/":
            address = address.copy_with(path="/v1")
        if_down = "The model server is not answering. Check that it is running and that its URL is right, then retry."
        self._wire = Wire(str(address), key, timeout, if_down=if_down)
        self._strict = False  # set once the server turns down fields that are not OpenAI's own
        self.model = model or self._first_model()
        self.description = "OpenAI-compatible server"
        self.context_tokens = context_tokens

    def generate(self, messages: Messages, sampling: Sampling) -> Generator[Piece, None, None]:
        try:
            yield from self._generate(messages, sampling, self._strict)
        except RefusedError:
            if self._strict:
                raise
            with closing(self._generate(messages, sampling, strict=True)) as pieces:
                for piece in pieces:
                    self._strict = True  # so the extra fields were the cause
                    yield piece

    def _generate(self, messages: Messages, sampling: Sampling, strict: bool) -> Generator[Piece, None, None]:
        body = {**self._body(messages, strict), **sampling_fields(sampling)}
        if sampling.schema:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "schema": sampling.schema},
            }
        with closing(self._wire.events("chat/completions", body, sampling.cancel)) as events:
            yield from read_pieces(events)

    def next_tokens(self, messages: Messages) -> list[tuple[str, float]] | None:
        try:
            return read_next_tokens(self._wire, self._body(messages, self._strict))
        except RefusedError:
            return None

    def count_tokens(self, text: str) -> int:
        """An estimate from above: the protocol has no way to ask."""
        dense = sum(character.isdigit() or not character.isascii() for character in text)
        return math.ceil(len(text.encode()) / 3 + dense * 0.7)

    def close(self) -> None:
        self._wire.close()

    def _first_model(self) -> str:
        listed = self._wire.call("models").get("data")
        if not listed:
            raise AdabError("The model server lists no model. Load one there, or name it in ADAB_MODEL.")
        return str(listed[0]["id"])

    def _body(self, messages: Messages, strict: bool) -> dict[str, Any]:
        body: dict[str, Any] = {"model": self.model, "messages": messages}
        if not strict:
            body |= NO_REASONING
            if messages[-1]["role"] == "assistant":
                body |= {"continue_final_message": True, "add_generation_prompt": False}
        return body


def sampling_fields(sampling: Sampling) -> dict[str, Any]:
    fields = {"stream": True, "max_tokens": sampling.max_tokens, "temperature": sampling.temperature, "top_p": TOP_P}
    fields |= {"ignore_eos": True} if sampling.to_the_limit else {}
    return fields if sampling.seed is None else {**fields, "seed": sampling.seed}


def read_pieces(events: Iterable[Any]) -> Generator[Piece, None, None]:
    """The text of a chat or plain completion stream. Reasoning arrives in other fields and is ignored."""
    finished = False
    for event in events:
        for choice in event.get("choices") or []:
            text = choice.get("text") or (choice.get("delta") or {}).get("content") or ""
            finished = finished or bool(choice.get("finish_reason"))
            yield Piece(text, cut_off=choice.get("finish_reason") == "length")
    if not finished:
        raise AdabError("The model stopped in the middle of its answer. Check its server, then retry.")


def read_next_tokens(wire: Wire, body: dict[str, Any]) -> list[tuple[str, float]] | None:
    request = {**body, "max_tokens": 1, "logprobs": True, "top_logprobs": TOP_TOKENS}
    content = (wire.call("chat/completions", request)["choices"][0].get("logprobs") or {}).get("content")
    if not content:
        return None
    return [(entry["token"], math.exp(entry["logprob"])) for entry in content[0]["top_logprobs"]]
