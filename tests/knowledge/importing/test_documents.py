"""Word files and PDFs. The files were written for these tests and saved by LibreOffice."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from knowledge.errors import NotesError
from knowledge.importing import Job, read_notes, sizes

FILES = Path(__file__).parent / "files"
HANDBOOK = [
    (
        "JP",
        "Housing",
        "Landlords usually ask for reikin, a non-refundable thank-you payment of one or two months’ rent, on top of "
        "the deposit. Most leases also need a guarantor company, which our Tokyo desk arranges.",
    ),
    ("JP", "Housing", "Register your address at the ward office within 14 days."),
    ("JP", "Dining", "Say itadakimasu before eating."),
    ("JP", "Dining", "Pour for others first."),
    ("JP", "Dining", "Don't: Tip the waiter or the taxi driver."),
    (
        "JP",
        "Dining",
        "Don't: Stand chopsticks upright in a bowl of rice, which recalls the offering that is made at a funeral and "
        "upsets most hosts.",
    ),
    ("DE", "Neighbours", "Keep Sundays quiet, and introduce yourself in the first week."),
    ("DE", "Neighbours", "Don't: Mow the lawn on a Sunday."),
    ("DE", "work", "Arrive five minutes early."),
    ("DE", "work", "Don't: Use first names unasked."),
    ("DE", "", "Never give: Red roses to a host"),
    ("DE", "", "Never give: Knives"),
    ("BR", "", "A CPF number costs 7 reais at the post office."),
    ("BR", "", "Lunch is the main meal."),
]


def read(path, **options):
    return [(note.culture, note.topic, note.text) for note in read_notes(Job(path, "firm", **options))]


@pytest.mark.parametrize("name", ["handbook.docx", "handbook-bold.docx", "handbook.pdf"])
def test_a_handbook_keeps_its_meaning_and_drops_comments_running_heads_and_struck_or_hidden_text(name):
    assert read(FILES / name) == HANDBOOK


@pytest.mark.parametrize("name", ["tables.docx", "tables.pdf"])
def test_tracked_changes_lists_in_cells_and_a_table_over_two_pages(name):
    notes = read(FILES / name)
    assert notes[0] == ("JP", "Housing", "A seal costs 4,000 yen.")
    assert 60 < len(notes[1][2].split()) < 120, "a long paragraph is split"
    assert [text for _, _, text in notes[4:8]] == [
        "Never be late.",
        "Don't: Tip the driver.",
        "Please avoid the following: Eating while you walk",
        "Please avoid the following: Blowing your nose",
    ]
    rule = "Meeting rule {} says that you should arrive early and wait to be shown to a seat by your host."
    assert notes[8:] == [("JP", "Meetings", rule.format(number)) for number in range(24)]


def test_a_pdf_in_two_columns_is_read_down_each():
    texts = [text for _, _, text in read(FILES / "two-columns.pdf")]
    assert [text.partition(" person")[0] for text in texts] == ["Bow to"] * 9 + ["Don't: Tip"] * 9
    assert all(text.endswith("in summer. Also in winter.") for text in texts)


def test_a_pdf_that_cannot_be_read_with_its_meaning_is_refused(tmp_path, monkeypatch):
    with pytest.raises(NotesError, match="Page 1: .* columns with no lines between them"):
        read(FILES / "unruled-table.pdf")
    Image.new("RGB", (20, 20)).save(tmp_path / "scan.pdf")
    with pytest.raises(NotesError, match="may be a scan"):
        read(tmp_path / "scan.pdf")
    monkeypatch.setattr(sizes, "PDF_PAGES", 1)
    with pytest.raises(NotesError, match="may hold 1 pages"):
        read(FILES / "handbook.pdf")


def test_a_section_can_be_left_out():
    assert read(FILES / "handbook.docx", skipped=["Germany", "Dining"]) == HANDBOOK[:2] + HANDBOOK[-2:]


@pytest.mark.parametrize(
    ("markdown", "texts"),
    [
        ("Things never to do\n- Tip", ["Things never to do: Tip"]),
        ("- ✓ Bow\n- ✗ Tip", ["✓ Bow", "Don't: Tip"]),
        ("**Don't**\n\n**Dining**\n- Tip\n\n**Do**\n- Bow", ["Don't: Tip", "Bow"]),
        ("**Dining**\n\n**Don't**\n- Tip\n\n**Trains**\n- Queue", ["Don't: Tip", "Queue"]),
        ("|Gifts|Wrap them well.|\n|-|-|\n|Avoid|Giving four.|", ["Wrap them well.", "Avoid: Giving four."]),
    ],
)
def test_other_ways_of_writing_a_prohibition(tmp_path, markdown, texts):
    (tmp_path / "n.md").write_text(f"# Japan\n\n{markdown}", encoding="utf-8")
    assert [text for _, _, text in read(tmp_path / "n.md")] == texts


@pytest.mark.parametrize("name", ["handbook.docx", "unruled-table.pdf"])
@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(share=st.floats(0, 1), cut=st.integers(0, 9), noise=st.binary(max_size=6))
def test_damage_gives_notes_or_a_message(tmp_path, name, share, cut, noise):
    content = (FILES / name).read_bytes()
    at = int(share * len(content))
    (tmp_path / name).write_bytes(content[:at] + noise + content[at + cut :])
    with suppress(NotesError):
        assert read(tmp_path / name)
