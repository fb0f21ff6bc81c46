"""Keep a model's reasoning out of its reply, however the tags are split across pieces."""

import re

_NAMES = ("think", "thinking", "reasoning", "thought")
_TAGS = [f"<{slash}{name}>" for name in _NAMES for slash in ("", "/")]
_TAG = re.compile("|".join(_TAGS), re.IGNORECASE)
_LONGEST = max(map(len, _TAGS))


class ReasoningFilter:
    def __init__(self) -> None:
        self._held = ""
        self._inside = False
        self._seen_tag = False
        self._after_tag = False

    def feed(self, text: str) -> tuple[str, bool]:
        """The text that may be shown, and whether all that came before it has turned out to be reasoning.

        That happens when the prompt opened the block, so that the reply has only the closing tag.
        """
        self._held += text
        shown = ""
        restart = False
        while tag := _TAG.search(self._held):
            before = self._held[: tag.start()]
            self._held = self._held[tag.end() :]
            closing = tag.group().startswith("</")
            if closing and not self._seen_tag:
                shown = ""
                restart = True
            else:
                shown += self._visible(before)
            self._inside = not closing
            self._seen_tag = True
            self._after_tag = True
        start = self._held.rfind("<", max(0, len(self._held) - _LONGEST))
        may_begin_a_tag = start >= 0 and any(tag.startswith(self._held[start:].lower()) for tag in _TAGS)
        if not may_begin_a_tag:
            start = len(self._held)
        ready = self._held[:start]
        self._held = self._held[start:]
        return shown + self._visible(ready), restart

    def finish(self) -> str:
        """What was held back, unless it is a tag that was cut short."""
        return self._visible(self._held) if self._held == "<" else ""

    def _visible(self, text: str) -> str:
        if self._inside:
            return ""
        if self._after_tag and text:
            self._after_tag = False
            return " " + text if not text[0].isspace() else text  # so that the two sides cannot join into a tag
        return text
