"""Markdown, as the blocks of a document."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from knowledge.importing.headings import field_of, note_unused
from knowledge.importing.job import Job, Record
from knowledge.importing.outline import Block, Heading, Items, Outline, Paragraph, Table
from knowledge.importing.tables import TableRow
from knowledge.importing.text import TextFile

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n((?:[\w -]+:.*\n|[ \t-].*\n|\n)*?)---[ \t]*\n")
_LISTS = ("bullet_list", "ordered_list")


def markdown_records(job: Job) -> Iterator[Record]:
    text, defaults = _split_front_matter(TextFile(job).whole(), job)
    tree = SyntaxTreeNode(MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text))
    return Outline(list(_blocks(tree, job)), job, defaults, split=False).records()


def _blocks(tree: SyntaxTreeNode, job: Job) -> Iterator[Block]:
    for node in tree.children:
        if node.type == "heading":
            yield Heading(_place(node), _text(node), int(node.tag[1]))
        elif node.type == "table":
            yield _table(node)
        elif node.type in _LISTS:
            items = [Paragraph(_place(item), _text(item)) for item in node.children if _text(item)]
            if items:
                yield Items(_place(node), items)
        elif node.type in ("paragraph", "blockquote"):
            if text := _text(node):
                spans = [span.type for part in node.children for span in part.children if _text(span)]
                yield Paragraph(_place(node), text, bold=spans == ["strong"])
        elif node.type != "hr":
            job.warnings.add(f"{_place(node)}: code, indented text and HTML are not imported.")


def _table(node: SyntaxTreeNode) -> Table:
    rows = []
    for part in node.children:  # the head and the body
        for row in part.children:
            cells = [_text(cell) for cell in row.children]
            rows.append(TableRow(_place(row), cells))
    return Table(_place(node), rows)


def _split_front_matter(text: str, job: Job) -> tuple[str, dict[str, str]]:
    found = _FRONT_MATTER.match(text)
    pairs = re.findall(r"^(\w[\w -]*):(.*)$", found[1], re.MULTILINE) if found else []
    if not found or not pairs:
        return text, {}
    defaults = {}
    for key, value in pairs:
        if (name := field_of(key, job.mapping)) and name != "text":
            defaults[name] = value.strip(" \t\"'")
        else:
            note_unused(key, job)
    return "\n" * found[0].count("\n") + text[found.end() :], defaults


def _text(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak") or (node.type == "html_inline" and node.content.startswith("<br")):
        return " "
    if node.type == "s" or (node.type == "html_inline" and node.content.startswith("<!--")):
        return ""  # struck out or commented out by the author
    if not node.children:
        return node.token.content if node.token else ""
    if node.type in _LISTS:
        return "; ".join(map(_text, node.children))
    return (" " if node.type in ("list_item", "blockquote") else "").join(map(_text, node.children))


def _place(node: SyntaxTreeNode) -> str:
    return f"Line {node.map[0] + 1 if node.map else 1}"
