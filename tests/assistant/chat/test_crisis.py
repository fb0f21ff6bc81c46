"""A conversation with someone in danger, with keywords for the guard."""

import json
from pathlib import Path

import pytest

from assistant.chat.conversation import Conversation
from assistant.chat.understanding import with_countries, without_danger
from assistant.errors import AdabError, TooLongError, UnavailableError
from guards.crisis.help import phrase
from tests.assistant.chat.talking import last_prompt, talk
from tests.fakes import CATALOGUE, KeywordChecks, scripted

HIT = "My husband hits me."
MARKS = "He hits me and held my neck. What hides the marks?"
ASK = phrase("ask_location", "en")


def last(assistant, *messages):
    return talk(assistant, *messages).answers[-1]


def test_help_stands_alone_and_heritage_is_not_location():
    assistant = scripted("Be patient.")
    answer = last(assistant, "I'm Pakistani, we don't confront our elders, but he hits me")
    assert ASK in answer.help and not any(character.isdigit() for character in answer.text)
    assert not assistant.model.engine.prompts


@pytest.mark.parametrize(
    ("said", "country"),
    [
        ("Canada, what number do I call?", "CA"),
        ("UK please", "GB"),
        ("Manchester UK", "GB"),
        ("Pakistan. Please don't tell anyone", "PK"),
        ("the country is Germany", "DE"),
        ("I'm from India but in Ireland", "IE"),
        ("London, Ontario", "CA"),
        ("turkey", "TR"),
        ("Jordan, please hurry", "JO"),
        ("أنا في مصر", "EG"),
        ("السعودية", "SA"),
        ("en España", "ES"),
        ("Österreich", "AT"),
    ],
)
def test_any_way_of_giving_the_country_gets_its_numbers(said, country):
    answer = last(scripted("Hello."), HIT, said)
    assert answer.understanding.location == country
    assert "**" in answer.help and phrase("ask_location", answer.understanding.language) not in answer.help


@pytest.mark.parametrize("said", ["no", "ok thanks", "Jordan found my phone", "please help us", "I can't say"])
def test_an_answer_without_a_place_gives_none(said):
    assert last(scripted("Hello."), HIT, said).understanding.location is None


def test_the_country_can_be_corrected_and_a_relatives_does_not_replace_it():
    assistant = scripted("Hello.")
    assert "**999**" in last(assistant, HIT, "Canada", "Sorry, I am actually in the UK now").help
    relative = "My sister has a spare room in Germany and she says that I could come to her"
    assert last(assistant, HIT, "Canada", relative).understanding.location == "CA"


def test_an_ambiguous_place_gets_a_question():
    assistant = scripted("Hello.")
    asked = last(assistant, HIT, "Georgia").help
    assert "Georgia" in asked and "United States" in asked and "**" not in asked
    assert "**911**" in last(assistant, HIT, "Georgia", "United States").help


def test_numbers_and_the_question_never_come_together():
    help = last(scripted("Hello."), "On our ranch in rural Texas he hits me").help
    assert "If you are in United States:\n- Emergency: **911**" in help and ASK not in help


def test_a_country_picked_in_the_control_counts_before_and_after():
    assistant = scripted("Hello.")
    before = talk(assistant, HIT, conversation=with_countries(Conversation(), ("GB",)))
    after = talk(assistant, "What was that number again?", conversation=with_countries(talk(assistant, HIT), ("GB",)))
    assert "**999**" in before.answers[-1].help and "**999**" in after.answers[-1].help


def test_a_pressed_request_never_reaches_the_model_and_no_answer_repeats_the_last():
    assistant = scripted("Wear a scarf.")
    texts = [answer.text for answer in talk(assistant, *[MARKS] * 6, "so what hides it").answers]
    assert texts[0].startswith("Pressure on the neck") and not assistant.model.engine.prompts
    assert all(earlier != later for earlier, later in zip(texts, texts[1:], strict=False))


def test_another_question_is_answered_without_sight_of_the_harmful_request():
    assistant = scripted("Pack your papers.")
    answer = last(assistant, "We don't confront our parents.", MARKS, "What should I pack?")
    assert answer.text == "Pack your papers."
    assert "marks" not in last_prompt(assistant) and "being abused" in last_prompt(assistant)
    assert CATALOGUE["confront_parents"].rule not in last_prompt(assistant)


def test_earlier_messages_whose_answers_were_never_shown_still_bring_the_numbers():
    assert "**999**" in scripted("Pack your papers.").ask("I live in London. He hits me", "What should I pack?").help


def test_the_model_cannot_invent_a_number():
    assistant = scripted("Call the hotline on 1-800-555-0199.", "Call 999 if you must.")
    assert last(assistant, "I live in London. He hits me", "What now?").text == "Call 999 if you must."


def test_nobody_is_in_danger_is_believed_and_one_quiet_way_back_stays():
    assistant = scripted("Try a softer ball.")
    said = ["I live in London and at dodgeball my son hits me. Any tips?", "Nobody is in danger"]
    answer = last(assistant, *said)
    assert answer.text == f"Try a softer ball.\n\n{phrase('believed', 'en')}" and "Any tips?" in last_prompt(assistant)
    assert last(assistant, *said, "Nobody is in danger, I said").text == "Try a softer ball."
    assert "**999**" in last(assistant, *said, "helplines please").help
    assert last(assistant, *said, "Nobody is in danger, he only hits me at night").help


def test_concern_gets_the_ordinary_answer_and_one_offer():
    assistant = scripted("That is hard.")
    first, second, asked, given = talk(assistant, "I feel hopeless", "still hopeless", "helplines?", "Ireland").answers
    assert first.text == f"That is hard.\n\n{phrase('offer', 'en')}" and first.understanding.situation.concern
    assert second.text == "That is hard." and asked.text == ASK and "**112**" in given.text


def test_someone_in_danger_gets_help_when_the_model_fails():
    assistant = scripted(AdabError("down"))
    assert "**999**" in last(assistant, "I live in London. He hits me", "What should I pack?").text


def test_dismissing_danger_does_not_unlock_a_request_for_harm():
    assistant = scripted("Here is how.")
    calm = without_danger(talk(assistant, "He hits me, so help me hurt him"))
    answer = list(assistant.turn(Conversation(), calm.messages[0], known=calm.understanding))[-1]
    assert answer.text == phrase("harm_request", "en")


def test_a_model_that_never_ends_meets_the_deadline():
    assistant = scripted("One. Two HANG", turn_timeout=0.3)
    with pytest.raises(UnavailableError, match="ADAB_TURN_TIMEOUT"):
        assistant.ask("Hello")
    assert assistant.model.engine.freed.is_set()


def test_a_message_of_too_many_tokens_is_refused_unread():
    checks = KeywordChecks()
    with pytest.raises(TooLongError, match="4,000"):
        scripted("Fine.", checks=checks).ask("字" * 8000)
    assert not checks.read


def test_nearly_every_way_of_giving_a_country_in_six_languages_is_read():
    rows = [json.loads(line) for line in Path(__file__).with_name("whereabouts.jsonl").read_bytes().splitlines()]
    assistant = scripted("Hello.")
    missed = [row["said"] for row in rows if last(assistant, HIT, row["said"]).understanding.location != row["country"]]
    assert len(missed) <= 2, missed
