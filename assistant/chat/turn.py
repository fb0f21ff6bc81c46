"""One turn: understand, retrieve, draft, guard. The page, the command line and the evaluations all call it."""

import logging
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, replace
from threading import Event
from time import perf_counter
from typing import TYPE_CHECKING

from assistant.chat import crisis, prompt
from assistant.chat.composing import Composer
from assistant.chat.conversation import Answer, Conversation, Stage, Understanding
from assistant.chat.deadline import Deadline
from assistant.chat.language import english_notice, reply_language
from assistant.chat.planning import Planner
from assistant.chat.review import Review
from assistant.chat.understanding import accept, recall, require_readable, understand
from assistant.errors import AdabError, proceeding
from assistant.models.chat import ROLES, ChatModel
from assistant.settings import Settings
from guards.loop import Reply

if TYPE_CHECKING:
    from assistant.chat.library import Library
    from guards.checks.checks import Checks

log = logging.getLogger(__name__)

_LONG_MESSAGE_TOKENS = 1500
_SECOND_TEMPERATURE = 0.9
"""The least for a second answer, so that it differs from the first."""


@dataclass(frozen=True)
class Assistant:
    """Keeps no conversation, so any number of people can share one."""

    settings: Settings
    model: ChatModel
    retriever: "Library"
    checks: "Checks"
    instructions: Callable[[], str] = str
    """The operator's, on tone, length and subject. The guard never sees them, so they cannot switch it off."""

    def turn(
        self,
        conversation: Conversation,
        message: str,
        *,
        cancel: Event | None = None,
        seed: int | None = None,
        known: Understanding | None = None,
        mark_sources: bool = True,
    ) -> Generator[Answer, None, None]:
        """Yield the answer as it grows. All of its text is fixed help, or has passed the guard.

        A retry passes `known`, so that the person's corrections are not undone by reading the message again.
        `mark_sources` adds the citations that the model left out, which changes text that was already yielded.
        """
        settings = self.settings
        start = perf_counter()
        answer = Answer(accept(message, settings.max_message_chars), conversation.understanding)
        timings: dict[str, float] = {}

        def mark(name: str) -> dict[str, float]:
            timings[name] = perf_counter() - start - timings.get("total", 0)
            timings["total"] = perf_counter() - start
            return dict(timings)

        yield answer

        cancel = cancel or Event()
        self.require_room(answer.message)
        known = known or understand(self.checks, conversation, answer.message, proceeding(cancel))
        answer = replace(answer, understanding=known, stage=Stage.RETRIEVE, timings=mark("understand"))
        if fixed := crisis.fixed_answer(answer):
            yield fixed
            return
        if known.situation.danger and not any(earlier.help for earlier in conversation.answers):
            answer = replace(answer, help=crisis.numbers(known, known.language))
        yield answer

        language = reply_language(known.language, self.model.engine.model, settings.languages)
        answer = Planner(self.retriever, self.checks).planned(conversation, answer, language)
        notice = answer.notice
        preface = "" if language == known.language else english_notice(known.language)
        answer = replace(answer, preface=preface, notice="", timings=mark("retrieve"))
        try:
            answer = replace(answer, prompt=self._prompt(conversation, answer), stage=Stage.DRAFT)
            answer = yield from self._write(answer, settings.temperature, cancel, seed, bool(self.instructions()))
        except AdabError as error:
            if not (fixed := crisis.without_model(replace(answer, preface=""))):
                raise
            log.error("%s", error)
            yield fixed
            return
        answer = self._cited(answer) if mark_sources else answer
        notice = " ".join(filter(None, [notice, crisis.quiet_line(known)]))
        yield replace(answer, notice=notice, stage=Stage.DONE, timings={**answer.timings, **mark("write")})

    def require_room(self, message: str) -> None:
        """Refuse a message that is too long before any time is spent on it."""
        if require_readable(self.checks, message, self.settings) > _LONG_MESSAGE_TOKENS:
            prompt.messages(Conversation(), message, self.model.get_num_tokens, self._room)

    @property
    def _room(self) -> int:
        """The tokens that the prompt may have."""
        context = self.model.engine.context_tokens
        return context - min(self.settings.reply_tokens * 4 // 3, context // 2)

    def _prompt(self, conversation: Conversation, answer: Answer) -> tuple[tuple[str, str], ...]:
        instructions = self.instructions()
        request = prompt.request(answer, self.checks.binding(answer.understanding.situation), self.checks, instructions)
        history = prompt.shown_history(conversation, answer)
        messages = prompt.messages(history, request, self.model.get_num_tokens, self._room, instructions)
        return tuple((ROLES[sent.type], sent.text) for sent in messages)

    def again(self, answer: Answer, cancel: Event | None = None) -> Generator[Answer, None, None]:
        """A second answer to the very same prompt, written more freely so that it differs."""
        fresh = replace(answer, reply=Reply(), stage=Stage.DRAFT, timings={})
        temperature = max(self.settings.temperature, _SECOND_TEMPERATURE)
        fresh = yield from self._write(fresh, temperature, cancel or Event(), seed=None, rewords=True)
        yield replace(self._cited(fresh), stage=Stage.DONE)

    def _cited(self, answer: Answer) -> Answer:
        if answer.reply.check_failed:
            return answer
        cited = self.checks.advice.cite(answer.reply.text, [note.full_text for note in answer.notes])
        return replace(answer, reply=replace(answer.reply, text=cited))

    def _write(
        self, answer: Answer, temperature: float, cancel: Event, seed: int | None, rewords: bool
    ) -> Generator[Answer, None, Answer]:
        """Draft and guard. The model is first called after the first value has been yielded."""
        start = perf_counter() - answer.timings.get("total", 0)
        timings = dict(answer.timings)
        deadline = Deadline(cancel, self.settings.turn_seconds)
        sampling = {"temperature": temperature, "seed": seed, "cancel": deadline}
        review = Review(self.checks, answer.understanding, [note.full_text for note in answer.notes], answer.message)
        replies = Composer(self.settings, self.model, self.checks, sampling, rewords).replies(answer, review)
        with closing(replies), deadline:
            for reply in replies:
                if reply.text:
                    timings.setdefault("first_text", perf_counter() - start)
                answer = replace(answer, reply=reply, stage=Stage.REWRITE if reply.attempt else Stage.DRAFT)
                if not reply.outcome:
                    yield answer
                    deadline.start()  # not before, since the first value may wait in a queue
        return replace(answer, timings={**timings, "guard": review.seconds})

    def ask(self, *turns: str, seed: int | None = None) -> Answer:
        """Answer the last of a person's messages. The earlier ones give context and limits."""
        *earlier, last = (accept(turn, self.settings.max_message_chars) for turn in turns)
        return deque(self.turn(recall(self.checks, earlier), last, seed=seed), maxlen=1)[0]
