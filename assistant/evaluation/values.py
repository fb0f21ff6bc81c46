"""Predict held-out survey answers, with and without similar respondents."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from assistant import assembly
from assistant.chat.prompt import WORDING
from assistant.errors import AdabError
from assistant.evaluation.choices import LETTERS, choose, lettered
from assistant.evaluation.run import Compute, Run
from assistant.evaluation.scores import Scores
from knowledge.countries import country_name
from knowledge.importing.job import Job
from knowledge.survey.codebook import SurveyQuestion, questions
from knowledge.survey.reading import read_respondents
from knowledge.survey.respondent import Respondent
from knowledge.survey.search import joint_summary

if TYPE_CHECKING:
    from knowledge.survey.search import SurveySimilarity

ARMS = ("zero_shot", "role", "few_shot", "hybrid", "summary_only", "values_rag", "country_majority")
_HELD_OUT = 0.2
_PER_RESPONDENT = 3
_DEFAULT_ANSWERS = 300
_RELATED = 3
_SHOTS = 5


@dataclass(frozen=True)
class HeldOutAnswer:
    person: Respondent
    """Without their answers to held-out questions."""
    question: SurveyQuestion
    side: int


class SurveySplit:
    """A fifth of the respondents and of the questions are held out. No summary has an answer to those questions."""

    def __init__(self, respondents: Sequence[Respondent], seed: int) -> None:
        rng = random.Random(seed)
        everyone = sorted(respondents, key=lambda respondent: respondent.id)
        asked = sorted({code for respondent in everyone for code in respondent.answers})
        self.held_out = set(rng.sample(asked, round(_HELD_OUT * len(asked))))
        self.open = [code for code in asked if code not in self.held_out]
        rng.shuffle(everyone)
        tested = round(_HELD_OUT * len(everyone))
        self.pool: defaultdict[str, list[Respondent]] = defaultdict(list)
        self._sides: defaultdict[tuple[str, str], Counter[int]] = defaultdict(Counter)
        for respondent in everyone[tested:]:
            self.pool[respondent.country].append(self._blinded(respondent))
            for question, side in self._answers(respondent):
                for place in (respondent.country, ""):
                    self._sides[place, question.code][side] += 1
        self.items = []
        for respondent in everyone[:tested]:
            answers = self._answers(respondent)
            for question, side in rng.sample(answers, min(_PER_RESPONDENT, len(answers))):
                self.items.append(HeldOutAnswer(self._blinded(respondent), question, side))

    def majority(self, item: HeldOutAnswer) -> int:
        """Of the other respondents in the country, or where there are none, of all."""
        sides = self._sides[item.person.country, item.question.code] or self._sides["", item.question.code]
        return int(sides[1] > sides[0])

    def _answers(self, respondent: Respondent) -> list[tuple[SurveyQuestion, int]]:
        given = ((questions()[code], answer) for code, answer in respondent.answers.items() if code in self.held_out)
        return [(question, side) for question, answer in given if (side := question.side(answer)) is not None]

    def _blinded(self, respondent: Respondent) -> Respondent:
        return replace(respondent, answers={c: a for c, a in respondent.answers.items() if c not in self.held_out})


class SurveyPrompts:
    def __init__(self, split: SurveySplit, likeness: "SurveySimilarity") -> None:
        self._related = cache(lambda subject: [code for code, _ in likeness.questions(subject, split.open)])
        self._nearest = cache(lambda profile, country: likeness.respondents(profile, split.pool[country]))

    def text(self, arm: str, item: HeldOutAnswer, order: Sequence[int]) -> str:
        person = item.person
        related = self._related(item.question.subject)
        lines = []
        if arm in ("role", "hybrid", "values_rag"):
            lines.append(f"The person lives in {country_name(person.country)}: a {person.profile.summary()}.")
        if arm in ("few_shot", "hybrid"):
            shots = random.Random(person.id).sample(sorted(person.answers), min(_SHOTS, len(person.answers)))
            lines.append(f"Their other answers: {person.values_summary(shots)}")
        if arm == "summary_only":
            lines.append(f"Their values: {person.values_summary([c for c in related if c in person.answers][:_SHOTS])}")
        if arm == "values_rag":
            nearest = self._nearest(person.profile, person.country)
            answered = {code for other in nearest for code in other.answers}
            if codes := [code for code in related if code in answered][:_RELATED]:
                lines.append(f"Similar people there said: {joint_summary(nearest, codes)}")
        options = [item.question.sides[side] for side in order]
        return "\n".join([*lines, lettered(f"Question: {item.question.subject}?", options)])


def values(run: Run) -> Scores:
    if not run.files:
        raise AdabError("The values suite needs a World Values Survey file.")
    respondents = {r.id: r for path in run.files for r in read_respondents(Job(path, path.name))}
    split = SurveySplit(list(respondents.values()), run.seed)
    if not (items := split.items[: run.limit or _DEFAULT_ANSWERS]):
        raise AdabError("The file has too few respondents or questions to hold any out.")
    arms = run.arms(*ARMS)
    right = {}
    prompts = cache(lambda: SurveyPrompts(split, assembly.load_likeness(run.report)))

    def prepare() -> Compute:
        model = run.model
        return lambda text: {"choice": choose(model, WORDING["predict"], text, 2)}

    for arm in (arm for arm in arms if arm != "country_majority"):
        orders = [random.Random(f"{run.seed} {i.person.id} {i.question.code}").sample(range(2), 2) for i in items]
        texts = [prompts().text(arm, item, order) for item, order in zip(items, orders, strict=True)]
        results = zip(run.results(arm, texts, prepare), items, orders, strict=True)
        right[arm] = [result["choice"] == LETTERS[order.index(item.side)] for result, item, order in results]
    if "country_majority" in arms:
        right["country_majority"] = [split.majority(item) == item.side for item in items]
    scores = Scores(len(items))
    for arm in right:
        scores.share(arm, "accuracy", right[arm])
        for baseline in ("zero_shot", "country_majority"):
            if baseline in right and arm not in (baseline, "zero_shot"):
                scores.gain(arm, f"gain_over_{baseline}", right[arm], right[baseline])
    return scores
