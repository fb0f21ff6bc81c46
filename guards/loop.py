"""Check a reply piece by piece as it is written. On a finding, keep what passed and have the rest written again."""

import logging
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass, replace
from threading import Thread
from typing import NamedTuple

from guards.text.sentences import Splitter
from guards.values import Finding, Outcome

log = logging.getLogger(__name__)


class Fragment(NamedTuple):
    text: str
    restart: bool = False
    """All that this attempt wrote before was the model's reasoning."""
    cut_off: bool = False
    """The model was stopped in mid-sentence."""


@dataclass(frozen=True)
class Reply:
    text: str = ""
    """Only ever text that passed."""
    findings: tuple[Finding, ...] = ()
    draft: str = ""
    """The first attempt, as far as it went. Unchecked: never show it."""
    attempt: int = 0
    outcome: Outcome | None = None
    """Set once the reply is complete."""
    check_failed: bool = False
    cut_off: bool = False
    """The model reached its limit of tokens."""


Write = Callable[[Reply], Generator[Fragment, None, None]]
"""Streams what follows `Reply.text`, steering away from `Reply.findings`."""

Check = Callable[[str, str], Finding | None]
"""Checks a piece, given the text before it."""

LastResort = Callable[[Reply, Callable[[str], bool]], str]
"""The text that ends a reply when the attempts are used up. It is given a test of whether a text passes the checks."""


class Editor:
    """Mends faults of form before a piece is checked. This one changes nothing."""

    def tidied(self, piece: str, before: str) -> str:
        """The piece as it should be shown. Empty if it should not be."""
        return piece

    def is_complete(self, text: str) -> bool:
        """Whether the reply should end here."""
        return False


class CheckFailedError(Exception):
    """A check crashed or ran out of time."""


def guarded(
    write: Write,
    check: Check,
    last_resort: LastResort,
    rewrites: int,
    timeout: float,
    mend: Callable[[str], str] = str,
    editor: Editor | None = None,
) -> Generator[Reply, None, None]:
    """Yield the reply as it grows. The last value has an outcome.

    `mend` may repair a piece that failed, which spares an attempt if it then passes.
    """

    def finding_in(piece: str, before: str) -> Finding | None:
        return within(timeout, lambda: check(piece, before))

    reply = Reply()
    for attempt in range(rewrites + 1):
        start = reply = replace(reply, attempt=attempt, cut_off=False)
        yield start
        reply, finished = yield from _attempt(start, write, finding_in, mend, editor or Editor())
        if reply.check_failed:
            break
        if finished and reply.text != start.text:
            yield replace(reply, outcome=Outcome.REWRITTEN if reply.findings else Outcome.PASSED)
            return
    yield ended_without_model(reply, finding_in, last_resort)


def ended_without_model(reply: Reply, check: Check, last_resort: LastResort) -> Reply:
    def passes(text: str) -> bool:
        try:
            return not reply.check_failed and check(text, "") is None
        except CheckFailedError:
            return False

    text = f"{reply.text}\n\n{last_resort(reply, passes)}".strip()
    return replace(reply, text=text, outcome=Outcome.FALLBACK)


def _attempt(
    start: Reply, write: Write, check: Check, mend: Callable[[str], str], editor: Editor
) -> Generator[Reply, None, tuple[Reply, bool]]:
    """Returns the reply, and whether the writer reached its end."""
    reply = start

    def noted(fragment: Fragment) -> Fragment:
        nonlocal reply
        reply = replace(reply, cut_off=True) if fragment.cut_off else reply
        return fragment

    with closing(write(start)) as fragments:
        for piece in _pieces(map(noted, fragments)):
            if piece is None:
                reply = start
                yield reply
                continue
            if not (piece := editor.tidied(piece, reply.text)):
                if editor.is_complete(reply.text):
                    break
                continue
            if not start.attempt:
                reply = replace(reply, draft=reply.draft + piece)
            if reply.text[-1:] in (".", "!", "?") and piece[0].isalnum():
                piece = " " + piece
            try:
                finding = check(piece, reply.text)
                if finding and (mended := mend(piece)) != piece:
                    reply = replace(reply, findings=(*reply.findings, replace(finding, text=piece)))
                    piece = mended
                    finding = check(mended, reply.text)
            except CheckFailedError:
                return replace(reply, check_failed=True), False
            if finding:
                return replace(reply, findings=(*reply.findings, replace(finding, text=piece))), False
            reply = replace(reply, text=(reply.text + piece).lstrip())
            yield reply
            if editor.is_complete(reply.text):
                break
    return reply, True


def _pieces(fragments: Iterable[Fragment]) -> Generator[str | None, None, None]:
    """Complete pieces, and None where the writer started again."""
    splitter = Splitter()
    count = 0
    for fragment in fragments:
        if fragment.restart:
            splitter = Splitter()
            count = 0
            yield None
        for piece in splitter.feed(fragment.text):
            count += 1
            yield piece
        if fragment.cut_off:
            for rest in splitter.finish():
                if rest.count("```") % 2:
                    yield rest + "\n…\n```"
                elif not count:
                    yield rest + "…"
    yield from splitter.finish()


def within(seconds: float, check: Callable[[], Finding | None]) -> Finding | None:
    """The check's result. Raises CheckFailedError if there is none in time."""
    result: Future[Finding | None] = Future()

    def run() -> None:
        try:
            result.set_result(check())
        except Exception as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        return result.result(seconds)
    except Exception as error:
        # The type alone: the message could quote the conversation.
        log.error("A check did not finish (%s), so the text was held back.", type(error).__name__)
        raise CheckFailedError from error
