"""A list of options: a playbook's where one fits, and otherwise those of the model's own that pass the guard."""

import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from assistant.chat.review import Review
from assistant.chat.writer import Writer
from guards.loop import Fragment, Reply
from guards.sifting import Item, Supply
from guards.text.sentences import split

_OWN_OPTIONS = 3
_CAUTION = 1.2
"""In log-odds. The model drafts spare options, so a doubtful one costs little to drop."""
_MARKER = re.compile(r" ?(?:\d+[.)]|[-*•])\s+")
_INTRODUCES = re.compile(r".*[:：]\**|\*\*[^*]+\*\*|#+ .*")


@dataclass(frozen=True)
class OptionWriter:
    writer: Writer
    review: Review
    as_they_stand: bool
    """A playbook's opening and options are shown unchanged. Otherwise the model words them."""
    redrafts: int

    def supplies(self) -> Iterator[Supply]:
        plan = self.writer.answer.plan
        from_playbook = plan.form.name == "playbook"
        if self.as_they_stand:
            yield Supply(self._from_playbook, self.review.check, len(plan.options) + 1)
        check = self.review.check if from_playbook else partial(self.review.check, caution=_CAUTION)
        for _ in range(self.redrafts + (not self.as_they_stand)):
            yield Supply(self._drafted, check, len(plan.options) if from_playbook else _OWN_OPTIONS)

    def _from_playbook(self, reply: Reply) -> Generator[Item, None, None]:
        plan = self.writer.answer.plan
        if plan.opening:
            yield Item(plan.opening, is_option=False)
        yield from map(Item, plan.options)

    def _drafted(self, reply: Reply) -> Generator[Item, None, None]:
        plan = self.writer.answer.plan
        offered = [*plan.said, *split(reply.text)]
        with closing(self.writer.draft(reply.attempt)) as fragments:
            for item in items(_lines(fragments)):
                if not item.is_option:
                    yield from () if reply.text else (item,)
                elif self.writer.checks.advice.is_new(item.text, offered):
                    offered.append(item.text)
                    yield item


def items(lines: Iterable[str]) -> Iterator[Item]:
    """The paragraphs before a Markdown list, and its items without their markers. What follows the list is dropped."""
    heading = ""
    in_list = False
    for line in lines:
        marker = _MARKER.match(line)
        text = line[marker.end() if marker else 0 :].strip()
        if not text:
            continue
        if heading:
            yield Item(f"{heading} {_MARKER.sub('', text, 1) if _MARKER.match(text) else text}")
            heading = ""
        elif marker:
            in_list = True
            if _INTRODUCES.fullmatch(text):
                heading = text
            else:
                yield Item(text)
        elif not in_list and (paragraph := _without_lead_in(text)):
            yield Item(paragraph, is_option=False)


def _without_lead_in(paragraph: str) -> str:
    """The model's "Here are five ways:" would be untrue of the list that is shown."""
    return "".join(piece for piece in split(paragraph) if not _INTRODUCES.fullmatch(piece.strip())).strip()


def _lines(fragments: Iterable[Fragment]) -> Iterator[str]:
    """Complete lines, without one that was cut off."""
    pending = ""
    for fragment in fragments:
        pending = fragment.text if fragment.restart else pending + fragment.text
        *complete, pending = pending.split("\n")
        yield from complete
        if fragment.cut_off:
            return
    yield pending
