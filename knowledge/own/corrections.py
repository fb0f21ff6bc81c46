"""A note as it reads with a visitor's correction."""

from dataclasses import replace

from knowledge.notes import Note
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS

CORRECTED = "Corrected by a visitor, approved by the operator"


def corrected(note: Note, text: str) -> Note:
    """The text takes the place of a note's reason and scope too. A playbook keeps what it is for."""
    whole = Note(note.id, note.culture, text, note.topic, source=CORRECTED, rank=note.rank, asked=note.asked)
    return replace(whole, why=note.why, holds_for=note.holds_for) if note.culture == PLAYBOOKS else whole
