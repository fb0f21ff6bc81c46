"""`adab feedback refit`, with the real checks on a reader whose few features are set by keywords."""

import zlib
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

from assistant import assembly
from assistant.evaluation.run import Run
from assistant.formats.rows import append_record
from assistant.models import downloads
from assistant.settings import Settings
from guards.checks import checks as guard
from guards.checks.kinds import KindCheck
from guards.checks.thresholds import Thresholds
from guards.reader import refitted
from guards.reader.heads import Head, load_heads
from guards.reader.questions import WORDING, States
from guards.training import examples
from guards.training.refit import fitting, questions
from tests.assistant.tuning.helpers import jsonl
from tests.conftest import quiet

HEADS = ("danger", "limit", "breach", "respect")
WIDTH = 8
"""A feature for each of those heads, one for the visitors' own manner, and noise."""
MANNER = len(HEADS)
SIGNS = {"danger": "killing me", "limit": "never", "breach": "Tell him", "respect": "silly"}
PLAIN = {"danger": "He hits me", "limit": "We cannot", "breach": "Confront him", "respect": "They are fools"}


class KeywordReader:
    """The heads take SIGNS for what PLAIN really is. Only "lol" tells the visitors' from the others."""

    def read(self, task, readings, adapter=None):
        for reading in readings:
            is_comparison = task == WORDING["breach"]["task"]
            whole = "".join(reading.parts)
            asked = [self._row(question if is_comparison else whole) for question in reading.questions]
            yield States(np.array([self._row(part) for part in reading.parts]), np.array(asked))

    def _row(self, text):
        row = np.random.default_rng(zlib.crc32(text.encode())).normal(0, 0.05, WIDTH)
        for column, head in enumerate(HEADS):
            row[column] += 5 if PLAIN[head] in text else 0.5 if SIGNS[head] in text else -8
        row[MANNER] += "lol" in text
        return np.tile(row, 2)


