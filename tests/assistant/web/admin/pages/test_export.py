import io
import json
import zipfile

import pytest

from tests.assistant.feedback.test_export import answer
from tests.assistant.web.admin.pages.conftest import is_sound, press


@pytest.fixture
def admin(office):
    return office().client()


def test_she_downloads_rows_and_cases(office):
    adab = office()
    adab.store.rate(answer("a"), "down", better_answer="Bow first.")
    adab.store.rate(answer("b", "Jet lag hits me.", danger=True), "down", reasons="false_alarm")
    page = adab.page("export")
    assert is_sound(page) and "0.50 DPO rows per vote: 1 pair from 2 votes" in page.locator("#yield").inner_text()
    with page.expect_download() as download:
        press(page, "Download")
    archive = zipfile.ZipFile(download.value.path())
    assert b"Bow first." in archive.read("train.jsonl") + archive.read("test.jsonl")
    assert b"Jet lag" in archive.read("danger_cases.jsonl")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Tick at least one"),
        ({"person": "on", "since": "2027-02-01", "until": "2027-01-01"}, "is after"),
        ({"person": "on"}, "nothing to export"),
    ],
)
def test_an_export_that_makes_no_sense_says_so_and_keeps_the_form(admin, fields, message):
    page = admin.post("/admin/export", data=fields | {"country": "Japan"})
    assert page.status_code == 400 and message in page.text and 'value="Japan"' in page.text


def test_an_export_holds_only_the_ticked_origins(admin):
    download = admin.post("/admin/export", data={"synthetic": "on", "format": "kto"})
    report = json.loads(zipfile.ZipFile(io.BytesIO(download.content)).read("report.json"))
    assert list(report["by_origin"]) == ["synthetic"]
