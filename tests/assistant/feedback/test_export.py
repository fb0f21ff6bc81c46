import json
import sqlite3
import tracemalloc
from contextlib import closing
from datetime import UTC, date, datetime

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from hypothesis import given
from hypothesis import strategies as st

from assistant.cli import main
from assistant.feedback.export import Selection, export, pairs_from_votes
from assistant.feedback.records import Status, record, visitor_id
from assistant.feedback.redaction import Redactor
from assistant.feedback.store import FeedbackStore
from knowledge.digests import digest
from tests.fakes import scripted

ANSWER = record(scripted("Fine.").ask("Hello"), "", "", "", {"model": "m"})


def answer(key, message="Hello", **changes):
    prompt = [{"role": "system", "content": "Be kind."}, {"role": "user", "content": message}]
    fields = {"answer_id": key, "visitor_id": key, "message": message, "prompt": prompt, "reply": f"Reply {key}."}
    return {**ANSWER, **fields, "prompt_key": digest(prompt), "thread": digest(message), **changes}


def exported(store, folder, **selection):
    report = export(store, folder, Selection(**selection))
    rows = [
        json.loads(line)
        for split in ("train", "test")
        for line in (folder / f"{split}.jsonl").read_text("utf-8").splitlines()
    ]
    assert report["used"] + sum(report["left_out"].values()) == report["votes"] == len(store.votes())
    if selection.keys() <= {"test_share"}:
        assert pairs_from_votes(store) == (len(rows), report["votes"])
    return report, rows


def texts(rows, *keys):
    return sorted(tuple(row[key][-1]["content"] for key in keys) for row in rows)


@pytest.fixture
def store(home):
    return FeedbackStore(home / "feedback.db")


def test_pairs_share_a_prompt_and_every_other_vote_has_its_reason(store, tmp_path):
    store.rate(answer("up"), "up")
    store.rate(answer("down"), "down")
    store.rate(answer("lone", "Other"), "down")
    store.rate(answer("same", "Same"), "down", better_answer="Reply  same.")
    store.rate(answer("held", "Held"), "down", better_answer="How backward.", review=Status.HELD)
    store.rate(answer("cut", "Cut", outcome="rewritten"), "up")
    for name, changes in {"d": {"danger": True}, "s": {"survey": True}, "f": {"outcome": "fallback"}}.items():
        store.rate(answer(name, name, **changes), "down", better_answer="Better.")
    for key in ("first", "again"):
        store.rate(answer(key, "Twice", reply="Poor."), "down", better_answer="Better.")
    report, rows = exported(store, tmp_path)
    assert texts(rows, "prompt", "chosen", "rejected") == [
        ("Hello", "Reply up.", "Reply down."),
        ("Twice", "Better.", "Poor."),
    ]
    assert report["used"] == 3 and list(report["left_out"].values()) == [1] * 8
    store.amend("held", review=Status.APPROVED)
    _, rows = exported(store, tmp_path, with_danger=True, with_last_resort=True)
    assert texts(rows, "prompt") == [("Held",), ("Hello",), ("Twice",), ("d",), ("f",)]
    _, rows = exported(store, tmp_path, format="kto")
    assert ("Reply lone.", False) in [(row["completion"][0]["content"], row["label"]) for row in rows]


def test_filters_one_visitors_share_stable_splits_and_deletion(store, tmp_path, capsys):
    for n in range(40):
        store.rate(answer(f"a{n}", f"Busy {n}", visitor_id=visitor_id("ABCD-EFGH"), countries=["JP"]), "up")
        store.rate(answer(f"b{n}", f"Calm {n}", countries=["PK"]), "up")
    report, _ = exported(store, tmp_path, format="kto")
    held_out = set((tmp_path / "test.jsonl").read_text().splitlines())
    assert report["by_country"] == {"PK": 40, "JP": 25} and held_out
    assert exported(store, tmp_path, format="kto", countries=["PK"])[0]["used"] == 40
    assert not exported(store, tmp_path, format="kto", until=date(2020, 1, 1))[1]
    assert not exported(store, tmp_path, format="kto", origins=["guard"])[1]
    with pytest.raises(SystemExit, match="0"):
        main(["feedback", "delete", "abcd efgh"])
    with pytest.raises(SystemExit, match="0"):
        main(["feedback", "export", "--format", "kto", "--out", str(tmp_path)])
    assert "Used: 40" in capsys.readouterr().out and b"Busy" not in (tmp_path / "train.jsonl").read_bytes()
    assert set((tmp_path / "test.jsonl").read_text().splitlines()) == {row for row in held_out if "Calm" in row}


def test_the_shipped_pairs_are_matched_in_length_and_split_by_country_and_kind(store, tmp_path):
    report, rows = exported(store, tmp_path, origins=["synthetic"])
    assert report["rows"]["train"] >= 500 and 0.45 < report["length_bias"]["chosen_is_longer"] < 0.55
    groups = [row["countries"] + row["kinds"] for row in rows]
    assert not set(groups[: report["rows"]["train"]]) & set(groups[report["rows"]["train"] :])
    assert all("[1] " in row["prompt"][-1]["content"] for row in rows if row["how"] == "grounded")


