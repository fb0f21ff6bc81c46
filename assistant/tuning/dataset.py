"""The rows that a tuning run trains on, and those that it is compared on."""

import json
import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assistant.errors import AdabError
from assistant.feedback import synthetic_pairs
from assistant.feedback.records import Record

LEAST_ROWS = 8
ROWS = "unfinished-rows.json"
_ANSWERS = {"dpo": ("chosen", "rejected"), "kto": ("completion",)}


@dataclass(frozen=True)
class TrainingData:
    method: str
    train: list[Record]
    test: list[Record]

    def plus(self, synthetic: Iterable[Record]) -> "TrainingData":
        rows = list(synthetic_pairs.in_format(synthetic, self.method))
        train, test = ([row for row in rows if synthetic_pairs.is_held_out(row) == held] for held in (False, True))
        return TrainingData(self.method, self.train + train, self.test + test)

    def sample(self, limit: int | None) -> "TrainingData":
        if limit is None:
            return self
        rng = random.Random(0)
        train, test = (
            rng.sample(rows, min(n, len(rows))) for rows, n in ((self.train, limit), (self.test, limit // 4 + 1))
        )
        return TrainingData(self.method, train, test)

    def check(self) -> None:
        if len(self.train) < LEAST_ROWS:
            raise AdabError(
                f"There are {len(self.train)} training rows, and tuning needs at least {LEAST_ROWS}; a few hundred do "
                "better. Collect more votes, or add the shipped pairs with --synthetic."
            )
        if self.method == "kto" and len({row["label"] for row in self.train}) < 2:
            raise AdabError("KTO needs both upvoted and downvoted answers. Add the shipped pairs with --synthetic.")

    def answers(self, row: Record) -> list[list[Any]]:
        return [row[key] for key in _ANSWERS[self.method]]


def unfinished(folder: Path, asked: str) -> TrainingData | None:
    """The rows of an interrupted run of the same command, since votes may have come in meanwhile."""
    try:
        stored = json.loads((folder / ROWS).read_bytes())
    except (OSError, ValueError):
        return None
    return TrainingData(**stored) if stored.pop("asked", None) == asked else None


def read_export(folder: Path, method: str) -> TrainingData:
    if not (folder / "train.jsonl").is_file():
        raise AdabError(f"{folder} has no train.jsonl. Make one with `adab feedback export --out {folder}`.")
    return TrainingData(method, *(_read(folder / f"{split}.jsonl", method) for split in ("train", "test")))


def _read(path: Path, method: str) -> list[Record]:
    rows = []
    for number, line in enumerate(path.read_bytes().split(b"\n") if path.exists() else (), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except ValueError as error:
            raise AdabError(f"{path}, line {number}, is not UTF-8 JSON: {error}") from error
        keys = ("prompt", *_ANSWERS[method])
        has_messages = isinstance(row, dict) and all(_is_messages(row.get(key)) for key in keys)
        if not has_messages or (method == "kto" and not isinstance(row.get("label"), bool)):
            raise AdabError(
                f"{path}, line {number}, is not a {method.upper()} row: it needs {', '.join(keys)} as lists of messages"
                f"{' and a label' if method == 'kto' else ''}. Export with --format {method}, or change --method."
            )
        rows.append(row)
    return rows


def _is_messages(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(map(_is_message, value))


def _is_message(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(value.get(key), str) for key in ("role", "content"))
