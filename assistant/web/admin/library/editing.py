"""The forms that add, edit, hide and restore one note or playbook."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar
from urllib.parse import urlencode

from assistant.curation.catalogue import CatalogueEntry
from assistant.curation.fields import note_fields, playbook_fields, typed_note, typed_playbook
from assistant.errors import AdabError
from assistant.web.admin.library.listing import NOTES_LINK, PLAYBOOKS_LINK
from assistant.web.admin.page import AdminPage, Form, Redirect, Shown
from assistant.web.shared.service import Service
from knowledge.errors import NotesError
from knowledge.importing.cultures import country_cell
from knowledge.notes import Note
from knowledge.own.corrections import corrected
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS


class _Forms(AdminPage):
    noun: ClassVar[str]
    fields_of: ClassVar[Callable[[Note], dict[str, str]]]
    note_from: ClassVar[Callable[[Mapping[str, Any]], Note]]

    def __init__(self, service: Service) -> None:
        self._catalogue = service.curator.catalogue
        self._editor = service.curator.editor
        self.actions = {
            f"GET {self.noun}": self.form,
            f"POST {self.noun}": self.save,
            f"POST hide-{self.noun}": self.hide,
            f"POST show-{self.noun}": self.show,
            f"POST revert-{self.noun}": self.revert,
            f"POST delete-{self.noun}": self.delete,
        }

    def form(self, form: Form) -> Shown | Redirect:
        if not form.get("id"):
            return self._shown(form, None, {"country": country_cell(form.get("culture", ""))})
        entry = self._entry(form)
        noun = PlaybookForms.noun if entry.note.culture == PLAYBOOKS else NoteForms.noun
        if noun != self.noun:
            return Redirect(f"{noun}?{urlencode({name: form.get(name, '') for name in ('id', 'correction')})}")
        draft = entry.note
        if form.get("correction"):
            draft = corrected(draft, self._editor.correction(form["correction"])["text"])
        return self._shown(form, entry, type(self).fields_of(draft))

    def save(self, form: Form) -> Shown | Redirect:
        entry = None
        try:
            entry = self._entry(form) if form.get("id") else None
            note = type(self).note_from(form)
            if entry is None:
                return Redirect(f"{self.link.address}?state=added", f"Added the {self.noun} {self._editor.add(note)}.")
            self._editor.edit(entry, note, form.get("correction", ""))
        except (AdabError, NotesError) as error:
            template, values = self._shown(form, entry, form)
            return template, values | {"fault": str(error)}
        state = "It stays hidden." if entry.change.hidden else "Visitors get your wording from now on."
        return self._back(form, entry, f"Saved. {state}")

    def hide(self, form: Form) -> Redirect:
        entry = self._entry(form)
        self._editor.set_hidden(entry, True)
        return self._back(form, entry, f"Hidden. The chat no longer uses this {self.noun}.")

    def show(self, form: Form) -> Redirect:
        entry = self._entry(form)
        self._editor.set_hidden(entry, False)
        return self._back(form, entry, f"Restored. The chat uses this {self.noun} again.")

    def revert(self, form: Form) -> Redirect:
        entry = self._entry(form)
        self._editor.revert(entry)
        return self._back(form, entry, "Restored. Visitors get the original again.")

    def delete(self, form: Form) -> Redirect:
        self._editor.delete(self._entry(form))
        return Redirect(f"{self.link.address}?{form.get('back', '')}", f"Deleted the {self.noun}.")

    def _entry(self, form: Form) -> CatalogueEntry:
        return self._catalogue.get(form.get("id", ""), form.get("culture", ""))

    def _shown(self, form: Form, entry: CatalogueEntry | None, fields: Mapping[str, str]) -> Shown:
        return f"library/{self.noun}", {
            "entry": entry,
            "fields": fields,
            "back": form.get("back", ""),
            "adopting": form.get("correction", ""),
            "waiting": self._editor.waiting_corrections(entry) if entry else [],
        }

    def _back(self, form: Form, entry: CatalogueEntry, done: str) -> Redirect:
        """To the list that she came from, or else to one of this entry alone."""
        return Redirect(f"{self.link.address}?{form.get('back') or urlencode({'q': entry.id})}", done)


class NoteForms(_Forms):
    link = NOTES_LINK
    noun = "note"
    fields_of = note_fields
    note_from = typed_note


class PlaybookForms(_Forms):
    link = PLAYBOOKS_LINK
    noun = "playbook"
    fields_of = playbook_fields
    note_from = typed_playbook
