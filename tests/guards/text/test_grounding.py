"""Citations and phone numbers."""

from guards.text.grounding import unlisted_number, without_citations


def test_an_invented_number_is_found_in_unspaced_scripts_and_a_quantity_is_not_one():
    assert unlisted_number("请拨打12345678求助", ["110"], in_danger=True) == "12345678"
    assert unlisted_number("Call a hotline, open 365 days a year.", [], in_danger=True) is None


def test_only_false_citations_are_struck_out():
    assert without_citations("Bow [1]. Smile [3]. Wait [2, 5], in [0, 1].", 2) == "Bow [1]. Smile. Wait [2], in [0, 1]."
