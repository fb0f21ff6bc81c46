"""When a judge model is asked."""

from guards.checks.judge import Judge, JudgeCalibration, Suspicion
from tests.fakes import scripted


def test_the_judge_is_asked_only_when_unsure_and_works_without_probabilities():
    model = scripted("Yes, it does.").model
    judge = Judge(model, JudgeCalibration("scripted", {"limit": (1.0, 0.0)}))
    assert (
        judge.settle(Suspicion("limit", -5, "a", "b")) == -5 and judge.settle(Suspicion("respect", -1, "", "b")) == -1
    )
    assert not model.engine.prompts
    assert judge.settle(Suspicion("limit", -1, "a", "b")) > 0
    model.engine.tokens = [("No", 0.8), (" yes", 0.1)]
    assert judge.settle(Suspicion("limit", 1, "a", "b")) < 0
