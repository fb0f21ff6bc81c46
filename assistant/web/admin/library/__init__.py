"""The pages on what the assistant knows: notes, playbooks and their sources."""

from assistant.web.admin.library.editing import NoteForms, PlaybookForms
from assistant.web.admin.library.listing import NoteList, PlaybookList
from assistant.web.admin.library.sources import SourceList
from assistant.web.admin.library.uploads import Uploads
from assistant.web.admin.page import AdminPage

PAGES: tuple[type[AdminPage], ...] = (NoteList, NoteForms, PlaybookList, PlaybookForms, SourceList, Uploads)
