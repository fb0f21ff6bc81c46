"""The operator's work on notes in Chromium, through to what the chat then cites.

Each test runs on one server, and over HTTPS behind nginx on two that share PostgreSQL and a Chroma server.
"""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from urllib.parse import urlsplit

import openpyxl
import pytest
from playwright.sync_api import Page, expect

from assistant import assembly
from assistant.settings import Settings
from knowledge.index import contents
from knowledge.notes import shipped_notes
from knowledge.playbooks import playbook
from tests import servers
from tests.assistant.feedback.test_export import answer
from tests.fakes import scripted
from tests.knowledge.importing.test_meaning import TEXT, WORKBOOKS
from tests.knowledge.importing.test_reader import workbook
from tests.web import KEY, MARKUP, Site, ask, serious

PASSWORD = "correct horse"
RENT = "How much deposit does a landlord ask for in Tuvalu?"
BUS = "How do I catch the bus to the airport in Tuvalu?"
JANUARY = "Landlords ask for a deposit of 300 dollars."
FEBRUARY = "Landlords ask for a deposit of 450 dollars."
AIRPORT = "The bus to the airport stops when you wave."


@dataclass
class Operator:
    page: Page
    url: str
    replicas: list[Site]

    def open(self, address):
        self.page.goto(f"{self.url}/admin/{address}")

    def press(self, name, within=""):
        scope = self.page.locator("article", has_text=within).first if within else self.page.locator("main")
        scope.get_by_role("button", name=name, exact=True).or_(scope.get_by_role("link", name=name, exact=True)).click()

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def upload(self, name, content=None):
        content = content or (WORKBOOKS / name).read_bytes()
        self.page.locator("[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})
        self.sees(f"“{name}”")

    def remove(self, source):
        self.press("Remove", within=source)
        self.sees(f"Remove “{source}”?")
        self.press("Remove")
        self.sees(f"Removed “{source}”")

    def cited(self, question):
        """The same on every replica."""
        first, *others = (ask(replica.api(), question).json()["adab"]["sources"] for replica in self.replicas)
        assert all(other == first for other in others)
        return " ".join(note["text"] for note in first)

    def playbooks(self, request):
        return self.cited(f"{request} {{options}}")


@pytest.fixture(scope="module", params=["one server", "replicas"])
def operator(request, browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    with ExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        few = playbook.shipped_playbooks()[-5:]  # embedding all that is shipped would take minutes
        patch.setattr(playbook, "shipped_playbooks", lambda: few)
        patch.setattr(contents, "shipped_notes", lambda culture: shipped_notes(culture)[:5])
        forget_shipped()
        stack.callback(forget_shipped)

        def start(name, **settings):
            settings |= {"home": folder / name, "admin_password": PASSWORD, "api_key": KEY}
            library = assembly.load_retriever(Settings(**settings), lambda _: None)
            assistant = replace(scripted("Noted."), retriever=library)
            assistant.checks.fits = lambda problem, cases: [2] * len(cases)
            return Site(lambda: browser, stack, lambda _: assistant, **settings)

        if request.param == "replicas":
            chroma = stack.enter_context(servers.chroma(folder / "chroma"))
            shared = {"database_url": request.getfixturevalue("postgres").url, "chroma_url": chroma.wait().url}
            replicas = [start(name, **shared) for name in "ab"]
            ports = [urlsplit(replica.url).port for replica in replicas]
            url = stack.enter_context(servers.nginx(folder, *ports, tls=True)).wait().url
        else:
            replicas = [start("one")]
            url = replicas[0].url
        page = replicas[0].tab(ignore_https_errors=True)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{url}/admin")
        page.get_by_label("password").fill(PASSWORD)
        page.get_by_role("button", name="Log in").click()
        page.get_by_role("link", name="Sources").wait_for()
        yield Operator(page, url, replicas)


def forget_shipped():
    contents.shipped.cache_clear()
    contents.shipped_version.cache_clear()


def briefing(*texts):
    rows = [["Area", TEXT, "Notes"], *(["Arriving", text, "Internal: ask the agent."] for text in texts)]
    contacts = [["Area", TEXT], ["Staff", "The landlord's deposit is paid to a private number."]]
    return workbook({"Read me": [["Our briefings"]], "Funafuti desk": rows, "Contacts": contacts})


def test_a_workbook_is_picked_previewed_replaced_removed_and_brought_back(operator):
    page = operator.page
    operator.open("sources")
    operator.upload("january.xlsx", briefing(JANUARY, AIRPORT))
    expect(page.get_by_label("Notes", exact=True)).to_have_value("")
    page.get_by_label(TEXT).select_option("text")
    page.get_by_label("Notes", exact=True).select_option("ignore")
    page.get_by_role("checkbox", name="Contacts").uncheck()
    page.get_by_label("Country of Funafuti desk").fill("Tuvallu")
    operator.press("Preview")
    expect(page.get_by_role("alert")).to_contain_text("Is it Tuvalu?")
    assert not serious(page)
    page.get_by_label("Country of Funafuti desk").fill("Tuvalu")
    operator.press("Preview")
    expect(page.locator(".country")).to_contain_text("Tuvalu 2 added")
    expect(page.locator(".notices")).to_contain_text("Read me")
    assert not page.locator(".warnings").count() and not serious(page) and not operator.cited(RENT)
    operator.press("Import")
    operator.sees(f"{datetime.now(UTC):%b %Y}")
    assert operator.cited(RENT) == JANUARY and operator.cited(BUS) == AIRPORT

    operator.press("Replace", within="january.xlsx")
    operator.upload("february.xlsx", briefing(FEBRUARY, "Sunday is for church and rest."))
    expect(page.locator(".country")).to_contain_text("1 added 1 changed 1 deleted")
    expect(page.locator("ins")).to_have_text("450")
    operator.press("Replace")
    operator.sees("in place of “january.xlsx”")
    assert operator.cited(RENT) == FEBRUARY and AIRPORT not in operator.cited(BUS)
    with page.expect_download() as download:
        operator.press("Download", within="february.xlsx")
    assert download.value.suggested_filename == "february.xlsx"
    with download.value.path().open("rb") as file:
        assert ("Tuvalu", "Arriving", FEBRUARY) in [row[:3] for row in openpyxl.load_workbook(file).active.values]

    operator.press("Undo", within="Replaced by")
    operator.sees("“january.xlsx” is back")
    assert operator.cited(RENT) == JANUARY and not serious(page)
    operator.remove("january.xlsx")
    assert not operator.cited(RENT)
    operator.press("Undo", within="Removed")
    operator.sees("“january.xlsx” is back")

    operator.open("knowledge?source=january.xlsx")
    operator.press("Hide", within=AIRPORT)
    operator.sees("Hidden.")
    operator.press("Edit", within=JANUARY)
    page.get_by_label("Text").fill("Landlords ask for no deposit.")
    operator.press("Save")
    operator.sees("Edited by you")
    operator.open("sources")
    operator.upload("march.xlsx", briefing(FEBRUARY, AIRPORT))
    operator.sees("looks like a revision of “january.xlsx”")
    expect(page.locator(".warnings")).to_contain_text("Your version stays")
    operator.press("Replace")
    operator.sees("Imported “march.xlsx”")
    assert operator.cited(RENT) == "Landlords ask for no deposit." and AIRPORT not in operator.cited(BUS)
    operator.remove("march.xlsx")
    assert not operator.cited(RENT)


def test_the_sample_is_dropped_back_and_kept_beside_its_copy(operator, tmp_path):
    page = operator.page
    operator.open("sources")
    with page.expect_download() as download:
        operator.press("Sample workbook")
    for name in ("sample.xlsx", "other.xlsx"):
        download.value.save_as(tmp_path / name)
        box = page.locator(".drop").bounding_box()
        files = {"items": [], "files": [str(tmp_path / name)], "dragOperationsMask": 1}
        browser = page.context.new_cdp_session(page)
        for kind in ("dragEnter", "dragOver", "drop"):
            browser.send(
                "Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 30, "y": box["y"] + 30, "data": files}
            )
        operator.sees(f"Check “{name}”")
        if name == "other.xlsx":
            operator.press("Keep both")
        expect(page.locator(".stats")).to_contain_text("5 added")
        operator.press("Import")
        operator.sees(f"Imported “{name}”.")
    operator.remove("other.xlsx")
    operator.remove("sample.xlsx")


@pytest.mark.parametrize("name", ["handbook.docx", "handbook.pdf", "do-dont-bands.xlsx"])
def test_a_prohibition_is_cited_as_one_and_a_note_can_be_left_out(operator, name):
    operator.open("sources")
    operator.upload(name)
    unwanted = "sweets" if name.endswith(".xlsx") else "ward office"
    operator.page.locator(".item", has_text=unwanted).get_by_label("Leave out").check()
    operator.press("Import")
    operator.sees(f"Imported “{name}”")
    assert "Don't: Tip the waiter" in operator.cited("Should I tip the waiter or taxi driver in Japan?")
    operator.open(f"knowledge?source={name}&state=hidden")
    expect(operator.page.locator("article")).to_contain_text(unwanted)
    operator.open("sources")
    operator.remove(name)


def test_awkward_workbooks_are_previewed_with_their_meaning(operator):
    for name, shown in (
        ("do-dont-columns.xlsx", "Don't: Stand chopsticks in rice."),
        ("empty-fill.xlsx", "Ghana 1 added"),
        ("tab-names.xlsx", "United Arab Emirates 15 added"),
    ):
        operator.open("sources")
        operator.upload(name)
        if name == "tab-names.xlsx":
            operator.press("Preview")
        operator.sees(shown)


def test_a_shipped_note_is_found_edited_hidden_and_restored(operator):
    page = operator.page
    note = next(note for note in shipped_notes("JP") if note.id == "jp-bowing")
    question = "How low should I bow in Japan?"
    operator.open("knowledge")
    for words in (question, "ojigi", note.id):
        page.get_by_role("searchbox").fill(words)
        operator.press("Search")
        operator.sees("What the chat would cite" if words == question else "with these words")
        expect(page.locator("article", has_text=note.text)).to_have_count(1)
    operator.press("Hide", within=note.id)
    operator.sees("Hidden.")
    assert note.text not in operator.cited(question) and not serious(page)
    operator.press("Restore", within=note.id)
    operator.sees("Restored.")
    assert note.text in operator.cited(question)

    operator.press("Edit", within=note.id)
    page.get_by_label("Text").fill(f"A nod is enough of a bow at the Shinagawa depot. {MARKUP}")
    operator.press("Save")
    operator.sees(MARKUP)
    assert not page.locator("main img").count()
    assert "A nod is enough" in operator.cited("Is a nod enough at the Shinagawa depot in Japan?")
    assert "A nod is enough" in operator.cited(question) and note.text not in operator.cited(question)
    operator.press("Edit", within=note.id)
    operator.sees(note.text)
    assert not serious(page)
    operator.press("Restore the original")
    operator.sees("the original again")
    assert note.text in operator.cited(question) and "A nod is enough" not in operator.cited(question)


def test_a_note_is_added_and_a_visitors_correction_of_it_adopted(operator):
    page = operator.page
    question = "When does the ferry leave in Nauru?"
    operator.open("knowledge")
    operator.press("Add a note")
    page.get_by_label("Country or tradition").fill("Atlantis")
    page.get_by_label("Text").fill("The ferry leaves at noon.")
    operator.press("Save")
    expect(page.get_by_role("alert")).to_contain_text("Atlantis")
    page.get_by_label("Country or tradition").fill("Nauru")
    operator.press("Save")
    operator.sees("Written by you")
    assert operator.cited(question) == "The ferry leaves at noon."

    store = operator.replicas[-1].service.feedback
    voted = answer("a", notes=[{"id": page.locator("article code").inner_text(), "text": "The ferry leaves at noon."}])
    store.corrections.propose(voted, 1, "The ferry leaves at dawn.", True)
    operator.open("review")
    operator.press("Adopt as your own")
    operator.sees("This is the visitor's wording")
    operator.press("Save")
    operator.sees("Saved.")
    store.delete(voted["visitor_id"])
    assert operator.cited(question) == "The ferry leaves at dawn."
    operator.press("Edit", within="ferry")
    operator.press("Delete")
    operator.sees("Deleted the note.")
    assert not operator.cited(question)


def test_playbooks_are_added_found_edited_and_hidden(operator):
    page = operator.page
    request = "My curling club wants me to play on the day that I rest"
    operator.open("playbooks")
    operator.press("Add a playbook")
    page.get_by_label("Problem").fill("Curling matches on a day of rest")
    page.get_by_label("Options").fill("Swap with the reserve.\nJoin the weekday league.")
    assert not serious(page)
    operator.press("Save")
    expect(page.locator("article li")).to_have_count(2)
    assert "Swap with the reserve." in operator.playbooks(request)
    operator.press("Hide", within="Curling")
    operator.sees("Hidden.")
    assert "Swap with the reserve." not in operator.playbooks(request)

    shipped = playbook.shipped_playbooks()[0]
    assert shipped.options[0] in operator.playbooks(shipped.asked[0])
    operator.open("playbooks")
    page.get_by_role("searchbox").fill(shipped.asked[0])
    operator.press("Search")
    operator.sees("The nearest to that request")
    operator.press("Edit", within=shipped.id)
    page.get_by_label("Options").fill("Ask our adviser.")
    operator.press("Save")
    operator.sees("Edited by you")
    found = operator.playbooks(shipped.asked[0])
    assert "Ask our adviser." in found and shipped.options[0] not in found
    operator.press("Hide", within=shipped.id)
    operator.sees("Hidden.")
    found = operator.playbooks(shipped.asked[0])
    assert "Ask our adviser." not in found and shipped.options[0] not in found
