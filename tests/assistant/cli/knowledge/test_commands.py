import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from assistant.cli.knowledge import commands
from assistant.errors import AdabError
from knowledge.errors import NotesError
from knowledge.notes import SHIPPED_SOURCE, Note, Rank, shipped_notes
from knowledge.own.store import OwnNotes, Source, note_counts

ROOT = Path(__file__).parents[4]
WORKBOOKS = ROOT / "tests" / "knowledge" / "importing" / "files"
STALLED_IMPORT = """
import sys
from pathlib import Path
from knowledge.notes import Note, Rank
from knowledge.own.store import OwnNotes

def notes():
    # Enough to spill SQLite's cache to disk.
    yield from (Note(str(n), "AQ", "new " * 200, rank=Rank.OWN) for n in range(5000))
    print("midway", flush=True)
    sys.stdin.read()

OwnNotes(Path(sys.argv[1])).replace("firm", notes())
"""


@pytest.fixture
def own(tmp_path):
    return OwnNotes(tmp_path / "home" / "notes.db")


@pytest.fixture
def run(own, indexed, monkeypatch):
    monkeypatch.setenv("ADAB_HOME", str(own.path.parent))
    return lambda *words: CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "firm.csv"
    path.write_text("Country,Note,Owner\nUK,Queue.,HR\nAQ,Share the radio.,HR\nMuslim,Ask about prayer times.,HR\n")
    return path


def note(text, culture="AQ", source="firm", rank=Rank.OWN):
    return Note(text, culture, text, "food", "why", "cities", source, rank)


def test_reading_creates_nothing(own):
    assert (own.sources(), own.counts(), own.versions("JP"), list(own.notes("JP"))) == ([], {}, {}, [])
    assert own.remove("firm") == set()
    assert not own.path.parent.exists()


def test_a_source_is_replaced_whole_and_alone(own):
    reader = OwnNotes(own.path)
    own.replace("corpus", [note("c", source="corpus", rank=Rank.BULK)])
    own.replace("firm", [note("a"), note("b", "JP"), note("k", "KR")])
    versions = {culture: reader.versions(culture) for culture in ("AQ", "KR")}
    assert own.replace("firm", [note("z"), note("k", "KR")]) == {"AQ", "JP"}
    assert list(reader.notes("AQ")) == [note("c", source="corpus", rank=Rank.BULK), note("z")]
    assert reader.versions("AQ") != versions["AQ"] and reader.versions("KR") == versions["KR"]
    assert reader.sources() == [Source("corpus", 1, Rank.BULK, ("AQ",)), Source("firm", 2, Rank.OWN, ("AQ", "KR"))]
    assert own.remove("firm") == {"AQ", "KR"}
    assert reader.counts() == {"AQ": 1}


def test_counts_add_shipped_and_own_notes(own):
    own.replace("firm", [note("a"), note("b", "JP")])
    counts = note_counts(own)
    assert (counts["AQ"], counts["JP"]) == (1, len(shipped_notes("JP")) + 1)


def test_a_killed_import_leaves_the_old_notes(own):
    own.replace("firm", [note("old")])
    command = [sys.executable, "-c", STALLED_IMPORT, own.path]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        assert other.stdout.readline() == "midway\n"
        assert list(own.notes("AQ")) == [note("old")]
        other.kill()
    assert list(own.notes("AQ")) == [note("old")]
    assert own.replace("firm", [note("next")]) == {"AQ"}


def test_a_newer_or_damaged_store_is_refused(own):
    own.replace("firm", [note("a")])
    with closing(sqlite3.connect(own.path)) as db:
        db.execute("PRAGMA user_version = 3")
    for use in (own.counts, lambda: own.replace("firm", [])):
        with pytest.raises(NotesError, match="newer Adab"):
            use()
    own.path.write_text("something else " * 100)
    with pytest.raises(NotesError, match="backup"):
        own.counts()


