import csv
import io
import json
from contextlib import suppress
from dataclasses import replace

import openpyxl
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from knowledge.errors import NotesError
from knowledge.importing import Job, parse_mapping, read_notes, sizes
from knowledge.notes import SHIPPED_FOLDER, Rank, shipped_notes

EXPECTED = [("GB", "Queue, and say “sorry”."), ("NA", "Greet first."), ("NO", "Meet at the café.")]
ROWS = [["Country", "Note"], ["UK", EXPECTED[0][1]], ["NA", EXPECTED[1][1]], ["NO", EXPECTED[2][1]]]
quick = settings(
    max_examples=40, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        read.job = Job(path, "firm", **options)
        return list(read_notes(read.job))

    return read


def pairs(notes):
    return [(note.culture, note.text) for note in notes]


def warned(read):
    return "\n".join(read.job.warnings.lines() + read.job.notices.lines())


def delimited(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(sheets, merge=(), hide=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cells in merge:
            sheet.merge_cells(cells)
        sheet.sheet_state = "hidden" if title in hide else "visible"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


OBJECTS = [{"Country": country, "note": text} for country, text in ROWS[1:]]
SAME_NOTES = {
    "plain.csv": delimited(ROWS),
    "semicolons.csv": ("sep=;\n" + delimited(ROWS, ";")).encode("utf-8-sig"),
    "windows.csv": delimited(ROWS).encode("cp1252"),
    "titled.csv": delimited([["Notes"], [], [" COUNTRY ", "Cultural_Note"], ROWS[1], ["", ""], *ROWS[:1], *ROWS[2:]]),
    "unicode.txt": delimited(ROWS, "\t").encode("utf-16"),
    "mac.tsv": delimited(ROWS, "\t").replace("\r\n", "\r"),
    "lines.jsonl": "\n\n".join(map(json.dumps, OBJECTS)),
    "array.json": json.dumps(OBJECTS, indent=1),
    "list.yaml": "".join(f"- country: {country}\n  text: {text}\n" for country, text in ROWS[1:]),
    "keyed.yml": "".join(f"{country}:\n  Manners:\n  - {text}\n" for country, text in ROWS[1:]),
    "documents.yaml": "".join(f"---\nnotes:\n- text: {text}\nculture: {country}\n" for country, text in ROWS[1:]),
    "headings.md": "# Handbook\n\nAn introduction.\n\n" + "".join(f"## {c}\n\n-\xa0{t}\n" for c, t in ROWS[1:]),
    "table.md": "|Country|Note|\n|-|-|\n" + "".join(f"|{country}|**{text}**|\n" for country, text in ROWS[1:]),
    "one.xlsx": workbook({"Data": [["Notes"], [], *([None, *row] for row in ROWS)]}),
    "sheets.xlsx": workbook({"Read me": [["Hello"]]} | {country: [["Tip"], [text]] for country, text in ROWS[1:]}),
}


@pytest.mark.parametrize("name", SAME_NOTES)
def test_every_form_gives_the_same_notes(read, name):
    assert pairs(read(name, SAME_NOTES[name])) == EXPECTED


def test_the_shipped_format_imports(read):
    notes = read("JP.yaml", (SHIPPED_FOLDER / "JP.yaml").read_bytes())
    assert [replace(note, id="") for note in notes] == [
        replace(note, id="", source="firm", rank=Rank.OWN, asked="", peoples=(), essentials=())
        for note in shipped_notes("JP")
    ]
    assert len({note.id for note in notes}) == len(notes) and "asked" in warned(read)


@pytest.mark.parametrize(
    ("written", "cultures"),
    [
        ("Holland", ["NL"]),
        ("Dubai", ["AE"]),
        ("jpn", ["JP"]),
        ("Trinidad and Tobago", ["TT"]),
        ("UK; Ireland", ["GB", "IE"]),
        ("Islam", ["islam"]),
        ("Sikhs", ["sikhism"]),
        ("Diaspora", ["diaspora"]),
    ],
)
def test_places_and_traditions_resolve(read, written, cultures):
    assert [note.culture for note in read("n.csv", f"country,text\n{written},Bow.")] == cultures


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Ask “mañana?” in São Paulo."),
        ("cp1252", "It’s polite."),
        ("cp1252", "Say très bien."),
        ("cp1252", "Sag Grüß Gott."),
        ("cp1251", "Не здоровайтесь через порог, это считается плохой приметой."),
        ("cp932", "旅行から帰ったら、職場にお土産を持って行きます。名刺は両手で受け取り、会議中はテーブルの上に置く。"),
    ],
)
def test_windows_encodings_are_read_and_reported(read, encoding, text):
    padding = "".join(f"JP,Plain note {n}\n" for n in range(500))
    assert read("n.csv", f'country,text\n{padding}JP,"{text}"\n'.encode(encoding))[-1].text == text
    assert encoding in warned(read) and next(char for char in text if not char.isascii()) in warned(read)


def test_an_encoding_can_be_named(read):
    assert read("n.csv", "country,text\nPL,Cześć".encode("cp1250"), encoding="cp1250")[0].text == "Cześć"


def test_merged_cells_reach_every_row_they_cover(read):
    rows = [["Our notes"], ["Country", "Topic", "Note"], ["Japan", "Daily life", "a"], [None, None, "b"], []]
    notes = read("n.xlsx", workbook({"All": [*rows, ["Peru", None, "c"]]}, merge=["A1:C1", "A3:A5", "B3:B4"]))
    assert [(n.culture, n.topic, n.text) for n in notes] == [
        ("JP", "daily_life", "a"),
        ("JP", "daily_life", "b"),
        ("PE", "", "c"),
    ]


def test_whatever_is_left_out_is_reported(read):
    rows = [["Draft"], ["Country", "Note", "Owner"], ["JP", "a", "HR"], ["JP", "a"], ["Total: 2"]]
    assert len(read("n.xlsx", workbook({"All": rows, "Old": ROWS, "Cover": [["Hello"]]}, hide=["Old"]))) == 1
    for part in ('"Draft" is above', '"Owner" is not', "row 4 repeats", '"Total: 2"', '"Old" is hidden', '"Cover"'):
        assert part in warned(read)
    read("n.csv", "country,text,why\nJP,Bow.,\nJP,Bow, then smile.,\n")
    assert "Row 3 has more cells" in warned(read)


def test_only_what_may_be_missed_is_a_warning(read):
    rows = [["Draft"], ["Text", "Owner", "Remarks"], ["Bow.", "HR", "Ask the agent about this one."], ["Bow."]]
    read("n.xlsx", workbook({"Read me": [["Hello"]], "Japan": rows}))
    [warning] = read.job.warnings.lines()
    assert '"Remarks" is not imported' in warning and len(read.job.notices.lines()) == 4
    read("n.xlsx", workbook({"Japan": rows}), mapping=parse_mapping(["ignore=Remarks"]))
    assert not read.job.warnings.lines()


def test_sheets_can_be_left_out_or_given_a_country(read):
    book = workbook({name: [["Note"], [name]] for name in ("Japan", "Gulf desk", "Internal")})
    notes = read("n.xlsx", book, skipped=["internal"], sections={"Gulf desk": "UAE; Qatar"})
    assert pairs(notes) == [("JP", "Japan"), ("AE", "Gulf desk"), ("QA", "Gulf desk")]
    with pytest.raises(NotesError, match='--skip names "Intrenal"'):
        read("n.xlsx", book, skipped=["Intrenal"], country="Peru")


def test_the_default_country_yields_to_a_named_one(read):
    sheets = {"HR": [["Note"], ["a"]], "Peru": [["Note", "Country"], ["b"], ["c", "Chile"]]}
    assert pairs(read("n.xlsx", workbook(sheets), country="Japan")) == [("JP", "a"), ("PE", "b"), ("CL", "c")]


@pytest.mark.parametrize("options", [["country=Wo", "text=Was"], ["wo=country,WAS=text"]])
def test_a_mapping_names_other_headings(read, options):
    assert pairs(read("n.csv", "Wo;Was;Note\nJP;Bow.;x", mapping=parse_mapping(options))) == [("JP", "Bow.")]


@pytest.mark.parametrize("options", [["text"], ["a=b"], ["why=a", "why=b"], ["text=a", "why=a"]])
def test_a_bad_mapping_is_refused(options):
    with pytest.raises(NotesError, match="--map"):
        parse_mapping(options)


def test_markdown_keeps_what_an_item_depends_on(read):
    text = (
        "---\ncountry: Peru\n---\nGreet [all](x).\n# India\n## Hinduism\nNever give:\n- leather\n  - even belts\n"
        "## Don't\n1. Point ~~feet~~\nsoles.\n\n```\ncode\n```\n# 2. Japan: gifts\nWrap it.\n"
    )
    assert [(n.culture, n.topic, n.text) for n in read("n.md", text)] == [
        ("PE", "", "Greet all."),
        ("IN", "Hinduism", "Never give: leather even belts"),
        ("IN", "Don't", "Don't: Point soles."),
        ("JP", "", "Wrap it."),
    ]
    assert "Line 14: code" in warned(read)


def test_a_prohibition_keeps_its_meaning_in_a_table_or_under_a_subheading(read):
    rows = "country,topic,note\nJapan,Don't,Tip the waiter\nJapan,Dos and don'ts,Bow\n"
    assert [note.text for note in read("n.csv", rows)] == ["Don't: Tip the waiter", "Bow"]
    assert read("n.md", "# Japan\n## Avoid\n### At table\n- Tipping\n")[0].text == "Avoid: Tipping"


FAULTS = [
    ("n.csv", "country,text\nAtlantis,a\nJP,\n,c\nN/A,d", r'(?s)Row 2: "Atlantis".*3: .*no text.*4: .*no country.*N/A'),
    ("n.csv", 'country,text\nJP,"a\nb"\nJP,"open\nJP,c', r"Row 3 \(line 4\): a quote"),
    ("n.csv", "country,text\nJP,Bow, then smile.", 'Row 2: "then smile." is beyond the last heading'),
    ("n.csv", "Wo,Was\nJP,Bow", '"Wo", "Was".*text=HEADING in --map'),
    ("n.csv", "country,Notes,Description\nJP,a,b", '"Notes" and "Description" could each be the text'),
    ("n.csv", "country,text,Text\nJP,a,b", "occurs twice"),
    ("n.csv", "country,text\n", "no notes"),
    ("n.csv", "country,text\nJP,é\nJP,à\n".encode() + b"JP,\xe9", "Line 4 holds .* not utf-8"),
    ("n.csv", "country,text\nJP," + "a" * 10_001, "Row 2: the text is longer than 10,000"),
    ("n.csv", "country,text\n" + "?,a\n" * 30, "and 10 more"),
    ("n.xlsx", workbook({"Asia": [["Note"], ["a"]]}), 'Sheet "Asia", row 2: .*no country'),
    ("n.xlsx", workbook({"A": ROWS, "Peru": [["Greet."]]}), 'Sheet "Peru", row 1: no heading'),
    ("n.xlsx", workbook({"Peru": [["Note"], ["=B1"], ["#REF!"]]}), "(?s)row 2: .*no saved result.*row 3: .*#REF!"),
    ("n.xlsx", workbook({"Peru": [["Country", "Note"], ["=C1", "a"]]}), "row 2: the country .*no saved result"),
    ("n.xlsx", workbook({"A": ROWS})[:-200], "damaged"),
    ("n.xls", b"\xd0\xcf\x11\xe0", "Save it as .xlsx"),
    ("n.pdf", "%PDF", "damaged, or is no PDF"),
    ("n.docx", workbook({"A": ROWS}), "is no Word document"),
    ("n.doc", "", "Save it as .docx"),
    ("n.md", "**Japan**\n\nBow.\n\n**Brazill**\n\nHug.", "Line 7: .*Is it Brazil?"),
    ("n.jsonl", '{"country": "JP", "text": "a"}\n{"text": \n7', "(?s)Line 2: not valid JSON.*Line 3"),
    ("n.jsonl", '{"country": "JP", "text": "a", "text": "b"}', "occurs twice"),
    ("n.jsonl", '{"country": "JP", "text": {"a": "b"}}', '"text" should be a text'),
    ("n.jsonl", '{"country": "JP", "text": "\\ud800"}', "damaged character"),
    ("n.jsonl", "[" * 100_000, "nested too deeply"),
    ("n.yaml", "- country: JP\n  text: Gifts: wrap them", "Line 2: not valid YAML"),
    ("n.yaml", "- {country: JP, text: Bow, then smile}", "Line 1: a comma splits"),
    ("n.yaml", "Japan:\n- a\nAtlantis:\n- b", 'Line 4: "Atlantis"'),
    ("n.yaml", "Japan: &a [x]\nPeru: *a", r"Line 2: \*a"),
    ("n.yaml", "format: 2\nculture: JP\nnotes: [a]", "Upgrade"),
    ("n.yaml", "[" * 1000, "nested more than"),
    ("n.md", "# Japan\n- a\n# Atlantis\n- b", 'Line 4: .*"Atlantis" is not one'),
]


@pytest.mark.parametrize(("name", "content", "message"), FAULTS, ids=[message for *_, message in FAULTS])
def test_a_fault_names_its_place_and_cause(read, name, content, message):
    with pytest.raises(NotesError, match=message):
        read(name, content)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"country": "Oz land"}, "--country"), ({"encoding": "hex"}, "no encoding"), ({"mapping": {"X": "why"}}, '"X"')],
)
def test_a_wrong_option_is_refused(read, options, message):
    with pytest.raises(NotesError, match=message):
        read("n.csv", delimited(ROWS), **options)


