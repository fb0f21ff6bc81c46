"""The parts of OpenAI's completions format that llama.cpp and the model servers share."""

import math
from collections.abc import Generator, Iterable
from typing import Any

from assistant.errors import AdabError
from assistant.models.engine import TOP_P, TOP_TOKENS, Piece, Sampling

NEXT_TOKEN_FIELDS = {"max_tokens": 1, "logprobs": True, "top_logprobs": TOP_TOKENS}


def sampling_fields(sampling: Sampling) -> dict[str, Any]:
    """The fields of a request for a streamed reply."""
    fields = {"stream": True, "max_tokens": sampling.max_tokens, "temperature": sampling.temperature, "top_p": TOP_P}
    fields |= {"ignore_eos": True} if sampling.to_the_limit else {}
    return fields if sampling.seed is None else {**fields, "seed": sampling.seed}


def read_pieces(events: Iterable[Any]) -> Generator[Piece, None, None]:
    """The text of a chat or plain completion stream. Reasoning arrives in other fields and is left out."""
    finish_reason = None
    has_text = False
    has_reasoning = False
    for event in events:
        for choice in event.get("choices") or []:
            delta = choice.get("delta") or {}
            text = choice.get("text") or delta.get("content") or ""
            has_text = has_text or bool(text.strip())
            has_reasoning = has_reasoning or bool(delta.get("reasoning") or delta.get("reasoning_content"))
            finish_reason = choice.get("finish_reason") or finish_reason
            yield Piece(text, cut_off=choice.get("finish_reason") == "length")
    if not finish_reason:
        raise AdabError("The model stopped in the middle of its answer. Check its server, then retry.")
    if finish_reason == "length" and has_reasoning and not has_text:
        raise AdabError(
            "The model spent its whole reply on reasoning. Switch reasoning off in its server, choose a model "
            "without it in ADAB_MODEL, or raise ADAB_REPLY_TOKENS."
        )


def read_next_tokens(completion: Any) -> list[tuple[str, float]] | None:
    """The likeliest first tokens with their probabilities, or None if the server gave none."""
    content = (completion["choices"][0].get("logprobs") or {}).get("content")
    if not content:
        return None
    return [(entry["token"], math.exp(entry["logprob"])) for entry in content[0]["top_logprobs"]]
