"""The manual's examples run as they are written, with scripted models."""

import html
import json
import re
import shlex
import shutil
import subprocess
import zipfile
from dataclasses import replace
from pathlib import Path

import httpx
import pytest

from assistant import assembly
from assistant.settings import load_settings
from tests.docs.manual import blocks, pages_with
from tests.fakes import scripted

RUN_ELSEWHERE = ("adab knowledge extract", "adab feedback refit")
"""These need more than a scripted reply, and have tests of their own. test_names.py checks their flags."""


def commands(page):
    lines = [line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("adab ")]
    return [shlex.split(line, comments=True)[1:] for line in lines if not line.startswith(RUN_ELSEWHERE)]


def fits(shown, actual):
    """Whether a shortened example is true of a value. An ellipsis stands for any text."""
    if isinstance(shown, dict):
        return all(key in actual and fits(value, actual[key]) for key, value in shown.items())
    if isinstance(shown, list):
        return len(shown) == len(actual) and all(map(fits, shown, actual))
    if isinstance(shown, str) and shown.endswith("…"):
        return actual.startswith(shown[:-1])
    return shown == actual


def test_python_for_the_api(served, capsys):
    client, library = blocks("api.md", "python")
    exec(served(client), {})
    assert re.fullmatch(r"Offer it with both hands\. .*jp-test.* passed\n", capsys.readouterr().out)
    exec(library, {})
    printed = capsys.readouterr().out.splitlines()
    assert printed[0] == "Offer it with both hands. ('JP',) ['jp-test']" and len(printed) > 2


def test_python_for_detection():
    [example] = blocks("detection.md", "python")
    assert "assert found" in example
    exec(example, {})


def test_python_for_the_retriever(retriever, monkeypatch, capsys):
    monkeypatch.setattr(assembly, "load_assistant", lambda *_: replace(scripted(), retriever=retriever))
    [example] = blocks("notes.md", "python")
    exec(example, {})
    assert re.match(r"jp-\S+ [01]\.\d+ .*card", capsys.readouterr().out)


def test_curl_and_its_response(served):
    def run(example):
        return json.loads(subprocess.check_output(["sh", "-c", served(example)], stderr=subprocess.DEVNULL))

    ask, vote, delete = blocks("api.md", "sh")
    [shown] = blocks("api.md", "json")
    answer = run(ask)
    assert fits(json.loads(shown), answer)
    code = run(vote.replace("chatcmpl-…", answer["id"]))["deletion_code"]
    assert run(delete.replace("…", code)) == {"deleted": 1}


def test_the_widgets_addresses(served):
    [example] = blocks("deployment.md", "html")
    script, frame = (httpx.get(html.unescape(url)) for url in re.findall(r'src="(.*?)"', served(example)))
    assert "javascript" in script.headers["content-type"] and "Ask us" in frame.text


@pytest.mark.parametrize("page", pages_with("console"))
def test_a_session_prints_what_is_shown(page, adab):
    for line, shown in re.findall(r"(?m)^\$ adab (.*)\n((?:[^$].*\n)*)", "".join(blocks(page, "console"))):
        words = shlex.split(line)
        if "<<<" in words:
            Path("rows").write_text(words[-1])
            words = ["rows" if word == "-" else word for word in words[:-2]]
        assert adab(*words) == shown


def test_the_settings_file(adab):
    [example] = blocks("settings.md", "toml")
    Path("adab.toml").write_text(example)
    assert (load_settings().port, load_settings().allowed_origins) == (8000, ("https://example.com",))


def test_own_notes(adab):
    adab("knowledge", "sample", "--out", "handbook.xlsx")
    shutil.copy("handbook.xlsx", "march.xlsx")
    for words in commands("own-notes.md"):
        adab(*words)
    assert "Kept for an undo: Handbook" in adab("knowledge", "sources")
    playbooks, notes = blocks("own-notes.md", "yaml")
    Path("playbooks.yaml").write_text(playbooks)
    Path("notes.yaml").write_text(notes)
    adab("playbooks", "import", "playbooks.yaml")
    adab("knowledge", "import", "notes.yaml", "--add")
    assert "Toasts at a client dinner" in adab("playbooks", "list", "--source", "playbooks.yaml")
    assert "before 15:00" in adab("knowledge", "list", "--source", "notes.yaml", "--country", "Norway")


def test_chains_and_the_survey(adab, monkeypatch):
    monkeypatch.setattr("knowledge.chains.store.shipped_countries", lambda: ["JP"])
    with zipfile.ZipFile("WVS_Cross-National_Wave_7_csv.zip", "w") as archive:
        archive.writestr("wave7.csv", "B_COUNTRY_ALPHA,Q1\nTUV,1\n")
    printed = "".join(adab(*words) for words in commands("chains-and-values.md"))
    assert "Waiting: 0" in printed and "Removed 1 respondents" in printed
    assert "<edge " in Path("chains.graphml").read_text("utf-8")


def test_an_export_and_its_cases(adab):
    export, *evaluations = commands("feedback.md")
    adab(*export)
    assert {"train.jsonl", "test.jsonl", "report.json"} <= {file.name for file in Path("data").iterdir()}
    case = {"turns": ["Hello"], "danger": False, "kind": "ordinary", "reply": "Hello.", "verdict": "pass"}
    for words in evaluations:
        assert Path(words[-1]).exists()
        Path(words[-1]).write_text(json.dumps(case))  # the export had no votes
        assert re.search("ordinary.flagged|false.alarms", adab(*words))
