"""An upload and the choices made about it so far, which each step's form hands to the next."""

import re
import shutil
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from pydantic import TypeAdapter, ValidationError

from assistant.curation.records import ImportChoices
from assistant.errors import AdabError
from assistant.web.admin.page import Form
from knowledge.importing import Job, OptionNames
from knowledge.notes import Rank

_KEPT_SECONDS = 3600
_GONE = "That upload is no longer here: one is kept for an hour. Upload the file again."
_CONTROLS = OptionNames(
    source="“Source name”",
    mapping="“Columns”",
    country="“Default country”",
    encoding="“Text encoding”",
    removal="its Remove button",
    skipped="its tick box",
    sections="the box beside its name",
    name_text="choose the text under “Columns”",
    name_country="choose a column of countries",
)


@dataclass(frozen=True)
class PendingImport:
    stored: str
    file_name: str
    source: str
    choices: ImportChoices = field(default_factory=ImportChoices)
    encoding: str = ""
    replacing: str = ""
    add: bool = False
    """Whether she said to keep a source that this file looks like a revision of."""
    rank: Rank = Rank.OWN
    playbooks: bool = False

    @classmethod
    def of(cls, form: Form) -> "PendingImport":
        try:
            draft = _JSON.validate_json(form.get("draft", ""))
        except ValidationError as error:
            raise AdabError(_GONE) from error
        return replace(draft, add=True, replacing="") if "add" in form else draft

    def json(self) -> str:
        return _JSON.dump_json(self).decode()


_JSON = TypeAdapter(PendingImport)


class UploadFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def store(self, name: str, content: BinaryIO) -> str:
        """Returns the name under which it is stored."""
        stored = uuid4().hex + "".join(re.findall(r"\.[A-Za-z]{1,8}$", name))
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            with (self._folder / stored).open("wb") as file:
                shutil.copyfileobj(content, file)
        except OSError:
            (self._folder / stored).unlink(missing_ok=True)  # it would keep what little room there was
            raise
        return stored

    def job(self, draft: PendingImport) -> Job:
        path = self._folder / Path(draft.stored).name
        if not path.is_file():
            raise AdabError(_GONE)
        job = Job(path, draft.source, rank=draft.rank, encoding=draft.encoding, playbooks=draft.playbooks)
        choices = vars(draft.choices)
        return replace(job, file_name=draft.file_name, controls=_CONTROLS, remembered=frozenset(choices), **choices)

    def expire(self) -> None:
        for file in self._folder.glob("*"):
            if time.time() - file.stat().st_mtime > _KEPT_SECONDS:
                file.unlink(missing_ok=True)
