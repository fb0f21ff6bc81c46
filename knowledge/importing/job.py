"""What to import, and what was noticed on the way."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from knowledge.importing import sizes
from knowledge.notes import Rank


@dataclass(frozen=True)
class Record:
    """One would-be note, in whatever format it came."""

    place: str
    fields: Mapping[str, str]
    """A note's fields, and under "label" any words such as "Don't" that stood over its text."""
    section: str = ""
    """The sheet name or heading above it, which may name its country."""


@dataclass(frozen=True)
class Column:
    heading: str
    cells: Sequence[str]
    """Its first filled cells."""


@dataclass
class Section:
    """A sheet, or the part of a document under one heading."""

    name: str
    columns: dict[str, Column] = field(default_factory=dict)
    """By `heading_key`."""
    notes: int = 0
    passed_over: bool = False
    """Whether it is hidden, or only a cover."""
    lacks_country: bool = False


class MessageLog:
    """Keeps the first few different messages and counts the rest."""

    def __init__(self) -> None:
        self._kept: list[str] = []
        self._more = 0

    def add(self, message: str) -> None:
        if message in self._kept:
            return
        if len(self._kept) < sizes.MESSAGES:
            self._kept.append(message)
        else:
            self._more += 1

    def lines(self) -> list[str]:
        return [*self._kept, f"... and {self._more:,} more."] if self._more else list(self._kept)


@dataclass(frozen=True)
class OptionNames:
    """What the person's interface calls each option, for messages that tell them to use one."""

    source: str = "--source"
    mapping: str = "--map"
    country: str = "--country"
    encoding: str = "--encoding"
    removal: str = "`adab knowledge remove`"
    skipped: str = "--skip"
    sections: str = "--section"
    name_text: str = "give text=HEADING in --map"
    name_country: str = "give country=HEADING in --map"


@dataclass
class Job:
    path: Path
    source: str
    mapping: Mapping[str, str] = field(default_factory=dict)
    """From a heading in the file to the field that it holds."""
    country: str = ""
    """For notes that name none."""
    rank: Rank = Rank.OWN
    encoding: str = ""
    progress: Callable[[float], None] = lambda share: None
    file_name: str = ""
    """What the person calls the file, if that is not its path."""
    controls: OptionNames = OptionNames()
    skipped: Sequence[str] = ()
    """Sheets and headings to leave out."""
    sections: Mapping[str, str] = field(default_factory=dict)
    """From a sheet or heading to the country of its notes."""
    remembered: Set[str] = frozenset()
    """Which of `mapping`, `skipped` and `sections` come from an earlier file, and so may name what this one lacks."""
    playbooks: bool = False

    counts: Counter[str] = field(default_factory=Counter, init=False)
    places: dict[str, tuple[str, ...]] = field(default_factory=dict, init=False)
    """The cultures that each written name was taken for."""
    mapped: set[str] = field(default_factory=set, init=False)
    """The keys of the mapping's headings that the file has."""
    outline: dict[str, Section] = field(default_factory=dict, init=False)
    """All that there is to choose from, by name. A file of one table has one section, with no name."""
    fields: dict[str, str] = field(default_factory=dict, init=False)
    """The field that each column was read as, by `heading_key`."""
    notices: MessageLog = field(default_factory=MessageLog, init=False)
    """What was left out and is unlikely to be missed."""
    warnings: MessageLog = field(default_factory=MessageLog, init=False)
    faults: MessageLog = field(default_factory=MessageLog, init=False)

    def section(self, name: str) -> Section:
        return self.outline.get(name) or self.outline.setdefault(name, Section(name))

    def skips(self, section: str) -> bool:
        return heading_key(section) in map(heading_key, self.skipped)

    def country_of(self, section: str) -> str:
        """What the person said that it is, if anything."""
        return next((place for name, place in self.sections.items() if heading_key(name) == heading_key(section)), "")


@lru_cache(maxsize=1024)
def heading_key(heading: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", heading).casefold() if char.isalnum()) or heading


def quote(text: str) -> str:
    """Enough of a text to find it by."""
    text = "".join(char if char.isprintable() else " " for char in text[:200].strip())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
