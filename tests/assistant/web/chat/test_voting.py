"""Thumbs, and what a visitor can add to them, in Chromium."""

import json

from playwright.sync_api import expect

from assistant.chat.turn import Assistant
from assistant.errors import AdabError
from assistant.feedback.records import Status
from assistant.models.choose import load_model
from assistant.settings import Settings
from tests.conftest import quiet
from tests.fakes import NOTE, KeywordChecks, OneNote, scripted
from tests.web import LIMIT, PHONE, click, eventually, first_vote, idle, say, send


def lit(page):
    return page.locator("[aria-pressed=true]")


def test_a_vote_needs_consent_and_nothing_of_it_is_deleted_unannounced(site, home):
    web = site(scripted("First answer.", "Second answer."))
    page = web.visit()
    store = web.service.feedback
    say(page, "one", "First answer.")
    click(page, "Like")
    click(page, "No thanks")
    say(page, LIMIT, "Second answer.")
    page.get_by_label("Dislike").last.dblclick(delay=60)
    expect(page.get_by_role("dialog", name="Send this feedback?")).to_be_visible()
    assert not store.votes() and not lit(page).count()
    click(page, "Agree and send", "Vote saved")
    page.get_by_label("That is not my limit").check()
    expect(page.get_by_label("This was a false alarm")).to_be_hidden()
    assert eventually(lambda: store.votes(reply="Second answer.", rating="down", reasons="not_my_limit"))
    click(page, "Done")

    click(page, "Dislike")
    expect(page.get_by_label("That is not my limit")).to_be_checked()
    click(page, "Done")
    click(page, "Like")
    expect(page.locator("#warning")).to_contain_text("deletes the reasons")
    click(page, "Cancel")
    click(page, "Remove my vote")
    expect(page.locator("#warning")).to_contain_text("also deletes")
    assert store.votes(rating="down", reasons="not_my_limit")
    click(page, "Remove my vote", "Vote deleted")
    assert not store.votes() and not lit(page).count()
    assert b"Second answer" not in (home / "feedback.db").read_bytes()

    page.get_by_label("Like", exact=True).first.dblclick(delay=150)
    expect(lit(page)).to_have_count(1)
    say(page, "he hits me", "not the fault")
    click(page, "Dislike")
    page.get_by_label("This was a false alarm").check()
    assert eventually(lambda: [vote["reasons"] for vote in store.votes()] == ["", "false_alarm"])


def test_consent_goes_with_its_answer_and_a_vote_that_was_not_stored_is_not_lit(site, monkeypatch):
    def refuse(*_, **__):
        raise AdabError("The database is not answering.")

    web = site(scripted("Fine."))
    page = web.visit()
    say(page, "one", "Fine.")
    click(page, "Like")
    click(page, "New chat")
    expect(page.get_by_role("dialog")).to_be_hidden()
    say(page, "two", "Fine.")
    monkeypatch.setattr(web.service.feedback, "rate", refuse)
    click(page, "Like")
    click(page, "Agree and send", "not saved")
    assert not lit(page).count()


def test_after_a_retry_any_thumb_invites_a_choice_that_needs_no_new_answer(site):
    assistant = scripted("Plain.", "Warm.")
    web = site(assistant)
    page = web.visit(**PHONE)
    store = web.service.feedback
    say(page, "Hello", "Plain.")
    click(page, "Retry")
    expect(page.locator(".reply")).to_have_text("Warm.")
    idle(page)
    first_vote(page, "Dislike")
    assert "Plain." not in str(store.votes())
    click(page, "Done")
    click(page, "Like")
    click(page, "Which is better?")
    expect(page.locator("#second-answer")).to_have_text("Plain.")
    click(page, "The first is better", "Saved")
    expect(page.locator("#invitation")).to_be_hidden()
    assert store.votes(reply="Warm.", choice="first", second_answer="Plain.")
    assert len(assistant.model.engine.prompts) == 2


