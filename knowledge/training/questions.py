"""The questions that search is tuned and calibrated on. No country has questions in more than one set."""

import csv
import json
import random
from dataclasses import dataclass
from pathlib import Path

from knowledge.notes import Note, Rank, shipped_cultures

DATA = Path(__file__).parents[1] / "data"
CALIBRATION_COUNTRIES = "CA CL CN GR ID IQ KE KZ MY NZ PL VN"
TEST_COUNTRIES = "AE AF AO DK DO EC EG ES GT IT KH RO RW SD SE SN SO TH VE ZW"
_HELD_OUT_REQUESTS = 150


@dataclass(frozen=True)
class TrainingQuestion:
    turns: tuple[str, ...]
    relevant: tuple[str, ...] = ()
    """The ids of the notes that answer the last turn."""
    culture: str = ""
    language: str = "en"
    parts: bool = False
    """It needs all of those notes, and not just any."""


def training_cultures() -> list[str]:
    held_out = f"{CALIBRATION_COUNTRIES} {TEST_COUNTRIES}".split()
    return [culture for culture in shipped_cultures() if culture not in held_out]


def questions(folder: str) -> list[TrainingQuestion]:
    """`folder` is training or calibration, or the folder `own` in either."""
    lines = [
        line for path in sorted(DATA.glob(f"{folder}/questions*.jsonl")) for line in path.read_bytes().splitlines()
    ]
    return [
        TrainingQuestion(
            tuple(row["turns"]), tuple(row["relevant"]), row["cultures"][0], row["language"], row.get("parts", False)
        )
        for row in map(json.loads, lines)
    ]


def handbook(folder: str = "calibration/own") -> dict[Note, list[str]]:
    """Notes as an operator writes them, each with the ids of any shipped notes on the same subject."""
    tables = (path.read_text("utf-8").splitlines() for path in sorted(DATA.glob(f"{folder}/notes*.csv")))
    return {
        Note(row["id"], row["country"], row["text"], row["topic"], rank=Rank.OWN): row.get("same_subject", "").split()
        for table in tables
        for row in csv.DictReader(table)
    }


def playbook_requests() -> tuple[list[TrainingQuestion], list[TrainingQuestion]]:
    """Those for tuning, and those held out. No playbook has requests among both."""
    rows = map(json.loads, (DATA / "training" / "playbook-requests.jsonl").read_bytes().splitlines())
    requests = [TrainingQuestion((row["message"],), (row["playbook"],)) for row in rows]
    held_out = random.Random(0).sample(requests, _HELD_OUT_REQUESTS)
    their_playbooks = {request.relevant for request in held_out}
    return [request for request in requests if request.relevant not in their_playbooks], held_out
