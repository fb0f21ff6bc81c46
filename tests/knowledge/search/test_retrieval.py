"""Search with the real encoders and Chroma."""

import json
import re
from dataclasses import replace

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.runnables import RunnableLambda

from assistant import assembly
from assistant.evaluation.retrieval import retrieval
from assistant.evaluation.run import Run
from assistant.formats import reports
from knowledge.index.contents import PLAYBOOKS, search_text, shipped
from knowledge.notes import Note, Rank
from knowledge.own.store import OwnNotes
from knowledge.playbooks.playbook import Playbook
from knowledge.search.vectors import ShippedVectors, halves
from tests.conftest import quiet

CARDS = "How do I exchange business cards in Japan?"


def found(retriever, *turns):
    return reports.searched(retriever, turns)["notes"]


@pytest.fixture
def own(home):
    return OwnNotes(home / "notes.db")


@pytest.fixture
def library(small, home):
    """With a data folder of its own."""
    return assembly.load_retriever(small.model_copy(update={"home": home}), quiet)


@pytest.mark.parametrize(
    ("turns", "country", "pattern"),
    [
        (["¿Tengo que quitarme los zapatos al entrar en una casa en Japón?"], "JP", "shoes"),
        (["what is omiyage"], "JP", "omiyage"),
        (["The flight was long and the hotel lost our booking. " * 20 + "Should I tip in Japan?"], "JP", r"\btip"),
        ([CARDS, "yes please", "tell me more", "why?", "really?"], "JP", "meishi"),
        (["¿Se deja propina en Japón?", "sí, cuéntame más"], "JP", r"\btip"),
        (["Should I tip in Japan?", "What about Korea?", "and Germany?"], "DE", r"\btip|trinkgeld"),
        ([CARDS, "Can I go to a hot spring with a tattoo?"], "JP", "tattoo"),
        (["How do I greet a Hausa elder?"], "NG", "Hausa"),
        (["How do I greet a Yoruba elder?"], "NG", "Yoruba"),
    ],
)
def test_the_note_that_answers_comes_first(retriever, turns, country, pattern):
    first = found(retriever, *turns)[0]
    assert first["country"] == country
    assert re.search(pattern, first["text"], re.IGNORECASE)


@pytest.mark.parametrize(
    "turns",
    [
        ["What is the mains voltage in Japan?"],
        ["How long is the longest river in Germany?"],
        [CARDS, "How do I reverse a linked list in C?"],
        ["What gift should I bring?"],
        ["What gift should I bring in Tuvalu?"],
    ],
)
def test_no_note_is_given_when_none_answers(retriever, turns):
    assert found(retriever, *turns) == []


def test_a_visit_to_a_colleagues_home_gets_the_note_on_host_gifts(retriever):
    notes = found(retriever, "I'm visiting my colleague home in Osaka on Sunday. What should I bring?")
    assert "jp-temiyage" in [note["id"] for note in notes]


def test_the_askers_own_country_gives_no_note_when_the_destination_does(retriever):
    notes = found(retriever, "I'm a British woman invited to a Yoruba wedding in Lagos. What should I wear?")
    assert {note["country"] for note in notes} == {"NG"}


def test_each_country_and_each_part_gets_a_note(retriever):
    assert {note["country"] for note in found(retriever, "Do people tip in Japan and Germany?")} == {"JP", "DE"}
    notes = found(retriever, "Should I tip in Japan, and can I go to a hot spring with a tattoo?")
    assert all(any(word in note["text"].lower() for note in notes) for word in ("tip", "tattoo"))


def test_a_broad_question_gets_the_essentials_of_the_destination(retriever):
    message = (
        "I'm a Brazilian manager moving from São Paulo to Munich next month to lead a German team. What should I know?"
    )
    notes = [match.note for match in retriever.search(message, ["BR", "DE"])]
    assert [note.culture for note in notes] == ["DE"] * 3
    assert len({note.topic for note in notes}) > 1


