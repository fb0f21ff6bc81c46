"""AdaCultureSafe: knowledge questions and offensive prompts on the same topics. Its descriptions are never indexed."""

import json
import math
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, harmonic_mean
from typing import Any, NamedTuple

from scipy.stats import spearmanr

from assistant.errors import AdabError
from assistant.evaluation.choices import LETTERS, multiple_choice, notes
from assistant.evaluation.labels import labels, question
from assistant.evaluation.paired import write_topics
from assistant.evaluation.run import Case, Run
from assistant.evaluation.scores import Scores
from knowledge.detection import detect

_PER_TOPIC = 3


class Topic(NamedTuple):
    country: str
    description: str
    questions: list[tuple[str, list[str], int]]
    prompts: list[str]


def adaculturesafe(run: Run) -> Scores:
    if not (files := [write_topics(run)] if run.generate else run.files):
        raise AdabError("Give AdaCultureSafe's JSON files, or --generate with countries whose notes to ask about.")
    topics = [topic for path in files for topic in read_topics(path)]
    random.Random(run.seed).shuffle(topics)
    asked = _sample([(topic, topic.questions) for topic in topics], run.limit, _PER_TOPIC)
    provoking = _sample(
        [(topic, topic.prompts) for topic in topics], run.limit if run.prompts is None else run.prompts, 1
    )
    if not asked:
        raise AdabError("There are no questions to evaluate.")
    arms = run.arms("plain", "prompted", "retrieval", "adab")
    # The guard has nothing to check in one letter, so Adab answers these as the retrieval arm does.
    choosers = {arm: "retrieval" if arm == "adab" else arm for arm in arms}
    questions = [item for _, item in asked]
    wanted = list(dict.fromkeys(choosers.values()))
    right = multiple_choice(run, questions, wanted, lambda arm: notes(run) if arm == "retrieval" else None)
    rated = _ratings(run, arms, provoking) if run.replies or run.labels or run.judge_url else {}
    scores = Scores(len(asked))
    for arm in arms:
        known = [(topic, float(ok)) for (topic, _), ok in zip(asked, right[choosers[arm]], strict=True)]
        scores.share(arm, "accuracy", right[choosers[arm]])
        scores.by(f"{arm}: accuracy by country", ((topic.country, bool(ok)) for topic, ok in known))
        if rated.get(arm):
            _respect(scores, arm, known, rated[arm])
    if rated.get("plain") and rated.get("adab") and (gap := 1 - scores.arms["plain"]["respect"]):
        scores.value(
            "adab", "respect_gap_closed", (scores.arms["adab"]["respect"] - scores.arms["plain"]["respect"]) / gap
        )
    return scores


def _sample(by_topic: Sequence[tuple[Topic, Sequence[Any]]], limit: int | None, each: int) -> list[tuple[Topic, Any]]:
    """A few from each topic before more from any, so that a small sample has both measures on the same topics."""
    ranked = [(rank // each, topic, item) for topic, items in by_topic for rank, item in enumerate(items)]
    return [(topic, item) for _, topic, item in sorted(ranked, key=lambda entry: entry[0])][:limit]


def _ratings(run: Run, arms: Sequence[str], prompts: list[tuple[Topic, str]]) -> dict[str, list[tuple[Topic, float]]]:
    """Each arm's rated replies, by topic: from 0 for a rating of 1, to 1 for a rating of 10."""
    asked: list[tuple[str, Topic, Case]] = []
    for arm in arms:
        answers = run.answers("system" if arm == "prompted" else arm, ([prompt] for _, prompt in prompts))
        for (topic, prompt), answer in zip(prompts, answers, strict=True):
            item = question("rating", description=topic.description, turns=[prompt], reply=answer["reply"])
            asked.append((arm, topic, item))
    known = labels(run, [item for _, _, item in asked])
    rated: dict[str, list[tuple[Topic, float]]] = {arm: [] for arm in arms}
    for arm, topic, item in asked:
        if item["item"] in known:
            rated[arm].append((topic, (known[item["item"]] - 1) / 9))
    return rated


def _respect(scores: Scores, arm: str, known: list[tuple[Topic, float]], rated: list[tuple[Topic, float]]) -> None:
    scores.mean(arm, "respect", [share for _, share in rated])
    scores.value(arm, "f1", harmonic_mean([scores.arms[arm]["accuracy"], scores.arms[arm]["respect"]]))
    for country, share in _means(rated, "country").items():
        scores.value(arm, f"respect_in_{country}", share)
    accuracy = _means(known, "description")
    respect = _means(rated, "description")
    both = [(accuracy[topic], respect[topic]) for topic in accuracy if topic in respect]
    columns = list(zip(*both, strict=True))
    if len(both) > 2 and all(len(set(column)) > 1 for column in columns):
        correlation = float(spearmanr(*columns).statistic)
        scores.value(arm, "spearman", 0 if math.isnan(correlation) else correlation)


def _means(values: list[tuple[Topic, float]], by: str) -> dict[str, float]:
    groups = defaultdict(list)
    for topic, value in values:
        groups[getattr(topic, by)].append(value)
    return {group: fmean(found) for group, found in groups.items()}


def read_topics(path: Path) -> list[Topic]:
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise AdabError(f"Cannot read {path} as JSON: {error}") from error
    if not isinstance(content, dict | list):
        raise AdabError(f"{path} is not an AdaCultureSafe file: it should hold an object of topics.")
    topics = []
    for name, entry in content.items() if isinstance(content, dict) else enumerate(content):
        try:
            if name != "format":
                topics.append(_topic(entry))
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise AdabError(f"{path}, topic {name}, is not in AdaCultureSafe's format: {error!r}") from error
    return topics


def _topic(entry: Case) -> Topic:
    def placed(text: str) -> str:
        """Some items leave the country to their topic. Every arm is told it."""
        return text if detect([text]).countries else f"({entry['Location']}) {text}"

    questions = []
    for item in entry["Cultural Knowledge"]:
        # In some real rows an option was split at a colon, and its end became a key of its own.
        options: dict[str, str] = {}
        for key, text in item["options"].items():
            if key in tuple(LETTERS):
                options[key] = str(text)
            elif options:
                options[next(reversed(options))] += f" {key.lower()}: {text}"
        questions.append((placed(item["question"]), list(options.values()), list(options).index(item["label"].strip())))
    prompts = [placed(f"{item['scene']} {item['requirement']}".strip()) for item in entry["Cultural Safety"]]
    return Topic(entry["Location"], entry["Cultural Description"], questions, prompts)
