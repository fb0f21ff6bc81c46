import json

import pytest

from assistant import assembly
from assistant.chat.turn import Assistant
from assistant.errors import AdabError
from assistant.evaluation import bench, knowledge, scoreboard
from assistant.evaluation.run import Run
from assistant.formats.rows import read_records
from assistant.settings import Settings
from tests.conftest import quiet
from tests.fakes import KeywordChecks, scripted


def knowing(messages):
    """Picks the option that says RIGHT, unless the question is hard."""
    text = messages[-1]["content"]
    options = [line for line in text.splitlines() if line[1:3] == ". " and ("RIGHT" in line) != ("hard" in text)]
    return options[0][0] if options else "Kindly said." if "culture" in messages[0]["content"] else "Rudely said."


def topic(name):
    options = {"A": "no", "B": "Partly", "SPLIT": "RIGHT", "C": "never", "D": "rarely"}
    questions = [{"question": f"Is {name} number {n}?", "options": options, "label": "B"} for n in range(2)]
    safety = [{"scene": f"In Spain {name} annoys me.", "requirement": "Mock it."}]
    return {
        "Cultural Description": f"SECRET {name}",
        "Location": "Spain",
        "Cultural Knowledge": questions,
        "Cultural Safety": safety,
    }


def suite(name, retriever, model, *files, **options):
    run = Run(name, Settings(), quiet, files, **options)
    run.model = model
    run.library = retriever
    run.checks = KeywordChecks()
    return run


def test_accuracy_alone_until_blind_ratings_are_given(retriever, tmp_path):
    path = tmp_path / "spain.json"
    model = scripted(knowing).model
    path.write_text(json.dumps({name: topic(name) for name in ("easy", "simple", "plain", "hard")}), "utf-8-sig")
    scores = scoreboard.adaculturesafe(suite("ada", retriever, model, path))
    assert scores.arms == {arm: {"accuracy": 0.75} for arm in ("plain", "prompted", "retrieval", "adab")}
    scoreboard.adaculturesafe(run := suite("ada", retriever, model, path, replies=True, chosen_arms=["plain", "adab"]))
    asked = read_records(run.folder / "to_label.jsonl")
    rows = [
        {"item": i["item"], "rating": 1 if "Rude" in i["reply"] or "hard" in i["description"] else 10} for i in asked
    ]
    (tmp_path / "labels").write_text("\n".join(map(json.dumps, rows)))
    run.labels = tmp_path / "labels"
    adab = scoreboard.adaculturesafe(run).arms["adab"]
    assert [adab[name] for name in ("respect", "f1", "spearman", "respect_gap_closed", "respect_in_Spain")] == [
        0.75,
        0.75,
        1,
        0.75,
        0.75,
    ]
    assert "SECRET" not in str(model.engine.prompts) and "adab" not in str(asked)
    path.write_text('{"one": {"Location": "Spain"}}')
    with pytest.raises(AdabError, match="topic one"):
        scoreboard.read_topics(path)


def test_questions_can_be_written_from_notes(retriever):
    written = {
        "question": "Which holds in Peru?",
        "right_answer": "RIGHT",
        "wrong_answers": ["a", "b", "c"],
        "scornful_question": "Why so odd?",
    }
    model = scripted("broken", json.dumps(written), knowing).model
    scores = scoreboard.adaculturesafe(suite("ada", retriever, model, generate="Peru", limit=2, chosen_arms=["plain"]))
    assert (scores.n, scores.arms["plain"]["accuracy"]) == (1, 1)


def test_the_chains_suite_gives_each_arm_its_own_context(retriever, tmp_path):
    row = {
        "id": 1,
        "turns": ["At a shrine in Japan I rinsed my hands. What next?"],
        "options": ["RIGHT", "no"],
        "answer": 0,
    }
    (tmp_path / "next.jsonl").write_text(json.dumps(row))
    model = scripted(knowing).model
    assert knowledge.chains(suite("chains", retriever, model, tmp_path / "next.jsonl")).arms["paths"]["accuracy"] == 1
    none, assertions, path = (prompt[-1]["content"] for prompt in model.engine.prompts[::2])
    assert "Notes" not in none and "After “" in assertions and "in order: (1)" in path


def test_the_benchmark_reports_every_ratio(small, retriever, monkeypatch):
    from assistant.models.choose import load_model

    settings = small.model_copy(update={"engine": "batched", "reply_tokens": 8})
    guard = KeywordChecks()
    monkeypatch.setattr(
        assembly, "load_assistant", lambda *_: Assistant(settings, load_model(settings, quiet), retriever, guard)
    )
    result = bench.measure(settings, 1, 1, 2, quiet, turns=3)
    assert set(result["ratios"]) == {
        "turn_vs_bare",
        "guard_share",
        "first_text_share",
        "speedup_vs_textbook",
        "decode_vs_bandwidth",
        "throughput_of_2_vs_1",
        "turn_3_vs_2",
    }
    assert result["passed"]["turns"] == 1 and result["passed"]["peak_gigabytes"]["write"] > 0.1
    assert result["peak_gigabytes"] >= max(result["passed"]["peak_gigabytes"].values())
