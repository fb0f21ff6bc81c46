"""The source is laid out as docs/architecture.md says."""

import ast
import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = ("assistant", "guards", "knowledge")
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
PATH = r"`((?:assistant|guards|knowledge|tests)/[\w/.]*)`"


def test_each_path_on_the_architecture_page_exists():
    paths = re.findall(PATH, PAGE)
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_each_name_is_defined_where_the_architecture_page_says():
    def is_defined(name: str, path: str) -> bool:
        definition = rf"^\s*((def|class) {name}\b|{name}( =|:))"
        return bool(re.search(definition, (ROOT / path).read_text("utf-8"), re.MULTILINE))

    places = re.findall(rf"`(\w+)`\s+in\s+{PATH}", PAGE)
    assert places
    assert [place for place in places if not is_defined(*place)] == []


def test_no_two_classes_share_a_name():
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