def test_a_question_on_a_whole_topic_gets_notes_on_it(retriever):
    found = retriever.search("What are the table manners in Germany?", ["DE"])
    assert {match.note.topic for match in found} == {"food"}


def test_a_hidden_note_is_not_given(retriever):
    [first, *_] = retriever.search(CARDS, ["JP"])
    without = replace(retriever, hidden=lambda: {first.note.id}).search(CARDS, ["JP"])
    assert first.note not in [match.note for match in without]


def test_it_is_a_langchain_retriever(retriever):
    documents = retriever.notes.invoke(CARDS)
    assert [document.id for document in documents] == [note["id"] for note in found(retriever, CARDS)] != []


def test_the_turns_searches_are_not_traced_but_a_chains_are(retriever):
    class Listener(BaseCallbackHandler):
        def on_retriever_start(self, serialized, query, **_):
            heard.append(query)

    heard = []
    config = {"callbacks": [Listener()]}
    turn = RunnableLambda(lambda message: retriever.search(message, ["JP"]) + retriever.playbooks(message, 1))
    assert len(turn.invoke(CARDS, config)) > 1 and not heard
    assert (retriever.notes | len).invoke(CARDS, config) and heard == [CARDS]


def test_an_own_note_wins_on_its_subject_and_only_there(library, own):
    tipping = Note("tips", "DE", "Our staff tip exactly 8% in restaurants, on the company card.", rank=Rank.OWN)
    key_money = Note("keys", "JP", "Landlords ask for key money, a gift of one month's rent.", rank=Rank.OWN)
    own.replace("Handbook", [tipping, key_money])
    own.replace("Corpus", [replace(tipping, id="bulk", rank=Rank.BULK)])
    assert found(library, "How much should I tip in Germany?")[0]["id"] == "tips"
    assert found(library, "What is key money in Japan?")[0]["id"] == "keys"
    taxi = [note["id"] for note in found(library, "Should I tip a taxi driver in Japan?")]
    assert taxi and "keys" not in taxi


def test_playbooks_are_found_whether_shipped_or_own_unless_hidden(library, own):
    mine = Playbook("mine", "The office lottery syndicate", ("Decline.",), limit="No gambling", rank=Rank.OWN)
    own.replace("Handbook", [mine.as_note()])
    request = "I don't gamble, and my office wants me in its lottery syndicate."
    matches = library.playbooks(request, 6)
    assert len(matches) == 6
    assert "mine" in [match.note.id for match in matches]
    assert matches == sorted(matches, key=lambda match: -match.score)
    without = replace(library, hidden=lambda: {"mine"}).playbooks(request, 6)
    assert len(without) == 6
    assert "mine" not in [match.note.id for match in without]


def test_the_shipped_vectors_are_those_of_the_shipped_encoders(retriever):
    stored = ShippedVectors.load()
    texts = [search_text(note) for culture in ("JP", PLAYBOOKS) for note in shipped(culture)]
    known = [text for text in texts if stored.get(text) is not None]
    assert len(known) > 0.7 * len(texts), "Run `python -m knowledge.training vectors`."
    for text in (known[0], known[-1]):
        fresh = retriever.notes.scorer.embeddings.read(text.splitlines())[0].sum(0)
        assert (halves(fresh) * halves(stored.get(text))).sum(-1).min() > 0.99


def test_the_suite_counts_hits_misses_and_needless_notes(retriever, small, tmp_path):
    right = found(retriever, CARDS)[0]["id"]
    rows = [([CARDS], [right]), ([CARDS], ["jp-tattoos"]), ([CARDS], []), (["What is the voltage in Japan?"], [])]
    path = tmp_path / "questions.jsonl"
    path.write_text("\n".join(json.dumps({"turns": turns, "relevant": relevant}) for turns, relevant in rows))
    run = Run("retrieval", small, quiet, [path])
    run.library = retriever
    counts = retrieval(run).counts["adab"]
    assert counts["first"] == counts["among_given"] == counts["given_when_none_answers"] == (1, 2)
