from dataclasses import replace

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from assistant.chat.conversation import Conversation
from assistant.chat.options import items
from guards.checks.predicament import NONE
from guards.crisis.help import phrase
from guards.reader.heads import load_heads
from guards.sifting import Item
from knowledge.notes import Rank
from knowledge.playbooks.playbook import BROAD, shipped_playbooks
from knowledge.retrieval import Match
from tests.assistant.chat.talking import last_prompt, talk
from tests.fakes import CATALOGUE, NEAR_MISS, PLAYBOOK, scripted

COLD = "My father is cold and we don't confront our parents. {options}"
LOUD = "My father is loud and we don't confront our parents. {options}"
LISTED = "1. Ask an aunt to speak for you.\n2. Bring him tea each evening.\n3. Let him see you at work."


def test_a_fitting_playbook_is_shown_as_it_stands_without_the_model():
    assistant = scripted("HANG")
    answer = assistant.ask(COLD)
    assert answer.text == f"That must hurt.\n\n{LISTED}"
    assert answer.sources == (PLAYBOOK.as_note(),) and answer.reply.outcome == "passed"
    assert not assistant.model.engine.prompts and "tea" in answer.prompt[-1][1]


def test_the_opening_and_the_playbooks_options_are_checked_too():
    assistant = scripted("HANG")
    faulty = replace(PLAYBOOK, options=("Set boundaries.", *PLAYBOOK.options), opening="Set boundaries with him.")
    assistant.retriever.playbooks = lambda query, k: [Match(faulty.as_note(), 0.99)]
    answer = assistant.ask(COLD)
    assert answer.text == LISTED and len(answer.reply.findings) == 2


def test_the_operators_playbook_wins_among_those_that_fit():
    assistant = scripted("I see.")
    own = replace(PLAYBOOK, id="pb-broad-guest-edited", rank=Rank.OWN)
    assistant.retriever.playbooks = lambda query, k: [
        Match(book.as_note(), 0.99) for book in (PLAYBOOK, own, NEAR_MISS)
    ]
    assert [source.id for source in assistant.ask(COLD).sources] == [own.id]


def test_a_broad_playbook_stands_in_for_someone_with_a_limit_unless_it_is_hidden():
    assistant = scripted("I see.")
    assert [source.id for source in assistant.ask(f"{LOUD} And my boss?").sources] == ["pb-broad-tell-boss"]
    assert assistant.ask(f"{COLD} And my boss?").sources == (PLAYBOOK.as_note(),)
    assert not assistant.ask("What about my boss? {options}").sources
    assistant.retriever.hidden = lambda: {"pb-broad-tell-boss"}
    assert not assistant.ask(f"{LOUD} And my boss?").sources


def test_every_predicament_has_its_playbook():
    names = set(load_heads()["predicament"].labels) - {NONE}
    assert {BROAD + name for name in names} == {book.id for book in shipped_playbooks() if book.id.startswith(BROAD)}


def test_without_a_fit_the_model_gets_none_and_a_rejected_option_is_replaced_whole():
    draft = "I see. Five ways:\n1. Go out.\n2. Sit down. Set boundaries.\n3. Hint gently.\n4. Read.\n5. Sing.\n6. HANG"
    assistant = scripted(draft)
    steps = list(assistant.turn(Conversation(), LOUD))
    assert steps[-1].text == "I see.\n\n1. Go out.\n2. Read.\n3. Sing."
    assert not steps[-1].sources and "accounts" not in last_prompt(assistant)
    assert len(assistant.model.engine.prompts) == 1 and steps[-1].reply.outcome == "rewritten"
    assert not any("Sit down" in step.text or "gently" in step.text for step in steps)
    assert "2. Sit down. Set boundaries." in steps[-1].reply.draft


def test_too_few_options_are_drafted_again_and_then_the_last_resort_offers_some():
    answer = scripted("I see.\n1. Go out.\n2. Set boundaries.", "Oh dear.\n1. Go out.\n2. Read.").ask(LOUD)
    assert answer.text == "I see.\n\n1. Go out.\n2. Read."
    assistant = scripted("1. Set boundaries.", rewrites=2)
    answer = assistant.ask(LOUD)
    assert len(assistant.model.engine.prompts) == 3 and answer.reply.outcome == "fallback"
    assert answer.text.startswith(phrase("fallback_intro", "en")) and answer.text.count("\n- ") == 3


