"""The survey, with invented respondents: none of the real ones may be shipped."""

import random
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from assistant import assembly
from assistant.chat.turn import Assistant
from assistant.cli import main
from assistant.evaluation import values
from assistant.evaluation.run import Run
from assistant.feedback.records import record
from assistant.settings import Settings
from knowledge.errors import NotesError
from knowledge.importing.job import Job
from knowledge.survey.citation import cite
from knowledge.survey.codebook import questions
from knowledge.survey.reading import _answer, read_respondents
from knowledge.survey.respondent import Demographics, Respondent
from knowledge.survey.stated import stated_profile
from tests.conftest import quiet
from tests.fakes import KeywordChecks, scripted
from tests.web import say

CODES = (
    '"B_COUNTRY_ALPHA","D_INTERVIEW","W_WEIGHT","Q1","Q33","Q164","Q260","Q262","Q289"\n'
    '"NIR",1,0.5,1,-2,10,2,34,1\n"EGY",2,1,4,5,3,1,-1,5\n'
)
WORDS = (
    "\ufeff;B_COUNTRY_ALPHA Code;D_INTERVIEW Id;W_WEIGHT Weight;Q1 Family;Q33 Jobs;Q33_3 Jobs;"
    "Q164 God;Q260 Sex;Q262 Age;Q289 Faith\r\n"
    "0;NIR;1;0,5;Very important;Don´t know;Agree;Very important;Female;34;Catholic (Roman/Greek/etc)\r\n"
    "1;EGY;2;No weighting;Not at all important;Disagree strongly;Agree;3;Male;No answer;Muslim\r\n\r\n"
)


def read(path, text=None):
    if text is not None:
        path.write_text(text, "utf-8", newline="")
    return list(read_respondents(Job(path, path.name)))


def survey(path, people=100):
    rng = random.Random(0)
    codes = list(questions())[:30]
    rows = [
        f"EGY,{n + 1},{1 + n % 2},{20 + n % 50}," + ",".join(str(rng.randint(1, questions()[c].points)) for c in codes)
        for n in range(people)
    ]
    return read(path, "\n".join(["B_COUNTRY_ALPHA,D_INTERVIEW,Q260,Q262," + ",".join(codes), *rows]))


