"""The survey's questions: what each asks, and which way its scale runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml


@dataclass(frozen=True, eq=False)
class SurveyQuestion:
    code: str
    topic: str
    subject: str
    found_by: str
    points: int
    labels: tuple[str, ...]
    """One for each point, or only the two ends."""
    spellings: Mapping[str, int]

    def label(self, answer: int) -> str:
        if len(self.labels) == self.points:
            return self.labels[answer - 1]
        low, high = self.labels
        return (low, f"leaning {low}", f"leaning {high}", high)[(answer > 2) + (answer > 5) + (answer > 8)]

    def side(self, answer: int) -> int | None:
        """0 below the scale's midpoint, 1 above it, and None on it."""
        return None if 2 * answer == self.points + 1 else int(2 * answer > self.points + 1)

    @property
    def sides(self) -> tuple[str, str]:
        """The wording of the scale's lower and upper half."""
        inner = self.points in (4, 5) and self.labels[1] in ("agree", "rather important")
        low, high = (self.labels[1], self.labels[-2]) if inner else (self.labels[0], self.labels[-1])
        if self.points == 4 and not inner:
            return f"{low} or {self.labels[1]}", f"{self.labels[2]} or {high}"
        return low, high


def plain(text: str) -> str:
    return " ".join(text.casefold().translate({0x2019: "'", 0xB4: "'"}).split())


@cache
def questions() -> dict[str, SurveyQuestion]:
    """By code, such as Q1."""
    book = yaml.safe_load((Path(__file__).parents[1] / "data" / "survey.yaml").read_bytes())
    found = {}
    for topic, listed in book["topics"].items():
        for code, (name, subject, found_by) in listed.items():
            scale = book["scales"][name]
            answers = (
                dict(enumerate(scale, 1))
                if isinstance(scale, list)
                else dict(zip((1, scale["points"]), scale["ends"], strict=True))
            )
            labels = tuple(answer.partition("|")[0] for answer in answers.values())
            spellings = {word: point for point, answer in answers.items() for word in answer.split("|")}
            found[code] = SurveyQuestion(code, topic, subject, found_by, max(answers), labels, spellings)
    return found
