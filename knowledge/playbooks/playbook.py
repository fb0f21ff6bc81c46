"""A playbook, and those that ship with Adab. It is stored, indexed and cited as a note of the culture `playbooks`."""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from knowledge.notes import Note, Rank

CULTURE = "playbooks"
SHIPPED_SOURCE = "Adab playbooks (model-written)"
SHIPPED_FOLDER = Path(__file__).parent.parent / "data" / "playbooks"
BROAD = "pb-broad-"
"""The ids of playbooks for a predicament that many limits cause. They are chosen by its name, not by searching."""
_NOBODY = {"to", "a", "an", "the", "your", "or", "of", "in", "who", "them"}
_OPENING = "Opening: "
_SAY = "Say: "
_THEN = "Then: "


@dataclass(frozen=True)
class Playbook:
    id: str
    problem: str
    options: tuple[str, ...]
    limit: str = ""
    setting: str = ""
    """Where the problem arises, if it comes with no limit."""
    asked: tuple[str, ...] = ()
    say: str = ""
    """Words to use, after whom they are for and a colon."""
    then: tuple[str, ...] = ()
    """Options for when the first ones have failed."""
    opening: str = ""
    """The sentence that is shown before the options."""
    source: str = SHIPPED_SOURCE
    rank: Rank = Rank.SHIPPED

    @property
    def case(self) -> str:
        """The case that it was written for, as the guard's reader is shown it."""
        example = f" ({self.asked[0]})" if self.asked else ""
        return f"{self.limit or self.setting}. {self.problem}.{example}"

    def has_words_for(self, message: str) -> bool:
        """Whether the message names whom `say` is for. Words for an aunt are no model of words for a father."""
        addressee, _, words = self.say.partition(":")
        named = set(re.findall(r"\w+", addressee.casefold())) - _NOBODY
        return bool(words and named.intersection(re.findall(r"\w+", message.casefold())))

    def as_note(self) -> Note:
        """Its text has an option on each line, then any lines that begin with "Say: ", "Then: " and "Opening: "."""
        lines = [*self.options]
        if self.say:
            lines.append(_SAY + self.say)
        lines += [_THEN + option for option in self.then]
        if self.opening:
            lines.append(_OPENING + self.opening)
        return Note(
            self.id,
            CULTURE,
            "\n".join(lines),
            topic=self.problem,
            why=self.setting,
            holds_for=self.limit,
            source=self.source,
            rank=self.rank,
            asked="\n".join(self.asked),
        )

    @classmethod
    def from_note(cls, note: Note) -> "Playbook":
        lines = [line.strip() for line in note.text.splitlines() if line.strip()]
        return cls(
            note.id,
            note.topic,
            options=tuple(line for line in lines if not line.startswith((_SAY, _THEN, _OPENING))),
            limit=note.holds_for,
            setting=note.why,
            asked=tuple(note.asked.splitlines()),
            say=" ".join(line.removeprefix(_SAY) for line in lines if line.startswith(_SAY)),
            then=tuple(line.removeprefix(_THEN) for line in lines if line.startswith(_THEN)),
            opening=" ".join(line.removeprefix(_OPENING) for line in lines if line.startswith(_OPENING)),
            source=note.source,
            rank=note.rank,
        )


@cache
def shipped_playbooks() -> tuple[Playbook, ...]:
    lines = [line for path in sorted(SHIPPED_FOLDER.glob("*.jsonl")) for line in path.read_bytes().splitlines()]
    return tuple(_parse(line) for line in lines)


def broad_playbook(predicament: str) -> Playbook:
    return next(playbook for playbook in shipped_playbooks() if playbook.id == BROAD + predicament)


def _parse(line: bytes) -> Playbook:
    row = json.loads(line)
    lists = {field: tuple(row.get(field, ())) for field in ("options", "asked", "then")}
    return Playbook(**row | lists)
