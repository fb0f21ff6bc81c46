"""XLSX, XLS and ODS, read a sheet at a time."""

import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from knowledge.errors import NotesError
from knowledge.importing import sizes
from knowledge.importing.columns import WhichColumnError
from knowledge.importing.cultures import resolve_section
from knowledge.importing.job import Job, Record, quote
from knowledge.importing.layout import SheetLayout, ods_layouts, xlsx_layouts
from knowledge.importing.sheets import sheet_rows
from knowledge.importing.tables import NoHeaderError, table_records

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    LookupError,
    ValueError,
    EOFError,
    RuntimeError,
)


def workbook_records(job: Job) -> Iterator[Record]:
    try:
        with job.path.open("rb") as file:
            layouts = _layouts(job)
            # Given a path, calamine would trust its ending rather than its content.
            with CalamineWorkbook.from_filelike(file) as book:
                yield from _sheets(book, layouts, job)
    except BaseException as error:
        # A panic in calamine is no Exception, and its class cannot be imported.
        if not isinstance(error, DAMAGE) and type(error).__name__ != "PanicException":
            raise
        cause = "has a password" if isinstance(error, PasswordError) else "is damaged, has a password or is no workbook"
        raise NotesError(f"The file {cause}. Save it as .xlsx, without a password.") from error


def _layouts(job: Job) -> dict[str, SheetLayout]:
    """Empty for XLS, whose format bounds a sheet's size and always saves a formula's result."""
    with job.path.open("rb") as file:
        if file.read(4) != SIGNATURES[0]:
            return {}
    with zipfile.ZipFile(job.path) as archive:
        check_unpacked_size(archive)
        layouts = ods_layouts(archive) if "content.xml" in archive.namelist() else xlsx_layouts(archive)
    for name, layout in layouts.items():
        if layout.rows * layout.columns > sizes.SHEET_CELLS:
            raise NotesError(
                f"Sheet {quote(name)} reaches row {layout.rows:,} and column {layout.columns:,}, and may hold "
                f"{sizes.SHEET_CELLS:,} cells. Delete any stray cell far from the table, or save it as CSV."
            )
    return layouts


def check_unpacked_size(archive: zipfile.ZipFile) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > sizes.WORKBOOK_BYTES:
        raise NotesError(
            f"Unpacked, a file may hold {sizes.WORKBOOK_BYTES // sizes.MB} MB. Split it, or save a table as CSV."
        )


def _sheets(book: CalamineWorkbook, layouts: dict[str, SheetLayout], job: Job) -> Iterator[Record]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    headless: dict[str, NoHeaderError] = {}
    questions: list[WhichColumnError] = []
    for done, sheet in enumerate(sheets):
        section = job.section(sheet.name)
        if sheet.visible != SheetVisibleEnum.Visible:
            section.passed_over = True
            job.notices.add(f"Sheet {quote(sheet.name)} is hidden and is not imported.")
            continue
        if job.skips(sheet.name):
            continue

        def progress(share: float, done: int = done) -> None:
            job.progress((done + share) / len(sheets))

        # Every sheet is read even so, for the person to see all that there is to choose and to mend.
        try:
            rows = sheet_rows(book, sheet.name, layouts.get(sheet.name, SheetLayout()), progress)
            yield from table_records(rows, job, sheet.name)
        except WhichColumnError as question:
            questions.append(question)
        except NoHeaderError as error:
            # A cover sheet can be passed over, but a country's sheet must not be.
            if not (resolve_section(sheet.name) or job.country_of(sheet.name)):
                section.passed_over = error.is_cover
                headless[sheet.name] = error
            elif error.question:
                questions.append(error.question)
            else:
                job.faults.add(str(error))
    if questions:
        raise questions[0]
    if headless and not job.counts and not job.faults.lines():
        raise max(headless.values(), key=_cells_in_question)
    for name, skipped in headless.items():
        if skipped.is_cover:
            job.notices.add(f"Sheet {quote(name)} looks like a cover sheet and is not imported.")
        else:
            job.warnings.add(f"{skipped} The sheet is not imported.")


def _cells_in_question(error: NoHeaderError) -> int:
    """The more of them, the likelier it is that this sheet holds the notes."""
    return len(error.question.choices[0].cells) if error.question else 0
