import io
import re
from datetime import UTC, datetime

import openpyxl
from playwright.sync_api import expect

from tests.assistant.feedback.test_export import answer
from tests.assistant.web.admin.pages.conftest import is_sound, press
from tests.web import MARKUP, click, eventually, first_vote, say

NOT_TEXT = [
    "=1+1",
    "{=A1}",
    "+44 20",
    "-2",
    "@SUM(A1)",
    "007",
    "2027-01-02",
    "http://a.example",
    "<r>a & b</r>",
    "مرحبا",
]


def table(content):
    heading, *rows = openpyxl.load_workbook(io.BytesIO(content)).active.iter_rows()
    return [{name.value: cell for name, cell in zip(heading, row, strict=True)} for row in rows]


def test_a_thumbs_down_is_read_filtered_asked_again_and_downloaded(office):
    adab = office("Hello.", "Use one hand.", "Use both hands.")
    chat = adab.web.visit()
    say(chat, "I go in May.", "Hello.")
    say(chat, "A gift in Japan?", "Use one hand.")
    page = adab.page("feedback")
    expect(page.locator(".empty")).to_contain_text("once a visitor agrees")
    first_vote(chat, "Dislike")
    chat.get_by_label("Wrong about my culture").check()
    assert eventually(lambda: adab.store.votes(reasons="wrong_culture"))
    adab.store.rate(answer("other", MARKUP, reply=MARKUP), "down", reasons="unhelpful", better_answer=MARKUP)
    adab.store.rate(answer("liked", "LIKED"), "up")

    page.reload()
    expect(page.locator(".vote > .asked")).to_have_text([MARKUP, "A gift in Japan?"])
    assert is_sound(page)
    page.get_by_text("By reason").click()
    page.get_by_label("Reason").select_option("wrong_culture")
    page.get_by_label("Country").fill("Japan")
    press(page, "Filter")
    expect(page.locator(".vote .prose")).to_have_text(["Use one hand."])
    with page.expect_download() as download:
        page.get_by_role("link", name="Download 1 as").click()
    [row] = table(download.value.path().read_bytes())
    assert (row["Question"].value, row["Answer"].value) == ("A gift in Japan?", "Use one hand.")
    assert (row["Reasons"].value, row["Countries"].value) == ("Wrong about my culture", "Japan")
    assert row["Earlier in the conversation"].value == "Visitor: I go in May.\n\nAdab: Hello."

    press(page, "Ask it again")
    expect(page.locator(".prose")).to_have_text("Use both hands.")
    assert "I go in May." in adab.engine.prompts[-1][-1]["content"]
    click(chat, "Remove my vote")
    click(chat, "Remove my vote")
    assert eventually(lambda: len(adab.store.votes()) == 2)
    page.get_by_role("link", name="Feedback").click()
    expect(page.locator(".vote > .asked")).to_have_text([MARKUP])


def test_text_stays_text_in_the_spreadsheet(office):
    adab = office()
    for number, text in enumerate(NOT_TEXT):
        adab.store.rate(answer(str(number), text, reply=text), "down", better_answer=text)
    rows = table(adab.client().get("/admin/feedback-download").content)
    for column in ("Question", "Answer", "Their better answer"):
        assert [row[column].value for row in reversed(rows)] == NOT_TEXT
        assert {(row[column].data_type, row[column].hyperlink) for row in rows} == {("s", None)}


def test_pages_keep_their_filters_and_a_wrong_filter_says_why(office):
    adab = office()
    for number in range(30):
        adab.store.rate(answer(str(number), f"Tea {number}"), "down")
    adab.store.rate(answer("old", "Coffee"), "down", voted_at=datetime(2020, 1, 1, tzinfo=UTC))
    admin = adab.client()

    def listed(address):
        return re.findall(r'class="asked" dir="auto">([^<]*)', admin.get(f"/admin/{address}").text)

    older = re.search(r'href="([^"]*)">Older', admin.get("/admin/feedback?words=tea").text)[1].replace("&amp;", "&")
    assert listed("feedback?words=tea") + listed(older) == [f"Tea {number}" for number in reversed(range(30))]
    assert listed("feedback?words=tea&start=999") == listed(older)
    assert listed("feedback?until=2020-01-01") == ["Coffee"]
    for query, fault in (("country=Jappan", "not a country"), ("since=2027-02-01&until=2027-01-01", "is after")):
        for address in ("feedback", "feedback-download"):
            page = admin.get(f"/admin/{address}?{query}")
            assert page.status_code == 400 and fault in page.text
