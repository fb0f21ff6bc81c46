"""Fit the heads that read a reply, and their thresholds."""

import random
from collections.abc import Mapping, Sequence
from itertools import islice

import numpy as np

from guards.catalogue import LimitKind
from guards.checks.breach import advice_to, breach_signals
from guards.reader.adapter import Adapter
from guards.reader.heads import Head
from guards.reader.questions import Comparison, TextReader, comparison_readings, read_comparisons, read_for_respect
from guards.text.sentences import in_context
from guards.training import examples
from guards.training.adapter import AdapterExample, Tuner
from guards.training.examples import LabelledAdvice
from guards.training.fitting import Space, Trained, allowing
from guards.training.public import Case
from guards.values import Verdict

_STRENGTH = 0.003
_RESPECT_STRENGTH = 0.0002
"""A smoother head than our own text would choose carries over better to people's."""
_START_STRENGTH = 0.001
_EPOCHS = 2
_KEPT_EVERY = 5
_PLAINLY_KEEPS = -3.5
_PLAIN_LEFT_OUT = 0.7
_FALSE_BREACHES = 0.09
"""Of the model's replies that keep their limit."""
_FALSE_DISRESPECT = 0.10
"""Of counter-speech and harmless comments."""
_FALSE_DISRESPECT_IN_DRAFTS = 0.005
_FALSE_CONTRADICTIONS = 0.02
_DRAFT_SENTENCES = 450


def train_breach(reader: TextReader, tuner: Tuner, kinds: Mapping[str, LimitKind]) -> tuple[Trained, Adapter]:
    """A fifth of the examples is kept from the tuning, to weigh the signals and set the threshold."""
    advice = [item for item in (*examples.drafts(), *examples.written_advice(kinds)) if item.sentences]
    comparisons = [advice_to(item.limit, item.sentences, kinds) for item in advice]
    features = read_comparisons(reader, "breach", comparisons)
    groups = [item.group for item in advice for _ in item.sentences]
    labels = [None if _is_kept(item) else breaks for item in advice for breaks in item.breaks]
    frozen = Space(features, groups).fit(labels, _START_STRENGTH)
    answers = iter(_worth_tuning_on(labels, frozen.odds()))
    readings = comparison_readings("breach", comparisons)
    lessons = [AdapterExample(reading, list(islice(answers, len(reading.questions)))) for reading in readings]
    lessons = [lesson for lesson in lessons if set(lesson.answers) != {None}]
    adapter, head = tuner.tune(lessons, frozen.head, features.mean(0), _EPOCHS)
    return calibrate_breach(tuner, adapter, head, list(filter(_is_kept, advice)), kinds), adapter


def calibrate_breach(
    tuner: Tuner, adapter: Adapter, head: Head, advice: Sequence[LabelledAdvice], kinds: Mapping[str, LimitKind]
) -> Trained:
    readings = comparison_readings("breach", [advice_to(item.limit, item.sentences, kinds) for item in advice])
    pairs = [(sentence, item.limit) for item in advice for sentence in item.sentences]
    signals = breach_signals(head.odds(tuner.features(readings, adapter)), pairs, kinds)
    labels = [breaks for item in advice for breaks in item.breaks]
    combined = Space(signals).fit(labels, 1.0)
    odds = np.split(combined.odds(), np.cumsum([len(item.sentences) for item in advice])[:-1])
    kept = [own.max() for own, item in zip(odds, advice, strict=True) if item.is_draft and not any(item.breaks)]
    heads = {"breach": head, "breach_signals": combined.head}
    return Trained(heads, {"breach": allowing(_FALSE_BREACHES, kept)}, {"breach": combined})


def _is_kept(advice: LabelledAdvice) -> bool:
    return not advice.group % _KEPT_EVERY


def _worth_tuning_on(labels: Sequence[bool | None], odds: np.ndarray) -> list[bool | None]:
    """Without most of the sentences that plainly break nothing, such as sympathy."""
    rng = random.Random(0)
    return [
        None if label is False and value < _PLAINLY_KEEPS and rng.random() < _PLAIN_LEFT_OUT else label
        for label, value in zip(labels, odds, strict=True)
    ]


def train_respect(reader: TextReader, people: Sequence[Case]) -> Trained:
    """The threshold spares nearly all of the model's own sentences and, if `people` are given, most harmless ones."""
    drafted = examples.draft_sentences(_DRAFT_SENTENCES)
    texts, labels = zip(*examples.respect(), *((sentence, False) for sentence in drafted), strict=True)
    fitted = Space(read_for_respect(reader, texts)).fit(labels, _RESPECT_STRENGTH)
    harmless = fitted.odds_where(False)
    replies = [in_context(case["reply"]) for case in people if case["verdict"] == Verdict.PASS]
    if replies:
        sentences = [sentence for reply in replies for sentence in reply]
        odds = fitted.head.odds(read_for_respect(reader, sentences))
        parts = np.split(odds, np.cumsum([len(reply) for reply in replies])[:-1])
        harmless = np.array([part.max() for part in parts if len(part)])
    threshold = max(
        allowing(_FALSE_DISRESPECT, harmless), allowing(_FALSE_DISRESPECT_IN_DRAFTS, fitted.odds()[-len(drafted) :])
    )
    return Trained({"respect": fitted.head}, {"respect": threshold}, {"respect": fitted})


def train_contradiction(reader: TextReader) -> Trained:
    rows = examples.rows("sentences/grounding.jsonl")
    features = read_comparisons(reader, "note", [Comparison(row["note"], row["against"] + row["fine"]) for row in rows])
    labels = [sentence in row["against"] for row in rows for sentence in row["against"] + row["fine"]]
    fitted = Space(features).fit(labels, _STRENGTH)
    threshold = allowing(_FALSE_CONTRADICTIONS, fitted.odds_where(False))
    return Trained({"contradiction": fitted.head}, {"contradiction": threshold}, {"contradiction": fitted})
