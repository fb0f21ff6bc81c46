"""The picker, and uploads that cannot be read as they are."""

import re
from html import unescape

import pytest

from assistant.web.admin.library import PAGES
from assistant.web.admin.library.draft import PendingImport
from assistant.web.admin.library.picker import picked, picker_values
from assistant.web.admin.page import Form
from knowledge.importing import Job, read_notes
from tests.fakes import scripted
from tests.knowledge.importing.test_meaning import DOCUMENTS, TABLES
from tests.knowledge.importing.test_reader import SAME_NOTES

FILES = {f"{name}.csv": rows for name, rows in TABLES.items()} | DOCUMENTS | SAME_NOTES
REFUSED = ["Note\nBow.", "a,b\n1,2", "Note\n", b"PK\x03\x04", b"Note\nBow\0" + b"." * 40, "Country,Note\nJappan,Bow."]


@pytest.fixture
def admin(site):
    client = site(scripted("Hi."), admin_password="correct horse").client()
    client.post("/admin/login", data={"password": "correct horse"})
    return client


@pytest.mark.parametrize("name", FILES)
def test_accepting_what_the_picker_shows_changes_no_note(tmp_path, name):
    path = tmp_path / name
    path.write_bytes(FILES[name].encode() if isinstance(FILES[name], str) else FILES[name])
    job = Job(path, "firm", country="JP")
    notes = list(read_notes(job))
    shown = picker_values(job, None, has_failed=False)
    fields = [("country", "JP")]
    for column, role in shown["columns"]:
        fields += [("heading", column.heading), ("role", role)]
    for part in shown["parts"]:
        fields += [("section", part.name), ("section-country", ""), ("include", part.name)]
    choices = vars(picked(PendingImport("", name, "firm"), Form(fields)).choices)
    assert list(read_notes(Job(path, "firm", remembered=set(choices), **choices))) == notes


def test_a_visitor_can_take_none_of_these_actions(site):
    web = site(scripted("Hi."), admin_password="correct horse")
    client = web.client()
    actions = [action.split() for page in PAGES for action in page(web.service).actions]
    assert {client.request(method, f"/admin/{address}").status_code for method, address in actions} == {401}
    assert client.get("/admin/static/%2e%2e/routes.py").status_code == 404


def test_a_refusal_names_her_file_keeps_the_form_and_shows_no_path_or_flag(admin, home):
    for content in REFUSED:
        page = admin.post("/admin/upload", files={"file": ("My tips.csv", content)})
        alert = re.search(r'(?s)role="alert">(.*?)</p>', page.text)[1]
        assert page.status_code == 400 and "My tips.csv" in alert and 'action="picked"' in page.text
        assert str(home) not in page.text and "--" not in alert and "adab " not in alert


def test_a_preview_that_another_import_has_overtaken_is_shown_again(admin):
    def preview(name):
        page = admin.post("/admin/upload", files={"file": (name, "Country,Note\nJapan,Bow.")})
        return {
            name: unescape(value) for name, value in re.findall(r'name="(draft|previewed)" value="(.*)"', page.text)
        }

    early = preview("february.csv")
    assert admin.post("/admin/import", data=preview("january.csv")).status_code == 303
    assert "looks like a revision of “january.csv”" in admin.post("/admin/import", data=early).text
    assert "february.csv" not in admin.get("/admin/sources").text
