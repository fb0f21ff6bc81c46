"""A prohibition is never imported as advice, and a doubtful column is never imported unasked."""

import json
from pathlib import Path

import pytest

from knowledge.errors import NotesError
from knowledge.importing import Job, WhichColumnError, parse_mapping, read_notes
from knowledge.importing.cultures import resolve_section
from tests.knowledge.importing.test_reader import delimited, workbook

WORKBOOKS = Path(__file__).parent / "files"
TEXT = "What we tell clients"


@pytest.fixture
def texts(tmp_path):
    def texts(name, content=None, *mapping):
        path = WORKBOOKS / name if content is None else tmp_path / name
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [note.text for note in read_notes(Job(path, "firm", parse_mapping(mapping), "JP"))]

    return texts


TABLES = {
    "bands": "Advice,Why\nDO\nBow.\nDON'T\nTip.",
    "bands beside the text": "Topic,Advice\n✅ Do’s\nFood,Bow.\n❌ DON’TS:\nFood,Tip.",
    "bands beside a filled column": "Topic,Advice,Owner\nDO,,HR\n,Bow.,HR\nDON'T,,HR\n,Tip.,HR",
    "bands that name a topic": "Topic,Advice\nDining: do\nFood,Bow.\nDining – do not\nFood,Tip.",
    "bands with a country": "Country,Advice\nPeru,Don't\nPeru,Tip.\nJapan,Bow.",
    "a band above the header": "Don't\nAdvice,Why\nTip.\nDo\nAdvice,Why\nBow.",
    "bands and no header": "Don't\nTip.\nDo\nBow.",
    "bands under topics": "Topic,Advice\nDining\nDon't\n,Tip.\nGreetings\n,Bow.",
    "topics under bands": "Topic,Advice\nDo\nGreetings\n,Bow.\nDon't\nDining\nTaxis\n,Tip.",
    "columns": "Topic,Do,Don't\nFood,Bow.,Tip.",
    "uneven columns": "Don'ts;Do's\nTip.;\n;Bow.",
    "stacked tables": "Topic,Don't\nFood,Tip.\n\nTopic,Do\nFood,Bow.",
    "lists in cells": 'Do,Don\'t\n• Bow.,"- Tip.\n- Tip."',
    "swapped columns": "Do,Don't\nBow.,\nDon't,Do\nTip.,",
    "a column of types": "Type,Advice\nDo,Bow.\nDon't,Tip.",
    "ticks": "Advice,Do,Don't\nBow.,x,\nTip.,,x",
    "yes and no": "Advice,Do or don't\nBow.,Yes\nTip.,No",
    "a cell that is no label": "Advice,Last checked,Type\nBow.,Never,\nTip.,Never,Do not",
}
DOCUMENTS = {
    "keys.jsonl": json.dumps({"do": ["Bow."], "dont": "Tip."}),
    "types.json": json.dumps([{"type": "do", "note": "Bow."}, {"type": "don't", "note": "Tip."}]),
    "outer.yaml": "Japan:\n  Do:\n    Work: [Bow.]\n  Don't:\n    Food: [Tip.]",
    "inner.yaml": "Japan:\n  Food:\n    Don't: [Tip.]\n    Do: [Bow.]",
    "bold.md": "# Japan\n**DON'T**\n- Tip.\n\n**Do**\n- Bow.",
    "table.md": "# Japan\n## Don't\n|Topic|Note|\n|-|-|\n|Food|Tip.|\n## Do\n- Bow.",
    "sheets.xlsx": workbook({"Don'ts": [["Note"], ["Tip."]], "Dos and don'ts": [["Note"], ["Bow."]]}),
    "named.xlsx": workbook({"Japan don'ts": [["Note"], ["Tip."]], "Japan": [["Note"], ["Bow."]]}),
    "merged.xlsx": workbook(
        {"A": [["Advice", "Why"], ["Dining"], ["Don't"], ["Tip."], ["Greetings"], ["Bow."]]}, ["A2:B2", "A5:B5"]
    ),
}


@pytest.mark.parametrize("layout", TABLES)
def test_a_table_keeps_its_meaning(texts, layout):
    assert sorted(texts("n.csv", TABLES[layout])) == ["Bow.", "Don't: Tip."]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_keeps_its_meaning(texts, name):
    allowed, forbidden = sorted(texts(name, DOCUMENTS[name]))
    assert allowed == "Bow."
    assert forbidden in ("Don't: Tip.", "Japan don'ts: Tip.")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Advice\nThings to avoid\nTipping", ["Things to avoid: Tipping"]),
        ("Advice\nNever give:\nKnives", ["Never give: Knives"]),
        ("Advice\nDON'T\nNever tip.", ["Never tip."]),
        ("Advice\nDon't tip\nKnives: best to avoid\nBow", ["Don't tip", "Knives: best to avoid", "Bow"]),
        ("Advice\nBest not to tip\nBow", ["Best not to tip", "Bow"]),
        ("Do not distribute\nAdvice\nBow.", ["Bow."]),
        ("Topic,Dos and don'ts\nFood,Bow.", ["Bow."]),
    ],
)
def test_only_a_label_changes_the_rows_below(texts, rows, expected):
    assert texts("n.csv", rows) == expected


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Type,Advice\nDon't,Tip.\n,Point.", "Row 3: the row above is marked"),
        ("Advice\nNEVER DO ANY OF THESE\nTip.", "Row 3: .* may or may not forbid"),
        ("Topic,Advice\nDon't\n,Tip.\nGifts\n,Give knives.", 'Row 5: "Gifts" may or may not belong'),
    ],
)
def test_a_label_of_doubtful_reach_stops_the_import(texts, rows, message):
    with pytest.raises(NotesError, match=message):
        texts("n.csv", rows)