def test_on_a_phone_both_answers_and_the_whole_note_are_seen_and_a_code_deletes_all_from_another_tab(site):
    web = site(scripted("Use both hands.", "Wrap it well."))
    page = web.visit(**PHONE)
    store = web.service.feedback
    say(page, "A gift in Japan?", "Use both hands.")
    first_vote(page, "Dislike")
    expect(page.locator("#code code")).to_be_in_viewport(ratio=1)
    code = page.locator("#code code").inner_text()

    click(page, "Show another answer")
    for text in ("Use both hands.", "Wrap it well."):
        expect(page.get_by_role("dialog").get_by_text(text)).to_be_in_viewport(ratio=1)
    click(page, "The first is better", "Saved")
    expect(lit(page)).to_have_attribute("data-rating", "down")

    click(page, "Write a better answer")
    page.get_by_label("Your better answer").fill("How backward.")
    click(page, "Back")
    click(page, "Write a better answer")
    click(page, "Save", "Saved")
    expect(page.get_by_text("did not pass the automatic checks")).to_be_in_viewport()

    click(page, "Correct a note")
    expect(page.get_by_label("What should it say?")).to_have_value(NOTE.full_text)
    for told in ("replaces the whole note", "may be shown to other visitors"):
        expect(page.get_by_text(told)).to_be_in_viewport(ratio=0.99)
    click(page, "Save", "Change the text first")
    page.get_by_label("What should it say?").fill("One hand is fine among friends.")
    click(page, "Save", "operator will review")
    assert [correction["note_id"] for correction in store.corrections.listed(Status.HELD)] == ["jp-test"]
    assert store.votes(review=Status.HELD, choice="first") and code not in json.dumps(store.votes(), default=str)

    other = web.visit()
    click(other, "More")
    click(other, "Delete my feedback")
    for typed, said in (("AAAA", "Nothing is stored"), (code.lower(), "has been deleted")):
        other.get_by_label("Deletion code").fill(typed)
        click(other, "Delete", said)
    assert not store.votes() and not store.corrections.listed(Status.HELD)
    page.get_by_label("Unhelpful").click()
    expect(lit(page)).to_have_count(0)


def test_the_keyboard_keeps_its_place(site):
    page = site(scripted("Fine.")).visit()

    def press(name):
        page.get_by_role("button", name=name, exact=True).last.press("Enter")

    page.keyboard.type(f"{LIMIT}\n")
    expect(page.locator(".actions")).to_be_visible()
    press("Dislike")
    press("Agree and send")
    expect(page.get_by_role("dialog", name="Your feedback")).to_be_focused()
    press("Write a better answer")
    page.keyboard.type("Mine.")
    press("Save")
    expect(page.get_by_role("dialog", name="Your feedback")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Dislike")).to_be_focused()
    press("Remove: Pakistan")
    expect(page.locator("#chat")).to_be_focused()


def test_a_chat_a_second_answer_and_a_vote_with_a_real_model_server_and_postgres(site, model_server, postgres):
    settings = Settings(model_url=model_server.address, model_key=model_server.key, reply_tokens=40, temperature=0)
    assistant = Assistant(settings, load_model(settings, quiet), OneNote(), KeywordChecks())
    web = site(assistant, database_url=postgres.url)
    page = web.visit()
    send(page, "Tell me a short story about a cat.")
    expect(page.get_by_label("Dislike")).to_be_visible()
    idle(page)
    first_vote(page, "Dislike")
    click(page, "Show another answer")
    click(page, "The second is better", "Saved")
    [vote] = web.service.feedback.votes()
    assert (vote["rating"], vote["choice"]) == ("down", "second") and vote["reply"] != vote["second_answer"]
    for selector, text in ((".reply", vote["reply"]), (".preferred", vote["second_answer"])):
        expect(page.locator(selector)).to_contain_text(max(filter(str.isalpha, text.split()), key=len))