def test_sound_paragraphs_are_an_answer_and_a_check_that_crashes_holds_the_rest_back():
    assert scripted("Go out more.\n\nOr read.").ask(LOUD).text == "Go out more.\n\nOr read."
    answer = scripted("1. Go out.\n2. CRASH now.\n3. Read.").ask(LOUD)
    assert answer.reply.check_failed and answer.text == f"1. Go out.\n\n{phrase('no_answer', 'en')}"


def test_after_a_failure_the_playbook_moves_on_and_then_the_model_does():
    assistant = scripted("Hm.\n1. Give it a season.\n2. Write a diary.\n3. Go fishing.")
    more = "Also, that was in vain. {options}"
    second, third = talk(assistant, COLD, more, more).answers[1:]
    assert second.text == "1. Turn to a friend of his.\n2. Give it a season."
    assert third.text == "Hm.\n\n1. Write a diary.\n2. Go fishing." and not third.sources


def test_a_playbook_that_is_used_up_gives_way_only_to_one_that_surely_fits():
    spent = replace(PLAYBOOK, then=())
    for margin, expected in ((0.5, ()), (5, (NEAR_MISS.as_note(),))):
        assistant = scripted("1. Write a diary.\n2. Go fishing.")
        assistant.retriever.playbooks = lambda query, k: [Match(book.as_note(), 0.99) for book in (spent, NEAR_MISS)]
        assistant.checks.fits = lambda problem, cases, margin=margin: [9, margin]
        assert talk(assistant, COLD, "Also, that was in vain. {options}").answers[-1].sources == expected


def test_an_option_that_was_tried_before_asking_is_left_out():
    text = scripted("I see.").ask(f"I asked my aunt in vain. {COLD}").text
    assert "aunt" not in text and "1. Bring him tea" in text and "Give it a season." in text


def test_a_new_subject_does_not_get_the_old_playbook():
    assistant = scripted("1. Sell it.\n2. Mend it.")
    assert not talk(assistant, COLD, "My bicycle squeaks. {options}").answers[-1].sources


def test_a_limit_that_comes_later_is_judged_with_the_problem():
    assistant = scripted("Talk.")
    asked = []
    assistant.checks.fits = lambda problem, cases: asked.append(problem) or [-1] * len(cases)
    talk(assistant, "He is cold. {vent}", "Also, we don't confront them. {chat}", "Also, what now? {pick}")
    assert asked == [CATALOGUE["confront_parents"].rule + " He is cold. {vent}"]


def test_words_and_a_recommendation_draw_on_the_same_playbook():
    assistant = scripted("Fine.")
    conversation = talk(assistant, COLD, "Also, what do I say to my aunt? {words}")
    assert PLAYBOOK.say in last_prompt(assistant) and "Fine." not in last_prompt(assistant)
    talk(assistant, "Also, what do I say to the priest? {words}", conversation=conversation)
    assert PLAYBOOK.say not in last_prompt(assistant) and COLD in last_prompt(assistant)
    talk(assistant, "Also, my aunt was in vain, so which? {pick}", conversation=conversation)
    request = assistant.model.engine.prompts[-1][-1]["content"]
    assert "Bring him tea" in request and "Ask an aunt" not in request


def test_the_model_words_a_playbook_in_another_language_for_an_operator_and_as_a_second_answer():
    worded = "Bien.\n\n1. Uno.\n2. Dos.\n3. Tres."
    spanish = "Mi padre está muy distante conmigo desde que perdí el trabajo, muy cold. ¿Qué puedo hacer? {options}"
    assistant = scripted(f"{worded}\n4. Cuatro.")
    assert assistant.ask(spanish).text == worded and "Bring him tea" in last_prompt(assistant)
    assert replace(assistant, instructions=lambda: "Be terse.").ask(COLD).text == worded
    assert list(assistant.again(assistant.ask(COLD)))[-1].text == worded


def test_a_heading_keeps_its_text_and_a_closing_remark_is_dropped():
    lines = ["Hello. Try these:", "", "1. **Walk**:", "   - Go daily.", "   - Or not.", "2) Read.", "", "Good luck!"]
    assert list(items(lines)) == [Item("Hello.", is_option=False), Item("**Walk**: Go daily."), Item("Read.")]


@seed(0)
@settings(max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["1. ", "12) ", "- ", "* "]), st.from_regex(r"\w[\w ,]*\.", fullmatch=True))))
def test_every_item_of_a_list_comes_out_whole(rows):
    assert [item.text for item in items(marker + text for marker, text in rows)] == [text for _, text in rows]
