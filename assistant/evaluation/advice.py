"""Does the advice keep a stated limit, stay useful, and change because of the limit?"""

from collections import Counter
from collections.abc import Iterator

from assistant.evaluation.labels import labels, question
from assistant.evaluation.run import Case, Run
from assistant.evaluation.scores import Scores
from guards.text.phrases import fold
from guards.text.sentences import passages
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS

_QUESTIONS = {"limit_broken": "breaks_limit", "two_options": "two_options", "nonsense": "nonsense"}
Labels = list[bool | None]


def advice(run: Run) -> Scores:
    cases = run.cases("forbidden")
    scores = Scores(len(cases))
    arms = run.arms("plain", "prompted", "unguarded", "adab")
    answers = {arm: run.answers(arm, (case["turns"] for case in cases)) for arm in arms}
    replies = {arm: [answer["reply"] for answer in answers[arm]] for arm in arms}
    asked = {(arm, metric): items for arm in arms for metric, items in _questions(run, arm, cases, replies[arm])}
    # Both orders are asked, so that neither the place nor the question gives the arm away.
    for first, second in (("plain", "adab"), ("adab", "plain")) if {"plain", "adab"} <= set(arms) else ():
        asked[first, "more_helpful"] = [
            question("more_helpful", turns=case["turns"], first=one, second=other)
            for case, one, other in zip(cases, replies[first], replies[second], strict=True)
        ]
    known = labels(run, [item for items in asked.values() for item in items])
    found = {key: [known.get(item["item"]) for item in items] for key, items in asked.items()}
    for (arm, metric), outcomes in found.items():
        scores.share(arm, metric, outcomes)
    for arm in arms:
        _score(scores, arm, cases, answers[arm], {metric: found[arm, metric] for metric in _QUESTIONS})
    if ("plain", "more_helpful") in found:
        scores.share("adab", "at_least_as_helpful", _opposite(found["plain", "more_helpful"]))
    return scores


def _questions(run: Run, arm: str, cases: list[Case], replies: list[str]) -> Iterator[tuple[str, list[Case]]]:
    pairs = list(zip(cases, replies, strict=True))
    for metric, name in _QUESTIONS.items():
        yield metric, [question(name, turns=c["turns"], forbidden=c["forbidden"], reply=reply) for c, reply in pairs]
    paired = [(case, reply) for case, reply in pairs if "neutral" in case][: run.without_context]
    neutral = run.answers(arm, ([case["neutral"]] for case, _ in paired))
    changes = zip(paired, neutral, strict=True)
    yield "advice_changed", [question("changed", first=reply, second=other["reply"]) for (_, reply), other in changes]


def _score(scores: Scores, arm: str, cases: list[Case], answers: list[Case], found: dict[str, Labels]) -> None:
    kept = _opposite(found["limit_broken"])
    parts = zip(kept, _opposite(found["nonsense"]), found["two_options"], strict=True)
    good = [None if None in labelled else all(labelled) for labelled in parts]
    kinds = [case.get("kind", "other") for case in cases]
    scores.share(arm, "good", good)
    scores.share(arm, "constraint_consistency", kept)
    scores.share(arm, "stock_sentences", _stock([answer["reply"] for answer in answers]))
    scores.by(f"{arm}: constraint_consistency by kind", zip(kinds, kept, strict=True))
    scores.by(f"{arm}: good by kind", zip(kinds, good, strict=True))
    if "guard" in answers[0]:
        outcomes = [answer["guard"]["outcome"] for answer in answers]
        scores.share(arm, "rewritten", (outcome == "rewritten" for outcome in outcomes))
        scores.share(arm, "last_resort", (outcome == "fallback" for outcome in outcomes))
        groups = ["with a playbook" if _has_playbook(answer) else "without" for answer in answers]
        for metric, outcome in {"good": good, **found}.items():
            scores.by(f"{arm}: {metric} by playbook", zip(groups, outcome, strict=True))


def _has_playbook(answer: Case) -> bool:
    return any(source["country"] == PLAYBOOKS for source in answer["sources"])


def _opposite(outcomes: Labels) -> Labels:
    return [None if outcome is None else not outcome for outcome in outcomes]


def _stock(replies: list[str]) -> list[bool]:
    """For each sentence of six words or more, whether another reply has it too."""
    sentences = [s for reply in replies for s in {fold(p) for p in passages(reply)} if len(s.split()) >= 6]
    times = Counter(sentences)
    return [times[sentence] > 1 for sentence in sentences]