def test_import_stats_and_remove(run, file, own, indexed):
    before = json.loads(run("stats", "--json").stdout)
    result = run("import", file)
    assert 'Imported 3 notes as "firm.csv"' in result.stdout and "written as UK" in result.stdout
    assert '"Owner" is not imported' in result.stderr
    assert indexed == ["AQ", "GB", "islam"]
    after = json.loads(run("stats", "--json").stdout)
    assert (after["notes"], after["chains"], after["countries"]["AQ"]) == (before["notes"] + 3, before["chains"], 1)
    assert after["chains"] >= 26 * 13
    assert "islam" in after["traditions"] and "islam" not in after["countries"]
    assert after["sources"] == {SHIPPED_SOURCE: before["notes"], "firm.csv": 3}
    assert "firm.csv 3" in run("stats").stdout
    with pytest.raises(AdabError, match="The sources are: firm.csv"):
        run("remove", "firm")
    run("remove", "firm.csv")
    assert own.sources() == []


def test_a_dry_run_changes_and_loads_nothing(run, file, own, indexed):
    report = json.loads(run("import", file, "--dry-run", "--json").stdout)
    assert (report["notes"], report["places"]["UK"], report["preview"][0]["text"]) == (3, ["GB"], "Queue.")
    assert not own.path.exists() and not indexed


def test_a_fault_late_in_the_file_leaves_the_old_notes(run, file, own):
    run("import", file, "--bulk", "--source", "corpus")
    file.write_text("Country,Note\n" + "".join(f"JP,Note {n}\n" for n in range(20)) + "Atlantis,Swim.\n")
    with pytest.raises(NotesError, match='Row 22: "Atlantis"'):
        run("import", file, "--source", "corpus")
    assert own.sources() == [Source("corpus", 3, Rank.BULK, ("AQ", "GB", "islam"))]


def test_a_dry_run_imports_no_model_or_index(file, own):
    script = (
        "import sys; from assistant.cli.knowledge import commands; assert 'python_calamine' not in sys.modules;"
        "commands(['import', sys.argv[1], '--dry-run'], standalone_mode=False);"
        "assert not {'torch', 'chromadb', 'langchain_core'} & set(sys.modules)"
    )
    environment = os.environ | {"ADAB_HOME": str(own.path.parent)}
    subprocess.run([sys.executable, "-c", script, file], cwd=ROOT, env=environment, check=True)


def test_a_doubtful_column_stops_with_the_options_that_answer_it(run, own):
    with pytest.raises(AdabError, match="(?s)--map text='What we tell clients'.*Landlords.*--map text=Notes.*internal"):
        run("import", WORKBOOKS / "internal-notes-column.xlsx")
    assert own.sources() == []


def test_a_revision_stops_until_it_is_told_to_replace(run, own):
    column = ("--map", "text=What we tell clients")
    run("import", WORKBOOKS / "briefings-january.xlsx", *column, "--source", "Handbook")
    february = ("import", WORKBOOKS / "briefings-february.xlsx", *column)
    with pytest.raises(AdabError, match="--replace Handbook .* or --add"):
        run(*february)
    assert "looks like a revision" in run(*february, "--dry-run").stderr
    run(*february, "--replace", "Handbook", "--dry-run")
    with pytest.raises(AdabError, match='no source called "Handbok"'):
        run(*february, "--replace", "Handbok")
    assert [source.name for source in own.sources()] == ["Handbook"]
    assert 'notes of "Handbook"' in run(*february, "--replace", "Handbook").stdout
    assert [source.name for source in own.sources()] == ["briefings-february.xlsx"]
    served = " ".join(note.text for note in own.notes("DE"))
    assert "5,500 euros" in served and "3,000 euros" not in served


@pytest.mark.parametrize(
    ("name", "row", "is_revision"),
    [
        ("prices.csv", "Japan,A seal costs 4000 yen.", True),
        ("Tips Feb 2027 (2).csv", "Japan,Bow.", True),
        ("schools.csv", "Japan,Bow.", False),
        ("tips-2.csv", "Peru,A seal costs 3000 yen.", False),
    ],
)
def test_a_revision_is_known_by_its_words_or_its_name(run, own, tmp_path, name, row, is_revision):
    (tmp_path / "tips.csv").write_text("Country,Note\nJapan,A seal costs 3000 yen.")
    (tmp_path / name).write_text(f"Country,Note\n{row}")
    run("import", tmp_path / "tips.csv")
    if is_revision:
        with pytest.raises(AdabError, match="revision"):
            run("import", tmp_path / name)
        run("import", tmp_path / name, "--add")
    run("import", tmp_path / name)
    assert len(own.sources()) == 2
