"""Load the assistant in the background, so that the page can say what it is waiting for."""

import logging
import re
from collections.abc import Callable
from threading import Lock, Thread
from typing import TYPE_CHECKING

from assistant.errors import explain
from assistant.models.downloads import Report

if TYPE_CHECKING:
    from assistant.chat.turn import Assistant
    from guards.checks.checks import Checks

log = logging.getLogger(__name__)
_FOLDERS = re.compile(r"\S*[/\\]")
"""Visitors see the status, and a model may be named by its path."""


class Startup:
    def __init__(
        self,
        load_checks: Callable[[Report], "Checks"],
        load: Callable[[Report, "Checks"], "Assistant"],
        report: Report,
    ) -> None:
        self._load_checks = load_checks
        self._load = load
        self._report = report
        self.checks: Checks | None = None
        """Loaded first, so that someone in danger gets help while the model loads, and if it cannot."""
        self._loading = Lock()
        self.assistant: Assistant | None = None
        self.status = "Starting"
        self.failed = False

    def begin(self) -> None:
        """Start loading, or start again after a fault."""
        if self.assistant is None and self._loading.acquire(blocking=False):
            self.failed = False
            Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        try:
            self.checks = self.checks or self._load_checks(self._progress)
            self.assistant = self._load(self._progress, self.checks)
            self._report(f"Ready, with {self.assistant.model.engine.model} ({self.assistant.model.engine.description})")
        except Exception as error:
            known = explain(error)
            log.error("%s", known or "Adab could not start.", exc_info=not known)
            self.failed = True
        finally:
            self._loading.release()

    def _progress(self, status: str) -> None:
        self.status = _FOLDERS.sub("", status)
        self._report(status)
