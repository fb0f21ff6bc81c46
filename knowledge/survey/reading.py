"""Read a wave 7 file, with answers as codes or as words, one row at a time."""

import csv
import hashlib
import math
import re
import shutil
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from knowledge.countries import resolve_country
from knowledge.errors import NotesError
from knowledge.importing.job import Job, quote
from knowledge.importing.text import TextFile
from knowledge.survey.codebook import SurveyQuestion, plain, questions
from knowledge.survey.respondent import Demographics, Respondent, age_band

_MOST_BYTES = 4_000_000_000
_NIR_WEIGHT = 0.17
"""Northern Ireland has about 15% of the United Kingdom's respondents, and 3% of its people."""
_MISSING = re.compile(
    r"|-\d.*|na|n/a|nan|null|\.|.*(don'?t|no answer|not asked|not applicable|missing|refused|i am not).*"
)
_FAITHS = {
    "0|do not belong.*|none": "none",
    "1|.*catholic.*": "Catholic Christian",
    "2|protestant.*": "Protestant Christian",
    "3|orthodox.*": "Orthodox Christian",
    "4|jew.*": "Jewish",
    "5|muslim.*": "Muslim",
    "6|hindu.*": "Hindu",
    "7|buddhis.*": "Buddhist",
    "8|other christian.*": "Christian",
}
_GENDERS = {"1|male": "male", "2|female": "female"}
_PLACES = {"1|urban": "urban", "2|rural": "rural"}
_EDUCATION = {"1|lower": "basic", "2|middle": "secondary", "3|higher": "higher"}
_ISCED = {
    r"[0-2]|.*isced [0-2]\b.*": "basic",
    r"[34]|.*isced [34]\b.*": "secondary",
    r"[5-8]|.*isced [5-8]\b.*": "higher",
}


def read_respondents(job: Job) -> Iterator[Respondent]:
    """Counts them by country in `job.counts`. A fault raises NotesError, so commit only at the end."""
    if not job.path.is_file():
        raise NotesError(f"There is no file {job.path}.")
    if job.path.suffix.lower() in (".sav", ".dta", ".rds", ".rdata", ".xlsx", ".xls", ".sas7bdat"):
        raise NotesError(f"{job.path.name} is not CSV. Download the survey's CSV form, which may stay zipped.")
    if "invert" in job.path.name.casefold():
        raise NotesError(
            f"{job.path.name} has inverted scales, so every answer would be reversed. Use the standard file."
        )
    with _unzipped(job.path) as path:
        reading = replace(job, path=path)
        yield from _respondents(TextFile(reading), job)
        for warning in reading.warnings.lines():
            job.warnings.add(warning)
    if not job.counts:
        raise NotesError(f"{job.path.name} has a header but no respondents.")


@contextmanager
def _unzipped(path: Path) -> Iterator[Path]:
    if path.suffix.lower() != ".zip" and not zipfile.is_zipfile(path):
        yield path
        return
    with TemporaryDirectory() as folder:
        try:
            with zipfile.ZipFile(path) as archive:
                tables = [m for m in archive.infolist() if re.fullmatch(r"(?!__MACOSX).*\.[ct]sv", m.filename, re.I)]
                if len(tables) != 1 or tables[0].file_size > _MOST_BYTES:
                    raise NotesError(f"{path.name} must hold one CSV file of at most 4 GB; it holds {len(tables)}.")
                with archive.open(tables[0]) as packed, Path(folder, "survey.csv").open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise NotesError(f"{path.name} cannot be unzipped ({error}). Download it again.") from error
        yield Path(folder, "survey.csv")


