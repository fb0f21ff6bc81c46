import json
import zlib

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from assistant import assembly
from assistant.chat.turn import Assistant
from assistant.cli import main
from assistant.curation import extraction
from assistant.errors import AdabError
from assistant.settings import Settings
from knowledge.chains.chain import NEXT, RELATIONS, Assertion, Chain, shipped_chains, shipped_countries
from knowledge.chains.extraction import Extraction, Practice, topics
from knowledge.chains.graph import paths
from knowledge.chains.store import ReviewStatus
from knowledge.notes import TOPICS
from tests.conftest import quiet
from tests.fakes import KeywordChecks, scripted
from tests.web import say

TEA = Practice("JP", "food", "tea and coffee")


class ByFirstWord:
    def embed_query(self, text):
        return np.random.default_rng(zlib.crc32(text.split()[0].encode())).standard_normal(200)


def script(seeds, between=None, after=None):
    def answer(prompt):
        first = prompt.split('"')[1] if '"' in prompt else ""
        if "come between" in prompt:
            return json.dumps({"steps": (between or {}).get(first, [])})
        if "directly follow" in prompt:
            found = after(first) if callable(after) else (after or {}).get(first, [])
            return (
                found
                if isinstance(found, str)
                else json.dumps({"next": [{"relation": "oNext", "action": a} for a in found]})
            )
        return json.dumps(
            {"assertions": [{"if": head, "relation": relation, "then": tail} for head, relation, tail in seeds]}
        )

    return answer


def extract(answer, **options):
    run = Extraction(TEA, lambda prompts, schema: list(map(answer, prompts)), ByFirstWord(), **options)
    return run, run.run()


def test_steps_are_added_between_and_after_and_like_actions_merge():
    seeds = [("boil water", "xNext", "pour tea"), ("pour the tea", "xNeed", "cups")]
    run, found = extract(
        script(seeds, {"boil water": ["warm pot"]}, {"pour tea": ["guests sip"], "guests sip": "not json"})
    )
    [path] = paths(found)
    assert [step.action for step in path] == ["boil water", "warm pot", "pour tea", "guests sip"]
    assert path[2].needs == "cups" and path[3].by_others and (run.merged, run.malformed) == (1, 1)


def test_the_cap_and_the_depth_bound_an_endless_model_and_cycles_are_dropped():
    _, found = extract(script([("a0", "xNext", "b0")], after=lambda head: [f"{head}{n}" for n in range(9)]))
    assert len(found) == 1 + 6 + 36 + 216
    run, found = extract(
        script([("wake", "xNext", "work")], after={"work": ["sleep", "work more"], "sleep": ["wake again"]})
    )
    assert [(a.head, a.tail) for a in found] == [("wake", "work"), ("work", "sleep")] and run.cycles == 2


@given(st.lists(st.builds(Assertion, st.sampled_from("abcde"), st.sampled_from(RELATIONS), st.sampled_from("abcde"))))
def test_a_path_follows_edges_and_repeats_no_action(assertions):
    edges = {(a.head, a.tail) for a in assertions if a.relation in NEXT}
    for actions in ([step.action for step in path] for path in paths(assertions)):
        assert set(nx.utils.pairwise(actions)) <= edges and len(set(actions)) == len(actions) >= 3


def test_a_run_resumes_and_only_respectful_approved_assertions_are_served(tmp_path):
    answer = script([("boil water", "xNext", "pour tea")], after={"pour tea": ["sip it", "backward folk slurp"]})
    model = scripted(lambda m: answer(m[-1]["content"]), AdabError("Down."), lambda m: answer(m[-1]["content"])).model
    store = assembly.chain_store(Settings())
    extractor = extraction.ChainExtractor(store, model, ByFirstWord(), KeywordChecks(), quiet)
    with pytest.raises(AdabError):
        extractor.extract([TEA], 3, 6)
    totals = extractor.extract([TEA], 3, 6)
    assert len(model.engine.prompts) == totals["model_calls"] + 1
    assert (totals["assertions"], totals["disrespectful"]) == (2, 1)
    assert store.chains("JP") == list(shipped_chains("JP"))
    assert not store.decide([entry.id for entry in store.entries(ReviewStatus.DISRESPECTFUL)], ReviewStatus.APPROVED)
    for command in (["review", "--approve-all"], ["graph", str(tmp_path / "jp.graphml"), "--country", "Japan"]):
        with pytest.raises(SystemExit, match="0"):
            main(["knowledge", *command])
    assert [step.action for step in store.chains("JP")[-1].steps] == ["boil water", "pour tea", "sip it"]
    assert {relation for *_, relation in nx.read_graphml(tmp_path / "jp.graphml").edges(data="relation")} == set(
        RELATIONS
    )


def test_topics_and_languages_are_resolved():
    assert (len(topics()), len(extraction.practices("JP", [], "en"))) == (11, 65)
    assert extraction.practices("EG", ["Funeral"], "native") == [Practice("EG", "death", "a funeral", "ar")]
    with pytest.raises(AdabError, match="not a language"):
        extraction.practices("EG", [], "Gibberish")


def test_the_shipped_chains_are_enough_and_well_formed():
    assert len(shipped_countries()) >= 100
    for chains in map(shipped_chains, shipped_countries()):
        assert len({chain.id for chain in chains}) == len(chains)
        covered = {chain.topic for chain in chains}
        assert {"weddings", "work"} <= covered and covered & {"death", "funerals"} and covered & {"hospitality", "food"}
        assert covered <= {*topics(), *TOPICS}
        assert all(len({step.action for step in chain.steps}) >= 5 for chain in chains)


@pytest.mark.parametrize(
    ("message", "country", "title"),
    [
        ("I rinsed my hands at a shrine in Kyoto. What comes next?", "JP", "shrine"),
        ("Walk me through a funeral in Egypt", "EG", "funeral"),
        ("What gift should I bring to a home in Japan?", "JP", None),
        ("What are the steps to renew a driving licence in Japan?", "JP", None),
    ],
)
def test_a_chain_is_used_only_where_it_suits(retriever, message, country, title):
    chains = [match.note for match in retriever.search(message, [country]) if isinstance(match.note, Chain)]
    assert title in chains[0].title.lower() if title else not chains


def test_the_page_cites_and_draws_a_chain(site, retriever):
    model = scripted("First comes the bathing [1].").model
    page = site(Assistant(Settings(), model, retriever, KeywordChecks())).visit()
    say(page, "I'm invited to a Javanese wedding, what happens and in what order?", "bathing")
    expect(page.locator("figcaption")).to_contain_text("Javanese wedding")
    assert page.locator(".chain li").count() >= 5 and "(5) " in model.engine.prompts[0][-1]["content"]
