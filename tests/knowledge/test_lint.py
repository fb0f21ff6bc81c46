import json

import pytest
import yaml

from knowledge.lint import CHAINS_FOLDER, lint
from knowledge.notes import ESSENTIALS, SHIPPED_FOLDER, TOPICS, essentials, is_country, shipped_cultures


def good_file(culture):
    topics = [*TOPICS, *["hard_situations"] * 7, *["food"] * 33]
    notes = [
        {
            "id": f"{culture.lower()}-{n}",
            "topic": topic,
            "text": " ".join(f"{culture}{n}w{w}" for w in range(30)),
            "why": "So.",
        }
        for n, topic in enumerate(topics)
    ]
    for note, essential in zip(notes[1:], ESSENTIALS, strict=False):
        note["essentials"] = [essential]
    return {"format": 1, "culture": culture, "notes": notes}


def rules(folder, **files):
    for name, content in files.items():
        (folder / f"{name}.yaml").write_text(content if isinstance(content, str) else yaml.safe_dump(content))
    return [finding.rule for finding in lint(folder)]


def test_the_shipped_notes_pass():
    assert [str(finding) for finding in lint()] == []


def test_good_files_pass_and_a_tradition_needs_no_quota(tmp_path):
    islam = good_file("islam")
    del islam["notes"][1:]
    assert rules(tmp_path, JP=good_file("JP"), islam=islam) == []


@pytest.mark.parametrize(
    ("position", "change", "rule"),
    [
        (-1, {"extra": "x"}, "schema"),
        (-1, {"why": ""}, "schema"),
        (-1, {"text": 7}, "schema"),
        (-1, {"topic": "sport"}, "topic"),
        (-1, {"id": "kr-tea"}, "id"),
        (-1, {"id": "jp-Tea time"}, "id"),
        (-1, {"id": "jp-0"}, "unique-id"),
        (-1, {"text": "Bow."}, "length"),
        (-1, {"text": "word " * 100}, "length"),
        (-1, {"text": good_file("JP")["notes"][0]["text"] + " too"}, "near-duplicate"),
        (-1, {"peoples": "ainu"}, "schema"),
        (-1, {"peoples": ["yoruba"]}, "peoples"),
        (-1, {"essentials": ["queueing"]}, "essentials"),
        (-1, {"essentials": ["tipping"]}, "essentials"),
        (1, {"peoples": ["ainu"]}, "essentials"),
        (0, {"topic": "food"}, "coverage"),
        (len(TOPICS), {"topic": "food"}, "hard-situations"),
    ],
)
def test_a_bad_note_fails(tmp_path, position, change, rule):
    content = good_file("JP")
    content["notes"][position] |= change
    assert rules(tmp_path, JP=content) == [rule]


def test_an_unanswered_essential_fails(tmp_path):
    content = good_file("JP")
    del content["notes"][1]["essentials"]
    assert rules(tmp_path, JP=content) == ["essentials"]


@pytest.mark.parametrize(
    ("marking", "rule"),
    [("", "essentials"), ("essentials: [funeral]\n  peoples: [zulu]", "peoples"), ("colour: red", "chains")],
)
def test_a_country_needs_its_four_chains(tmp_path, marking, rule):
    (tmp_path / "JP.yaml").write_text(yaml.safe_dump(good_file("JP")))
    chains = tmp_path / "chains"
    assert [finding.rule for finding in lint(tmp_path, chains)] == ["chains"]
    chains.mkdir()
    shipped = (CHAINS_FOLDER / "JP.yaml").read_text("utf-8")
    (chains / "JP.yaml").write_text(shipped.replace("essentials: [funeral]", marking), "utf-8")
    assert [finding.rule for finding in lint(tmp_path, chains)] == [rule]


def test_a_hundred_countries_give_their_essentials_in_order():
    assert sum(map(is_country, shipped_cultures())) >= 100
    assert [note.id for note in essentials("AO")] == [f"ao-{name}" for name in ESSENTIALS]
    assert [note.id for note in essentials("IN")].count("in-bill-tipping") == 1
    assert essentials("islam") == ()


def test_too_few_notes_fail(tmp_path):
    content = good_file("JP")
    content["notes"].pop()
    assert rules(tmp_path, JP=content) == ["count"]


@pytest.mark.parametrize(
    "files",
    [
        {"JP": "notes: ["},
        {"JP": ""},
        {"JP": good_file("KR")},
        {"ZZ": good_file("ZZ")},
        {"JP": good_file("JP") | {"format": 2}},
        {"JP": good_file("JP") | {"notes": [{"id": "jp-a"}]}},
        {"JP": yaml.safe_dump(good_file("JP")).replace("- id: jp-17\n", "  id: jp-17\n")},
    ],
)
def test_a_bad_file_fails(tmp_path, files):
    assert rules(tmp_path, **files) == ["schema"]


def test_a_template_with_the_country_swapped_fails(tmp_path):
    template = "Guests in {} take off their shoes at the door, and a {} host then offers them slippers and tea."
    japan = good_file("JP")
    korea = good_file("KR")
    japan["notes"][0]["text"] = template.format("Japan", "Japanese")
    korea["notes"][0]["text"] = template.format("South Korea", "Korean")
    assert rules(tmp_path, JP=japan, KR=korea) == ["near-duplicate"]


def test_the_playbooks_are_well_formed():
    files = (SHIPPED_FOLDER.parent / "playbooks").glob("*.jsonl")
    playbooks = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    assert len({(book.get("limit") or book["setting"], book["problem"]) for book in playbooks}) >= 3000
    assert all(4 <= len(set(book["options"])) <= 6 and len(book["asked"]) >= 2 for book in playbooks)