def test_details_are_redacted_alike_across_a_row(store, tmp_path):
    message = (
        "I'm Ayesha Khan (ayesha.k@example.org, +44 7700 900123), 12 Elm Road, Leeds. My brother Bilal visits Japan."
    )
    store.rate(
        answer("a", message, reply="Ayesha, ring bilal on +44 7700 900123."),
        "down",
        better_answer="Ask Bilal and Maria.",
    )
    _, rows = exported(store, tmp_path)
    assert texts(rows, "prompt", "chosen", "rejected") == [
        (
            "I'm [NAME_1] ([EMAIL_1], [PHONE_1]), [ADDRESS_1]. My brother [NAME_2] visits Japan.",
            "Ask [NAME_2] and [NAME_3].",
            "[NAME_1], ring [NAME_2] on [PHONE_1].",
        )
    ]


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("hi my name is oluwaseun and i need help", "oluwaseun"),
        ("Dr. Nkemelu said no", "Nkemelu"),
        ("Vivo en Calle Mayor 14, me llamo Inés", "Mayor"),
        ("我叫王小明，电话13800138000", "王小明"),
        ("Ich wohne Gartenstraße 5", "Garten"),
        ("call (212) 555-0147 today", "0147"),
        ("House 12, Street 4, Lahore", "Street 4"),
    ],
)
def test_details_in_other_forms_are_found(text, hidden):
    assert hidden not in Redactor([text])(text)


@pytest.mark.parametrize(
    "text",
    [
        "I'm Pakistani and I am Muslim. Will Ramadan end in May? My host in Japan likes Diwali.",
        "I earn 1 000 000 yen, from 2019-2024, and fly on 2026-03-14. It is a 5 minute walk down the road.",
    ],
)
def test_what_the_data_is_about_is_kept(text):
    assert Redactor([text])(text) == text


@given(st.text(max_size=40), st.from_regex(r"[a-z]{1,8}@[a-z]{1,8}\.org", fullmatch=True))
def test_an_email_is_hidden_in_any_company(noise, email):
    text = f"{noise} {email} {noise}"
    assert f" {email} " not in Redactor([text])(text)


def test_a_first_version_database_is_upgraded_whole(home, tmp_path):
    home.mkdir()
    with sa.create_engine(f"sqlite:///{home}/feedback.db").begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "assistant.feedback:migrations")
        command.upgrade(config, "0001")
        votes = sa.Table("votes", sa.MetaData(), autoload_with=connection)
        old = {key: value for key, value in answer("old").items() if key in votes.c}
        connection.execute(votes.insert().values({**old, "rating": "down", "voted_at": datetime.now(UTC)}))
    store = FeedbackStore(home / "feedback.db")
    assert json.dumps({key: store.votes()[0][key] for key in old}) == json.dumps(old)
    store.rate(answer("new"), "up")
    assert texts(exported(store, tmp_path)[1], "chosen", "rejected") == [("Reply new.", "Reply old.")]


def test_memory_does_not_grow_with_the_votes(store, home, tmp_path):
    store.rate(answer("seed", reply="long " * 2000), "up")
    export(store, tmp_path, Selection("kto"))
    with closing(sqlite3.connect(home / "feedback.db")) as db, db:
        names = [row[1] for row in db.execute("PRAGMA table_info(votes)")]
        columns = ", ".join(
            f"{name} || ?1" if name in ("answer_id", "visitor_id", "prompt_key", "reply") else name for name in names
        )
        db.executemany(
            f"INSERT INTO votes SELECT {columns} FROM votes WHERE answer_id = 'seed'", ([n] for n in range(3000))
        )
    tracemalloc.start()
    report = export(store, tmp_path, Selection("kto"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert report["used"] == 3001 and peak < (home / "feedback.db").stat().st_size / 4


def test_a_decision_holds_only_for_the_text_that_was_read(store):
    voted = answer("a", notes=[{"id": "jp-test", "text": "Old."}])
    seen = []
    for text in ("Read by the operator.", "Swapped in afterwards."):
        store.rate(voted, "down", better_answer=text, review=Status.HELD)
        store.corrections.propose(voted, 1, text, False)
        seen.append((store.held_answers()[0]["id"], store.corrections.listed(Status.HELD)[0]["id"]))
    decided = [(store.decide(a, Status.APPROVED), store.corrections.decide(c, Status.APPROVED)) for a, c in seen]
    assert decided == [(False, False), (True, True)]


def test_an_unanswered_message_is_redacted_too_and_a_notice_is_not_learnt(store, tmp_path):
    turn = scripted("Fine.").ask("Write to me at me@example.org", "What do they eat in Chad?")
    store.rate(record(turn, "v", "c", "o", {}), "up")
    [row] = exported(store, tmp_path, format="kto")[1]
    assert turn.notice and row["completion"][0]["content"] == "Fine." and "at [EMAIL_1]" in row["prompt"][-1]["content"]
