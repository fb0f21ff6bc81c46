"""Survey respondents' summaries, written by the configured model."""

from contextlib import closing

from assistant.assembly import survey_store
from assistant.chat.prompt import WORDING, fill
from assistant.errors import AdabError
from assistant.models.choose import load_model
from assistant.models.downloads import Report
from assistant.settings import Settings
from knowledge.countries import require_country


def write_summaries(settings: Settings, country: str, limit: int | None, report: Report) -> int:
    """For respondents who have none yet. Returns how many were written."""
    store = survey_store(settings)
    if not (respondents := list(store.respondents(require_country(country)))):
        raise AdabError(f"No respondents from '{country}' have been imported. Run `adab values import` first.")
    waiting = [respondent for respondent in respondents if not respondent.written][:limit]
    model = load_model(settings, report)

    def summary(answers: str) -> str:
        return model.invoke(fill(WORDING["summarise"], answers=answers), max_tokens=70, temperature=0).text

    with closing(model.engine):
        for done, respondent in enumerate(waiting, 1):
            store.write_summary(respondent, summary(" ".join(map(summary, respondent.topic_summaries().values()))))
            report(f"Summarising: {done} of {len(waiting)}")
    return len(waiting)
