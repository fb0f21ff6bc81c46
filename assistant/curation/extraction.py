"""Run the extraction of chains with the configured model, and the guard's respect check."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from babel import Locale
from babel.languages import get_official_languages

from assistant import assembly
from assistant.errors import AdabError
from assistant.models.choose import load_model
from assistant.models.downloads import Report
from assistant.settings import Settings
from knowledge.chains.extraction import Extraction, Practice, topics
from knowledge.chains.graph import paths

_TOKENS = 700


def practices(country: str, wanted: Sequence[str], language: str) -> list[Practice]:
    """A name that is neither a topic nor one of its subtopics is taken as a subtopic of the operator's own."""
    names = {name.casefold(): code for code, name in Locale("en").languages.items() if code.isalpha()}
    names |= {code: code for code in names.values()}
    names["native"] = (get_official_languages(country, de_facto=True) or ("en",))[0].partition("_")[0]
    if not (code := names.get(language.strip().casefold())):
        raise AdabError(f"'{language}' is not a language. Give its English name, its ISO 639-1 code, or 'native'.")
    known = [(topic, subtopic) for topic, subtopics in topics().items() for subtopic in subtopics]
    chosen = [] if wanted else known
    for name in (" ".join(name.casefold().replace("_", " ").split()) for name in wanted):
        if not name:
            raise AdabError(f"--topic is empty. The topics: {', '.join(topics())}.")
        chosen += [pair for pair in known if {name, f"{name}s", f"a {name}", f"the {name}"} & set(pair)] or [
            ("other", name)
        ]
    return [Practice(country, topic, subtopic, code) for topic, subtopic in dict.fromkeys(chosen)]


def extract(
    settings: Settings, wanted: Sequence[Practice], depth: int, branches: int, report: Report
) -> dict[str, int]:
    store, checks = assembly.chain_store(settings), assembly.load_cheap_checks(settings, report)
    embeddings, model = assembly.load_embeddings(report), load_model(settings, report)
    totals: Counter[str] = Counter()
    pool = ThreadPoolExecutor(model.engine.slots)

    def ask(prompts: Sequence[str], schema: dict[str, Any]) -> list[str]:
        def answer(prompt: str) -> str:
            options: dict[str, Any] = {"schema": schema, "max_tokens": _TOKENS, "temperature": 0.5, "seed": 0}
            return store.remembered([model.engine.model, prompt], lambda: model.invoke(prompt, **options).text)

        report(f"Asking about {practice.subtopic}: {len(prompts)} more questions")
        return list(pool.map(answer, prompts))

    with closing(model.engine):
        try:
            for practice in wanted:
                run = Extraction(practice, ask, embeddings, depth, branches)
                found = [
                    (a, not checks.disrespect(f"{a.head}, then {a.tail}.\n{a.head}.\n{a.tail}.")) for a in run.run()
                ]
                store.propose(practice, found)
                fine = [assertion for assertion, respectful in found if respectful]
                totals.update(subtopics=1, assertions=len(fine), paths=len(list(paths(fine))), model_calls=run.calls)
                totals.update(
                    malformed=run.malformed, merged=run.merged, cycles=run.cycles, disrespectful=len(found) - len(fine)
                )
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    return dict(totals)
