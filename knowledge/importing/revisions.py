"""Recognises a file as a revision of a source that has another name."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from knowledge.importing.editions import EDITION
from knowledge.notes import Note
from knowledge.own.store import WRITTEN_SOURCE, OwnStore, Source

_SHARED = 0.5
"""The share of the smaller one's notes that a file and a source have in common, if it is a revision."""
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Revision:
    source: Source
    shared: int
    """How many of its notes the file repeats, figures aside."""

    @property
    def reason(self) -> str:
        if self.shared:
            return f"it repeats {self.shared:,} of that source's {self.source.notes:,} notes"
        return "its name and countries are alike"


def revised_source(name: str, notes: Iterable[Note], store: OwnStore) -> Revision | None:
    """The source that these notes most likely revise. None if their own name is already a source's."""
    sources = [source for source in store.sources() if source.name != WRITTEN_SOURCE]
    if not sources or any(source.name == name for source in sources):
        return None
    wordings = set()
    counts: Counter[str] = Counter()
    for note in notes:
        wordings.add(_wording(note))
        counts[note.culture] += 1
    stored = (note for culture in counts for note in store.notes(culture))
    shared = Counter(note.source for note in stored if _wording(note) in wordings)
    likely = [
        Revision(source, shared[source.name])
        for source in sources
        if shared[source.name] >= _SHARED * min(source.notes, counts.total())
        or (_stem(source.name) == _stem(name) and not counts.keys().isdisjoint(source.cultures))
    ]
    return max(likely, key=lambda revised: revised.shared, default=None)


def _wording(note: Note) -> int:
    """Without figures, since prices and dates are what a revision most often changes."""
    return hash((note.culture, *_WORD.findall(note.text.casefold())))


def _stem(name: str) -> list[str]:
    bare = re.sub(r"\.[a-z]{2,8}$", "", name.casefold())
    return [word for word in _WORD.findall(bare) if not re.fullmatch(EDITION, word)]
