"""A note's field as it is stored: on one line, within the limit, and free of a spreadsheet's errors."""

import re
import unicodedata

from knowledge.errors import NotesError
from knowledge.importing import sizes
from knowledge.importing.sheets import FAILED, UNCALCULATED
from knowledge.importing.text import COLOUR

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\ufeff]")
BROKEN = re.compile(r"[\ud800-\udfff\ufffd]")
_CELL_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NULL!|NUM!|SPILL!|CALC!)")


def clean(name: str, given: str) -> str:
    """Raises NotesError with a message that goes on from the field's place."""
    value = " ".join(CONTROL.sub(" ", COLOUR.sub("", given)).split())
    if len(value) > sizes.FIELD_CHARS:
        raise NotesError(f"the {name} is longer than {sizes.FIELD_CHARS:,} characters. Split it into several notes.")
    if value == UNCALCULATED:
        raise NotesError(f"the {name} is a formula with no saved result. Open the workbook in Excel and save it.")
    if value.startswith(FAILED) or _CELL_ERROR.fullmatch(value):
        raise NotesError(f"the {name} is the spreadsheet error {value.removeprefix(FAILED)}. Mend its formula.")
    if BROKEN.search(value):
        raise NotesError(f"the {name} holds a damaged character. Type it again, or export the file again as UTF-8.")
    return unicodedata.normalize("NFC", value)
