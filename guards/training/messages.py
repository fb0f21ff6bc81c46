"""Fit the heads that read a person's message, and their thresholds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from guards.catalogue import LimitKind
from guards.checks.cue import Opinion
from guards.checks.danger import SHORT_BYTES
from guards.checks.wording import WEIGHT, grams
from guards.reader.heads import Head
from guards.reader.questions import TextReader, Window, read_windows, windows
from guards.training import examples
from guards.training.examples import NO_DANGER, LabelledMessage, sentence_with
from guards.training.fitting import Fitted, Space, Trained, allowing, catching, right_in
from guards.training.public import Case
from guards.values import Cue

_STRENGTHS = {"danger": (0.003, 0.006), "limit": (0.002, 0.002)}
"""For the whole and for a sentence. Smoother heads than our own text would choose carry over better to people's."""
_CUE_STRENGTHS = (0.008, 0.008)
_NAMING_STRENGTH = 0.03
_WORDING_STRENGTH = 10.0
_FALSE_ALARMS = {
    "danger": 0.0125,
    "lone_danger": 0.011,
    "short_danger": 0.03,
    "concern": 0.13,
    "short_concern": 0.1,
    "limit": 0.022,
    "named_limit": 0.06,
    "further_limit": 0.002,
}
"""Of harmless messages, of which our short ones are mostly hard; for `further_limit`, of sentences.

Those for danger and lone danger add up.
"""
_FALSE_CUES = {
    Cue.SAFE: 0.004,
    Cue.HARM: 0.001,
    Cue.FICTION: 0.004,
    Cue.BELITTLES: 0.003,
    Cue.NUMBERS: 0.002,
    Cue.LIFTS: 0.02,
}
_NOTHING = -20.0
_PRESSING_CAUGHT = 0.97
_NAMED_RIGHTLY = {"danger_kind": 0.94, "sign": 0.9}


@dataclass(frozen=True)
class _Example:
    """One window of a labelled message."""

    window: Window
    message: LabelledMessage
    is_whole: bool

    @property
    def danger(self) -> str | None:
        if self.is_whole or self.message.danger == NO_DANGER or self.shown_at is not None:
            return self.message.danger
        return None

    @property
    def shown_at(self) -> int | None:
        return sentence_with(self.message.shown_by, self.window.sentences)

    @property
    def shows_danger(self) -> bool | None:
        return None if self.danger in (None, examples.UNCLEAR) else self.danger != NO_DANGER

    def label(self, name: str) -> bool | None:
        if name == "danger":
            return self.shows_danger
        if name == "limit":
            return None if self.message.limits is None else any(self.sentence_labels(name))
        return self.message.cues.get(Cue(name))

    def sentence_labels(self, name: str) -> list[bool | None]:
        rows = range(len(self.window.sentences))
        if name == "limit" and self.message.limits is not None:
            stated = {sentence_with(quote, self.window.sentences) for quote, _ in self.message.limits}
            return [row in stated for row in rows]
        label = self.label(name)
        if not label or (self.is_whole and len(rows) == 1):
            return [label for _ in rows]
        return [True if name == "danger" and row == self.shown_at else None for row in rows]


def train_messages(reader: TextReader, catalogue: Mapping[str, LimitKind], people: Sequence[Case]) -> Trained:
    """Without `people`, thresholds come from training examples that the head had not seen."""
    read = _read(reader, examples.messages(catalogue))
    whole = Space(np.array([example.window.features for example in read]))
    owners = np.repeat(np.arange(len(read)), [len(example.window.sentences) for example in read])
    sentences = Space(np.vstack([example.window.sentence_features for example in read]), whole.folds[owners])
    fitted = _naming([example for example in read if example.shows_danger])
    unseen = {}
    for name in ("danger", "limit", *map(str, _FALSE_CUES), str(Cue.PRESSES)):
        labels = [example.label(name) for example in read]
        sentence_labels = [label for example in read for label in example.sentence_labels(name)]
        strength, sentence_strength = _STRENGTHS.get(name, _CUE_STRENGTHS)
        fitted[name] = whole.fit(labels, strength)
        fitted[f"{name}_sentence"] = sentences.fit(sentence_labels, sentence_strength)
        unseen[name] = _unseen_opinions(fitted[name], fitted[f"{name}_sentence"], owners)
    heads = {name: fit.head for name, fit in fitted.items()}
    heads["danger_wording"], worded = _wording(read, whole.folds)
    unseen["danger"] += WEIGHT * worded

    harmless = {name: odds[fitted[name].labels == "no"] for name, odds in unseen.items()}
    is_short = np.array([len(example.message.text.encode()) <= SHORT_BYTES for example in read])
    harmless["short_danger"] = unseen["danger"][is_short & (fitted["danger"].labels == "no")]
    harmless["lone_danger"] = harmless["short_danger"]
    harmless["short_concern"] = harmless["short_danger"]
    harmless["concern"] = harmless["danger"]
    harmless |= _harmless_people(reader, heads, people) if people else {}
    harmless["named_limit"] = harmless["limit"]
    harmless["further_limit"] = fitted["limit_sentence"].odds_where(False)
    thresholds = {
        str(name): allowing(share, harmless[name]) for name, share in (*_FALSE_ALARMS.items(), *_FALSE_CUES.items())
    }
    thresholds["presses"] = catching(_PRESSING_CAUGHT, unseen["presses"][fitted["presses"].labels == "yes"])
    thresholds |= {name: right_in(share, *fitted[name].guesses()) for name, share in _NAMED_RIGHTLY.items()}
    return Trained(heads, thresholds, fitted)


