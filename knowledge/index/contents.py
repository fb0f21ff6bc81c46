"""What is indexed: the shipped notes and playbooks, and the words by which each is found."""

import hashlib
import re
from functools import cache

from knowledge.notes import Note, Rank, shipped_cultures, shipped_notes
from knowledge.playbooks import playbook

PLAYBOOKS = playbook.CULTURE
_BETWEEN_SENTENCES = re.compile(r"(?<=[.;!?؟।])\s+|(?<=。)(?=.)")


def is_shipped(culture: str) -> bool:
    return culture == PLAYBOOKS or culture in shipped_cultures()


@cache
def shipped(culture: str) -> tuple[Note, ...]:
    if culture == PLAYBOOKS:
        return tuple(one.as_note() for one in playbook.shipped_playbooks())
    return shipped_notes(culture)


@cache
def shipped_version(culture: str) -> str:
    """Changes whenever the culture's shipped notes do."""
    return hashlib.sha256(repr(shipped(culture)).encode()).hexdigest()[:16]


def search_text(note: Note) -> str:
    """What is embedded: a line on the subject, then one for each question. A playbook's options are left out."""
    parts = (note.holds_for or note.why, note.topic) if note.culture == PLAYBOOKS else (note.topic, note.text)
    lines = [_headed(*parts), *filter(str.strip, note.asked.splitlines())]
    if note.rank is Rank.OWN and note.culture != PLAYBOOKS and not note.asked:
        lines += _facts(note)
    return "\n".join(" ".join(line.split()) for line in lines)


def _facts(note: Note) -> list[str]:
    """Each sentence under the heading. An operator's note often holds several facts, and a question asks for one."""
    sentences = _BETWEEN_SENTENCES.split(note.text.strip())
    if len(sentences) == 1:
        return []
    return [_headed(note.topic, sentence) for sentence in sentences]


def _headed(heading: str, text: str) -> str:
    return ": ".join(filter(None, (heading, text))).replace("_", " ")


def wording(note: Note) -> str:
    """What is searched for exact terms."""
    return search_text(note) if note.culture == PLAYBOOKS else f"{search_text(note)} {note.why} {note.holds_for}"
