"""Changing single notes, and what becomes of the changes when sources come and go."""

import json
import shutil
from datetime import timedelta
from pathlib import Path

import openpyxl
import pytest
from typer.testing import CliRunner

from assistant import assembly
from assistant.cli import app
from assistant.cli.knowledge.shared import load_curator
from assistant.curation import records
from assistant.curation.changes import hidden_notes
from assistant.errors import AdabError
from assistant.feedback.records import Status
from assistant.feedback.store import FeedbackStore, location
from assistant.settings import Settings
from knowledge.countries import all_countries
from knowledge.errors import NotesError
from knowledge.importing.cultures import country_cell, resolve_cultures
from knowledge.notes import shipped_cultures, shipped_notes
from knowledge.own.store import WRITTEN_SOURCE
from knowledge.playbooks.playbook import Playbook, shipped_playbooks
from tests.assistant.feedback.test_export import answer

SEAL = "A registered seal costs 3000 yen."
RADIO = "Share the radio in the evening."
BOOTS = "Wipe your boots at the door."


@pytest.fixture
def run(indexed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words, group="knowledge": CliRunner().invoke(app, [group, *words], catch_exceptions=False)


@pytest.fixture
def load(run):
    def load(name, texts, *options):
        Path(name).write_text("Country,Text\n" + "".join(f"AQ,{text}\n" for text in texts))
        return run("import", name, *options)

    return load


@pytest.fixture
def id_of(run):
    return lambda words: json.loads(run("list", words, "--country", "AQ", "--json").stdout)["notes"][0]["id"]


def served(culture="AQ"):
    """What the index holds, less what the chat is told to leave out."""
    hidden = hidden_notes(Settings())()
    notes = [*assembly.own_notes(Settings(), print).notes(culture), *shipped_notes(culture)]
    return {note.text for note in notes if note.id not in hidden}


def test_a_shipped_note_is_edited_hidden_and_restored(run):
    note = shipped_notes("JP")[0]
    shipped = served("JP")
    edited = shipped - {note.text} | {"Nod."}
    run("edit", note.id, "--text", "Nod.")
    assert served("JP") == edited
    shown = json.loads(run("show", f"{note.id}-edited", "--json").stdout)
    assert (shown["why"], shown["asked"], shown["original"]) == (note.why, note.asked, note.full_text)
    run("hide", note.id)
    assert served("JP") == shipped - {note.text}
    run("restore", note.id)
    assert served("JP") == edited
    run("restore", note.id)
    assert served("JP") == shipped


def test_an_added_note_is_hidden_and_deleted(run):
    added = run("add", "Tip the cook.", "--country", "Antarctica", "--topic", "Don't").stdout.strip()
    assert served() == {"Don't: Tip the cook."}
    run("hide", added)
    assert served() == set() and added in run("list", "--state", "hidden", "--country", "AQ").stdout
    run("delete", added)
    with pytest.raises(AdabError, match="no note or playbook"):
        run("restore", added)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("add", "Bow.", "--country", "Jappan"), "Is it Japan?"),
        (("add", " ", "--country", "JP"), "no text"),
        (("add", "a" * 10_001, "--country", "JP"), "longer than"),
        (("edit", "jp-bowing"), "Give what is to change"),
        (("delete", "jp-bowing"), "hidden but not deleted"),
        (("list", "--state", "gone"), "is not one of"),
        (("remove", WRITTEN_SOURCE), "no source called"),
        (("undo",), "nothing to undo"),
    ],
)
def test_a_wrong_command_says_why(run, words, message):
    with pytest.raises(AdabError, match=message):
        run(*words)


@pytest.mark.parametrize("words", ["jp-bowing", "OJIGI", "お辞儀", "How low should I bow in Japan?"])
def test_a_note_is_found_by_id_word_or_question(run, words):
    assert run("list", words, "--country", "JP").stdout.startswith("jp-bowing ")