def test_a_misspelt_country_key_is_not_taken_for_a_topic(read):
    with pytest.raises(NotesError, match="Jpaan"):
        read("n.yaml", "Peru: Greet all.\nJpaan: Bow.")


@pytest.mark.parametrize(
    ("limit", "name"),
    [
        ("NOTES", "plain.csv"),
        ("LINE_CHARS", "plain.csv"),
        ("WHOLE_FILE_BYTES", "table.md"),
        ("WORKBOOK_BYTES", "one.xlsx"),
    ],
)
def test_limits_are_enforced(read, monkeypatch, limit, name):
    monkeypatch.setattr(sizes, limit, 2)
    with pytest.raises(NotesError, match="may hold|longer than"):
        read(name, SAME_NOTES[name])


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path, message in ((tmp_path / "gone.csv", "cannot be read"), (tmp_path, "not a plain file")):
        with pytest.raises(NotesError, match=message):
            list(read_notes(Job(path, "firm")))


@pytest.mark.parametrize("name", ["n.csv", "n.jsonl", "n.yaml"])
def test_notes_stream(tmp_path, name):
    rows = [{"country": "JP", "text": f"Note {n} " * 20} for n in range(1000)]
    content = {
        "n.csv": delimited([rows[0], *(row.values() for row in rows)]),
        "n.jsonl": "\n".join(map(json.dumps, rows)),
        "n.yaml": "".join(f"- {json.dumps(row)}\n" for row in rows),
    }
    (tmp_path / name).write_bytes(content[name].encode())
    shares = [0]
    notes = read_notes(Job(tmp_path / name, "firm", progress=shares.append))
    next(notes)
    assert shares == [0]
    assert len(list(notes)) == 999
    assert shares == sorted(shares) and 0 < shares[1] < shares[-1] == 1


