"""The kinds of limit that ship with Adab."""

from tests.fakes import CATALOGUE


def test_the_catalogue_is_broad_and_varied():
    assert len(CATALOGUE) >= 60
    for kind in CATALOGUE.values():
        assert min(len(set(kind.statements)), len(set(kind.breaks)), len(set(kind.terms))) >= 25, kind.id
        assert len(kind.instead) >= 4 and not set(kind.breaks) & set(kind.keeps), kind.id
