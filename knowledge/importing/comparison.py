"""What importing a file would add to, change in and delete from the sources that it replaces."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from rapidfuzz import fuzz, process, utils

from knowledge.notes import Note

_ALIKE = 65
"""Out of 100. Below it, a note counts as deleted and another as added."""
_MOST_COMPARED = 3000


@dataclass(frozen=True)
class Difference:
    """For one culture. The lists may hold fewer notes than are counted."""

    added: Sequence[Note]
    changed: Sequence[tuple[Note, Note]]
    """Each as it was and as it will be."""
    deleted: Sequence[Note]
    counts: dict[str, int]
    """Of the added, changed, deleted and unchanged."""


def content(note: Note) -> tuple[str, ...]:
    """What stays the same when a note moves to a source of another name."""
    return note.culture, note.text, note.topic, note.why, note.holds_for, note.asked


def compare(old: Callable[[], Iterable[Note]], new: Callable[[], Iterable[Note]]) -> Difference:
    """Each side is read twice, so that a large one is never held in memory."""
    before = {hash(content(note)) for note in old()}
    after = {hash(content(note)) for note in new()}
    gone = _missing_from(after, old())
    come = _missing_from(before, new())
    changed = list(_pairs(gone, come))
    paired = {note for pair in changed for note in pair}
    counts = {
        "added": len(after - before) - len(changed),
        "changed": len(changed),
        "deleted": len(before - after) - len(changed),
        "unchanged": len(before & after),
    }
    added = [note for note in come if note not in paired]
    return Difference(added, changed, [note for note in gone if note not in paired], counts)


def _missing_from(hashes: set[int], notes: Iterable[Note]) -> list[Note]:
    """The first of the notes whose content has none of these hashes."""
    missing = (note for note in notes if hash(content(note)) not in hashes)
    return list(islice(missing, _MOST_COMPARED))


def _pairs(gone: Sequence[Note], come: Sequence[Note]) -> Iterator[tuple[Note, Note]]:
    """The likest first, and no note twice."""
    if not gone or not come:
        return
    texts = [[note.text for note in side] for side in (gone, come)]
    likeness = process.cdist(*texts, scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=_ALIKE)
    for row in np.argsort(-likeness.max(axis=1), kind="stable"):
        column = int(likeness[row].argmax())
        if likeness[row, column]:
            likeness[:, column] = 0
            yield gone[row], come[column]
