import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.models.reasoning import ReasoningFilter
from tests.fakes import scripted


def shown(fragments):
    reasoning = ReasoningFilter()
    text = ""
    for fragment in fragments:
        more, restart = reasoning.feed(fragment)
        text = more if restart else text + more
    return text + reasoning.finish()


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("<think>hm</think>Yes.", "Yes."),
        ("hm, so</think>\nYes.", "Yes."),
        ("Yes. <think>hm, never closed", "Yes."),
        ("Yes. <thi", "Yes."),
        ("<THINKING>hm</THINKING>a < b <th> c", "a < b <th> c"),
    ],
)
def test_reasoning_is_dropped_whole_or_by_the_character(raw, clean):
    assert shown([raw]).strip() == shown(raw).strip() == clean


@given(st.lists(st.sampled_from(["<think>", "</think>", "<", "</", "thi", "nk>", ">", "a", " "]), max_size=20))
def test_no_tag_survives_however_it_is_split(fragments):
    text = shown(fragments)
    assert "<think>" not in text and "</think>" not in text
    assert text == shown("".join(fragments))


def test_unopened_reasoning_is_taken_out_of_the_answer():
    assert scripted("Let me see. They want a gift. So</think> Bring tea.").ask("A present?").text == "Bring tea."
