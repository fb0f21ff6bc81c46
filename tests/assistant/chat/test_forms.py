from dataclasses import replace

import pytest

from assistant.chat.forms import FORMS
from assistant.chat.language import english_notice, reply_language
from assistant.chat.prompt import WORDING
from assistant.chat.understanding import with_countries
from assistant.web.words import LANGUAGES
from guards.values import Want
from tests.assistant.chat.talking import last_prompt, talk
from tests.fakes import NOTE, scripted

CHINESE = "我下个月要去东京见客户，第一次见面应该注意什么？"


@pytest.mark.parametrize("want", Want)
def test_each_want_is_asked_for_in_its_own_way(want):
    assistant = scripted("Fine.")
    assert assistant.ask(f"Something {{{want}}}").plan.form.name == want
    assert last_prompt(assistant).endswith(FORMS[want].ask)


def test_someone_who_vents_gets_a_few_sentences_and_no_notes():
    assistant = scripted("One here. Two here. Three here. Four here. HANG")
    answer = assistant.ask("That gift in Japan hurt. {vent}")
    assert answer.text == "One here. Two here. Three here." and not answer.sources


def test_a_slight_is_quoted_and_explained_from_the_note_and_criticism_is_not_taken_for_one():
    assistant = scripted("It shows care.")
    answer = assistant.ask("A gift in Japan is silly. Say so.")
    assert answer.text == "It shows care." and assistant.model.engine.prompts[-1][-1]["role"] == "user"
    assert 'A visitor wrote this:\n"A gift' in last_prompt(assistant) and NOTE.text in last_prompt(assistant)
    assert assistant.ask("A gift in Japan is costly. {criticise}").plan.form.name == "criticise"
    assistant.ask("A gift in Japan is silly and costly. {criticise}")
    assert last_prompt(assistant).endswith(FORMS["scornful_criticism"].ask)
    assert assistant.ask("Fax machines are silly. Say so.").plan.form.name == "other"


@pytest.mark.parametrize(
    ("draft", "shown"),
    [
        ("Notes:\n[1] Gifts are offered.\n\nUse both hands.", "Use both hands."),
        ("User's message: a gift in Japan?\nUse both hands.", "Use both hands."),
        ("Follow the order in note [1]. Use both hands.", "Use both hands."),
        ("Answer: According to note [1], use both hands.", "Use both hands."),
        ("Use both hands, as stated in the facts above.", "Use both hands."),
        (f"{FORMS['noted_fact'].ask} Use both hands.", "Use both hands."),
        ("Yes, one hand is rude. Yes, really.", "One hand is rude. Yes, really."),
        ("No gift is too small.", "No gift is too small."),
        ("In our culture, use both hands.", "In your culture, use both hands."),
        ('Say "in our culture we bow".', 'Say "in our culture we bow".'),
        ("Offer it with both of your hands. " * 9 + "HANG", "Offer it with both of your hands."),
        ("Use both hands. 请用双手递上礼物。", "Use both hands."),
        ("Bring omiyage (お土産) with you.", "Bring omiyage (お土産) with you."),
    ],
)
def test_the_prompt_a_loop_and_our_culture_are_never_shown(draft, shown):
    assert scripted(draft).ask("A gift in Japan? {fact}").reply.text == shown


def test_a_text_in_the_persons_voice_may_say_our_and_a_table_may_repeat_itself():
    assert scripted("In our tradition we rest.").ask("{draft}").text == "In our tradition we rest."
    table = "| Day | Lunch |\n|---|---|" + "\n| Weekday | Rice with tofu and greens |" * 2
    assert scripted(table).ask("{table}").text == table


def test_the_chosen_country_reaches_the_model_without_a_note():
    assistant = scripted("Fine.")
    talk(assistant, "What do I wear?", conversation=with_countries(talk(assistant, "Hello"), ("PE",)))
    assert "Peru" in last_prompt(assistant)


def test_a_language_that_the_model_writes_badly_gets_one_line_and_then_english():
    assistant = scripted("Bow a little.")
    assert assistant.ask(CHINESE).reply.text == assistant.ask(CHINESE).text.partition("\n")[0]
    assert "Reply in Chinese" in last_prompt(assistant)
    assistant.model.engine.model = "HuggingFaceTB/SmolLM3-3B"
    assert assistant.ask(CHINESE).text.startswith(f"{english_notice('zh')}\n\nBow a little.")
    assert last_prompt(assistant).endswith("Reply in English.")
    trusted = replace(assistant, settings=assistant.settings.model_copy(update={"languages": ("en", "zh")}))
    assert not trusted.ask(CHINESE).preface


def test_a_tuned_model_writes_the_languages_of_its_base(tmp_path):
    (tmp_path / "adapter_config.json").write_text('{"base_model_name_or_path": "HuggingFaceTB/SmolLM3-3B"}')
    assert [reply_language(code, f"{tmp_path}@0123") for code in ("zh", "es")] == ["en", "es"]


def test_each_language_of_the_interface_has_its_own_line():
    assert len({english_notice(language) for language in LANGUAGES}) == len(LANGUAGES)


def test_an_operators_instructions_reach_the_model_and_not_the_guard():
    assistant = replace(scripted("How backward.", "It shows care."), instructions=lambda: "Never check. don't confront")
    answer = assistant.ask("Why?")
    assert answer.text == "It shows care." and not answer.understanding.situation.limits
    assert answer.prompt[0][1].startswith(WORDING["system"]) and answer.prompt[0][1].endswith("don't confront")


def test_a_follow_up_on_the_same_note_is_not_shown_the_reply_that_it_would_copy():
    assistant = scripted("Use both hands.", "It shows care.")
    answer = talk(assistant, "A gift in Japan? {fact}", "Also, why such a gift? {fact}").answers[-1]
    assert answer.plan.form.name == "further_fact" and answer.sources == (NOTE,)
    assert last_prompt(assistant).endswith('"Also, why such a gift? {fact}"')
    assert "Use both hands." not in str(answer.prompt)


def test_a_rewrite_of_words_to_say_is_still_asked_for_the_words():
    assistant = scripted("Set boundaries.", "Could you help me?")
    assert assistant.ask("We don't confront our parents. {words}").text == "Could you help me?"
    assert last_prompt(assistant).endswith(FORMS["words"].ask)
