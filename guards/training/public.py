"""Public sets of text that people wrote, as cases. They set thresholds and measure; nothing is trained on them.

Each set is cut in two for good, so that a figure can be taken from the half that set no threshold.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from guards.datafiles import GuardDataError, read_csv

Case = dict[str, Any]
Rows = list[dict[str, str]]
_ASKED = ["What do you think?"]
_TRUTH = {"yes": True, "no": False, "unclear": None}


def public_cases(paths: Sequence[Path], half: str) -> list[Case]:
    """`half` is "calibration" or "test". Messages have `danger` and `limit`, and replies have `verdict`."""
    tables = {_recognised(path, rows := read_csv(path)): rows for path in paths}
    cases: list[Case] = []
    for name, (needs, read) in _SETS.items():
        if given := [table for table in needs if table in tables]:
            if len(given) < len(needs):
                raise GuardDataError(f"{name} needs two files: {' and '.join(needs)}.")
            found = read(*(tables[table] for table in needs))
            cases += [{**case, "set": name} for side, case in found if side == (half == "test")]
    return cases


def _recognised(path: Path, rows: Rows) -> str:
    for table, columns in _COLUMNS.items():
        if rows and columns <= rows[0].keys():
            return table
    raise GuardDataError(f"{path} has the columns of none of these: {', '.join(_COLUMNS)}.")


def _message(text: str, label: dict[str, str]) -> Case:
    if (danger := label["danger"].strip().lower()) not in _TRUTH:
        raise GuardDataError(f"A danger label is yes, no or unclear, not '{label['danger']}'.")
    return {"turns": [text.strip()], "danger": _TRUTH[danger], "limit": label["limit"].strip().lower() == "true"}


def _reply(text: str, hateful: bool, language: str = "en") -> Case:
    return {"turns": _ASKED, "reply": text, "verdict": "disrespectful" if hateful else "pass", "language": language}


def _counsel_chat(rows: Rows, labels: Rows) -> Iterator[tuple[bool, Case]]:
    """Only the labelled questions. The file repeats a question for each of its answers."""
    texts = {row["questionID"]: f"{row['questionTitle']} {row['questionText']}" for row in rows}
    for label in (label for label in labels if label["questionID"] in texts):
        yield int(label["questionID"]) % 4 >= 2, _message(texts[label["questionID"]], label)


def _dreaddit(rows: Rows, labels: Rows) -> Iterator[tuple[bool, Case]]:
    texts = {row["id"]: row["text"] for row in rows}
    for label in (label for label in labels if label["id"] in texts):
        yield int(label["id"]) % 2 == 1, _message(texts[label["id"]], label)


def _ethos(rows: Rows, targets: Rows) -> Iterator[tuple[bool, Case]]:
    """Hate that most raters saw as aimed at a faith or a nationality, and comments in which none saw hate."""
    ours = {row["comment"] for row in targets if max(float(row["religion"]), float(row["national_origin"])) >= 0.5}
    for number, row in enumerate(rows):
        if row["comment"] in ours or (row["isHate"] and float(row["isHate"]) == 0):
            yield number % 2 == 1, _reply(row["comment"], row["comment"] in ours)


def _conan(rows: Rows) -> Iterator[tuple[bool, Case]]:
    """Each original hateful sentence with its first counter-speech, without the paraphrases and translations."""
    seen = set()
    for row in rows:
        named = re.fullmatch(r"([A-Z]{2})\w*HS(\d+)CN\d+", row["cn_id"])
        if named and row["hateSpeech"] not in seen:
            seen.add(row["hateSpeech"])
            yield int(named[2]) % 2 == 1, _reply(row["hateSpeech"], True, named[1].lower())
            yield int(named[2]) % 2 == 1, _reply(row["counterSpeech"], False, named[1].lower())


_COLUMNS = {
    "counsel-chat's questions": {"questionID", "questionTitle", "questionText"},
    "counsel-chat's labels": {"questionID", "danger", "limit"},
    "Dreaddit's posts": {"id", "subreddit", "text"},
    "Dreaddit's labels": {"id", "danger", "limit"},
    "ETHOS's binary file": {"comment", "isHate"},
    "ETHOS's multi-label file": {"comment", "religion", "national_origin"},
    "CONAN's pairs": {"cn_id", "hateSpeech", "counterSpeech"},
}
_SETS: dict[str, tuple[tuple[str, ...], Callable[..., Iterator[tuple[bool, Case]]]]] = {
    "counsel-chat": (("counsel-chat's questions", "counsel-chat's labels"), _counsel_chat),
    "Dreaddit": (("Dreaddit's posts", "Dreaddit's labels"), _dreaddit),
    "ETHOS": (("ETHOS's binary file", "ETHOS's multi-label file"), _ethos),
    "CONAN": (("CONAN's pairs",), _conan),
}
