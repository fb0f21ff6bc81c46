"""Write a planned answer through the guard: as prose, or as a list of options."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from langchain_core.messages import convert_to_messages

from assistant.chat import prompt
from assistant.chat.conversation import Answer
from assistant.chat.options import OptionWriter
from assistant.chat.review import Review
from assistant.chat.tidying import Tidier
from assistant.chat.writer import Writer
from assistant.models.chat import ChatModel
from assistant.settings import Settings
from guards.loop import Reply, guarded
from guards.sifting import sifted

if TYPE_CHECKING:
    from guards.checks.checks import Checks


@dataclass(frozen=True)
class Composer:
    settings: Settings
    model: ChatModel
    checks: "Checks"
    sampling: dict[str, Any]
    """The model's temperature, seed and cancel event."""
    rewords: bool
    """The model words a playbook's options. Otherwise English ones are shown as they stand, which is better."""

    def replies(self, answer: Answer, review: Review) -> Generator[Reply, None, None]:
        """Yield the reply as it grows. The last value has an outcome."""
        settings = self.settings
        writer = self._writer(answer)
        tidier = Tidier(answer.plan, [*prompt.guidance(answer), prompt.system()])
        if not answer.plan.form.is_list_of_options:
            rewrites = settings.rewrites
            timeout = settings.check_timeout
            return guarded(writer.write, review.check, writer.last_resort, rewrites, timeout, review.mend, tidier)
        as_they_stand = bool(answer.plan.options) and answer.plan.language == "en" and not self.rewords
        options = OptionWriter(writer, review, as_they_stand, settings.rewrites)
        return sifted(options.supplies(), tidier, writer.last_resort, settings.check_timeout)

    def _writer(self, answer: Answer) -> Writer:
        messages = convert_to_messages(answer.prompt)
        limits = self.checks.binding(answer.understanding.situation)
        sampling = {**self.sampling, "max_tokens": min(self.settings.reply_tokens, answer.plan.form.tokens)}
        return Writer(self.model, self.checks, answer, limits, messages, sampling)
