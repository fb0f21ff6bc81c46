"""JSON Lines of conversations, and of saved results. A bad row spoils only itself."""

import io
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

from assistant.chat.understanding import accept
from assistant.errors import AdabError

MOST_TURNS = 1000


@dataclass(frozen=True)
class ConversationRow:
    id: Any
    turns: tuple[str, ...] = ()
    fields: dict[str, Any] = field(default_factory=dict)
    error: str = ""


def read_rows(source: str, max_chars: int) -> Iterator[ConversationRow]:
    """The rows of a file, or of standard input for "-". The file is opened at once, so that its absence shows early."""
    try:
        stream: Any = sys.stdin.buffer if source == "-" else open(source, "rb")  # noqa: SIM115
    except OSError as error:
        raise AdabError(f"Cannot read {source}: {error.strerror}.") from error
    encoding = json.detect_encoding(stream.peek() if hasattr(stream, "peek") else b"")  # PowerShell saves UTF-16
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return _rows(io.TextIOWrapper(stream, encoding, errors), max_chars)


def _rows(lines: TextIO, max_chars: int) -> Iterator[ConversationRow]:
    with lines:
        for number, line in enumerate(lines, 1):
            if line.strip("\ufeff\x1a \t\r\n"):
                yield parse_row(line.lstrip("\ufeff"), number, max_chars)


def parse_row(line: str, number: int, max_chars: int) -> ConversationRow:
    try:
        line.encode()
        fields = json.loads(line, parse_constant=str)
    except UnicodeError:
        return ConversationRow(None, error=f"Line {number} is not UTF-8. Save the file as UTF-8.")
    except (ValueError, RecursionError) as error:
        return ConversationRow(None, error=f"Line {number} is not JSON ({getattr(error, 'msg', 'too large')}).")
    if not isinstance(fields, dict):
        return ConversationRow(None, error=f'Line {number} must be an object like {{"id": 1, "turns": ["a message"]}}.')
    turns = fields.get("turns")
    try:
        if (
            not isinstance(turns, list)
            or not 0 < len(turns) <= MOST_TURNS
            or not all(isinstance(t, str) for t in turns)
        ):
            raise AdabError(f'"turns" must be a list of 1 to {MOST_TURNS} messages, each a string.')
        return ConversationRow(fields.get("id"), tuple(accept(turn, max_chars) for turn in turns), fields)
    except AdabError as error:
        return ConversationRow(fields.get("id"), error=f"Line {number}: {error}")


def read_records(path: Path) -> list[dict[str, Any]]:
    """A line that an interruption cut short is left out, and so is computed again."""
    records = []
    for line in path.read_bytes().split(b"\n") if path.exists() else ():
        try:
            records.append(json.loads(line))
        except ValueError:
            continue
    return records


def append_record(path: Path, record: dict[str, Any]) -> dict[str, Any]:
    """Returns the record as it will be read back."""
    line = json.dumps(record, ensure_ascii=False).encode(errors="backslashreplace")
    with path.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        file.write((b"" if file.read(1) in (b"", b"\n") else b"\n") + line + b"\n")
    stored: dict[str, Any] = json.loads(line)
    return stored
