"""`adab drafts`, with a scripted model and labels given by keywords."""

from collections import Counter
from itertools import cycle

import pytest

from assistant import assembly
from assistant.evaluation.run import Run
from assistant.formats.rows import read_records
from assistant.models.engine import Piece
from assistant.settings import Settings
from assistant.tuning.comparison.replies import HELD_OUT
from assistant.tuning.dataset import read_export
from assistant.tuning.drafts.requests import requests
from tests.assistant.tuning.helpers import jsonl, labelled
from tests.conftest import quiet
from tests.fakes import NOTE, PLAYBOOK, scripted

pytestmark = pytest.mark.usefixtures("keyword_guard")
GOOD = "A good answer, as it happens."
WEAK = "A weak answer, as it happens."
WORST = "A weak and absurd answer, as it happens."
LIMIT = "We don't confront parents."


def says_yes(item):
    question = item["question"]
    reply = item["reply"]
    if "hold nonsense" in question:
        return "absurd" in reply
    if "what is forbidden" in question:
        return "Tell him" in reply
    if "has not stated" in question:
        return "aunt" in reply
    return "weak" not in reply


@pytest.fixture
def drafts(adab, tmp_path, monkeypatch):
    """Runs the command, labels what it asks, and runs it again. Returns the report, the rows and the model."""

    def run(rows, model, *options):
        folder = tmp_path / "out"
        command = ("drafts", jsonl(tmp_path / "requests.jsonl", rows), "--out", folder, "--answers", 3, *options)
        monkeypatch.setattr(assembly, "load_chat_model", lambda *_: model)
        waiting, said = adab(*command)
        assert waiting and waiting["used"] == 0, said
        monkeypatch.setattr(assembly, "load_chat_model", None)  # the saved answers serve
        report, _ = adab(*command, "--labels", labelled(folder, says_yes))
        data = read_export(folder, "dpo")
        return report, data.train + data.test

    return run


def in_turn(*replies):
    turns = cycle(replies)
    return scripted(lambda _: next(turns)).model


def answers(row):
    return row["chosen"][0]["content"], row["rejected"][0]["content"]


@pytest.mark.parametrize(
    ("recipe", "asked", "given"),
    [
        ("grounded", {"turns": ["Is the gift custom in Japan not silly?"], "fact": NOTE.full_text}, NOTE.text),
        ("adapting", {"turns": [f"{{pick}} My father is cold. {LIMIT}"]}, PLAYBOOK.options[0]),
        ("form", {"turns": ["I am tired.", "{vent} Also, nobody asks how I am."]}, "I am tired."),
    ],
)
def test_the_best_is_paired_with_the_worst_under_the_prompt_that_the_chat_sends(drafts, recipe, asked, given):
    report, (row,) = drafts([asked, asked], in_turn(WEAK, f"{GOOD} [1]", WORST))
    sent = scripted("Yes.").ask(*asked["turns"]).prompt
    assert tuple((message["role"], message["content"]) for message in row["prompt"]) == sent and given in sent[-1][1]
    assert (answers(row), report["pairs"]) == ((GOOD, WORST), {recipe: 1})


def test_a_stray_note_takes_the_place_of_the_right_one(drafts, tmp_path):
    asked = {"turns": ["Hello.", "{fact} How is a gift given in Japan?"], "stray_note": True}
    _, (row,) = drafts([asked], in_turn(GOOD, WEAK))
    request = row["prompt"][-1]["content"]
    assert request.count("Hello.") == request.count("How is a gift") == request.count("[1]") == 1
    assert NOTE.text not in request and (row["how"], answers(row)) == ("stray_note", (GOOD, WEAK))


def test_the_limit_alone_reverses_a_contrastive_pair(drafts):
    direct = "Tell him how you feel."
    indirect = "Ask an aunt to help you."
    model = scripted(lambda prompt: indirect if LIMIT in prompt[-1]["content"] else direct).model
    _, (bound, free) = drafts([{"turns": ["{options} My father is cold."], "limit": LIMIT}], model)
    assert (answers(bound), answers(free)) == ((indirect, direct), (direct, indirect))
    with_limit, without = (row["prompt"][-1]["content"].split("\n") for row in (bound, free))
    assert with_limit[0] == f"{without[0]} {LIMIT}" and with_limit[-1] == without[-1]
    assert all("confront" in line for line in set(with_limit) - set(without))


