"""A program written from a release's docs still runs, or the changelog gives its upgrade step."""

import json
from importlib import import_module
from pathlib import Path

import pytest
import yaml

from assistant.cli.evaluate import SUITES
from assistant.settings import Settings
from assistant.web.chat.options import read_options
from guards.catalogue import LimitKind
from knowledge.detection import detect
from tests.docs.manual import ROOT, text, unknown_in
from tests.web import KEY, ask

MESSAGE = "In my family we don't confront. What gift should I take to Japan?"


@pytest.fixture(params=sorted(ROOT.glob("tests/released/*/interface.yaml")), ids=lambda path: path.parent.name)
def released(request):
    return yaml.safe_load(request.param.read_bytes())


def missing(fields, value):
    """The dotted paths that a JSON value lacks. A list stands for its first item."""

    def has(value, keys):
        if not keys:
            return True
        if isinstance(value, list):
            return bool(value) and has(value[0], keys)
        return keys[0] in value and has(value[keys[0]], keys[1:])

    return [field for field in fields if not has(value, field.split("."))]


def test_what_changed_has_its_upgrade_step(released):
    assert [name for name, step in released["changed"].items() if step not in text("CHANGELOG.md")] == []


def test_commands(released):
    assert {name for line in released["commands"] for name in unknown_in(line)} <= set(released["changed"])
    assert set(released["suites"]) <= set(SUITES)


def test_settings(released):
    assert set(released["settings"]) <= set(Settings.model_fields)
    assert [Settings(engine=engine).engine for engine in released["engines"]] == released["engines"]
    assert set(released["kind_of_limit"]) <= set(LimitKind.model_fields)


def test_python_names(released):
    for name, members in released["python"].items():
        module = import_module(name)
        assert [member for member in members if not hasattr(module, member)] == []
    found = detect(["I'm from Ghana, living in Canada", "what do I bring to a funeral?"])
    assert missing(released["detection"], vars(found)) == []
    assert set(found.countries) == {"GH", "CA"} and found.location == "CA"


@pytest.mark.parametrize("command", ["ask", "detect", "check", "knowledge search", "eval guard"])
def test_the_json_of_a_command(released, adab, command):
    row = {"id": 1, "turns": [MESSAGE], "reply": "Set boundaries.", "verdict": "violates_constraint"}
    Path("rows").write_text(json.dumps(row))
    if command == "ask":  # an answer to someone with a limit may do without notes
        Path("rows").write_text(json.dumps({"id": 1, "turns": [MESSAGE, "Which gift wrap is usual in Japan? {fact}"]}))
    printed = adab(*command.split(), "--json" if command.startswith("eval") else "--jsonl", "rows")
    assert missing(released["json"][command], json.loads(printed)) == []


def test_routes_and_widget_options(released, site, fake):
    web = site(fake, api_key=KEY, admin_password="correct horse")
    client = web.api()
    assert [path for path in released["pages"] if client.get(path, follow_redirects=True).status_code == 404] == []
    assert [client.post(path, json={}).status_code for path in released["posts"]] == [400] * len(released["posts"])
    answer = ask(client, MESSAGE, user="someone", temperature=0.2, seed=1, max_tokens=50, stop=["x"]).json()
    assert missing(released["json"]["completion"], answer) == []
    details = {"reasons": released["reasons"], "better_answer": "Take tea.", "from_culture": True}
    vote = client.post("/v1/feedback", json={"id": answer["id"], "rating": None, **details}).json()
    assert missing(released["json"]["vote"], vote) == []
    profile = web.service.profile()
    unset = read_options({}, "", profile)
    assert [
        name for name, value in released["widget"].items() if read_options({name: value}, "", profile) == unset
    ] == []
