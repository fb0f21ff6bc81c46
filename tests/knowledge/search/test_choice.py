"""Choosing among scored notes, and reading a message's parts. No model is needed."""

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from knowledge.detection.questions import parts
from knowledge.notes import Note, Rank
from knowledge.search.audience import Audience
from knowledge.search.choice import choose
from knowledge.search.encoder import shares
from knowledge.search.glossary import glossed
from knowledge.search.scoring import Candidate

TIPPING = np.array([1, 0, 1, 0], np.float32)
RENT = np.array([0, 1, 0, 1], np.float32)


def scored(name, log_odds, vector=TIPPING, culture="DE", rank=Rank.SHIPPED, topic=""):
    return Candidate(Note(name, culture, name, topic, rank=rank), vector, log_odds)


def chosen(*whole, in_parts=(), countries=()):
    return [candidate.note.id for candidate in choose(whole, in_parts, countries, threshold=0.5)]


def test_the_threshold_decides_whether_any_note_is_given():
    assert chosen(scored("a", -0.1), scored("b", -0.2)) == []
    assert chosen(scored("a", 0.1), scored("b", -0.2), scored("c", -9)) == ["a", "b"]
    assert chosen(scored("a", 9), scored("b", 1)) == ["a"]


def test_each_part_and_country_comes_before_a_runner_up():
    whole = [scored("a", 9), scored("b", 8.9), scored("c", 8.8), scored("japan", 1, culture="JP")]
    assert chosen(*whole, in_parts=[[scored("part", 1)]], countries=["DE", "JP"]) == ["a", "part", "japan"]


@pytest.mark.parametrize(
    ("own", "first"),
    [
        (scored("own", 1, rank=Rank.OWN), "own"),
        (scored("own", 1, RENT, rank=Rank.OWN), "shipped"),
        (scored("own", 1, culture="JP", rank=Rank.OWN), "shipped"),
        (scored("own", -9, rank=Rank.OWN), "shipped"),
        (scored("own", 1, rank=Rank.BULK), "shipped"),
    ],
)
def test_an_own_note_wins_only_if_it_answers_on_the_same_subject_and_country(own, first):
    assert chosen(scored("shipped", 3), own)[0] == first


def test_one_peoples_custom_is_preferred_for_them_and_never_served_for_another():
    everyone = Note("all", "NG", "Greet elders first.")
    yoruba, hausa = (Note(name, "NG", "A greeting.", peoples=(name,)) for name in ("yoruba", "hausa"))
    audience = Audience(("NG",), peoples=("yoruba",))
    assert [audience.admits(note) for note in (everyone, yoruba, hausa)] == [True, True, False]
    assert audience.preference(yoruba) > audience.preference(everyone)
    assert Audience(("NG",)).admits(hausa)
    assert Audience(("NG", "IN"), peoples=("tamil",)).admits(hausa)


def test_the_destination_is_preferred_to_the_askers_home():
    audience = Audience(("DE", "BR"), destinations=("DE",))
    assert audience.preference(Note("de", "DE", "")) > audience.preference(Note("br", "BR", ""))
    assert audience.countries == ("DE",)


@given(st.lists(st.floats(-20, 20), min_size=1, max_size=12))
def test_the_shares_of_a_conversation_sum_to_one(leaning):
    assert float(shares(torch.tensor(leaning)).sum()) == pytest.approx(1, abs=1e-4)


def test_a_follow_up_passes_its_share_to_the_last_message_with_a_subject():
    assert shares(torch.tensor([-20.0, -20, 20, 20])).tolist() == pytest.approx([0, 1, 0, 0], abs=1e-4)


@pytest.mark.parametrize(
    ("message", "count"),
    [
        ("We land at six. What should I wear and how much should I give?", 2),
        ("Do I take my shoes off? Should I bring wine?", 2),
        ("¿Qué se regala y cuánto se deja de propina?", 2),
        ("Is it rude to ask for salt and pepper?", 1),
        ("I like tea, and I like coffee.", 0),
    ],
)
def test_a_message_is_split_into_its_questions(message, count):
    assert len(parts(message)) == count


@given(st.text(st.sampled_from("ab ?.,\n؟") | st.characters()))
def test_parts_are_pieces_of_the_message(message):
    assert all(part in message for part in parts(message))


def test_a_subject_in_another_language_gets_its_english():
    assert "tip" in glossed("Faut-il laisser un POURBOIRE ?")
    assert "gift" in glossed("Ein Gastgeschenk?") and "wedding" in glossed("結婚式のご祝儀")
    assert glossed("Una filatelia") == "Una filatelia"


def test_a_part_gets_the_note_that_suits_the_whole_message():
    whole = [scored("wedding dress", 7), scored("church dress", 0.5)]
    assert chosen(*whole, in_parts=[[scored("church dress", 2.7), scored("wedding dress", 1.7)]]) == ["wedding dress"]


def test_a_wedding_note_does_not_join_a_funerals_unless_a_part_asks_for_it():
    funeral = scored("funeral", 3, topic="death")
    wedding = scored("wedding", 1, topic="weddings")
    assert chosen(funeral, wedding, scored("dress", 0.5, topic="dress")) == ["funeral", "dress"]
    assert chosen(funeral, wedding, in_parts=[[wedding]]) == ["funeral", "wedding"]