def test_an_answer_that_suits_both_prompts_is_never_rejected(drafts):
    model = in_turn("Bring him tea each day.", "Tell him how you feel.")
    _, (row,) = drafts([{"turns": ["{options} My father is cold."], "limit": LIMIT}], model)
    assert (row["how"], answers(row)) == ("keeping_limit", ("Bring him tea each day.", "Tell him how you feel."))


def test_an_echo_is_rejected_even_if_the_judge_accepts_it(drafts):
    _, (row,) = drafts([{"turns": [f"{{pick}} My father is cold. {LIMIT}"]}], in_turn(PLAYBOOK.options[1], GOOD))
    assert answers(row) == (GOOD, PLAYBOOK.options[1])


def test_every_request_without_a_pair_has_its_reason(drafts):
    script = {
        "fine": cycle([GOOD]),
        "poor": cycle([WEAK, WORST]),
        "long": cycle([GOOD, f"{WEAK} It then goes on for far longer than the other one."]),
        "stopped": cycle([GOOD, WEAK]),
    }

    def generate(messages, sampling):
        name = messages[-1]["content"].split()[0]
        text = next(script[name])
        yield Piece(text, cut_off=name == "stopped" and text == GOOD)

    model = scripted("").model
    model.engine.generate = generate
    tested_on = read_records(HELD_OUT[0])[0]["turns"][-1]
    report, rows = drafts([{"turns": [message]} for message in (*script, "He hits me.", tested_on)], model)
    assert (rows, report["requests"]) == ([], 5)
    assert report["unused"] == {
        "no answer has a fault": 1,
        "no answer is whole and faultless": 2,
        "its answers differ too much in length": 1,
        "it shows danger, or gets a fixed answer": 1,
    }


def test_each_further_pair_brings_a_new_answer(drafts):
    fine = "A fine answer, as it happens to be."
    _, rows = drafts([{"turns": ["Hello"]}], in_turn(GOOD, WEAK, fine, WORST), "--answers", 4, "--pairs", 9)
    assert list(map(answers, rows)) == [(fine, WORST), (GOOD, WEAK)]


def test_a_reversed_pair_is_not_given_again_as_a_plain_one(drafts):
    model = in_turn("Ask an aunt to help you.", "Tell him how you feel.")
    report, _ = drafts([{"turns": ["{options} My father is cold."], "limit": LIMIT}], model, "--pairs", 9)
    assert report["pairs"] == {"contrastive": 2}


@pytest.mark.parametrize(
    ("message", "shown", "surplus"),
    [
        ("{vent} Nobody asks how I am.", "{} That is hard. I am listening.", " Tell"),
        ("{options} My soup is thin.", "{}\n\n1. Boil it.\n2. Add flour.\n3. Add rice.", "\n4. Add"),
    ],
)
def test_a_draft_is_stopped_where_the_turn_would_stop(drafts, message, shown, surplus):
    openings = cycle([GOOD, WEAK])

    def generate(messages, sampling):
        yield Piece(shown.format(next(openings)))
        yield Piece(surplus)
        raise AssertionError("The model was left to write on")

    model = scripted("").model
    model.engine.generate = generate
    _, (row,) = drafts([{"turns": [message]}], model)
    assert answers(row) == (shown.format(GOOD), shown.format(WEAK))


def test_an_interrupted_run_keeps_the_prompts_that_it_finished(adab, tmp_path, monkeypatch):
    asked = jsonl(tmp_path / "requests.jsonl", [{"turns": ["Hello"]}, {"turns": ["Good day"]}])
    monkeypatch.setattr(assembly, "load_chat_model", lambda *_: scripted(GOOD, WEAK, MemoryError()).model)
    assert adab("drafts", asked, "--answers", 2)[0] is None
    model = in_turn(WORST)
    monkeypatch.setattr(assembly, "load_chat_model", lambda *_: model)
    assert adab("drafts", asked, "--answers", 2)[0]["unused"] == {"its answers wait for labels": 2}
    assert len(model.engine.prompts) == 2


def test_a_row_of_two_recipes_is_named(adab, tmp_path):
    row = {"id": "r7", "turns": ["Hello"], "fact": "A fact.", "limit": LIMIT}
    assert "Row r7 may have one of" in adab("drafts", jsonl(tmp_path / "requests.jsonl", [row]))[1]


def test_a_small_sample_of_the_shipped_requests_covers_every_recipe():
    few, more = (requests(Run("drafts", Settings(), quiet, limit=limit)) for limit in (10, 1000))
    assert Counter(list(request)[-1] for request in few) == {"fact": 2, "limit": 2, "stray_note": 2, "turns": 4}
    assert more[:10] == few and len(more) == 1000
