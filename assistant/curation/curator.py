"""The parts of curation, over one database and one store of own notes."""

from collections.abc import Sequence

from assistant import assembly
from assistant.curation.catalogue import NoteCatalogue
from assistant.curation.changes import Changes
from assistant.curation.editor import NoteEditor
from assistant.curation.records import SourceRecords
from assistant.curation.sources import Sources
from assistant.feedback.store import FeedbackStore
from assistant.models.downloads import Report
from assistant.settings import Settings
from knowledge.notes import Note


class Curator:
    def __init__(self, settings: Settings, store: FeedbackStore, report: Report) -> None:
        own = assembly.own_notes(settings, report)
        changes = Changes(store.database)

        def chains(country: str) -> Sequence[Note]:
            return assembly.chain_store(settings).chains(country)

        self.catalogue = NoteCatalogue(own, chains, changes, store.corrections)
        self.editor = NoteEditor(own, changes, store.corrections)
        self.sources = Sources(own, SourceRecords(store.database), changes, self.editor)
