"""What /healthz says. Anyone may call it, so it names the parts that are degraded and leaves the causes to the log."""

import asyncio
import logging
from collections.abc import Callable
from threading import Thread
from time import monotonic

from fastapi.responses import JSONResponse

from assistant.errors import explain
from assistant.web.health.probes import probes
from assistant.web.shared.service import Service

log = logging.getLogger(__name__)

FRESH_SECONDS = 2.0
"""A part is probed at most this often."""
SILENT_SECONDS = 5.0
"""A part that has not answered for this long is degraded."""
_WAIT_SECONDS = 0.5
"""Then the last result is given: a shared server that hangs must not make every replica miss its health check."""


class Health:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._parts = [MonitoredPart(name, probe) for name, probe in probes(service).items()]

    async def respond(self) -> JSONResponse:
        """200 whenever someone in danger would get help here, however many parts are degraded."""
        if self._service.queue.closed:
            return JSONResponse({"status": "draining"}, 503)
        await asyncio.gather(*(part.refresh() for part in self._parts))
        names = [part.name for part in self._parts if part.is_degraded]
        details = {"degraded": names} if names else {}
        startup = self._service.startup
        # A model server that is down at the start is down for every replica.
        if not (startup.assistant or (startup.checks and "model" in names)):
            return JSONResponse({"status": "failed" if startup.failed else "starting", **details}, 503)
        return JSONResponse({"status": "degraded" if names else "ready", **details})


class MonitoredPart:
    """The latest result of one probe, which never runs twice at once."""

    def __init__(self, name: str, probe: Callable[[], object]) -> None:
        self.name = name
        self._probe = probe
        self._fault = ""
        self._running = False
        self._started_at = float("-inf")

    @property
    def is_degraded(self) -> bool:
        return bool(self._fault) or (self._running and self._age() > SILENT_SECONDS)

    async def refresh(self) -> None:
        if not self._running and self._age() > FRESH_SECONDS:
            self._running = True
            self._started_at = monotonic()
            Thread(target=self._run, daemon=True).start()
        while self._running and self._age() < _WAIT_SECONDS:
            await asyncio.sleep(0.01)

    def _age(self) -> float:
        return monotonic() - self._started_at

    def _run(self) -> None:
        fault = ""
        try:
            self._probe()
        except Exception as error:
            fault = explain(error) or type(error).__name__
        if fault != self._fault:
            log.warning("Health of the %s: %s", self.name, fault or "It works again.")
        self._fault = fault
        self._running = False
