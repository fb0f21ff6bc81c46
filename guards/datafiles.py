"""Read the guard's YAML data files."""

import csv
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent / "data"
FORMAT = 1


class GuardDataError(ValueError):
    """A data file cannot be used. The message names the file and the cause."""


def read_yaml(path: Path) -> dict[str, Any]:
    """The file's keys, without `format`. Raises GuardDataError if it is malformed, or of another format."""
    try:
        content = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise GuardDataError(f"{path} is not valid UTF-8 YAML: {' '.join(str(error).split())}") from error
    if not isinstance(content, dict) or content.pop("format", None) != FORMAT:
        raise GuardDataError(f"{path} must start with the line 'format: {FORMAT}'.")
    return content


def lines(block: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in block.splitlines() if line.strip())


def read_csv(path: Path) -> list[dict[str, str]]:
    """Rows by their headings. Commas, semicolons or tabs may separate them."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            delimiter = csv.Sniffer().sniff(file.readline(), ",;\t").delimiter
            file.seek(0)
            return list(csv.DictReader(file, delimiter=delimiter, restval=""))
    except (OSError, UnicodeError, csv.Error) as error:
        raise GuardDataError(f"Cannot read {path} as UTF-8 CSV: {error}") from error
