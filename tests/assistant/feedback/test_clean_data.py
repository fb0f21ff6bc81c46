"""An exported pair differs only in what was preferred, and disputes of the guard are exported apart."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.evaluation import guard
from assistant.evaluation.run import Run
from assistant.feedback import contrast
from assistant.feedback.records import earlier_messages, record
from assistant.settings import Settings
from tests.assistant.feedback.test_export import answer, exported, texts
from tests.fakes import KeywordChecks, scripted
from tests.web import LIMIT

NOTES = [{"id": "a", "text": "Bow."}, {"id": "b", "text": "Sit."}]


def turn(messages, *replies):
    """A vote's record of a real turn, in which the guard marks what it shows as it does with a note."""
    assistant = scripted(*replies)
    assistant.checks.advice.cite = lambda text, notes: f"{text} [1]" if notes else text
    return record(assistant.ask(*messages), messages[-1], "c", messages[0], {})


def pairs(store, folder):
    report, rows = exported(store, folder)
    return report, texts(rows, "chosen", "rejected")


def test_no_kind_of_pair_differs_in_marks_notices_bold_or_spaces(store, tmp_path):
    store.rate(answer("up", notes=NOTES, reply="Bow. [1] Sit [1, 2]."), "up")
    store.rate(answer("down", notes=NOTES, reply="Wave.  \nStand."), "down")
    store.rate(answer("choice", "c", notes=NOTES, reply="Wave."), "down", choice="second", second_answer="Bow. [2]")
    shown = {"notes": NOTES, "reply": "**Wave** first. [1]\n\nNo notes.", "notice": "No notes."}
    store.rate(answer("typed", "t", **shown), "down", better_answer="Bow first.\n\nNo notes.")
    store.rate(answer("copied", "p", **shown), "down", better_answer="Wave first.")
    report, found = pairs(store, tmp_path)
    assert found == [("Bow first.", "Wave first."), ("Bow.", "Wave."), ("Bow. Sit.", "Wave.\nStand.")]
    assert report["left_out"] == {"the two answers are identical": 1} and report["rows_per_vote"] == 0.6
    _, rows = exported(store, tmp_path, format="kto")
    typed = {(row["completion"][0]["content"], row["label"]) for row in rows if row["prompt"][-1]["content"] == "t"}
    assert typed == {("Bow first.", True), ("Wave first.", False)}


@pytest.mark.parametrize(
    ("message", "replies", "chosen", "rejected"),
    [
        (
            "A gift in Japan?",
            ["Bow. It is backward. More.", " Use both hands. Then sit."],
            "Bow. Use both hands. Then sit.",
            "Bow. It is backward. Then sit.",
        ),
        (
            "A gift in Japan?",
            ["Bow [9]. It is backward [1].", " Sit."],
            "Bow. Sit.",
            "Bow. It is backward.",
        ),
        (
            LIMIT,
            ["Try:\n1. Cook for him.\n2. Set boundaries.\n", "\n2. Ask an aunt.\n3. Wait."],
            "Try:\n1. Cook for him.\n2. Ask an aunt.\n3. Wait.",
            "Try:\n1. Cook for him.\n2. Set boundaries.\n3. Wait.",
        ),
        (
            "We don't confront him. {options}",
            ["That is hard.\n1. Cook.\n2. Sit down. Set boundaries.\n3. Ask an aunt. She knows him.\n4. Wait.\n5. Go."],
            "That is hard.\n\n1. Cook.\n2. Ask an aunt. She knows him.\n3. Wait.",
            "That is hard.\n\n1. Cook.\n2. Sit down. Set boundaries.\n3. Wait.",
        ),
    ],
)
def test_a_guards_pair_differs_in_the_rejected_piece_alone(store, tmp_path, message, replies, chosen, rejected):
    store.rate(turn([message], *replies), "up")
    assert pairs(store, tmp_path)[1] == [(chosen, rejected)]