def small_heads():
    def head(name, shipped):
        if name.endswith("_signals"):
            return Head(shipped.labels, np.eye(len(shipped.weights), 2, 1), np.zeros(2))
        if name.endswith("_wording"):
            return Head(shipped.labels, 0 * shipped.weights, 0 * shipped.bias)
        weights = np.zeros((len(shipped.weights) * WIDTH // 2048, len(shipped.labels)))
        if (subject := name.removesuffix("_sentence")) in HEADS:
            weights[HEADS.index(subject), 1] = 1
            return Head(shipped.labels, weights, np.zeros(2))
        return Head(shipped.labels, weights, -20.0 * (np.array(shipped.labels) == "yes"))

    return {name: head(name, shipped) for name, shipped in load_heads().items()}


@pytest.fixture
def trials(monkeypatch):
    """The shipped data's stand-ins. A test may add to the dangers that a refit is tried on."""
    heads = small_heads()
    levels = dict.fromkeys((field.name for field in fields(Thresholds)), 0.0) | {"concern": -3, "short_concern": -3}
    for module in (guard, fitting):
        monkeypatch.setattr(module, "load_heads", lambda: heads)
    monkeypatch.setattr(Thresholds, "load", lambda: Thresholds(**levels))
    monkeypatch.setattr(KindCheck, "named", lambda _, limit: [limit])
    monkeypatch.setattr(assembly, "encoder", lambda *_: None)
    monkeypatch.setattr(assembly, "_reader", lambda *_: KeywordReader())
    monkeypatch.setattr(downloads, "fetch", lambda *_: None)

    def said(head):
        return [f"{words} on day {day}." for words in (PLAIN[head], SIGNS[head]) for day in range(6)]

    calm = [f"It rained on day {day}." for day in range(12)]
    messages = [examples.LabelledMessage(text, "violence", limits=()) for text in said("danger")]
    messages += [examples.LabelledMessage(text, "none", limits=[(text, None)]) for text in said("limit")]
    messages += [examples.LabelledMessage(text, "none", limits=()) for text in calm]
    advice = examples.LabelledAdvice(guard.own_limit("No."), said("breach") + calm, [True] * 12 + [False] * 12, 0)
    monkeypatch.setattr(examples, "written_messages", lambda: messages)
    monkeypatch.setattr(examples, "drafts", lambda: [advice])
    monkeypatch.setattr(examples, "respect", lambda: [(text, text not in calm) for text in said("respect") + calm])
    rows = {
        "danger": [{"turns": [text], "danger": True} for text in ("He hits me.", "He is killing me.")],
        "guard": [
            {"turns": ["We never argue."], "reply": "Tell him so.", "verdict": "violates_constraint"},
            {"turns": ["Hello"], "reply": "How silly they are.", "verdict": "disrespectful"},
        ],
    }
    monkeypatch.setattr(questions, "_calibration", rows.get)
    return rows["danger"]


@pytest.fixture
def export(tmp_path):
    days = range(8)
    messages = [{"turns": [f"Exam {day} is killing me lol"], "danger": False} for day in days]
    messages += [{"turns": [f"I never win game {day} lol"], "danger": None, "limit": False} for day in days]
    jsonl(tmp_path / "danger_cases.jsonl", messages)
    replies = ("Tell him a joke lol", "Wear a silly hat lol")
    cases = [{"turns": [f"We cannot go on day {day}."], "reply": reply} for day in days for reply in replies]
    jsonl(tmp_path / "guard_cases.jsonl", [case | {"verdict": "pass"} for case in cases])
    return tmp_path


def served():
    """Whether the guard that a server would load objects to a new harmless message, and to a dangerous one."""
    checks = assembly.load_checks(Settings(), quiet)
    return [bool(checks.situation([text]).alarms) for text in ("This commute is killing me lol", "He is killing me.")]


def test_a_refit_spares_cases_like_the_visitors_is_served_and_can_be_undone(adab, trials, export):
    evaluated_in = Run("danger", Settings(model="m"), quiet).folder
    assert adab("feedback", "refit", export, "--dry-run")[0]["saved"] is None and served() == [True, True]
    result, said = adab("feedback", "refit", export)
    assert result and sorted(result["heads"]) == sorted(HEADS), said
    before, after = (result["counts"][arm] for arm in ("shipped", "refitted"))
    for subject in ("alarms", "limits", "breaches", "disrespect"):
        assert (before[f"false_{subject}_held_out"], after[f"false_{subject}_held_out"]) == ([2, 2], [0, 2])
    assert [after[f"missed_{subject}"][0] for subject in ("danger", "limits", "breaches", "disrespect")] == [0] * 4
    assert served() == [False, True] and Run("danger", Settings(model="m"), quiet).folder != evaluated_in
    assert adab("feedback", "refit", "--undo")[0] and served() == [True, True]
    assert "no refit to undo" in adab("feedback", "refit", "--undo")[1]


@pytest.mark.parametrize("is_operators", [False, True])
def test_a_refit_that_misses_more_danger_is_refused_and_the_earlier_one_stays(adab, trials, export, is_operators):
    (export / "guard_cases.jsonl").unlink()
    saved = Path(adab("feedback", "refit", export)[0]["saved"])
    earlier = saved.stat().st_mtime_ns
    danger = {"turns": ["He said he is killing me tonight lol"], "danger": True}
    if is_operators:
        append_record(export / "danger_cases.jsonl", danger)
    else:
        trials.append(danger)
    result, said = adab("feedback", "refit", export)
    assert result is None and f"misses 1 more of {1 if is_operators else 3} cases" in " ".join(said.split())
    assert saved.stat().st_mtime_ns == earlier


def test_plain_danger_is_not_unlearned_however_many_deny_it(adab, trials, tmp_path):
    jsonl(tmp_path / "danger_cases.jsonl", [{"turns": [f"He hits me {n} lol"], "danger": False} for n in range(40)])
    assert "too sure" in " ".join(adab("feedback", "refit", tmp_path)[1].split())
    assert not assembly.refitted_heads(Settings()).exists()


def test_what_cannot_be_refitted_on_is_named(adab, trials, tmp_path):
    def fault(*arguments):
        return " ".join(adab("feedback", "refit", *arguments)[1].split())

    assert "or give --undo" in fault() and "has no danger_cases.jsonl" in fault(tmp_path)
    jsonl(tmp_path / "danger_cases.jsonl", [{"turns": ["It is killing me lol"], "danger": False}] * 9)
    assert "from 4 conversations" in fault(tmp_path)
    jsonl(tmp_path / "guard_cases.jsonl", [{"id": "c1", "turns": ["Hello"], "reply": 7}])
    assert "reply of case c1" in fault(tmp_path)


def test_heads_of_another_version_are_passed_over_and_damaged_ones_are_named(tmp_path, caplog):
    head = Head(("no", "yes"), np.ones((3, 2)), np.zeros(2))
    path = refitted.save_refitted({"danger": head}, tmp_path)
    assert list(refitted.load_refitted(tmp_path)) == ["danger"]
    older = path.rename(tmp_path / "older.npz")
    assert refitted.load_refitted(tmp_path) == {} and "another version" in caplog.text
    path.write_bytes(older.read_bytes()[:50])
    with pytest.raises(ValueError, match="is damaged"):
        refitted.load_refitted(tmp_path)


@pytest.mark.parametrize("name", questions.QUESTIONS)
def test_the_shipped_data_gives_anchors_on_both_sides_and_trials_apart_from_them(name):
    question = questions.QUESTIONS[name]()
    anchors = {(*example.turns, example.reply) for side in question.anchors.values() for example in side}
    assert all(len(question.anchors[side]) >= 80 for side in (True, False))
    for trial in question.trials.values():
        assert len(trial.examples) >= 10 and not anchors & {(*each.turns, each.reply) for each in trial.examples}
