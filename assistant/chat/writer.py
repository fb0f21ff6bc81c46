"""The model's side of the guard's loop: a draft, each rewrite, and the last resort."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from typing import TYPE_CHECKING, Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage

from assistant.chat.conversation import Answer
from assistant.chat.prompt import WORDING, fill
from guards.crisis.help import phrase
from guards.loop import Fragment, Reply
from guards.values import Limit

if TYPE_CHECKING:
    from guards.checks.checks import Checks

_LEAST_REWRITE_TEMPERATURE = 0.4
_WARMER_EACH_TIME = 0.15


@dataclass(frozen=True)
class Writer:
    model: BaseChatModel
    checks: "Checks"
    answer: Answer
    limits: Sequence[Limit]
    prompt: Sequence[BaseMessage]
    options: dict[str, Any]

    def draft(self, attempt: int) -> Generator[Fragment, None, None]:
        """A reply from its beginning."""
        return self.write(Reply(attempt=attempt))

    def write(self, reply: Reply) -> Generator[Fragment, None, None]:
        """What follows the text that has passed. The model never sees rejected words, which it would echo."""
        prompt = list(self.prompt)
        options = dict(self.options)
        if reply.findings:
            finding = reply.findings[-1]
            hint = fill(WORDING["rewrite"][finding.verdict], words=finding.limit.words if finding.limit else "")
            form = self.answer.plan.form
            reminder = form.ask if form.own_voice else ""  # or the model would turn to advising
            prompt[-1] = HumanMessage(f"{prompt[-1].text}\n{hint}\n{reminder}".strip())
        if reply.attempt:
            temperature = max(options["temperature"], _LEAST_REWRITE_TEMPERATURE)
            options["temperature"] = temperature + _WARMER_EACH_TIME * reply.attempt
            options["max_tokens"] = max(options["max_tokens"] // 3, options["max_tokens"] - len(reply.text) // 3)
            if options.get("seed") is not None:
                options["seed"] += reply.attempt
        if reply.text:
            prompt.append(AIMessage(reply.text))
        stream: Any = self.model.stream(prompt, **options)
        try:
            for chunk in stream:
                flags = chunk.response_metadata
                yield Fragment(chunk.text, flags.get("restart", False), flags.get("cut_off", False))
        finally:
            stream.close()

    def last_resort(self, reply: Reply, passes: Callable[[str], bool]) -> str:
        """An answer made without the model, from the limits' alternatives and the notes."""
        language = self.answer.understanding.language
        limits = () if reply.check_failed else self.limits
        by_limit = [self.checks.advice.alternatives(limit, self.answer.message, reply.text) for limit in limits]
        options = (option for option in chain.from_iterable(zip_longest(*by_limit)) if option)
        notes = (f"{note.full_text} [{number}]" for number, note in enumerate(self.answer.notes, 1))
        sections = []
        for heading, items, most in (("fallback_intro", options, 3), ("notes_intro", notes, 2)):
            if kept := list(islice(filter(passes, items), most)):
                sections.append("\n".join([phrase(heading, language), *(f"- {item}" for item in kept)]))
        return "\n\n".join(sections) or phrase("no_answer", language)