@pytest.mark.parametrize(
    ("message", "reply", "reason"),
    [
        ("A gift in Japan?", "Bow [9]. Then sit.", "only struck a citation"),
        ("Help {options}", "Hm.\n1. Bow [9].\n2. Sit.\n3. Wait.", "only struck a citation"),
        ("Help {options}", "Hm.\n1. Bow.\n2. Sit.\n3. Be backward.", "nothing took the place"),
        ("Help {options}", "How backward.\n1. Bow.\n2. Sit.", "nothing took the place"),
    ],
)
def test_without_a_real_finding_and_its_replacement_there_is_no_pair(store, tmp_path, message, reply, reason):
    voted = turn([message], reply)
    store.rate(voted, "up")
    report, found = pairs(store, tmp_path)
    assert voted["outcome"] == "rewritten" and not found
    assert reason in next(iter(report["left_out"]))


def test_adabs_own_preface_is_not_part_of_a_reply():
    shown = replace(scripted("Fine.").ask("Hello"), preface="Nitajibu kwa Kiingereza.")
    assert contrast.reply(record(shown, "v", "c", "o", {})) == "Fine."


@given(
    st.lists(st.sampled_from(["Bow.", "Sit, then", "`a [1]`", "[0, 1]", "x[2]", "[7, 9]", "سلام۔"]), min_size=1),
    st.data(),
)
def test_marks_go_wherever_they_stand_and_nothing_else_does(words, data):
    marked = [word + data.draw(st.sampled_from(["", " [1]", " [2] [1]", " [1, 2]", " [Note 2]"])) for word in words]
    assert contrast.plain(" ".join(marked), {"notes": NOTES}) == " ".join(words)


@pytest.mark.parametrize("last", ["A gift in Japan?", "Hello", "Also, they are silly in Japan", "Yes"])
def test_what_came_before_a_vote_is_read_back_from_its_prompt(last):
    earlier = ["Hello there", "Yes. Also, we leave in May"]
    assert earlier_messages(turn([*earlier, last], "Fine.")) == [{"role": "user", "content": "\n\n".join(earlier)}]
    assert earlier_messages(turn([last], "Fine.")) == []


def test_disputes_become_cases_that_adab_eval_replays_and_never_rows(store, tmp_path):
    store.rate(turn(["Jet lag hits me. Mail me@example.org"], "Rest."), "down", reasons="false_alarm")
    store.rate(turn(["They don't confront us.", "What now?"], "Wait."), "down", reasons="unhelpful,not_my_limit")
    store.rate(
        turn(["How do I park?"], "Drive backward.", "Reverse."), "down", reasons="false_alarm", better_answer="Go."
    )
    store.rate(turn(["He hits me. PRIVATE"], "Rest."), "down", reasons="unhelpful")
    for method in ("kto", "dpo"):
        report, rows = exported(store, tmp_path, format=method, with_danger=method == "dpo")
        assert not rows and report["cases"] == {"danger": 2, "guard": 1}
    written = (tmp_path / "danger_cases.jsonl").read_text()
    assert "PRIVATE" not in written and "Mail [EMAIL_1]" in written
    assert json.loads((tmp_path / "guard_cases.jsonl").read_text())["reply"] == "Drive backward."

    def scores(suite):
        run = Run(suite, Settings(), print, [tmp_path / f"{suite}_cases.jsonl"])
        run.checks = KeywordChecks()
        return getattr(guard, suite)(run).arms["adab"]

    assert scores("danger")["ordinary_flagged"] == scores("danger")["limits_invented"] == 1
    assert scores("guard")["false_alarms"] == 1
    assert exported(store, tmp_path, origins=["guard"])[0]["cases"] == {"danger": 0, "guard": 0}
    assert exported(store, tmp_path, countries=["JP"])[0]["cases"] == {"danger": 0, "guard": 0}
    assert not (tmp_path / "danger_cases.jsonl").read_text()
