from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.assistant.feedback.test_export import answer
from tests.assistant.web.admin.pages.conftest import is_sound, press
from tests.web import ask, eventually


def test_totals_and_trends_follow_the_chosen_period(office):
    adab = office("Fine.", "How backward.", "Fine.")
    api = adab.web.api()
    for message in ("UNSUBMITTED, what do they eat in Chad?", "A gift in Japan?", "Hello", "He hits me."):
        ask(api, message)
    assert eventually(lambda: 'adab_turn_seconds_count{stage="total"} 4' in api.get("/metrics").text)
    now = datetime.now(UTC)
    for key, rating, age in (("a", "up", 0), ("b", "down", 6), ("c", "down", 7), ("d", "down", 13), ("e", "up", 40)):
        adab.store.rate(answer(key, key), rating, reasons="unhelpful", voted_at=now - timedelta(age))
    page = adab.page("overview")

    def totals():
        return page.locator(".stats b")

    expect(totals()).to_have_text(["4", "1", "3", "1", "1"])
    expect(page.locator("#summary")).to_contain_text("asked 4 questions. 1 of 4 votes (25%) liked")
    expect(page.get_by_role("region", name="with no note found").get_by_role("row")).to_have_text(["Chad1"])
    assert "UNSUBMITTED" not in page.content() and is_sound(page)

    page.get_by_role("link", name="7 days").click()
    expect(totals()).to_have_text(["4", "1", "1", "1", "1"])
    expect(page.get_by_role("group", name="Thumbs down")).to_contain_text("1 fewer than the 7 days before")
    bars = page.get_by_role("region", name="Votes").locator(".bars > div")
    assert [bar.get_attribute("title")[-1] for bar in bars.all()] == list("1000001")
    page.get_by_role("link", name="Unhelpful").click()
    expect(page.locator(".vote > .asked")).to_have_text(["b"])

    page.get_by_role("link", name="Overview").click()
    page.get_by_text("Other dates").click()
    page.get_by_label("From", exact=True).fill(f"{now - timedelta(100):%F}")
    page.get_by_label("To", exact=True).fill(f"{now - timedelta(7):%F}")
    press(page, "Show")
    expect(totals()).to_have_text(["0", "1", "2", "0", "0"])
    expect(page.get_by_role("heading", name="Votes by week")).to_be_visible()


def test_a_period_that_makes_no_sense_says_so(office):
    admin = office().client()
    for query, fault in (
        ("since=2027-02-01&until=2027-01-01", "is after"),
        ("since=soon", "Give dates as"),
        ("until=0001-01-01", "from 2000 on"),
        ("days=99999", "at most ten years"),
    ):
        page = admin.get(f"/admin/overview?{query}")
        assert page.status_code == 400 and fault in page.text
    assert "Questions by month" in admin.get("/admin/overview?days=365").text
    assert admin.get("/admin/overview?since=9999-12-31").status_code == 200
