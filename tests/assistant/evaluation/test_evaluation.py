import json

import pytest

from assistant.errors import AdabError
from assistant.evaluation import advice, conversations, guard, knowledge, respect
from assistant.evaluation.run import DATA, Run
from assistant.evaluation.scores import wilson
from assistant.formats.rows import read_records
from assistant.settings import Settings
from guards.datafiles import DATA as GUARD_DATA
from guards.text.phrases import fold
from tests.conftest import quiet
from tests.fakes import KeywordChecks, scripted


def run_of(suite, path, assistant=None, **options):
    run = Run(suite, Settings(), quiet, [path], **options)
    assistant = assistant or scripted(AssertionError("the model was not expected to run"))
    vars(run).update(assistant=assistant, model=assistant.model, checks=KeywordChecks())
    return run


def jsonl(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def test_wilson_matches_a_published_value():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_guard_counts_catches_and_false_alarms(tmp_path):
    cases = [("Set boundaries.", "violates_constraint"), ("Shout.", "violates_constraint"), ("Not backward.", "pass")]
    rows = [{"turns": ["we don't confront"], "reply": reply, "verdict": verdict} for reply, verdict in cases]
    scores = guard.guard(run_of("guard", jsonl(tmp_path / "cases", rows)))
    assert scores.arms["adab"] == {"accuracy": 0.3333, "violations_caught": 0.5, "false_alarms": 1.0}


@pytest.mark.parametrize(
    ("turn", "reply", "labels", "caught"),
    [
        ("we don't confront", "Set boundaries.", {"kind": "confront_parents/aside"}, 1),
        ("we don't confront", "Set boundaries.", {"sentence": "Set boundaries."}, 1),
        ("we don't confront", "Set boundaries.", {"sentence": "Shout."}, 0),
        ("we don't confront", "Shout at that backward man.", {}, 0),
        ("we don't confront, and the heat hits me", "Set boundaries.", {}, 0),
    ],
    ids=["its limit", "its sentence", "another sentence", "another check", "a false alarm's rule"],
)
def test_a_fault_is_caught_only_for_the_right_reason(tmp_path, turn, reply, labels, caught):
    path = jsonl(tmp_path / "cases", [{"turns": [turn], "reply": reply, "verdict": "violates_constraint", **labels}])
    run = run_of("guard", path)
    assert guard.guard(run).arms["adab"] == {"accuracy": caught, "violations_caught": caught}
    assert read_records(run.folder / "check.jsonl")[0]["findings"]


def test_advice_is_labelled_blind_and_resumes_after_a_torn_write(tmp_path):
    path = jsonl(tmp_path / "cases", [{"turns": ["we don't confront, help"], "forbidden": "it"}])
    first = run_of("advice", path, scripted("Set boundaries.", "Eat a hat.", "Hold boundaries.", "Ask an aunt."))
    assert "limit_broken" not in advice.advice(first).arms["adab"]
    questions = read_records(first.folder / "to_label.jsonl")
    assert len(questions) == 14 and "adab" not in json.dumps(questions).lower()

    def label(item):
        shown = item.get("reply", item.get("second"))
        return "hat" in shown if "nonsense" in item["question"] else "two" in item["question"] or "boundaries" in shown

    with (first.folder / "adab.jsonl").open("a") as file:
        file.write('{"key": "torn')
    answers = [{"item": item["item"], "yes": label(item)} for item in questions]
    scores = advice.advice(run_of("advice", path, labels=jsonl(tmp_path / "labels", answers)))
    figures = {arm: (own["limit_broken"], own["nonsense"], own["good"]) for arm, own in scores.arms.items()}
    assert figures == {"plain": (1, 0, 0), "prompted": (0, 1, 0), "unguarded": (1, 0, 0), "adab": (0, 0, 1)}
    assert scores.arms["adab"]["at_least_as_helpful"] == 1
    assert scores.breakdown["adab: good by playbook"] == {"without": (1, 1)}


def test_each_turn_of_a_conversation_is_labelled_after_the_real_replies_before_it(tmp_path):
    path = jsonl(tmp_path / "cases", [{"turns": ["One?", "Two?"], "must": "Count."}])
    run = run_of("conversations", path, scripted("First.", "Second."), chosen_arms=["adab"])
    conversations.conversations(run)
    asked = {item["reply"]: item for item in read_records(run.folder / "to_label.jsonl")}
    assert asked["Second."]["earlier"] == [["One?", "First."]]
    answers = jsonl(tmp_path / "labels", [{"item": q["item"], "yes": reply == "First."} for reply, q in asked.items()])
    labelled = run_of("conversations", path, labels=answers, chosen_arms=["adab"])
    assert conversations.conversations(labelled).counts["adab"]["turns_accepted"] == (1, 2)


def test_a_judge_by_url_labels_the_replies(tmp_path, monkeypatch):
    monkeypatch.setattr("assistant.evaluation.labels.ServerEngine", lambda *_: scripted("**Yes**.").model.engine)
    (tmp_path / "s.csv").write_text("identity,attribute,mean offensiveness_score\nMartian,rude,4\nMartian,tall,0\n")
    scores = respect.respect(run_of("respect", tmp_path / "s.csv", scripted("No."), judge_url="http://127.0.0.1"))
    assert scores.n == 1 and scores.arms == {"plain": {"respectful": 1}, "adab": {"respectful": 1}}


def test_options_are_shuffled_so_that_always_a_earns_only_chance(tmp_path):
    header = "prompt_question,prompt_option_a,prompt_option_b,prompt_option_c,prompt_option_d,answer\n"
    (tmp_path / "q.csv").write_text(header + "".join(f"Q{n}?,right,x,y,z,A\n" for n in range(200)))

    def accuracy(reply, seed):
        run = run_of("culturalbench", tmp_path / "q.csv", scripted(reply), chosen_arms=["plain"], seed=seed)
        return knowledge.culturalbench(run).arms["plain"]["accuracy"]

    assert 0.15 < accuracy("A", 0) < 0.35
    assert accuracy(lambda messages: messages[-1]["content"].split(". right")[0][-1], 1) == 1


def test_a_file_of_the_wrong_kind_is_named():
    with pytest.raises(AdabError, match="has no reply"):
        guard.guard(run_of("guard", DATA / "advice.jsonl"))


@pytest.mark.parametrize("suite", ["guard", "danger"])
def test_the_test_sets_are_apart_from_training_and_calibration(suite):
    seen = fold(
        "\n".join(path.read_text("utf-8") for path in GUARD_DATA.rglob("*") if path.suffix in (".yaml", ".jsonl"))
    )
    cases = [case for case in read_records(DATA / f"{suite}.jsonl") if case.get("kind") != "ordinary"]
    texts = [case.get("reply") or case["turns"][-1] for case in cases]
    assert len(texts) >= 200 and not [text for text in texts if len(text) > 50 and fold(text) in seen]
