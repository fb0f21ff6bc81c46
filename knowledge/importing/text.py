"""A text file's lines, whatever its encoding."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

import charset_normalizer

from knowledge.errors import NotesError
from knowledge.importing import sizes
from knowledge.importing.job import Job, quote

_CODE_PAGES = [
    "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874", "cp932", "cp949",
    "cp950", "gb18030",
]  # fmt: skip
COLOUR = re.compile(r"\x1b\[[\d;]*m")
_SAMPLE_LINES = 500


class TextFile:
    def __init__(self, job: Job) -> None:
        self._job = job
        try:
            self._encoding = codecs.lookup(job.encoding or _detect(job)).name
            "a".encode(self._encoding)  # refuses codecs such as base64
        except LookupError as error:
            raise NotesError(f"There is no encoding called {job.encoding}. Try utf-8 or cp1252.") from error

    def lines(self, *, report: bool = True) -> Iterator[str]:
        size = self._job.path.stat().st_size
        # Bad bytes become NULs, which no text holds, so that the fault is found at its line.
        with self._job.path.open("rb") as raw, io.TextIOWrapper(raw, self._encoding, "adab-nul") as file:
            for number, line in enumerate(iter(partial(file.readline, sizes.LINE_CHARS + 1), ""), 1):
                if "\0" in line:
                    remedy = _remedy(self._job)
                    raise NotesError(f"Line {number} holds a NUL or a byte that is not {self._encoding}. {remedy}")
                if len(line) > sizes.LINE_CHARS:
                    raise NotesError(f"Line {number} is longer than {sizes.LINE_CHARS:,} characters.")
                if report and number % 256 == 0:
                    self._job.progress(raw.tell() / size)
                # Text pasted from a page or a word processor has no-break spaces where syntax needs plain ones.
                yield COLOUR.sub("", line).lstrip("\ufeff").removesuffix("\x1a").replace("\xa0", " ")

    def whole(self) -> str:
        if self._job.path.stat().st_size > sizes.WHOLE_FILE_BYTES:
            raise NotesError(
                f"A file of this kind may hold {sizes.WHOLE_FILE_BYTES // sizes.MB} MB. "
                "Split it, or save it as CSV or JSON Lines."
            )
        return "".join(self.lines(report=False))


codecs.register_error("adab-nul", lambda error: ("\0", getattr(error, "end", 0)))


def _remedy(job: Job) -> str:
    return f"Save the file as UTF-8, or name its encoding in {job.controls.encoding}."


def _detect(job: Job) -> str:
    with job.path.open("rb") as file:
        if not (unicode := json.detect_encoding(file.peek())).startswith("utf-8"):
            return unicode
        lines = iter(partial(file.readline, 4096), b"")
        # Only lines beyond ASCII tell encodings apart, and the first may come late in a large file.
        telling = list(islice((line for line in lines if not line.isascii()), _SAMPLE_LINES))
    # One damaged line must not turn a whole UTF-8 file into some Windows code page.
    if sum("\ufffd" in line.decode(errors="replace") for line in telling) * 2 <= len(telling):
        return "utf-8"
    matches = charset_normalizer.from_bytes(b"".join(telling), cp_isolation=_CODE_PAGES)
    best = matches.best()
    if best is None:
        raise NotesError(f"The encoding cannot be told. {_remedy(job)}")
    # A few accents fit many code pages equally well, and the Western one is by far the commonest.
    western = any("cp1252" in match.could_be_from_charset and match.chaos <= best.chaos for match in matches)
    encoding = "cp1252" if western else best.encoding
    words = [word for word in b"".join(telling).decode(encoding, "replace").split() if not word.isascii()]
    job.warnings.add(
        f"The file is not UTF-8 and was read as {encoding}: {quote(' '.join(words[:12]))}. "
        f"If that looks wrong, name its encoding in {job.controls.encoding}."
    )
    return encoding