def _respondents(file: TextFile, job: Job) -> Iterator[Respondent]:
    lines = enumerate(file.lines(), 1)
    top = next((line for number, line in lines if "B_COUNTRY" in line.upper() or number > 20), "")
    separator = max(",;\t", key=top.count)
    header = _codes(next(csv.reader([top], delimiter=separator, skipinitialspace=True), []))
    asked = [question for code, question in questions().items() if code in header]
    if not asked or not {"B_COUNTRY_ALPHA", "B_COUNTRY"} & set(header):
        raise NotesError(
            f"{job.path.name} is not World Values Survey wave 7: its header needs B_COUNTRY_ALPHA and questions such "
            "as Q1, in the standard coding."
        )
    unread: Counter[tuple[str, str]] = Counter()
    seen: Counter[str] = Counter()
    rows = csv.reader((line for _, line in lines), delimiter=separator, skipinitialspace=True)
    try:
        for number, cells in enumerate(rows, 2):
            is_blank = not any(map(str.strip, cells))
            repeats_header = _codes(cells[:9]) == header[:9]
            if is_blank or repeats_header:
                continue
            is_short = len(cells) < len(header) - (not header[-1])  # a header may end in a stray separator
            is_long = any(map(str.strip, cells[len(header) :]))
            if is_short or is_long:
                raise NotesError(
                    f"Row {number} has {len(cells)} cells and the header {len(header)}. Is the file whole?"
                )
            respondent = _respondent(dict(zip(header, cells, strict=False)), number, asked, unread)
            job.counts[respondent.country] += 1
            seen[respondent.id] += 1  # in real files, a whole country can share one interview number
            yield replace(respondent, id=f"{respondent.id}-{seen[respondent.id]}")
    except csv.Error as error:
        raise NotesError(f"{job.path.name} is not valid CSV near row {rows.line_num + 1}: {error}") from error
    for (code, value), count in unread.most_common():
        job.warnings.add(f"{code}: {quote(value)} is not on its scale, and counts as missing ({count:,} times).")


def _codes(headings: list[str]) -> list[str]:
    """Each heading's first word, since a code may be followed by its question."""
    return [next(iter(heading.upper().split()), "") for heading in headings]


def _respondent(
    row: Mapping[str, str], number: int, asked: list[SurveyQuestion], unread: Counter[tuple[str, str]]
) -> Respondent:
    written = (row.get("B_COUNTRY_ALPHA") or row.get("B_COUNTRY") or "").strip()
    if not (country := _country(written)):
        raise NotesError(f"Row {number}: {quote(written)} is not a country. B_COUNTRY_ALPHA holds codes such as EGY.")
    answers = {}
    for question in asked:
        if answer := _answer(question, row[question.code]):
            answers[question.code] = answer
        elif answer is None and len(unread) < 1000:
            unread[question.code, row[question.code]] += 1
    profile = Demographics(
        age_band(int(_number(row.get("Q262", "")) or 0)),
        _category(row, "Q260", _GENDERS),
        _category(row, "Q289", _FAITHS),
        _category(row, "Q275R", _EDUCATION) or _category(row, "Q275", _ISCED),
        _category(row, "H_URBRURAL", _PLACES),
    )
    weight = _number(row.get("W_WEIGHT", ""))
    interview = _number(row.get("D_INTERVIEW", ""))
    key = f"{written.upper()}-{int(interview)}" if interview and interview > 0 else ""
    key = key or hashlib.sha256(f"{number} {country} {profile} {answers}".encode()).hexdigest()[:16]
    if not (weight and weight > 0):
        weight = 1.0
    if written.upper() == "NIR":
        weight *= _NIR_WEIGHT
    return Respondent(key, country, weight, profile, answers)


_country = lru_cache(512)(resolve_country)


def _number(cell: str) -> float | None:
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


@lru_cache(8192)
def _answer(question: SurveyQuestion, cell: str) -> int | None:
    """0 for a missing answer, and None for one that cannot be read."""
    number = _number(cell)
    if number is None:
        words = plain(cell)
        return question.spellings.get(words, 0 if _MISSING.fullmatch(words) else None)
    if number < 0:
        return 0
    return int(number) if number in range(1, question.points + 1) else None


def _category(row: Mapping[str, str], code: str, meanings: Mapping[str, str]) -> str:
    cell = plain(row.get(code, "")).removesuffix(".0")
    return next((meaning for pattern, meaning in meanings.items() if re.fullmatch(pattern, cell)), "")
