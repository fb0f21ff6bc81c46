"""What each release stored still opens, and holds what its expected.json says."""

import json
import shutil
from dataclasses import astuple, replace
from pathlib import Path

import pytest

from assistant.feedback.export import Selection, export
from assistant.feedback.records import Status, visitor_id
from assistant.feedback.store import FeedbackStore
from knowledge.chains.extraction import Practice
from knowledge.chains.store import ChainStore, ReviewStatus
from knowledge.countries import require_country
from knowledge.notes import Note, Rank
from knowledge.own.store import OwnNotes
from knowledge.survey.store import SurveyStore

RELEASES = sorted((Path(__file__).parents[1] / "released").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def expected(request, home):
    """The release's files are copied into the data folder, since opening one may upgrade it."""
    shutil.copytree(request.param, home)
    contents = json.loads((home / "expected.json").read_bytes())
    assert contents["commit"] == request.param.name
    return contents


@pytest.fixture
def store(expected, home):
    return FeedbackStore(home / "feedback.db")


def test_own_notes_are_kept(expected, home):
    own = OwnNotes(home / "notes.db")
    assert [(source.name, source.notes) for source in own.sources()] == [(expected["source"], len(expected["notes"]))]
    for row in expected["notes"]:
        [note] = own.notes(require_country(row["Country"]))
        assert note.source == expected["source"]
        assert note.topic.casefold() == row["Topic"].casefold()
        assert note.text == row["Text"]
        assert note.why == row["Why"]


def test_own_notes_are_kept_through_the_first_write(expected, home):
    own = OwnNotes(home / "notes.db")
    before = [note for culture in own.counts() for note in own.notes(culture)]
    added = Note("new", "AQ", "Share the radio.", source="new", rank=Rank.OWN, asked="Who has the radio?")
    own.replace("new", [added])
    assert [note for culture in own.counts() for note in own.notes(culture)] == [added, *before]


def test_extracted_chains_and_their_decisions_are_kept(expected, home):
    wanted = expected["chains"]
    chains = ChainStore(home / "chains.db")
    entries = chains.entries(ReviewStatus.APPROVED) + chains.entries(ReviewStatus.HELD)
    chains.propose(Practice(*wanted["practice"]), [(entry.assertion, True) for entry in entries])
    for status in (ReviewStatus.APPROVED, ReviewStatus.HELD):
        assert {entry.id: list(entry.assertion) for entry in chains.entries(status)} == wanted[status]
    assert chains.remembered(wanted["question"], lambda: "asked again") == wanted["answer"]


def test_survey_respondents_are_kept(expected, home):
    wanted = expected["survey"]
    survey = SurveyStore(home / "survey.db")
    [kept] = survey.respondents("TV")
    assert json.loads(json.dumps(astuple(kept))) == wanted["respondent"]
    version = survey.version()
    survey.replace("new.csv", [replace(kept, id="new", country="NR")])
    assert survey.sources() == {wanted["source"]: 1, "new.csv": 1}
    assert list(survey.respondents("TV")) == [kept] and survey.version() != version


def test_votes_are_kept(expected, store):
    assert len(store.votes()) == len(expected["votes"])
    for vote in expected["votes"]:
        [stored] = store.votes(answer_id=vote["id"].removeprefix("chatcmpl-"))
        assert stored["message"] == vote["message"]
        assert stored["reply"] == vote["reply"]
        assert stored["rating"] == vote["rating"]
        assert stored["better_answer"] == vote.get("better_answer", "")
        assert stored["reasons"] == ",".join(vote.get("reasons", []))
        assert stored["from_culture"] == vote.get("from_culture", False)
        assert (stored["review"] == Status.HELD) == vote["held"]


def test_each_deletion_code_deletes_its_own_vote(expected, store):
    left = {vote["id"].removeprefix("chatcmpl-") for vote in expected["votes"]}
    for vote in expected["votes"]:
        assert store.delete(visitor_id(vote["deletion_code"])) == 1
        left.remove(vote["id"].removeprefix("chatcmpl-"))
        assert {stored["answer_id"] for stored in store.votes()} == left


@pytest.mark.parametrize("method", ["dpo", "kto"])
def test_exports_have_the_same_rows(expected, store, method, tmp_path):
    report = export(store, tmp_path / method, Selection(method))
    wanted = expected["export"][method]
    assert sum(report["rows"].values()) == wanted["rows"]
    for split in ("train", "test"):
        lines = (tmp_path / method / f"{split}.jsonl").read_text("utf-8").splitlines()
        assert [json.loads(line) for line in lines] == wanted[split]
