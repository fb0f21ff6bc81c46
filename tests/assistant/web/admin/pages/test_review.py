from html import unescape

from playwright.sync_api import expect

from assistant import assembly
from assistant.feedback.records import Status
from assistant.settings import Settings
from knowledge.chains.chain import Assertion
from knowledge.chains.extraction import Practice
from knowledge.chains.store import ReviewStatus
from knowledge.notes import shipped_notes
from tests.assistant.feedback.test_export import answer
from tests.assistant.web.admin.pages.conftest import is_sound, press
from tests.fakes import NOTE
from tests.web import MARKUP, idle, send


def propose(store, key, text):
    voted = answer(key, notes=[{"id": NOTE.id, "text": NOTE.text}])
    store.rate(voted, "down")
    store.corrections.propose(voted, 1, text, True)


def test_the_chat_follows_each_decision_and_its_undoing(office):
    adab = office()
    propose(adab.store, "a", "Gifts in Japan are offered with a bow.")
    propose(adab.store, "b", MARKUP)
    chat = adab.web.visit()

    def cites(text):
        turns = chat.locator("#turns .turn").count()
        send(chat, "A gift in Japan?")
        expect(chat.locator("#turns .turn").nth(turns).locator(".sources")).to_contain_text(text)
        idle(chat)

    page = adab.page("review")
    expect(page.locator("ins").first).to_have_text("a bow.")
    assert is_sound(page)
    press(page, "Approve")
    expect(page.get_by_role("status")).to_contain_text("Visitors now get")
    cites("with a bow")
    expect(page.locator(".quote").first).to_contain_text("with a bow")
    press(page, "Approve")
    expect(page.get_by_text("Nothing waits")).to_be_visible()
    cites(MARKUP)

    page.get_by_role("link", name="History (2)").click()
    expect(page.locator(".item").last).to_contain_text("A later change has replaced it")
    assert is_sound(page)
    press(page, "Undo")
    expect(page.get_by_role("link", name="Waiting (1)")).to_be_visible()
    cites("with a bow")

    page.get_by_role("link", name="In force (1)").click()
    press(page, "Withdraw")
    expect(page.get_by_text("No visitor's correction is in force")).to_be_visible()
    cites(NOTE.text)
    press(page, "Undo that decision")
    expect(page.get_by_role("status")).to_contain_text("in force again")
    cites("with a bow")

    adab.store.delete("a")
    page.get_by_role("link", name="History (3)").click()
    expect(page.locator(".item .badge")).to_have_text(["Rejected, then undone", "Approved, then undone", "Approved"])
    expect(page.locator("main")).not_to_contain_text("with a bow")


def test_answers_and_extracted_steps_are_decided_and_undone(office):
    adab = office()
    chains = assembly.chain_store(Settings())
    adab.store.rate(answer("a"), "down", better_answer=MARKUP, review=Status.HELD, objection="Mocks")
    chains.propose(Practice("JP", "food", "tea"), [(Assertion(head, "xNext", "Bow"), True) for head in (MARKUP, "Sit")])
    page = adab.page("review")
    assert is_sound(page)
    press(page, "Approve all 2")
    expect(page.get_by_role("link", name="Waiting (1)")).to_be_visible()
    press(page, "Reject")
    page.get_by_role("link", name="History (2)").click()
    assert len(chains.entries(ReviewStatus.APPROVED)) == 2 and adab.store.votes(review=Status.REJECTED)
    expect(page.locator(".item").last).to_contain_text("Sit")
    for waiting in (1, 3):
        press(page, "Undo")
        expect(page.get_by_role("link", name=f"Waiting ({waiting})")).to_be_visible()
        page.get_by_role("link", name="History").click()
    assert len(chains.entries(ReviewStatus.HELD)) == 2 and adab.store.held_answers()


def test_a_decision_on_what_has_gone_says_so(office):
    admin = office().client()
    for address, fields, fault in (
        ("review", {"correction:gone": "approved"}, "changed or deleted"),
        ("review", {"assertion:gone": "rejected"}, "changed or deleted"),
        ("review", {}, "one thing at a time"),
        ("review-undo", {"decision": "7"}, "cannot be undone"),
    ):
        page = admin.post(f"/admin/{address}", data=fields)
        assert page.status_code == 400 and fault in page.text


def test_knowledge_lists_a_note_with_the_one_correction_in_force(office):
    adab = office()
    admin = adab.client()
    note = shipped_notes("JP")[0]
    for text in ("FIRST", "SECOND"):
        adab.store.corrections.propose(answer(text, notes=[{"id": note.id, "text": note.text}]), 1, text, True)
    first, second = (f"correction:{row['id']}" for row in adab.store.corrections.listed(Status.HELD))
    for button in (second, first):
        admin.post("/admin/review", data={button: "approved"})
    listed = unescape(admin.get("/admin/knowledge?culture=JP").text)
    assert "FIRST" in listed and "SECOND" not in listed and note.text not in listed
    admin.post("/admin/review", data={first: "rejected"})
    assert note.text in unescape(admin.get("/admin/knowledge?culture=JP").text)
