"""A respondent, and the summaries that the codebook gives of them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from knowledge.survey.codebook import questions


@dataclass(frozen=True)
class Demographics:
    """What is known of a person. What is not stated stays empty."""

    ages: tuple[int, int] | None = None
    """The youngest and oldest that they may be."""
    gender: str = ""
    faith: str = ""
    education: str = ""
    place: str = ""

    def summary(self, plural: bool = False) -> str:
        """The demographic summary."""
        nouns = {"female": ("woman", "women"), "male": ("man", "men"), "": ("person", "people")}
        faithless = self.faith == "none"
        words = [
            "" if faithless else self.faith,
            nouns[self.gender][plural],
            "of no religion" if faithless else "",
            self.ages
            and (f"aged {self.ages[0]} to {self.ages[1]}" if self.ages[1] < OLDEST else f"aged {self.ages[0]} or more"),
            self.education and f"with {self.education} education",
            {"urban": "in a town or city", "rural": "in a village", "": ""}[self.place],
        ]
        return " ".join(word for word in words if word)


OLDEST = 120
_AGE_BANDS = ((16, 29), (30, 39), (40, 49), (50, 59), (60, OLDEST))


def age_band(age: int) -> tuple[int, int] | None:
    """The first and last age of the band that holds this one, or None."""
    return next((band for band in _AGE_BANDS if band[0] <= age <= band[1]), None)


@dataclass(frozen=True)
class Respondent:
    id: str
    country: str
    weight: float
    profile: Demographics
    answers: Mapping[str, int]
    """By question code. Missing answers are absent."""
    written: str = ""
    """A model's summary of their values, if one was asked for."""

    def is_among(self, group: Demographics) -> bool:
        own = self.profile
        if group.ages and not (own.ages and group.ages[0] <= own.ages[0] and own.ages[1] <= group.ages[1]):
            return False
        # "Christian" takes in "Catholic Christian".
        if group.faith and not own.faith.endswith(group.faith):
            return False
        return all(getattr(group, name) in ("", getattr(own, name)) for name in ("gender", "education", "place"))

    def topic_summaries(self, codes: Collection[str] | None = None) -> dict[str, str]:
        """From the answers to these questions, or to all."""
        lines: dict[str, list[str]] = {}
        for code, question in questions().items():
            if code in self.answers and (codes is None or code in codes):
                lines.setdefault(question.topic, []).append(
                    f"{question.subject}: {question.label(self.answers[code])}."
                )
        return {topic: " ".join(said) for topic, said in lines.items()}

    def values_summary(self, codes: Collection[str] | None = None) -> str:
        return " ".join(self.topic_summaries(codes).values())
