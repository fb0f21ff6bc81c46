"""Survey respondents' summaries, written by a chat model."""

from collections.abc import Sequence

from assistant.chat.prompt import WORDING, fill
from assistant.errors import AdabError
from assistant.models.chat import ChatModel
from assistant.models.downloads import Report
from knowledge.countries import require_country
from knowledge.survey.respondent import Respondent
from knowledge.survey.store import SurveyStore


def without_summary(store: SurveyStore, country: str) -> list[Respondent]:
    """A country's respondents for whom no model has written one yet."""
    respondents = list(store.respondents(require_country(country)))
    if not respondents:
        raise AdabError(f"No respondents from '{country}' have been imported. Run `adab values import` first.")
    return [respondent for respondent in respondents if not respondent.written]


def write_summaries(store: SurveyStore, respondents: Sequence[Respondent], model: ChatModel, report: Report) -> None:
    """Each is stored as soon as it is written, so an interrupted run loses one at most."""
    for done, respondent in enumerate(respondents, 1):
        by_topic = [_summary(model, answers) for answers in respondent.topic_summaries().values()]
        store.write_summary(respondent, _summary(model, " ".join(by_topic)))
        report(f"Summarising: {done} of {len(respondents)}")


def _summary(model: ChatModel, answers: str) -> str:
    prompt = fill(WORDING["summarise"], answers=answers)
    return model.invoke(prompt, max_tokens=70, temperature=0).text