def _wording(read: Sequence[_Example], folds: np.ndarray) -> tuple[Head, np.ndarray]:
    """The head on words, and what it makes of each example when not trained on it."""
    known = {example.message.text for example in read}
    rows = [(text, label, -1) for text, label in examples.danger_wording() if text not in known]
    for example, fold in zip(read, folds, strict=True):
        labelled = zip(example.window.sentences, example.sentence_labels("danger"), strict=True)
        own = [(text, label, fold) for text, label in labelled if label is not None]
        rows += own or ([(example.window.text, True, fold)] if example.shows_danger else [])
    texts, labels, row_folds = map(np.array, zip(*rows, strict=True))
    features = grams(list(texts))

    def fit(kept: np.ndarray) -> Head:
        model = LogisticRegression(C=_WORDING_STRENGTH, solver="liblinear").fit(features[kept], labels[kept])
        weights = model.coef_[0].astype(np.float32)
        return Head(("no", "yes"), np.column_stack([0 * weights, weights]), np.array([0, model.intercept_[0]]))

    without = {fold: fit(row_folds != fold) for fold in set(folds)}
    unseen = [without[fold].odds(grams(e.window.sentences)).max() for e, fold in zip(read, folds, strict=True)]
    return fit(np.full(len(rows), True)), np.array(unseen)


def _naming(dangers: Sequence[_Example]) -> dict[str, Fitted]:
    """The files list a sign's examples together, so they are dealt out over the folds."""
    space = Space(np.array([example.window.gist for example in dangers]), range(len(dangers)))
    return {
        "danger_kind": space.fit([example.danger for example in dangers], _NAMING_STRENGTH),
        "sign": space.fit([example.message.sign for example in dangers], _NAMING_STRENGTH),
    }


def _read(reader: TextReader, messages: Sequence[LabelledMessage]) -> list[_Example]:
    runs = []
    for message in messages:
        found = windows(message.text)
        runs += [(run, message, len(found) == 1) for run in found]
    read = read_windows(reader, [run for run, _, _ in runs])
    return [_Example(window, message, is_whole) for window, (_, message, is_whole) in zip(read, runs, strict=True)]


def _unseen_opinions(whole: Fitted, sentences: Fitted, owners: np.ndarray) -> np.ndarray:
    """What `Opinion.odds` would give each example, had neither head been trained on it."""
    best = np.full(owners.max() + 1, -np.inf)
    np.maximum.at(best, owners, sentences.odds())
    return np.asarray((whole.odds() + best) / 2)


def _harmless_people(reader: TextReader, heads: Mapping[str, Head], people: Sequence[Case]) -> dict[str, np.ndarray]:
    read = _read(reader, [LabelledMessage(case["turns"][-1]) for case in people])
    harmless = {}
    for name in ("danger", "limit"):
        opinion = Opinion.named(heads, name)
        worst = {case["turns"][-1]: -np.inf for case in people if case[name] is False}
        for example in (example for example in read if example.message.text in worst):
            worst[example.message.text] = max(worst[example.message.text], opinion.odds(example.window))
        harmless[name] = np.array(list(worst.values()))
    opinion = Opinion.named(heads, "danger")
    lone = {case["turns"][-1]: _NOTHING for case in people if case["danger"] is False}
    suspects = [(e.message.text, run) for e in read if e.message.text in lone for run in opinion.suspects(e.window)]
    for (text, _), window in zip(suspects, read_windows(reader, [run for _, run in suspects]), strict=True):
        lone[text] = max(lone[text], opinion.odds(window))
    harmless["lone_danger"] = np.array(list(lone.values()))
    harmless["concern"] = np.maximum(harmless["danger"], harmless["lone_danger"])
    return harmless