def test_do_and_dont_workbooks(texts):
    assert texts("do-dont-bands.xlsx") == [
        "Bring sweets for the team after a trip.",
        "Don't: Tip the waiter or the taxi driver.",
        "Don't: Wear shoes inside a client's home.",
    ]
    assert texts("do-dont-columns.xlsx") == ["Say itadakimasu before eating.", "Don't: Stand chopsticks in rice."]


@pytest.mark.parametrize("name", ["merged.xls", "merged.ods"])
def test_other_workbook_formats_keep_merged_cells(texts, name):
    assert texts(name) == ["Don't: Tip.", "Don't: Point.", "Bring お土産."]


@pytest.mark.parametrize("saved", sorted((WORKBOOKS / "libreoffice").iterdir()), ids=lambda path: path.name)
def test_a_workbook_saved_by_libreoffice_reads_the_same(saved):
    def notes(path):
        return list(read_notes(Job(path, "firm", {TEXT: "text"} if path.stem == "tab-names" else {})))

    assert notes(saved) == notes(WORKBOOKS / f"{saved.stem}.xlsx")


def test_styles_do_not_matter(texts):
    assert len(texts("empty-fill.xlsx")) == 3


def test_a_stray_cell_far_away_is_named_before_it_fills_the_memory(texts):
    rows = [["Note"], ["Bow."], *[[]] * 1000, {"XFD": "x"}]
    with pytest.raises(NotesError, match='Sheet "Japan" reaches row 1,003 and column 16,384'):
        texts("n.xlsx", workbook({"Japan": rows}))


@pytest.mark.parametrize(
    ("name", "content", "choices"),
    [
        ("internal-notes-column.xlsx", None, [TEXT, "Notes"]),
        ("briefings-january.xlsx", None, [TEXT]),
        ("n.csv", "Do,Don't,Notes\nBow.,Tip.,ask HR", ["Do", "Don't", "Notes"]),
        ("n.csv", "Topic;Notes (internal)\nFood;Ask the agent.", ["Notes (internal)"]),
        ("n.csv", delimited([["Notes", "案内"], ["HR", "名刺は両手で受け取ります"]]), ["Notes", "案内"]),
        ("n.jsonl", json.dumps({"briefing": "Bow first.", "notes": "ask HR"}), ["briefing", "notes"]),
    ],
)
def test_a_doubtful_text_column_is_asked_about(texts, name, content, choices):
    with pytest.raises(WhichColumnError) as asked:
        texts(name, content)
    assert [choice.heading for choice in asked.value.choices] == choices


def test_the_answer_imports_only_the_chosen_columns(texts):
    imported = texts("internal-notes-column.xlsx", None, f"text={TEXT}")
    assert len(imported) > 15 and not any("internal" in text for text in imported)
    rows = "Advice,Avoid,Notes\nBow.,Tipping.,ask HR"
    assert texts("n.csv", rows, "text=Advice", "text=Avoid") == ["Bow.", "Avoid: Tipping."]


def test_tabs_name_their_countries():
    job = Job(WORKBOOKS / "tab-names.xlsx", "firm", {TEXT: "text"})
    assert {note.culture for note in read_notes(job)} == {"JP", "DE", "AE", "BR"}


@pytest.mark.parametrize(
    ("title", "cultures"),
    [
        ("UAE_2027", ("AE",)),
        ("Brazil (2)", ("BR",)),
        ("Copy of Japan v2", ("JP",)),
        ("New Zealand office", ("NZ",)),
        ("Moving to Peru", ("PE",)),
        ("Trinidad and Tobago Jan 2027", ("TT",)),
        ("UK & Ireland team", ("GB", "IE")),
        ("HR team", ()),
        ("IT office", ()),
        ("MAR 2027", ()),
        ("Dining", ()),
        ("Rest", ()),
        ("Sale", ()),
        ("Island", ()),
        ("Madras", ("IN",)),
        ("Wellington", ("NZ",)),
        ("Bombay", ("IN",)),
        ("Munich", ("DE",)),
        ("Turkey dinner", ()),
        ("New Norway 2027", ()),
        ("New Mexico office", ("US",)),
    ],
)
def test_a_title_may_say_more_than_its_country(title, cultures):
    assert resolve_section(title) == cultures


def test_a_tab_that_names_no_country_is_reported_once(tmp_path):
    path = tmp_path / "n.xlsx"
    path.write_bytes(workbook({"Asia": [["Note"], ["a"], ["b"]]}))
    with pytest.raises(NotesError) as refused:
        list(read_notes(Job(path, "firm")))
    assert str(refused.value).count("names no country") == 1
