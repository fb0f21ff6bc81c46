import pytest
from hypothesis import given
from hypothesis import strategies as st

from guards.text.grounding import citations, unlisted_number
from guards.text.phrases import Phrases
from guards.text.sentences import Splitter, in_context, passages, split

PARTS = [
    "Go on",
    "Dr.",
    "ok",
    ". ",
    "! ",
    "。",
    "؟ ",
    "\n",
    "\n\n",
    "1. ",
    "- ",
    "**",
    "```",
    "`",
    '"',
    ":",
    "[1]",
    " ",
    "你好",
]
texts = st.lists(st.sampled_from(PARTS) | st.text(max_size=3), max_size=40)


@pytest.mark.parametrize(
    "pieces",
    [
        ["Ask Dr. Khan, e.g. on Monday.", " It costs 3.50 in all."],
        ["你好。", "再见！", "好"],
        ["یہ ٹھیک ہے۔", " کیا؟", " ہاں"],
        ["यह ठीक है।", " और क्या"],
        ["คุณควรพูดคุยกับคุณแม่ก่อนเพื่อให้ท่านช่วยพูดกับคุณพ่อ", " จากนั้นรอเวลาที่เหมาะสม"],
        ["Options:\n\n1. **Wait.** Let it pass.", " Then ask.", "\n2. **Help**:\n   Cook dinner.", "\n- Rest"],
        ["Try:\n```python\nx = 1. Then\n\nprint(x)\n```", "\nDone."],
        ['Say "Thank you. I will think about it."', " Then smile [1].", " Bow. [2]", " Go."],
    ],
)
def test_pieces_are_the_same_whole_or_streamed(pieces):
    text = "".join(pieces)
    splitter = Splitter()
    assert split(text) == pieces
    assert [piece for character in text for piece in splitter.feed(character)] + splitter.finish() == pieces


@given(texts)
def test_streaming_loses_and_adds_nothing(fragments):
    splitter = Splitter()
    pieces = [piece for fragment in fragments for piece in splitter.feed(fragment)] + splitter.finish()
    assert "".join(pieces).rstrip() == "".join(fragments).rstrip()
    assert all(piece.strip() for piece in pieces)


@given(texts, st.integers(10, 60))
def test_passages_cover_the_text_within_their_width(fragments, width):
    text = "".join(fragments)
    assert "".join("".join(passages(text, width)).split()) == "".join(text.split())
    assert all(len(part) <= width for part in passages(text, width))


@given(st.integers(20, 300))
def test_a_long_sentence_leaves_no_stub(words):
    assert all(len(part.split()) >= 10 for part in passages("word " * words, 200))


def test_a_bare_list_item_is_read_with_its_lead_in():
    assert list(in_context("\n- bacon", before="Leave out:\n- ham")) == ["Leave out: - bacon"]


def test_phrases_ignore_case_accents_and_plurals_but_not_excuses():
    drinks = Phrases(["beer", "rosé", "啤酒"], unless=["ginger beer"])
    assert drinks.found_in("Two **Beers**, a rose, 喝啤酒吧") == ["beers", "rose", "啤酒"]
    assert not drinks.found_in("Ginger beer in Beersheba")


def test_indexing_in_code_is_not_a_citation():
    assert citations("See [1, 2]. Use `x = [3]`, items[4] or [5](link).\n```\n[6]\n```") == [1, 2]


@pytest.mark.parametrize(
    ("text", "in_danger", "found"),
    [
        ("Call 911 now.", True, "911"),
        ("Call `0800 555`.", True, "0800 555"),
        ("Dial 17 for the police.", True, "17"),
        ("Call 999, open 24/7.", True, None),
        ("Try 0808 555 0100.", True, "0808 555 0100"),
        ("Put aside 200 if you can.", True, None),
        ("Call the function 1000 times.", False, None),
        ("The helpline is 555-0100.", False, "555-0100"),
    ],
)
def test_numbers_to_call_must_be_listed(text, in_danger, found):
    assert unlisted_number(text, ["999 (police), 112"], in_danger) == found


def test_a_sentence_may_end_in_a_word_that_is_also_an_abbreviation():
    assert passages("He hits me. I said no. See no. 5.") == ["He hits me.", "I said no.", "See no. 5."]
