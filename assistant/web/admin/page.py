"""What each of the operator's pages is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from fastapi import Response
from starlette.datastructures import ImmutableMultiDict

from assistant.web.shared.service import Service

Form = ImmutableMultiDict[str, Any]
"""The query of a GET or the fields of a POST, and `origin_url`, the address at which the browser reaches Adab."""
Shown = tuple[str, dict[str, Any]]
"""A template and its values. `fault` and `done` are shown above the page, and a `fault` makes the status 400."""


@dataclass(frozen=True)
class Redirect:
    """Where to go after a change, so that reloading does not repeat it. `done` is shown there once."""

    address: str
    done: str = ""


@dataclass(frozen=True)
class Link:
    """An entry in the navigation. Its icon is the one of the same name in templates/icons.html."""

    address: str
    label: str


class AdminPage:
    link: ClassVar[Link]
    actions: Mapping[str, Callable[[Form], Shown | Redirect | Response]]
    """By method and address, such as "POST review". Each runs in a thread, and only for the operator."""

    def __init__(self, service: Service) -> None:
        raise NotImplementedError
