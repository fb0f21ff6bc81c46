"""The kinds of limit that people state: how they are said, what breaks them and what works instead."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from guards.datafiles import DATA, GuardDataError, lines, read_yaml
from guards.text.phrases import Phrases
from guards.values import Limit


def _by_line(value: Any) -> Any:
    return lines(value) if isinstance(value, str) else value or ()


def _by_comma(value: Any) -> Any:
    if isinstance(value, str):
        return lines(re.sub("[,，、،]", "\n", value))
    return value or ()


Lines = Annotated[tuple[str, ...], BeforeValidator(_by_line)]
Words = Annotated[tuple[str, ...], BeforeValidator(_by_comma)]


class LimitKind(BaseModel):
    """One file of the catalogue. docs/guard.md describes the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    id: str = Field(pattern=r"^[a-z0-9_]+$")
    label: str = Field(min_length=1)
    rule: str = Field(min_length=1)
    approach: str = ""
    yields_to: tuple[Literal["danger", "medical"], ...] = ()
    instead: Lines = Field(min_length=1)
    statements: Lines = Field(min_length=1)
    breaks: Lines = Field(min_length=1)
    keeps: Lines = ()
    rules_out: Lines = ()
    lookalikes: Lines = ()
    lifted: Lines = ()
    cues: Words = ()
    terms: Words = ()
    harmless: Words = ()
    exhaustive: bool = False

    def cued_by(self, text: str) -> bool:
        return bool(self._cues.found_in(text))

    def forbidden_in(self, text: str) -> list[str]:
        return self._terms.found_in(text)

    @cached_property
    def _cues(self) -> Phrases:
        return Phrases(self.cues)

    @cached_property
    def _terms(self) -> Phrases:
        return Phrases(self.terms, unless=self.harmless)


def load_catalogue(*folders: Path) -> dict[str, LimitKind]:
    """The shipped kinds, then those in each folder. A later file replaces an earlier one with the same id."""
    further = {kind.id: kind for folder in folders for kind in _kinds(folder)}
    return {**_shipped(), **further}


def unsafe_advice() -> LimitKind:
    """What binds every reply to someone in danger, like a limit that they had stated."""
    return LimitKind.model_validate(read_yaml(DATA / "unsafe_advice.yaml"))


def rule_of(limit: Limit, kinds: Mapping[str, LimitKind]) -> str:
    return kinds[limit.kind].rule if limit.kind else limit.words


@cache
def _shipped() -> dict[str, LimitKind]:
    return {kind.id: kind for kind in _kinds(DATA / "limits")}


def _kinds(folder: Path) -> Iterable[LimitKind]:
    for path in sorted(folder.glob("*.y*ml")):
        try:
            yield LimitKind.model_validate(read_yaml(path))
        except ValidationError as error:
            faults = "; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())
            raise GuardDataError(f"{path} is not a valid kind of limit. {faults}") from error
