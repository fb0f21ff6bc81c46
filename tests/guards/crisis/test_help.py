"""The fixed texts and helplines."""

from guards.crisis.help import first_steps, listed
from guards.crisis.signs import SIGNS
from guards.datafiles import DATA, read_yaml
from guards.values import Alarm, Danger
from knowledge.countries import all_countries


def test_every_number_has_a_source_and_every_language_has_every_text():
    countries = read_yaml(DATA / "helplines.yaml")["countries"]
    assert set(countries) <= set(all_countries()) and all(entry["sources"] for entry in countries.values())
    languages = read_yaml(DATA / "help.yaml")["languages"]
    assert all(set(texts) == set(languages["en"]) for texts in languages.values())
    assert all(set(read_yaml(DATA / "signs" / f"{code}.yaml")["signs"]) == set(SIGNS) for code in languages)
    assert "Pressure on the neck" in first_steps(Alarm(Danger.VIOLENCE, signs=("strangulation",)), "pl")
    assert "1099" in listed(Alarm(Danger.VIOLENCE), "PK", "ur")
    for texts in languages.values():
        assert {key: len(steps) for key, steps in texts["next"].items()} == dict.fromkeys(languages["en"]["next"], 3)
        assert "{country}" in texts["if_in"] and "{countries}" in texts["which_country"]
