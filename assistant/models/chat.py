"""The one LangChain chat model, over any engine."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from langchain_core.callbacks import CallbackManagerForLLMRun
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from pydantic import SkipValidation

from assistant.models.engine import Engine, Messages, Sampling
from assistant.models.reasoning import ReasoningFilter
from assistant.models.untraced import UntracedChatModel

ROLES = {"system": "system", "human": "user", "ai": "assistant"}
_CONTROL_TOKEN = re.compile(
    r"<(?=[|｜][^\s<>]{1,60}[|｜]>|/?(?:think|tool_call|tool_response|s|start_of_turn|end_of_turn|bos|eos)>)"
    r"|\[(?=/?(?:INST|SYSTEM_PROMPT)\])"
)


class ChatModel(UntracedChatModel):
    """`stream` and `invoke` take `max_tokens`, `temperature`, `seed`, `schema` and `cancel` (a `threading.Event`).

    A final AI message is continued. A chunk's `response_metadata` has `cut_off` when the reply reached `max_tokens`,
    and `restart` when the earlier chunks turned out to be reasoning and must be dropped.
    """

    model_config = {"arbitrary_types_allowed": True}

    engine: SkipValidation[Engine]

    @property
    def _llm_type(self) -> str:
        return "adab"

    def probabilities(self, messages: Sequence[BaseMessage], answers: Sequence[str]) -> dict[str, float] | None:
        """How likely each one-token answer is, summing to 1. None if the engine gives no probabilities for them."""
        tokens = self.engine.next_tokens(_plain(messages)) or []
        mass = {}
        for answer in answers:
            mass[answer] = sum(chance for token, chance in tokens if token.strip().casefold() == answer.casefold())
        total = sum(mass.values())
        return {answer: p / total for answer, p in mass.items()} if total else None

    def get_num_tokens(self, text: str) -> int:
        return self.engine.count_tokens(text)

    def _stream(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **options: Any,
    ) -> Iterator[ChatGenerationChunk]:
        if stop:
            raise ValueError("Stop sequences are not supported; close the stream instead.")
        reasoning = ReasoningFilter()
        cut_off = False
        with closing(self.engine.generate(_plain(messages), Sampling(**options))) as pieces:
            for piece in pieces:
                text, restart = reasoning.feed(piece.text)
                cut_off = cut_off or piece.cut_off
                if text or restart:
                    yield _chunk(text, restart=restart)
        yield _chunk(reasoning.finish(), cut_off=cut_off)

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **options: Any,
    ) -> ChatResult:
        text = ""
        for chunk in self._stream(messages, stop, **options):
            text = chunk.text if chunk.message.response_metadata.get("restart") else text + chunk.text
        message = AIMessage(text.strip(), response_metadata=chunk.message.response_metadata)
        return ChatResult(generations=[ChatGeneration(message=message)])


def _chunk(text: str, **flags: bool) -> ChatGenerationChunk:
    return ChatGenerationChunk(
        message=AIMessageChunk(content=text, response_metadata={k: v for k, v in flags.items() if v})
    )


def _plain(messages: Sequence[BaseMessage]) -> Messages:
    """A zero-width space inside anything that looks like a control token keeps it text."""
    return [{"role": ROLES[m.type], "content": _CONTROL_TOKEN.sub("\\g<0>\u200b", m.text)} for m in messages]
