"""All that the manual names exists."""

import re

import pytest

from assistant.settings import Settings
from tests.docs.manual import PAGES, ROOT, blocks, prose, text, unknown_in

MANUAL = [page for page in PAGES if page != "CHANGELOG.md"]


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES)
def test_commands_and_their_flags(page):
    inline = re.findall(r"`(adab [^`]*)`", prose(page))
    shown = re.findall(r"\badab [a-z][^#\n]*", "".join(blocks(page, "(?:sh|console)")))
    assert {line: unknown_in(line) for line in inline + shown if unknown_in(line)} == {}


def test_a_command_or_flag_that_does_not_exist_is_noticed():
    assert unknown_in("adab knowledge fly") == ["fly"]
    assert unknown_in("adab eval guard [--limit N] --fast") == ["--fast"]


def test_each_setting_is_described_and_no_other_is_named():
    settings = {f"ADAB_{name.upper()}" for name in Settings.model_fields}
    assert set(re.findall(r"ADAB_[A-Z_]+", text("settings.md"))) == settings
    assert {name for page in MANUAL for name in re.findall(r"ADAB_[A-Z_]+", text(page))} == settings


def test_the_defaults_that_are_numbers():
    rows = re.findall(r"(?m)^\| (`ADAB_.*?) \| ([\d., ]+) \|", text("settings.md"))
    stated = {}
    for names, defaults in rows:
        stated |= zip(re.findall(r"ADAB_(\w+)", names), map(float, defaults.split(",")), strict=True)
    assert len(stated) > 10
    assert stated == {name: Settings.model_fields[name.lower()].default for name in stated}


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = PAGES[page].parent / file if file else PAGES[page]
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("page", MANUAL)
def test_files_and_folders(page):
    paths = re.findall(r"`((?:assistant|guards|knowledge|tests|deploy|docs)/[\w./-]*)`", prose(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []
