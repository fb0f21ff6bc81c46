"""A cultural note, and the notes that ship with Adab."""

from knowledge.notes.note import ESSENTIALS, SHIPPED_SOURCE, TOPICS, Note, Rank, is_country
from knowledge.notes.shipped import (
    FORMAT,
    SHIPPED_FOLDER,
    essentials,
    parse_yaml,
    read_note,
    shipped_cultures,
    shipped_notes,
    with_tuples,
)

__all__ = [
    "ESSENTIALS",
    "FORMAT",
    "Note",
    "Rank",
    "SHIPPED_FOLDER",
    "SHIPPED_SOURCE",
    "TOPICS",
    "essentials",
    "is_country",
    "parse_yaml",
    "read_note",
    "shipped_cultures",
    "shipped_notes",
    "with_tuples",
]
