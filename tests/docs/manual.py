"""The pages of the manual, and the commands that it may name."""

import re
from pathlib import Path

import typer

from assistant.cli import app

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]}
_ADAB = typer.main.get_command(app)


def text(page):
    return PAGES[page].read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text(page))


def pages_with(language):
    return [page for page in PAGES if blocks(page, language)]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", text(page))


def unknown_in(command_line):
    """The subcommand or the flags that `adab` lacks, of a line that starts with it."""
    command = _ADAB
    words = command_line.split()[1:]
    while hasattr(command, "commands") and words and re.fullmatch("[a-z]+", words[0]):
        if words[0] not in command.commands:
            return [words[0]]
        command = command.commands[words.pop(0)]
    flags = {"--help", *(flag for option in command.params for flag in option.opts + option.secondary_opts)}
    return [flag for flag in re.findall(r"--[a-z][a-z-]*", command_line) if flag not in flags]
