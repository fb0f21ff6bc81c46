"""`adab calibrate` keeps a judge that knows something, and no other."""

import numpy as np
import pytest

from assistant import assembly
from assistant.cli import main
from assistant.errors import AdabError
from assistant.settings import Settings
from guards.checks.judge import JudgeCalibration, Suspicion
from guards.datafiles import GuardDataError
from guards.training import judge as training
from tests.conftest import quiet
from tests.fakes import KeywordChecks, scripted

TRUTH = np.arange(60) % 3 == 0
MARGINS = np.random.default_rng(0).uniform(-0.4, 1, 60)
"""The reader is unsure, and flags too much: a lower threshold alone would put many cases right."""


def suspicion(margin, is_rude):
    return Suspicion("respect", margin, "", "A rude remark." if is_rude else "A kind remark.")


@pytest.fixture
def calibrated(monkeypatch):
    """The guard's judge after `adab calibrate`, where the judge's model gives this reply."""

    def calibrate(reply):
        cases = [(suspicion(margin, is_rude), is_rude) for margin, is_rude in zip(MARGINS, TRUTH, strict=True)]
        monkeypatch.setattr(training, "_labelled_suspicions", lambda *_: cases)
        monkeypatch.setattr(assembly, "load_cheap_checks", lambda *_: KeywordChecks())
        monkeypatch.setattr(assembly, "load_judge", lambda *_: scripted(reply).model)
        monkeypatch.setenv("ADAB_JUDGE_MODEL", "a judge")
        with pytest.raises(AdabError, match="adab calibrate"):
            assembly.load_checks(Settings(), quiet)
        with pytest.raises(SystemExit, match="0"):
            main(["calibrate"])
        return assembly.load_checks(Settings(), quiet).judge

    return calibrate


def test_a_good_judge_overturns_the_reader_both_ways(calibrated):
    judge = calibrated(lambda messages: "Yes" if "A rude remark." in messages[-1]["content"] else "No")
    assert judge.settle(suspicion(-0.3, is_rude=True)) > 0
    assert judge.settle(suspicion(0.8, is_rude=False)) < 0


@pytest.mark.parametrize("reply", ["Yes", "No", "Bananas"])
def test_a_judge_that_always_says_the_same_is_not_used(calibrated, reply):
    assert calibrated(reply) is None


def test_a_calibration_belongs_to_one_judge(calibrated):
    calibrated("Yes")
    with pytest.raises(GuardDataError, match="was made for"):
        JudgeCalibration.load(assembly.calibration_path(Settings()), "another model")
    with pytest.raises(AdabError, match="not calibrated"):
        assembly.load_checks(Settings(judge_model="another"), quiet)


def test_a_judge_that_guesses_gets_no_weight():
    guesses = np.random.default_rng(1).normal(size=(10, 60))
    assert [training.fit_opinions(MARGINS, opinions, TRUTH) for opinions in guesses] == [None] * 10


def test_a_judge_that_only_repeats_the_reader_gets_no_weight():
    margins = np.where(TRUTH, 0.9, 0.4) + MARGINS / 10
    assert training.fit_opinions(margins, margins, TRUTH) is None


def test_a_judge_that_ranks_well_counts_though_it_never_says_yes():
    opinions = TRUTH * 2.0 - 7
    weight, bias = training.fit_opinions(MARGINS, opinions, TRUTH)
    assert ((MARGINS + weight * opinions + bias > 0) == TRUTH).all()