def test_changes_follow_their_notes_through_imports_removal_and_undo(run, load, id_of):
    load("january.csv", [SEAL, RADIO, BOOTS])
    run("hide", id_of("radio"))
    run("edit", id_of("seal"), "--text", "Mine.")
    load("january.csv", [SEAL, RADIO, BOOTS])
    assert served() == {"Mine.", BOOTS}
    dearer = [SEAL.replace("3000", "4000"), RADIO.replace("evening", "evenings")]
    assert load("february.csv", dearer, "--replace", "january.csv").stderr.count("rewords a note that you") == 2
    assert served() == {"Mine."}
    assert "4000" in run("show", id_of("Mine")).stdout
    run("remove", "february.csv")
    assert served() == set()
    run("undo")
    assert served() == {"Mine."}
    run("undo", "january.csv")
    assert served() == {"Mine.", BOOTS}
    load("january.csv", dearer, "--drop-edits")
    assert served() == set(dearer)


def test_an_edit_goes_with_its_row_and_comes_back_with_it(run, load, id_of):
    load("tips.csv", [SEAL, BOOTS])
    run("edit", id_of("seal"), "--text", "Mine.")
    assert "your version goes too" in load("tips.csv", [BOOTS]).stderr
    assert served() == {BOOTS}
    load("tips.csv", [SEAL, BOOTS])
    assert served() == {"Mine.", BOOTS}


def test_a_visitors_correction_outlasts_a_new_file_name(load, id_of):
    load("january.csv", [SEAL])
    corrections = FeedbackStore(location(Settings())).corrections
    corrections.propose(answer("a", notes=[{"id": id_of("seal"), "text": SEAL}]), 1, "Free.", True)
    corrections.decide(corrections.listed(Status.HELD)[0]["id"], Status.APPROVED)
    load("february.csv", [SEAL], "--replace", "january.csv")
    assert list(corrections.in_force()) == [id_of("seal")]


def test_a_preview_counts_and_shows_the_changes(load):
    load("tips.csv", [SEAL, RADIO, BOOTS])
    revised = [SEAL.replace("3000", "4000"), BOOTS, "Penguins have right of way."]
    report = json.loads(load("tips.csv", revised, "--dry-run", "--json").stdout)
    assert report["changes"] == {"AQ": {"added": 1, "changed": 1, "deleted": 1, "unchanged": 1}}
    assert f"Deleted: {RADIO}" in load("tips.csv", revised, "--dry-run").stdout
    assert served() == {SEAL, RADIO, BOOTS}


def test_choices_are_remembered_for_the_source(run):
    Path("tips.csv").write_text("Briefing,Notes\nShare the radio.,Ask the agent.\n")
    run("import", "tips.csv", "--map", "text=Briefing", "--country", "AQ")
    Path("tips.csv").write_text("Briefing,Notes\nWipe your boots.,Ask the agent.\n")
    run("import", "tips.csv")
    assert served() == {"Wipe your boots."}
    with pytest.raises(AdabError, match="could each be the text"):
        run("import", "tips.csv", "--afresh")


def test_a_download_holds_her_edits_as_text_and_imports_again(run, load, id_of):
    load("tips.csv", [SEAL, RADIO, "=1+1 is what the shop writes."])
    run("edit", id_of("seal"), "--text", "Mine.")
    run("hide", id_of("radio"))
    before = served()
    run("download", "tips.csv")
    cells = [row[2] for row in openpyxl.load_workbook("tips.xlsx").active.iter_rows(min_row=2)]
    assert {(cell.value, cell.data_type) for cell in cells} == {(text, "s") for text in before}
    with pytest.raises(AdabError, match="File exists"):
        run("download", "tips.csv", "--original")
    run("download", "tips.csv", "--original", "--out", "copy.csv")
    assert Path("copy.csv").read_bytes() == Path("tips.csv").read_bytes()
    assert "Warning" not in run("import", "tips.xlsx", "--replace", "tips.csv").stderr
    assert served() == before and "0 of 0" in run("list", "--state", "edited", "--country", "AQ").stdout


def test_every_place_is_written_so_that_it_reads_back():
    assert all(resolve_cultures(country_cell(code)) == (code,) for code in {*all_countries(), *shipped_cultures()})


