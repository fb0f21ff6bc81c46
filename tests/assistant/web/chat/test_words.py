"""The page's texts, names of limits, options, colours and Markdown, without a browser."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.web.chat.chips import limit_name
from assistant.web.chat.colours import DARK_PAGE, WHITE, contrast, palette
from assistant.web.chat.markup import dialable, direction, markdown
from assistant.web.chat.options import read_options
from assistant.web.chat.shell import STATIC
from assistant.web.shared.profile import SiteProfile
from assistant.web.words import LANGUAGES, Words
from guards.values import Limit
from tests.fakes import CATALOGUE


def test_every_text_that_the_code_names_exists():
    sources = [path for path in STATIC.parent.rglob("*") if path.suffix in (".py", ".js", ".html")]
    naming = re.compile(r"""(?:\bwords?|RefusedError)\(["'](\w+)["'][,)]|"(?:notice|fault)": "(\w+)["]""")
    named = {one or other for path in sources for one, other in naming.findall(path.read_text("utf-8"))}
    assert len(named) > 50 and named <= Words().texts.keys()


@pytest.mark.parametrize(
    ("kind", "said", "language", "shown"),
    [
        ("no_alcohol", "I don't drink", "es", "Sin alcohol"),
        ("halal", "I only eat halal", "ar", "حلال فقط"),
        ("halal", "I don't eat pork or drink", "en", "I don't eat pork or drink"),
        ("kosher", "No mezclo carne y leche", "es", "No mezclo carne y leche"),
        ("lenten_fast", "Only lentils on Fridays", "en", "Only lentils on Fridays"),
        ("lenten_fast", "I keep Lent", "en", "Lenten fast"),
        ("no_interest", "I won't pay interest", "en", "No interest on money"),
        ("kosher", CATALOGUE["kosher"].rule, "fr", "Casher"),
    ],
)
def test_a_limit_is_named_in_the_visitors_language_and_claims_no_faith_for_them(kind, said, language, shown):
    assert limit_name(Limit(CATALOGUE[kind].label, said, kind), Words(language)) == shown


@given(st.dictionaries(st.sampled_from(["colour", "theme", "lang"]), st.text(max_size=9)), st.text(max_size=20))
def test_any_options_give_a_valid_look(query, header):
    options = read_options(query, header, SiteProfile(colour=header))
    assert re.fullmatch("#[0-9a-f]{6}", options.colour) and options.language in LANGUAGES
    assert options.theme in ("light", "dark", "system")


@pytest.mark.parametrize(
    ("owner", "option", "shown"), [(True, "", True), (True, "off", False), (False, "", False), (False, "on", True)]
)
def test_leave_now_can_be_turned_off_everywhere_or_for_one_site(owner, option, shown):
    assert read_options({"leave": option}, "", SiteProfile(has_leave_button=owner)).has_leave_button is shown


@given(st.binary(min_size=3, max_size=3))
def test_any_colour_gives_shades_that_can_be_read(colour):
    shades = palette(f"#{colour.hex()}")
    pairs = [(shades.ink, shades.brand), (shades.accent_on_light, WHITE), (shades.accent_on_dark, DARK_PAGE)]
    pairs += [(shades.accent_on_light, shades.tint_on_light), (shades.accent_on_dark, shades.tint_on_dark)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize(
    ("text", "expected"),
    [("iPhone هدية مناسبة", "rtl"), ("شكرا means thank you", "ltr"), ("1. مرحبا!", "rtl"), ("123", "auto")],
)
def test_text_runs_the_way_most_of_its_words_do(text, expected):
    assert direction(text) == expected


def test_a_helplines_numbers_keep_their_labels_in_right_to_left_help():
    html = dialable("إن كنت في الإمارات:\n- الطوارئ: **999** (police), **998** (ambulance)")
    assert '<ul dir="rtl">' in html
    assert "\u2066999 (police), 998 (ambulance)\u2069" in html.striptags()


ATTRIBUTES = {"dir", "class", "data-do", "data-number", "aria-label", "tabindex", "role"}
PIECES = ["<img src=x onerror=y>", "[1]", "[2]", "[a](b)", "![a](b)", "`", "*", "\n", "> ", "- ", "|", '"', "&lt;", "x"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_markdown_makes_only_harmless_tags(source):
    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag not in ("a", "img", "script", "style")
            assert dict(attributes).keys() <= ATTRIBUTES
            assert dict(attributes).get("data-number", "1") == "1"

    Reader().feed(str(markdown(source, sources=1, source_label='"><img>')))
