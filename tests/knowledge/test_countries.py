import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge.countries import all_countries, country_name, resolve_country


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("UK", "GB"),
        ("NIR", "GB"),
        ("Holland", "NL"),
        ("Dubai", "AE"),
        ("NA", "NA"),
        ("no", "NO"),
        ("DEU", "DE"),
        (" u.s.a. ", "US"),
        ("Türkiye", "TR"),
        ("Côte d'Ivoire", "CI"),
        ("The Gambia", "GM"),
        ("Korea, Republic of", "KR"),
        ("Lyon, France", "FR"),
        ("Nice, France", "FR"),
        ("Manila", "PH"),
        ("Georgia", "GE"),
        ("Alemania", "DE"),
        ("Япония", "JP"),
        ("中国", "CN"),
        ("Coimbatore", "IN"),
    ],
)
def test_resolves(name: str, code: str) -> None:
    assert resolve_country(name) == code


@pytest.mark.parametrize(
    "name", ["", " ", "XX", "Congo", "Atlantis", "Greetings", "omiyage", "France, Spain", "Latin America", "Reading"]
)
def test_unknown_or_ambiguous_names_do_not_resolve(name: str) -> None:
    assert resolve_country(name) is None


def test_every_country_resolves_by_code_and_name() -> None:
    countries = all_countries()
    assert len(countries) == 250
    for code, name in countries.items():
        assert (resolve_country(code), resolve_country(name), country_name(code)) == (code, code, name)


def test_names_are_the_everyday_ones() -> None:
    assert [country_name(code) for code in ("hk", "TR", "KR", "ZZ")] == ["Hong Kong", "Turkey", "South Korea", "ZZ"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(max_size=30))
def test_any_text_gives_a_known_code_or_none(name: str) -> None:
    assert resolve_country(name) in {None, *all_countries()}