@quick
@given(st.lists(st.text("ab,;|\t\n\"' :#-{é茶ع", max_size=20).map(lambda text: f"x{text}"), min_size=1, max_size=4))
def test_written_texts_come_back(read, texts):
    rows = [["country", "text"], *(["NA", text] for text in texts)]
    objects = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    expected = list(dict.fromkeys(("NA", " ".join(text.split())) for text in texts))
    for name, content in [
        *(("n.csv", delimited(rows, separator)) for separator in ",;\t"),
        ("n.jsonl", "\n".join(map(json.dumps, objects))),
        ("n.yaml", yaml.safe_dump(objects, allow_unicode=True)),
        ("n.xlsx", workbook({"Data": rows})),
    ]:
        assert pairs(read(name, content)) == expected


@pytest.mark.parametrize("name", ["plain.csv", "unicode.txt", "lines.jsonl", "keyed.yml", "headings.md", "one.xlsx"])
@quick
@given(
    share=st.floats(0, 1),
    cut=st.integers(0, 9),
    noise=st.binary(max_size=6) | st.text('"[]{}:,#&*|-\n').map(str.encode),
)
def test_damage_gives_notes_or_a_message(read, name, share, cut, noise):
    content = SAME_NOTES[name].encode() if isinstance(SAME_NOTES[name], str) else SAME_NOTES[name]
    at = int(share * len(content))
    with suppress(NotesError):
        assert read(name, content[:at] + noise + content[at + cut :])
