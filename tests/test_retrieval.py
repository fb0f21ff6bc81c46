"""Retrieval with the real embedder, reranker and Chroma."""

from dataclasses import replace

from assistant import assembly
from knowledge.detection import without_places
from knowledge.notes import Note, Rank
from knowledge.own import OwnNotes
from tests.conftest import quiet


def texts(matches):
    return " ".join(match.note.text for match in matches).lower()


def test_it_finds_by_meaning_across_languages_and_by_local_term(retriever):
    assert "shoes" in texts(retriever.search("¿Tengo que quitarme los zapatos al entrar en una casa?", ["JP"]))
    assert "omiyage" in texts(retriever.search("what is omiyage", ["JP"]))


def test_a_broad_question_gets_a_note_on_its_topic(retriever):
    for question, topic in (("How do I greet an elder?", "greetings"), ("How punctual should I be?", "time")):
        assert retriever.search(question, ["JP"])[0].note.topic == topic


def test_nothing_is_returned_when_nothing_is_relevant(retriever):
    assert (
        retriever.search("How do I reverse a linked list in C?", ["JP"], ["What gift should I bring in Japan?"]) == []
    )
    assert retriever.search("What gift should I bring?", []) == retriever.search("What gift?", ["TV"]) == []


def test_two_cultures_are_both_served_and_a_switch_keeps_the_subject(retriever):
    assert {match.note.culture for match in retriever.search("How do I greet elders?", ["JP", "PK"])} == {"JP", "PK"}
    [best, *_] = retriever.search("and in Pakistan?", ["PK"], ["What do people do at a funeral in Japan?"])
    assert best.note.topic == "death"


def test_it_is_a_langchain_retriever(retriever):
    assert retriever.notes.invoke("How should I bow in Japan?")[0].metadata["culture"] == "JP"


def test_own_notes_are_served_without_a_restart_and_outrank_a_bulk_corpus(small, home):
    retriever = assembly.load_retriever(small.model_copy(update={"home": home}), quiet)
    question = "What gift should I bring to my host?"
    assert retriever.search(question, ["TV"]) == []
    note = Note("own-1", "TV", "Guests bring their host a gift of tinned food.", source="Handbook", rank=Rank.OWN)
    own = OwnNotes(home / "notes.db")
    own.replace("Corpus", [replace(note, id="own-2", source="Corpus", rank=Rank.BULK)])
    own.replace("Handbook", [note])
    assert retriever.search(question, ["TV"])[0].note.source == "Handbook"


def test_places_are_taken_out_of_a_query_but_local_terms_and_traps_stay():
    assert (
        without_places("Is omiyage expected in New Zealand, or roast turkey?")
        == "Is omiyage expected , or roast turkey?"
    )