def test_copies_are_bounded_in_number_and_age(run, load, monkeypatch):
    for price in range(8):
        load("tips.csv", [f"It costs {price}."])
    assert len(load_curator().sources.records.copies()) == records.KEPT_COPIES
    assert run("forget", "tips.csv").stdout.count("Deleted") == records.KEPT_COPIES
    run("remove", "tips.csv")
    assert len(load_curator().sources.records.copies()) == 1
    monkeypatch.setattr(records, "KEPT_FOR", timedelta(0))
    assert load_curator().sources.records.copies() == []


def test_an_adopted_correction_outlasts_its_author(run):
    store = FeedbackStore(location(Settings()))
    voted = answer("a", notes=[{"id": "jp-bowing", "text": "Old."}])
    store.corrections.propose(voted, 1, "Nod.", True)
    run("adopt", json.loads(run("corrections", "--json").stdout)["corrections"][0]["id"])
    assert not store.corrections.listed(Status.HELD)
    store.delete(voted["visitor_id"])
    assert "Nod." in served("JP")


def test_a_replica_with_its_own_store_catches_up(run, home, tmp_path, monkeypatch):
    run("add", RADIO, "--country", "AQ")
    monkeypatch.setenv("ADAB_DATABASE_URL", f"sqlite:///{home}/feedback.db")
    monkeypatch.setenv("ADAB_HOME", str(tmp_path / "other"))
    assert served() == set()
    load_curator().editor.refresh()
    assert served() == {RADIO}


def test_a_released_source_is_listed_edited_removed_and_brought_back(run, home):
    shutil.copytree(Path(__file__).parents[2] / "released" / "775ba66", home)
    [source] = json.loads(run("sources", "--json").stdout)["sources"]
    assert source["imported_at"] is None
    culture = source["cultures"][0]
    [note] = assembly.own_notes(Settings(), print).notes(culture)
    run("edit", note.id, "--text", "Mine.")
    before = served(culture)
    run("remove", source["name"])
    assert served(culture) == before - {"Mine."}
    run("undo")
    assert served(culture) == before and json.loads(run("sources", "--json").stdout)["sources"] == [source]


def own_playbooks():
    return [Playbook.from_note(note) for note in assembly.own_notes(Settings(), print).notes("playbooks")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.jsonl", '{"problem": "Toasts", "options": ["Lift water.", "Leave."], "asked": ["No wine?"]}'),
        ("p.json", '[{"Problem": "Toasts", "Options": "Lift water.\\nLeave.", "Asked": "No wine?", "Say": null}]'),
        ("p.yaml", '- problem: Toasts\n  options:\n  - Lift water.\n  - Leave.\n  asked: ["No wine?"]'),
    ],
)
def test_playbooks_are_imported_and_downloaded(run, name, content):
    Path(name).write_text(content)
    run("import", name, "--source", "Ours", group="playbooks")
    [playbook] = own_playbooks()
    assert (playbook.problem, playbook.options, playbook.asked) == ("Toasts", ("Lift water.", "Leave."), ("No wine?",))
    run("download", "Ours")
    run("import", "Ours.jsonl", "--source", "Ours", group="playbooks")
    assert own_playbooks() == [playbook]
    assert "playbooks" not in json.loads(run("stats", "--json").stdout)["traditions"]


def test_a_faulty_playbook_is_named(run):
    Path("p.jsonl").write_text('{"problem": "Toasts"}\n{"problem": "Toasts", "options": [{"a": "b"}]}')
    with pytest.raises(NotesError, match="(?s)Line 1: .*no options.*Line 2: .*should be a text"):
        run("import", "p.jsonl", group="playbooks")


def test_an_edited_playbook_keeps_its_other_fields(run):
    shipped = shipped_playbooks()[0]
    run("edit", shipped.id, "--option", "Ask.", "--option", "Wait.", group="playbooks")
    [mine] = own_playbooks()
    assert mine.options == ("Ask.", "Wait.") and shipped.id in hidden_notes(Settings())()
    assert (mine.limit, mine.asked, mine.say, mine.then) == (shipped.limit, shipped.asked, shipped.say, shipped.then)
