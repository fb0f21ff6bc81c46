"""Faults of a small model that need no judgement: it prints its prompt, repeats itself, and goes on too long."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import regex

from assistant.chat.conversation import Plan
from guards.loop import Editor
from guards.text.grounding import reads_back
from guards.text.phrases import fold
from guards.text.sentences import split

_LABEL = re.compile(
    r"\s*[*#_(\[ ]*(?:notes|facts(?: you may use)?|background|user|(?:the )?user's message|their message|assistant)"
    r"[*_ ]*[:：]",
    re.IGNORECASE,
)
_ANSWER_LABEL = re.compile(r"^(\s*)[*#_ ]*(?:answer|response|reply)[*_]*:[*_]*\s*", re.IGNORECASE)
_VERDICT = re.compile(r"^(\s*)(?:Yes|No|Sí|Sì|Sim|Não|Oui|Non|Ja|Nein), (\w)")
_NOTE_NAMED = re.compile(
    r"(?:according to|based on|as (?:\w+ )?in|from|per) (?:the )?(?:notes?|facts?)"
    r"(?: above| provided| given| \[\d\])+,? ?",
    re.IGNORECASE,
)
_ORDERED_BY_NOTE = re.compile(r"\b(?:notes?|facts?) \[\d\]", re.IGNORECASE)
_OUR = re.compile(r"\b([Oo])ur(?= (?:culture|tradition|religion|faith|community|custom)s?\b)")
_MARKER = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--\p{Latin}]", regex.V1)
_LATIN_LANGUAGES = ("en", "es", "fr", "de", "it", "pt")
_SHORTEST_REPEAT = 20
_REPEATS_IN_A_LOOP = 3


@dataclass
class Tidier(Editor):
    """For one reply."""

    plan: Plan
    instructions: Sequence[str]
    """What the model was told, without the person's own words."""
    _repeats: int = field(default=0, init=False)

    def is_complete(self, text: str) -> bool:
        most = self.plan.form.sentences
        return bool(most and len(split(text)) >= most) or self._repeats >= _REPEATS_IN_A_LOOP

    def tidied(self, piece: str, before: str) -> str:
        if "```" in piece:
            return piece
        if reads_back(piece, "\n".join(self.instructions)):
            return ""
        piece = _without_note_named(_ANSWER_LABEL.sub(r"\1", piece))
        if self.plan.form.name == "noted_fact" and not before:
            # A small model says yes by habit, and then gives the fact that says no.
            piece = _VERDICT.sub(lambda verdict: verdict[1] + verdict[2].upper(), piece)
        if _repeats(piece, before):
            self._repeats += 1
            return ""
        if _LABEL.match(piece) or _ORDERED_BY_NOTE.search(piece) or self._leaves_language(piece):
            return ""
        if self.plan.form.own_voice or '"' in piece:
            return piece
        return _OUR.sub(lambda our: "Your" if our[1] == "O" else "your", piece)

    def _leaves_language(self, piece: str) -> bool:
        """A term in its own script is fine, and so is a text that was asked for; a sentence of advice in one is not."""
        form = self.plan.form
        if self.plan.language not in _LATIN_LANGUAGES or form.name == "other":
            return False
        return 2 * len(_OTHER_SCRIPT.findall(piece)) > sum(map(str.isalpha, piece))


def _without_note_named(piece: str) -> str:
    """ "According to note [1], guests bow" becomes "Guests bow"."""
    if not (named := _NOTE_NAMED.search(piece)):
        return piece
    start = piece[: named.start()]
    rest = piece[named.end() :]
    if not start.strip():
        return start + rest[:1].upper() + rest[1:]
    return start + rest if rest[:1].isalnum() else start.rstrip(", ") + rest


def _repeats(piece: str, before: str) -> bool:
    """Rows of a table may well be alike."""
    bare = fold(_MARKER.sub("", piece)).strip()
    return len(bare) > _SHORTEST_REPEAT and "|" not in piece and bare in fold(before)
