"""The parts of curation, over one database and one store of own notes."""

from collections.abc import Callable, Sequence

from assistant.curation.catalogue import NoteCatalogue
from assistant.curation.changes import Changes
from assistant.curation.editor import NoteEditor
from assistant.curation.records import SourceRecords
from assistant.curation.sources import Sources
from assistant.feedback.store import FeedbackStore
from knowledge.notes import Note
from knowledge.own.store import OwnStore


class Curator:
    def __init__(self, own: OwnStore, chains: Callable[[str], Sequence[Note]], store: FeedbackStore) -> None:
        changes = Changes(store.database)
        self.catalogue = NoteCatalogue(own, chains, changes, store.corrections)
        self.editor = NoteEditor(own, changes, store.corrections)
        self.sources = Sources(own, SourceRecords(store.database), changes, self.editor)
