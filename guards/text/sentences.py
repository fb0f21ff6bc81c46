"""Cut a streamed reply into the pieces that are checked one at a time.

A piece is a sentence with the white space before it, so the pieces join back into the reply. A list marker, a heading
or a line that ends in a colon stays with what it introduces, and a fenced code block is one piece.
"""

import re
import textwrap
from bisect import bisect_left
from functools import partial

import sentencex

_FENCE = re.compile(r"[ \t]*(`{3,}(?!.*`)|~{3,})")
_HEADING = re.compile(r"#{1,6} .*|(?:\d+[.)] |[-*•] )?\*\*[^*]+\*\*|.*[:：]\**")
_TRAILER = re.compile(r"(?:[*_\"'”’»」』)]+(?=\s|$)|[」』”]|\s?\[\d+(?:, ?\d+)*\])*")
_THAI_BREAK = re.compile(r"(?<=[\u0e00-\u0e7f]{15}) (?=[\u0e00-\u0e7f])")
_CODE = re.compile(r"(`{3,}|~{3,}).*?(?:\1|\Z)|(?<![A-Za-z])`[^`\n]*`", re.DOTALL)
_UNCLOSED_QUOTE = re.compile(r'^[^"“]*(?:["“][^"”]*["”][^"“]*)*["“][^"”]*$')
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|\d+[.)])\s")
_TABLE_RULE = re.compile(r"^[ \t]*\|[ \t:|-]+\n", re.MULTILINE)
_NO_ABBREVIATION = re.compile(r"\b(?:me|no|ill|sat|sun|wash|miss|mass)\.(?= [^\W\d])")
"""Words that the segmenter takes for abbreviations, as in "He hits me. I am scared"."""
_LONGEST_QUOTE = 300
_PASSAGE = 400
_BARE_WORDS = 6


class Splitter:
    def __init__(self) -> None:
        self._pending = ""

    def feed(self, text: str) -> list[str]:
        """The pieces that are now known to be complete."""
        self._pending += text
        pieces = []
        while (end := _first_end(self._pending)) is not None:
            pieces.append(self._pending[:end])
            self._pending = self._pending[end:]
        return pieces

    def finish(self) -> list[str]:
        rest = self._pending
        self._pending = ""
        return [rest] if rest.strip() else []


def split(text: str) -> list[str]:
    splitter = Splitter()
    # By the line, so that a long text is not scanned again for each of its pieces.
    pieces = [piece for line in text.splitlines(keepends=True) for piece in splitter.feed(line)]
    return pieces + splitter.finish()


def passages(text: str, width: int = _PASSAGE, code: bool = True) -> list[str]:
    """The pieces of a text, stripped, and wrapped so that none is too long for an encoder to read to its end."""
    parts = []
    for piece in split(text if code else without_code(text)):
        parts += _wrap(piece.strip(), _fit(piece, width))
    return [part.strip() for part in parts if part.strip()]


def _wrap(text: str, width: int) -> list[str]:
    """In parts of about equal length, since a last word or two alone would be misread."""
    wrap = partial(textwrap.wrap, text, break_on_hyphens=False, replace_whitespace=False)
    parts = wrap(width)
    if len(parts) < 2:
        return parts
    widths = range(1, width)
    narrowest = 1 + bisect_left(widths, True, key=lambda narrower: len(wrap(narrower)) <= len(parts))
    return wrap(narrowest)


def in_context(text: str, before: str = "") -> list[str]:
    """The sentences, table rows and lines of code of a reply, each as it can be judged alone.

    A bare list item gets its lead-in and a row its header, which say whether to do the thing or to avoid it.
    """
    earlier = _lines(before)
    lead_in = ""
    found = []
    for sentence in earlier + _lines(text):
        first, _, rest = sentence.partition("\n")
        is_bare_item = _LIST_ITEM.match(sentence) and len(sentence.split()) <= _BARE_WORDS
        is_later_row = sentence.startswith("|") and lead_in.startswith("|")
        if rest and (first.rstrip("* ").endswith((":", "：")) or not _LIST_ITEM.match(first)):
            lead_in = first
        elif is_bare_item or is_later_row:
            sentence = f"{lead_in} {sentence}"
        elif sentence.startswith("|"):
            lead_in = sentence
        found.append(" ".join(sentence.replace("**", "").split()))
    return found[len(earlier) :]


def _lines(text: str) -> list[str]:
    """As `passages`, with code by the line, and without the rule under a table's header."""
    lines = []
    for piece in split(_TABLE_RULE.sub("", text)):
        if "```" in piece or "~~~" in piece:
            lines += [line for line in piece.splitlines() if not _FENCE.match(line)]
        else:
            lines.append(piece)
    worded = filter(_has_words, lines)
    return [part for line in worded for part in _wrap(line.strip(), _fit(line, _PASSAGE))]


def _fit(text: str, width: int) -> int:
    """In Chinese, Japanese, Thai and Indic scripts the same number of tokens is far fewer characters."""
    return width // 2 if len(text.encode()) > 2.2 * len(text) else width


def without_code(text: str) -> str:
    return _CODE.sub(" ", text)


def _first_end(text: str) -> int | None:
    offset = 0
    fence = None
    for line in text.split("\n"):
        end = offset + len(line.rstrip())
        whole = offset + len(line) < len(text)
        if fence:
            if whole and line.strip().startswith(fence):
                return end
        elif opening := _FENCE.match(line):
            fence = opening.group(1)
        elif (inner := _sentence_end(line)) is not None:
            return offset + inner
        elif whole and _has_words(line) and not _HEADING.fullmatch(line.strip()):
            return end
        offset += len(line) + 1
    return None


def _sentence_end(line: str) -> int | None:
    """Where the line's first sentence ends, once the next has begun."""
    ends = []
    length = 0
    for sentence in sentencex.segment("en", line)[:-1]:
        length = line.find(sentence, length) + len(sentence)
        ends.append(len(line[:length].rstrip()))
    ends += [word.end() for word in _NO_ABBREVIATION.finditer(line)]
    ends += [space.start() for space in _THAI_BREAK.finditer(line) if space.start() >= 40]
    for end in sorted(ends):
        trailer = _TRAILER.match(line, end)
        end = trailer.end() if trailer else end
        before = line[:end]
        inside = (
            before.count("`") % 2 or before.count("**") % 2 or (end < _LONGEST_QUOTE and _UNCLOSED_QUOTE.match(before))
        )
        if _has_words(before) and _has_words(line[end:]) and not inside and not _HEADING.fullmatch(before.strip()):
            return end
    return None


def _has_words(text: str) -> bool:
    return any(character.isalpha() for character in text)
