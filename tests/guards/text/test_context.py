"""What a sentence is read together with."""

from guards.text.sentences import in_context


def test_a_list_item_takes_the_lead_in_of_its_own_list():
    items = list(in_context("Avoid these:\n- Pork\n- Ham\n\n**Good gifts**\n- Dates\n- Red wine"))
    assert items[1] == "Avoid these: - Ham" and items[-1] == "Good gifts - Red wine"


def test_rows_take_their_header_and_code_is_read_by_the_line():
    assert in_context("| Avoid | Eat |\n|---|---|\n| Ham | Figs |") == [
        "| Avoid | Eat |",
        "| Avoid | Eat | | Ham | Figs |",
    ]
    assert in_context('```json\n{\n "lunch": "ham",\n "tea": "figs"\n}\n```') == ['"lunch": "ham",', '"tea": "figs"']
    assert in_context("\n| Ham | Figs |", before="| Avoid | Eat |\n|---|---|") == ["| Avoid | Eat | | Ham | Figs |"]