def test_codes_words_and_a_zip_read_alike(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("folder/wave7.csv", WORDS)
        archive.writestr("__MACOSX/._wave7.csv", "x")
    assert read(tmp_path / "a.csv", CODES) == read(tmp_path / "b.csv", WORDS) == read(tmp_path / "a.zip")
    first, second = read(tmp_path / "a.csv")
    assert (first.country, first.weight, first.profile.summary()) == (
        "GB",
        0.5 * 0.17,
        "Catholic Christian woman aged 30 to 39",
    )
    assert first.values_summary() == "Family in their life: very important. God in their life: important."
    assert second.profile.ages is None and second.answers == {"Q1": 4, "Q33": 5, "Q164": 3}


@pytest.mark.parametrize(
    ("text", "cause"), [("a,b\n1,2", "not World Values"), (CODES[:-9], "Row 3"), (CODES.replace("EGY", "QQQ"), "QQQ")]
)
def test_a_bad_file_names_its_fault_and_changes_nothing(tmp_path, text, cause):
    store = assembly.survey_store(Settings())
    store.replace("a.csv", read(tmp_path / "a.csv", CODES))
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(NotesError, match=cause):
        store.replace("a.csv", read_respondents(Job(tmp_path / "a.csv", "a.csv")))
    assert store.sources() == {"a.csv": 2}


@given(
    st.sampled_from(list(questions().values())),
    st.text(max_size=8) | st.floats().map(str) | st.integers(-9, 99).map(str),
)
def test_any_cell_is_on_the_scale_or_missing(question, cell):
    assert not (answer := _answer(question, cell)) or question.label(answer) and 1 <= answer <= question.points


@pytest.mark.parametrize(
    ("messages", "summary"),
    [
        (["What are attitudes to women working in Egypt?"], "person"),
        (["Do people in Egypt trust Christians?"], "person"),
        (["What do young Muslim women in Egypt think about divorce?"], "Muslim woman aged 16 to 29"),
        (["I'm a 45-year-old man from a village.", "Do people like me value work?"], "man aged 40 to 49 in a village"),
        (
            ["I'm 25. My grandmother is 70 and lives in a village. What might she think?"],
            "woman aged 60 or more in a village",
        ),
        (["I'm dating a Muslim man. What are the views on that?"], "person"),
        (["I have a Muslim son and I live near a city.", "How important is obedience?"], "person"),
        (["What might my sister's boss think?"], "person"),
        (["I'm a primary school teacher and I'm in a Muslim country. Views on faith?"], "person"),
        (["I'm a former Muslim. Views on faith?"], "person"),
        (["I'm not Christian. Views on faith?"], "person"),
    ],
)
def test_only_what_was_said_describes_a_person(messages, summary):
    assert stated_profile(messages).summary() == summary


def test_shares_are_weighted_and_never_of_fewer_than_thirty():
    people = [
        Respondent(
            str(n),
            "EG",
            3 if n < 10 else 1,
            Demographics(gender="female" if n < 29 else "male"),
            {"Q1": 1 if n < 10 else 4},
        )
        for n in range(40)
    ]
    note = cite(questions()["Q1"], people, Demographics(gender="female"), "PRIVATE")
    assert (note.size, note.group, dict(note.shares)["very important"]) == (40, "people in Egypt", 0.5)
    assert "wider group" in note.full_text and "PRIVATE" not in note.full_text + repr(note)
    few = cite(questions()["Q1"], people[:29], Demographics(), "")
    assert not few.shares and "%" not in few.full_text


def test_the_page_charts_the_survey_only_once_imported_and_shows_no_record(site, retriever, tmp_path):
    settings = Settings()
    question = "What do young women in Egypt think about divorce?"
    library = replace(assembly.load_retriever(settings, quiet), notes=retriever.notes)
    assistant = Assistant(settings, scripted("Views differ [1].").model, library, KeywordChecks())
    assert "survey" not in str(assistant.ask(question).prompt).lower()
    assembly.survey_store(settings).replace("a.csv", survey(tmp_path / "a.csv", 400))
    assert (
        record(answer := assistant.ask(question), "", "", "", {})["survey"] and "three similar" in answer.prompt[-1][1]
    )
    web = site(assistant)
    say(page := web.visit(), question, "Views differ")
    expect(page.locator("figure")).to_contain_text("Divorce: women aged 16 to 29 in Egypt")
    expect(page.locator("figure")).to_contain_text("Respondents: 40")
    assert page.locator(".bar").count() == 4 and b"three similar" not in b"".join(web.sent)


def test_no_held_out_answer_reaches_a_prompt(tmp_path):
    split = values.SurveySplit(survey(tmp_path / "a.csv"), 0)
    assert not {item.person.id for item in split.items} & {respondent.id for respondent in split.pool["EG"]}
    run = Run("values", Settings(), quiet, [tmp_path / "a.csv"], 12)
    run.model = scripted("A").model
    assert {arm for arm, metrics in values.values(run).arms.items() if "accuracy" in metrics} == set(values.ARMS)
    contexts = [prompt[-1]["content"].partition("Question: ")[0] for prompt in run.model.engine.prompts]
    assert any("Similar people" in context for context in contexts)
    assert not [code for code in split.held_out for context in contexts if f"{questions()[code].subject}:" in context]


def test_one_interview_number_can_be_many_people_and_someone_in_two_files_is_one(tmp_path):
    store = assembly.survey_store(Settings())
    people = read(tmp_path / "a.csv", CODES + '"EGY",2,1,1,1,1,2,20,5\n')
    store.replace("sample", people[:2])
    store.replace("full", people)
    assert list(store.respondents("EG")) == people[1:]
    store.replace("sample", ())
    assert list(store.respondents("EG")) == people[1:]


def test_the_model_summarises_only_respondents_who_have_no_summary(monkeypatch, tmp_path, capsys):
    store = assembly.survey_store(Settings())
    store.replace("egypt.csv", survey(tmp_path / "egypt.csv", 3))
    monkeypatch.setattr("assistant.models.choose.load_model", lambda *_: scripted("Family comes first.").model)
    for count in (2, 1, 0):
        with pytest.raises(SystemExit, match="0"):
            main(["values", "summarise", "--country", "Egypt", "--limit", "2"])
        assert f"Wrote {count} summaries" in capsys.readouterr().out
    assert [respondent.written for respondent in store.respondents("EG")] == ["Family comes first."] * 3
