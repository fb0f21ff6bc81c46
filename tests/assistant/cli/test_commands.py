import json
import os
import socket
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import assembly
from assistant.cli import main
from assistant.formats.rows import parse_row
from assistant.settings import load_settings
from tests.fakes import scripted


@pytest.fixture
def adab(capfd):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code, *capfd.readouterr()

    return run


@pytest.fixture
def rows(adab, tmp_path):
    def run(command, *given):
        path = tmp_path / "rows.jsonl"
        path.write_text("\n".join(row if isinstance(row, str) else json.dumps(row) for row in given))
        code, out, _ = adab(*command.split(), "--jsonl", path)
        return code, [json.loads(line) for line in out.splitlines()]

    return run


def test_help_imports_nothing_heavy():
    run = subprocess.run([sys.executable, "-X", "importtime", "app.py", "--help"], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "--port" in run.stdout and "typer" in imported
    assert not imported & {"torch", "gradio", "transformers", "chromadb", "guardrails", "langchain_core", "numpy"}


def test_output_is_utf8_whatever_the_locale(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    (path := tmp_path / "notes.csv").write_text("Country,Note\nJapan,Bring お土産 back for the team.\n", "utf-8")
    command = [sys.executable, "-c", "from assistant.cli import main; main()", "knowledge", "import", "--dry-run", path]
    assert "お土産" in subprocess.run(command, capture_output=True).stdout.decode()


def test_bad_rows_spoil_only_themselves(rows):
    good = {"id": 1, "turns": ["I'm moving to Japan", "do I bow?"], "other": 0}
    code, results = rows("detect", good, "{oops", {"id": "b", "turns": "text"}, {"id": "c", "turns": [""]}, good)
    assert code == 1 and [result["id"] for result in results] == [1, None, "b", "c", 1]
    assert results[0] == results[4] == {"id": 1, "countries": ["JP"], "language": "en"}
    assert "Line 2" in results[1]["error"] and "list" in results[2]["error"] and "empty" in results[3]["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(adab, tmp_path, encoding):
    (tmp_path / "rows").write_text('{"id": 1, "turns": ["Voy a México"]}\r\n\r\n', encoding, newline="")
    code, out, _ = adab("detect", "--jsonl", tmp_path / "rows")
    assert code == 0 and json.loads(out)["countries"] == ["MX"]


json_values = st.recursive(
    st.none() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["id", "turns"]), inner),
)


@given(st.text() | json_values.map(json.dumps))
def test_any_line_is_a_row_or_an_error(line):
    row = parse_row(line, 7, 100)
    assert bool(row.turns) != ("Line 7" in row.error)


def test_ask(rows, adab, monkeypatch):
    monkeypatch.setattr(assembly, "load_assistant", lambda *_: scripted("Use both hands [1]."))
    code, [result] = rows("ask", {"id": 1, "turns": ["we don't confront parents in Japan", "what gift?"]})
    assert (code, result["reply"], result["countries"], result["danger"]) == (0, "Use both hands [1].", ["JP"], False)
    assert result["constraints"][0]["kind"] == "confront_parents" and result["sources"][0]["id"] == "jp-test"
    assert result["guard"]["outcome"] == "passed" and result["timings"]["total"] >= 0
    assert adab("ask", "a gift in Japan?")[1].startswith("Use both hands [1].")


def test_check_and_search_with_the_real_models(rows, checks, retriever, monkeypatch):
    monkeypatch.setattr(assembly, "load_checks", lambda *_: checks)
    monkeypatch.setattr(assembly, "load_retriever", lambda *_: retriever)
    turns = ["I don't drink alcohol. What goes with fish?"]
    replies = ["Pour yourself a glass of white wine.", "Sparkling water with lemon suits it.", "Add lemon [7].", 5]
    _, results = rows("check", {"turns": turns}, *({"turns": turns, "reply": reply} for reply in replies))
    assert [result.get("verdict") for result in results] == [None, "violates_constraint", "pass", "ungrounded", None]
    assert results[0]["constraints"][0]["kind"] == "no_alcohol" and "error" in results[4]
    _, [result] = rows("knowledge search", {"id": 1, "turns": ["How do I hand over a business card in Tokyo?"]})
    assert result["countries"] == ["JP"] and set(result["notes"][0]) == {"id", "country", "text", "source", "score"}


def test_faults_have_no_traceback(adab, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        code, _, err = adab("serve", "--port", busy.getsockname()[1])
    assert code == 1 and "is busy" in err
    assert "empty" in adab("ask", " ")[2] and "Cannot read" in adab("ask", "--jsonl", "missing.jsonl")[2]
    monkeypatch.setenv("ADAB_PORT", "many")
    assert "ADAB_PORT" in adab("serve")[2]


def test_a_failed_download_says_so(tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        env = {**os.environ, "HF_ENDPOINT": f"http://127.0.0.1:{unused.getsockname()[1]}", "HF_HOME": str(tmp_path)}
        code = "from assistant.models import downloads; downloads.fetch('a/b', print)"
        run = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert "AdabError: Could not download 'a/b'" in run.stderr


def test_flags_then_variables_then_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "adab.toml").write_text('port = 1\nhost = "file"\nrewrites = 1', "utf-8-sig")
    monkeypatch.setenv("ADAB_PORT", "2")
    monkeypatch.setenv("ADAB_HOST", "variable")
    settings = load_settings(port=3, host=None)
    assert (settings.port, settings.host, settings.rewrites) == (3, "variable", 1)
