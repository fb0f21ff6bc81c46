"""Find the survey question that a message is about, and the respondents nearest to a description."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from threading import Lock
from typing import Any

import numpy as np
from cachetools import LRUCache
from langchain_core.embeddings import Embeddings

from knowledge.detection import without_places
from knowledge.detection.questions import telling_words
from knowledge.notes import is_country
from knowledge.survey.citation import FEWEST, SurveyNote, cite
from knowledge.survey.codebook import questions
from knowledge.survey.respondent import Demographics, Respondent
from knowledge.survey.stated import stated_profile
from knowledge.survey.store import SurveyStore

RERANKER_MODEL = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
NEAREST = 100
BEST = 3
_RELEVANT = 0.4
"""The cosine from which a survey question is about the message."""
_AS_GOOD = 0.06
"""Questions within this of the best are about it too."""
_RELATED = 3
_NO_SUBJECT = {"attitude", "value", "opinion", "belief", "mindset", "survey", "typical", "common", "generally"}
_WHAT_MATTERS = "How important family and religion are in life"


class SurveySimilarity:
    """Compares questions, and demographic summaries, of which there are only a few hundred different ones."""

    def __init__(self, embeddings: Embeddings, reranker: Callable[[], Any]) -> None:
        """`reranker` gives a CrossEncoder of RERANKER_MODEL, and is called only when respondents are compared."""
        self._embeddings = embeddings
        self._reranker = reranker
        self._lock = Lock()
        self._summaries: dict[str, list[float]] = {}

    @cached_property
    def _questions(self) -> dict[str, np.ndarray]:
        texts = [text for question in questions().values() for text in (question.subject, question.found_by)]
        vectors = np.array(self._embeddings.embed_documents(texts)).reshape(len(questions()), 2, -1)
        return dict(zip(questions(), vectors, strict=True))

    def questions(self, text: str, among: Collection[str]) -> list[tuple[str, float]]:
        """Codes with their similarity to the text, the nearest first."""
        vector = self._embeddings.embed_query(text)
        likeness = ((code, self._questions[code] @ vector) for code in sorted(among))
        scores = {code: float(both.max() + both.mean()) / 2 for code, both in likeness}
        return sorted(scores.items(), key=lambda scored: -scored[1])

    def respondents(self, profile: Demographics, among: Sequence[Respondent]) -> list[Respondent]:
        """The best few: the nearest hundred by demographic summary, reranked by the cross-encoder."""
        if not among:
            return []
        query = profile.summary()
        summaries = [respondent.profile.summary() for respondent in among]
        with self._lock:
            new = list({query, *summaries} - self._summaries.keys())
            self._summaries.update(zip(new, self._embeddings.embed_documents(new) if new else (), strict=True))
            likeness = {text: float(np.dot(self._summaries[text], self._summaries[query])) for text in set(summaries)}
            nearest = sorted(range(len(among)), key=lambda row: -likeness[summaries[row]])[:NEAREST]
            distinct = list(dict.fromkeys(summaries[row] for row in nearest))
            logits = self._reranker().predict(
                [(query, text) for text in distinct], activation_fn=lambda x: x, show_progress_bar=False
            )
        fit = dict(zip(distinct, logits, strict=True))
        ranked = sorted(nearest, key=lambda row: -fit[summaries[row]])
        return [among[row] for row in ranked[:BEST]]


def joint_summary(respondents: Sequence[Respondent], codes: Sequence[str]) -> str:
    """Their values summaries pooled, which takes a third of the tokens and shows nobody's record."""
    lines = []
    for question in (questions()[code] for code in codes):
        answers = [person.answers[question.code] for person in respondents if question.code in person.answers]
        if said := list(map(question.label, answers)):
            lines.append(f"{question.subject}: {' / '.join(sorted(said))}.")
    return " ".join(lines)


class SurveySearch:
    def __init__(self, store: SurveyStore, likeness: SurveySimilarity) -> None:
        self._store = store
        self._likeness = likeness
        self._lock = Lock()
        self._countries: LRUCache[tuple[str, str], list[Respondent]] = LRUCache(8)

    def search(self, messages: Sequence[str], cultures: Sequence[str]) -> list[tuple[SurveyNote, float]]:
        """A note for each of at most two countries that were surveyed on the last message's subject."""
        surveyed = list(filter(None, map(self._respondents, filter(is_country, cultures))))[:2]
        if not surveyed:
            return []
        query = without_places(messages[-1])[-400:]
        ranked = self._likeness.questions(query, questions())
        if ranked[0][1] < _RELEVANT and not telling_words(query) - _NO_SUBJECT:
            ranked = self._likeness.questions(_WHAT_MATTERS, questions())
        # A country that was not asked about the subject gets no chart, not one on something else.
        close = [(code, score) for code, score in ranked if score > max(_RELEVANT, ranked[0][1] - _AS_GOOD)]
        found = []
        for respondents in surveyed:
            asked = {code for respondent in respondents for code in respondent.answers}
            for code, score in [(code, score) for code, score in close if code in asked][:1]:
                related = [code, *(other for other, _ in ranked if other in asked - {code})][:_RELATED]
                found.append((self._note(respondents, related, stated_profile(messages)), score))
        return found

    def _note(self, respondents: list[Respondent], codes: list[str], profile: Demographics) -> SurveyNote:
        answered = [r for r in respondents if codes[0] in r.answers]
        briefing = ""
        if profile != Demographics() and len(answered) >= FEWEST:
            nearest = self._likeness.respondents(profile, answered)
            written = [respondent.written for respondent in nearest]
            said = " ".join(written) if all(written) else joint_summary(nearest, codes)
            briefing = f"Background, not to be quoted: three similar respondents said: {said}"
        return cite(questions()[codes[0]], respondents, profile, briefing)

    def _respondents(self, country: str) -> list[Respondent]:
        with self._lock:
            if (key := (country, self._store.version())) not in self._countries:
                self._countries[key] = list(self._store.respondents(country))
            return self._countries[key]
