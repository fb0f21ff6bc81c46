import time
from collections.abc import Callable

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge.countries import all_countries
from knowledge.detection import Detection, detect, detect_language, language_name
from knowledge.detection.data import cue, load
from knowledge.detection.lexicon import curated
from knowledge.detection.text import tokenise

quick = settings(derandomize=True, max_examples=60, deadline=None)


def read(conversation: str) -> Detection:
    return detect(conversation.split(" >> "))


@pytest.mark.parametrize(
    ("conversation", "countries"),
    [
        ("why do germans stare", "DE"),
        ("polish wedding, how much goes in the envelope", "PL"),
        ("coffee refills in jordan", "JO"),
        ("my first time in the U.S.", "US"),
        ("client dinner in coimbatore", "IN"),
        ("igbo marriage rites", "NG"),
        ("how much cash goes in a hongbao", "CN"),
        ("Что подарить коллеге из Японии?", "JP"),
        ("ما هي آداب الضيافة بالسعودية؟", "SA"),
        ("일본 회사에서 명함은 어떻게 줘요?", "JP"),
        ("フランス人の友達の家に招待されました", "FR"),
        ("上司の結婚式に何を着ればいいですか", "JP"),
        ("je vais à un mariage marocain", "MA"),
        ("etiquette in germnay", "DE"),
        ("new zeland funeral", "NZ"),
        ("korean mum, brazilian dad", "KR BR"),
        ("tipping in atlanta georgia", "US"),
        ("diwali at my office in Nepal", "NP"),
        ("my persian in laws >> thanks >> do i refuse food twice", "IR"),
        ("dinner times in spain >> ok now italy", "IT"),
        ("gift giving in japan >> how is that different from korea", "JP KR"),
        ("I'm Indian >> my new boss is japanese", "JP IN"),
        ("she's Taiwanese not Thai", "TW"),
        ("moving to australia >> sorry i meant austria", "AT"),
        ("I've not been to India before", "IN"),
        ("I'm visiting Japan next week >> I'm not Japanese, do I have to bow?", "JP"),
        ("I'm Thai >> sorry, I'm not Thai", ""),
    ],
)
def test_countries(conversation: str, countries: str) -> None:
    assert read(conversation).countries == tuple(countries.split())


@pytest.mark.parametrize(
    "message",
    [
        "leftover turkey for the whole family",
        "how do i clean grandma's china",
        "my friend jordan keeps cancelling",
        "help me write a speech for my sister Paris",
        "polish the silver before the wedding",
        "how do you say good morning in spanish",
        "thai green curry without fish sauce",
        "bulgarian split squats hurt my knees",
        "JOIN US FOR DINNER",
        "reading in bed hurts my neck",
        "italic text in markdown",
        "one more samosa for my friend",
        "see https://example.com/japan",
        "cómo reparo mi bicicleta",
        "ゆで卵の作り方を教えて",
        "日本語の文法を教えて",
    ],
)
def test_no_country(message: str) -> None:
    assert read(message).countries == ()


def test_every_country_is_found_by_name() -> None:
    missed = {code for code, name in all_countries().items() if code not in read(f"I live in {name}").countries}
    assert missed == {"GE"}


def test_carried_countries_are_not_mentioned() -> None:
    detection = read("going to osaka >> what should i wear")
    assert (detection.countries, detection.mentioned) == (("JP",), ())


@pytest.mark.parametrize(
    ("conversation", "candidates"),
    [("going to georgia", "GE US"), ("my punjabi in laws", "IN PK"), ("my punjabi in laws >> in Multan", "")],
)
def test_candidates(conversation: str, candidates: str) -> None:
    assert read(conversation).candidates == tuple(candidates.split())


@pytest.mark.parametrize(
    ("conversation", "location"),
    [
        ("I'm in Leeds >> what do i do", "GB"),
        ("I'm from Ghana, living in Canada", "CA"),
        ("I moved to Italy in 2010 but now live in France", "FR"),
        ("vivo en México", "MX"),
        ("I'm Pakistani", None),
        ("my sister is living in Dubai", None),
        ("I'm in Japan next week", None),
        ("I'm invited to a wedding in India", None),
        ("i live in spain >> i left spain last year", None),
    ],
)
def test_location(conversation: str, location: str | None) -> None:
    assert read(conversation).location == location


@pytest.mark.parametrize(
    ("conversation", "traditions"),
    [
        ("second-generation, first time at a gurdwara >> what to wear", "diaspora sikhism"),
        ("hosting during ramadan >> what about shabbat", "judaism"),
        ("we're not Hindu, we're Jain", "jainism"),
        ("is kosher salt finer", ""),
    ],
)
def test_traditions(conversation: str, traditions: str) -> None:
    assert read(conversation).traditions == tuple(traditions.split())


@pytest.mark.parametrize(
    ("conversation", "language", "romanised"),
    [
        ("pls halp my laptp wont strat", "en", False),
        ("dia de los muertos tips", "en", False),
        ("what does 你好 mean", "en", False),
        ("comment réparer mon vélo >> ok", "fr", False),
        ("comment réparer mon vélo >> can you say that in plain words", "en", False),
        ("how do i thank my host >> gracias", "en", False),
        ("Що дарують на весілля?", "uk", False),
        ("ammi naraz hain, mujhe kya karna chahiye", "ur", True),
        ("mummy papa ko kaise bataun", "hi", True),
        ("3ayez anam badri bas mesh 3aref", "ar", True),
    ],
)
def test_language(conversation: str, language: str, romanised: bool) -> None:
    detection = read(conversation)
    assert (detection.language, detection.romanised) == (language, romanised)


def test_unclear_text_has_no_language() -> None:
    assert [detect_language(text) for text in ("", "ok", "123 👍")] == [None] * 3
    assert detect([]) == Detection()
    assert (language_name("ur"), language_name("xx")) == ("Urdu", "xx")


def test_lexicons_are_well_formed() -> None:
    assert {code for entry in curated().entries.values() for code in entry.countries} <= set(all_countries())
    assert not any(cue(name).search(" zzz ") for name in load("cues"))


@pytest.mark.parametrize("piece", ["my japanese friend in turkey ", "a.", "`", "我在北京工作"])
def test_long_messages_take_linear_time(piece: str) -> None:
    detect([piece * 9])
    start = time.process_time()
    detect([piece * (20_000 // len(piece))])
    assert time.process_time() - start < 2


@quick
@given(st.lists(st.text(max_size=60), max_size=3))
def test_any_text_gives_a_consistent_detection(turns: list[str]) -> None:
    detection = detect(turns)
    assert set(detection.mentioned) <= set(detection.countries) <= set(all_countries())
    assert len(set(detection.countries)) == len(detection.countries)
    assert not (detection.countries and detection.candidates)
    assert len(detection.language) == 2


@quick
@given(st.sampled_from(sorted(all_countries().values())), st.sampled_from([str.lower, str.upper, str.title]))
def test_case_and_small_talk_change_nothing(name: str, recase: Callable[[str], str]) -> None:
    message = f"wedding customs in {name}"
    assert detect([recase(message), "thanks a lot"]).countries == detect([message]).countries


def test_a_conversation_is_read_once_and_its_branches_stay_apart(monkeypatch) -> None:
    opening = ["I'm Peruvian and live in Oslo", "any tips?"]
    before = detect(opening)
    seen = []
    monkeypatch.setattr("knowledge.detection.conversation.tokenise", lambda text: seen.append(text) or tokenise(text))
    assert detect([*opening, "I now live in Ghana"]).location == "GH"
    assert (detect(opening), seen) == (before, ["I now live in Ghana"])
