"""Run the extraction of chains with a chat model, and the guard's respect check."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from babel import Locale
from babel.languages import get_official_languages
from langchain_core.embeddings import Embeddings

from assistant.errors import AdabError
from assistant.models.chat import ChatModel
from assistant.models.downloads import Report
from guards.checks.checks import Checks
from knowledge.chains.chain import Assertion
from knowledge.chains.extraction import Extraction, Practice, topics
from knowledge.chains.graph import paths
from knowledge.chains.store import ChainStore

_SAMPLING: dict[str, Any] = {"max_tokens": 700, "temperature": 0.5, "seed": 0}


def practices(country: str, wanted: Sequence[str], language: str) -> list[Practice]:
    """The practices under the `wanted` topics and subtopics, or under all of them if none is named."""
    code = _language_code(language, country)
    known = [(topic, subtopic) for topic, subtopics in topics().items() for subtopic in subtopics]
    chosen = [pair for name in wanted for pair in _subtopics_named(name, known)] or known
    return [Practice(country, topic, subtopic, code) for topic, subtopic in dict.fromkeys(chosen)]


def _language_code(language: str, country: str) -> str:
    codes = {name.casefold(): code for code, name in Locale("en").languages.items() if code.isalpha()}
    codes |= {code: code for code in codes.values()}
    official = get_official_languages(country, de_facto=True) or ("en",)
    codes["native"] = official[0].partition("_")[0]
    if not (code := codes.get(language.strip().casefold())):
        raise AdabError(f"'{language}' is not a language. Give its English name, its ISO 639-1 code, or 'native'.")
    return str(code)


def _subtopics_named(typed: str, known: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Pairs of topic and subtopic. A name that is neither is taken as a subtopic of the operator's own."""
    name = " ".join(typed.casefold().replace("_", " ").split())
    if not name:
        raise AdabError(f"--topic is empty. The topics: {', '.join(topics())}.")
    spellings = {name, f"{name}s", f"a {name}", f"the {name}"}
    matches = [pair for pair in known if spellings.intersection(pair)]
    return matches or [("other", name)]


class ChainExtractor:
    """Has the model propose assertions, which wait in the store for the operator's review."""

    def __init__(
        self, store: ChainStore, model: ChatModel, embeddings: Embeddings, checks: Checks, report: Report
    ) -> None:
        self._store = store
        self._model = model
        self._embeddings = embeddings
        self._checks = checks
        self._report = report

    def extract(self, wanted: Sequence[Practice], depth: int, branches: int) -> dict[str, int]:
        """Returns counts of what was found and what was dropped, over all the practices."""
        totals: Counter[str] = Counter()
        for practice in wanted:
            run = Extraction(practice, partial(self._ask, practice), self._embeddings, depth, branches)
            found = [(assertion, self._is_respectful(assertion)) for assertion in run.run()]
            self._store.propose(practice, found)
            respectful = [assertion for assertion, is_respectful in found if is_respectful]
            totals.update(
                subtopics=1,
                assertions=len(respectful),
                paths=len(list(paths(respectful))),
                model_calls=run.calls,
                malformed=run.malformed,
                merged=run.merged,
                cycles=run.cycles,
                disrespectful=len(found) - len(respectful),
            )
        return dict(totals)

    def _ask(self, practice: Practice, prompts: Sequence[str], schema: dict[str, Any]) -> list[str]:
        self._report(f"Asking about {practice.subtopic}: {len(prompts)} more questions")
        pool = ThreadPoolExecutor(self._model.engine.slots)
        try:
            return list(pool.map(partial(self._answer, schema), prompts))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)  # so that Ctrl-C does not wait for the model

    def _answer(self, schema: dict[str, Any], prompt: str) -> str:
        def ask_model() -> str:
            return self._model.invoke(prompt, schema=schema, **_SAMPLING).text

        return self._store.remembered([self._model.engine.model, prompt], ask_model)

    def _is_respectful(self, assertion: Assertion) -> bool:
        text = f"{assertion.head}, then {assertion.tail}.\n{assertion.head}.\n{assertion.tail}."
        return not self._checks.disrespect(text)
