"""Checks the shipped notes and chains. `python -m knowledge.lint [NOTES_FOLDER [CHAINS_FOLDER]]` prints findings."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from knowledge.chains.chain import ESSENTIAL_CHAINS, read_chain
from knowledge.chains.chain import SHIPPED_FOLDER as CHAINS_FOLDER
from knowledge.countries import all_countries
from knowledge.detection.peoples import peoples_of
from knowledge.notes import ESSENTIALS, FORMAT, SHIPPED_FOLDER, TOPICS, Note, is_country, parse_yaml, read_note

MIN_NOTES = 60
MIN_HARD_SITUATIONS = 8
MIN_WORDS = 15
MAX_WORDS = 90
NEAR_DUPLICATE = 0.5
"""The share of their word pairs that two texts may not have in common (Dice's coefficient)."""
_COMMON_PAIR = 100
_REQUIRED = {"id", "topic", "text", "why"}
_LISTS = {"peoples", "essentials"}
_OPTIONAL = {"holds_for", "asked", *_LISTS}


@dataclass(frozen=True)
class LintProblem:
    rule: str
    place: str
    detail: str

    def __str__(self) -> str:
        return f"{self.place}: {self.rule}: {self.detail}"


def lint(folder: Path = SHIPPED_FOLDER, chains_folder: Path = CHAINS_FOLDER) -> list[LintProblem]:
    findings: list[LintProblem] = []
    everything: list[Note] = []
    for path in sorted(folder.glob("*.y*ml")):
        notes, faults = _read(path)
        findings += faults
        findings += (finding for note in notes for finding in _check_note(note))
        if is_country(path.stem) and not faults:
            findings += _check_coverage(path.name, notes)
            findings += _check_chains(chains_folder / path.name)
        everything += notes
    uses = Counter(note.id for note in everything)
    findings += (LintProblem("unique-id", id_, f"used {n} times") for id_, n in uses.items() if n > 1)
    return [*findings, *_near_duplicates(everything)]


def _read(path: Path) -> tuple[list[Note], list[LintProblem]]:
    try:
        content = parse_yaml(path.read_bytes())
    except yaml.YAMLError as error:
        return [], [LintProblem("schema", path.name, " ".join(str(error).split()))]
    if fault := _file_fault(path, content):
        return [], [LintProblem("schema", path.name, fault)]
    notes = []
    faults = []
    # Loading keeps only the last of a repeated key, so a lost dash would silently merge two notes.
    root: Any = yaml.compose(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    nodes = next(value.value for key, value in root.value if key.value == "notes")
    for fields, node in zip(content["notes"], nodes, strict=True):
        place = f"{path.name}:{node.start_mark.line + 1}"
        if not isinstance(fields, dict) or not _REQUIRED <= fields.keys() <= _REQUIRED | _OPTIONAL:
            faults.append(
                LintProblem("schema", place, f"a note has {sorted(_REQUIRED)} and at most {sorted(_OPTIONAL)}")
            )
        elif len(node.value) != len(fields):
            faults.append(LintProblem("schema", place, "a key is repeated"))
        elif not all(_is_filled(key, value) for key, value in fields.items()):
            faults.append(
                LintProblem("schema", place, f"{sorted(_LISTS)} are lists, the rest texts, and none is empty")
            )
        else:
            notes.append(read_note(path.stem, fields))
    return notes, faults


def _is_filled(key: str, value: Any) -> bool:
    if key in _LISTS:
        return isinstance(value, list) and bool(value) and all(_is_filled("", item) for item in value)
    return isinstance(value, str) and bool(value.strip())


def _file_fault(path: Path, content: Any) -> str | None:
    if path.suffix != ".yaml" or not (path.stem in all_countries() or re.fullmatch("[a-z_]{3,}", path.stem)):
        return "the name is an ISO code or a lower-case tradition, then .yaml"
    if not isinstance(content, dict) or content.keys() != {"format", "culture", "notes"}:
        return "the keys are format, culture and notes"
    if content["format"] != FORMAT or content["culture"] != path.stem:
        return f'format is {FORMAT} and culture is "{path.stem}"'
    return None if isinstance(content["notes"], list) and content["notes"] else "notes is a list of one or more"


def _check_note(note: Note) -> Iterator[LintProblem]:
    prefix = note.culture.lower()
    if not re.fullmatch(rf"{prefix.replace('_', '[_-]')}(-[a-z0-9]+)+", note.id):
        yield LintProblem("id", note.id, f"should be {prefix}- and lower-case words joined by hyphens")
    if note.topic not in TOPICS:
        yield LintProblem("topic", note.id, f"{note.topic} is not a topic")
    if not MIN_WORDS <= (words := len(note.full_text.split())) <= MAX_WORDS:
        yield LintProblem("length", note.id, f"{words} words, not {MIN_WORDS} to {MAX_WORDS}")
    yield from _check_peoples(note)


def _check_peoples(note: Note) -> Iterator[LintProblem]:
    if unknown := set(note.peoples) - peoples_of(note.culture):
        yield LintProblem("peoples", note.id, f"peoples.yaml has no {', '.join(sorted(unknown))} in {note.culture}")


def _check_essentials(name: str, notes: Sequence[Note], wanted: Sequence[str]) -> Iterator[LintProblem]:
    answered = Counter(essential for note in notes for essential in note.essentials)
    for essential in dict.fromkeys([*wanted, *answered]):
        if essential not in wanted:
            yield LintProblem("essentials", name, f"{essential} is not one of {', '.join(wanted)}")
        elif answered[essential] != 1:
            yield LintProblem("essentials", name, f"{answered[essential]} are marked {essential}, and one must be")


def _check_chains(path: Path) -> Iterator[LintProblem]:
    name = f"chains/{path.name}"
    try:
        chains = [read_chain(path.stem, **fields) for fields in parse_yaml(path.read_bytes())["chains"]]
    except (OSError, yaml.YAMLError, KeyError, TypeError) as error:
        yield LintProblem("chains", name, f"cannot be read: {' '.join(str(error).split())}")
        return
    yield from _check_essentials(name, chains, ESSENTIAL_CHAINS)
    for chain in chains:
        yield from _check_peoples(chain)


def _check_coverage(name: str, notes: list[Note]) -> Iterator[LintProblem]:
    topics = Counter(note.topic for note in notes)
    if len(notes) < MIN_NOTES:
        yield LintProblem("count", name, f"{len(notes)} notes, fewer than {MIN_NOTES}")
    if topics["hard_situations"] < MIN_HARD_SITUATIONS:
        yield LintProblem(
            "hard-situations", name, f"{topics['hard_situations']} notes, fewer than {MIN_HARD_SITUATIONS}"
        )
    if missing := [topic for topic in TOPICS if topic not in topics]:
        yield LintProblem("coverage", name, f"nothing on {', '.join(missing)}")
    yield from _check_essentials(name, notes, ESSENTIALS)
    for note in notes:
        if note.essentials and note.peoples:
            yield LintProblem("essentials", note.id, "an essential must hold for the whole country")


def _near_duplicates(notes: list[Note]) -> Iterator[LintProblem]:
    """Word pairs survive a swapped country name, so this also finds templates."""
    pairs = [set(pairwise(re.findall(r"\w+", note.text.casefold()))) for note in notes]
    holders: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for number, own in enumerate(pairs):
        # "in the" would make every note a candidate for every other; its first holders suffice to expose a template.
        shared = Counter(other for pair in own for other in holders[pair][:_COMMON_PAIR])
        for other, _ in shared.most_common(3):
            share = 2 * len(own & pairs[other]) / (len(own) + len(pairs[other]))
            if share >= NEAR_DUPLICATE:
                yield LintProblem("near-duplicate", notes[number].id, f"{share:.0%} like {notes[other].id}")
                break
        for pair in own:
            holders[pair].append(number)


if __name__ == "__main__":
    found = lint(*map(Path, sys.argv[1:3]))
    print(*found, f"{len(found)} findings", sep="\n")
    sys.exit(bool(found))
