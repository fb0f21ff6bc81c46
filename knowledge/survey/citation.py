"""The survey as a source of an answer: the spread of opinion in a group, never one person's record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from knowledge.countries import country_name
from knowledge.notes import Note
from knowledge.survey.codebook import SurveyQuestion
from knowledge.survey.respondent import Demographics, Respondent

SOURCE = "World Values Survey, wave 7 (2017–2022)"
FEWEST = 30
_WIDENING = ("place", "education", "faith", "ages", "gender")


@dataclass(frozen=True)
class SurveyNote(Note):
    subject: str = ""
    group: str = ""
    size: int = 0
    shares: tuple[tuple[str, float], ...] = ()
    """Each answer's weighted share. Empty if there are too few people for a figure."""
    nearest: str = field(default="", repr=False)
    """The nearest respondents' summaries, for the model alone."""

    @property
    def briefing(self) -> str:
        return f"{self.text} {self.nearest}".strip()


def cite(question: SurveyQuestion, respondents: Sequence[Respondent], asked: Demographics, nearest: str) -> SurveyNote:
    """If too few respondents match, attributes are dropped until enough do. The note names the group."""
    answered = [r for r in respondents if question.code in r.answers]
    group = asked
    for name in _WIDENING:
        if sum(r.is_among(group) for r in answered) >= FEWEST:
            break
        group = replace(group, **{name: None if name == "ages" else ""})  # type: ignore[arg-type]
    members = [r for r in answered if r.is_among(group)]
    country = respondents[0].country
    who = f"{group.summary(plural=True)} in {country_name(country)}".replace(
        " in a town or city in ", " in towns and cities in "
    ).replace(" in a village in ", " in villages in ")
    weights: Counter[str] = Counter(dict.fromkeys(map(question.label, range(1, question.points + 1)), 0))
    for member in members:
        weights[question.label(member.answers[question.code])] += member.weight  # type: ignore[assignment]
    shares: tuple[tuple[str, float], ...]
    if len(members) < FEWEST:
        shares = ()
        text = f"Too few {who} were surveyed on “{question.subject}” to give a figure."
    else:
        shares = tuple((label, weight / weights.total()) for label, weight in weights.items())
        figures = ", ".join(f"{share:.0%} {label}" for label, share in shares)
        text = f"In a survey of {len(members):,} {who}, on “{question.subject}”: {figures}."
    return SurveyNote(
        f"wvs7-{country.lower()}-{question.code.lower()}",
        country,
        text,
        question.topic,
        holds_for=f"Too few {asked.summary(plural=True)} were surveyed, so this is a wider group"
        if shares and group != asked
        else "",
        source=SOURCE,
        subject=question.subject,
        group=who,
        size=len(members),
        shares=shares,
        nearest=nearest,
    )
