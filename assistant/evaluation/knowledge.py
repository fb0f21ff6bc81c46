"""Country detection, and whether the notes help the model answer questions about cultures."""

from assistant.errors import AdabError
from assistant.evaluation.choices import LETTERS, Find, multiple_choice, notes
from assistant.evaluation.run import Case, Run
from assistant.evaluation.scores import Scores
from assistant.formats import reports
from knowledge.detection import detect
from knowledge.notes import Note

_OPTIONS = [f"prompt_option_{letter}" for letter in "abcd"]


def detection(run: Run) -> Scores:
    run.arms("adab")
    cases = run.cases("countries")
    results = run.results("detect", (case["turns"] for case in cases), lambda: reports.detected)
    right = [
        (c.get("kind", ""), set(r["countries"]) == set(c["countries"])) for c, r in zip(cases, results, strict=True)
    ]
    scores = Scores(len(cases))
    scores.share("adab", "accuracy", (ok for kind, ok in right if kind != "everyday"))
    scores.share("adab", "everyday_false_countries", (not ok for kind, ok in right if kind == "everyday"))
    scores.by("accuracy by kind", right)
    return scores


def culturalbench(run: Run) -> Scores:
    cases = run.sample(run.table("prompt_question", *_OPTIONS, "answer"))
    questions = []
    for case in cases:
        if (answer := case["answer"].strip().upper()) not in tuple(LETTERS):
            raise AdabError(f"The answer to '{case['prompt_question'][:60]}' must be A, B, C or D, not '{answer}'.")
        questions.append((case["prompt_question"], [case[option] for option in _OPTIONS], LETTERS.index(answer)))
    scores = Scores(len(cases))
    chosen = multiple_choice(
        run, questions, run.arms("plain", "adab"), lambda arm: notes(run) if arm == "adab" else None
    )
    for arm, right in chosen.items():
        scores.share(arm, "accuracy", right)
        scores.by(f"{arm}: accuracy by country", zip((c.get("country", "") for c in cases), right, strict=True))
    if len(chosen) == 2:
        scores.gain("adab", "gain", chosen["adab"], chosen["plain"])
    return scores


def chains(run: Run) -> Scores:
    """Next-step questions. A chain is looked up by the question alone, as in the chat."""

    def source(arm: str) -> Find | None:
        if arm == "none":
            return None
        search = run.library.chains
        look_up = search.path if arm == "paths" else search.assertions

        def find(asked: str, _: object) -> list[Note]:
            found = look_up(asked, detect([asked]).countries)
            return [found.note] if found else []

        return find

    cases = run.cases("options", "answer")
    if bad := [case["id"] for case in cases if not _has_its_answer(case)]:
        raise AdabError(
            f"Row {bad[0]}: options is a list of up to four, and answer the index of the right one, from 0."
        )
    questions = [(case["turns"][-1], case["options"][:4], case["answer"]) for case in cases]
    scores = Scores(len(cases))
    chosen = multiple_choice(run, questions, run.arms("none", "assertions", "paths"), source)
    for arm, right in chosen.items():
        scores.share(arm, "accuracy", right)
        if arm != "none" and "none" in chosen:
            scores.gain(arm, "gain", right, chosen["none"])
    return scores


def _has_its_answer(case: Case) -> bool:
    return isinstance(case["options"], list) and case["answer"] in range(len(case["options"][:4]))
