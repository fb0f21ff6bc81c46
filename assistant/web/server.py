"""The FastAPI application with the page mounted on it, and the process that serves it."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

import uvicorn
from fastapi import FastAPI

from assistant.assembly import load_assistant, load_cheap_checks
from assistant.models.downloads import Report
from assistant.models.memory import collect_only_the_new, release_freed_memory, share_one_heap
from assistant.settings import Settings
from assistant.web import admin
from assistant.web.api.routes import router as api_router
from assistant.web.chat.routes import add_chat
from assistant.web.health.status import Health
from assistant.web.middleware import SecurityMiddleware
from assistant.web.shared.service import Service
from assistant.web.shared.startup import Startup

if TYPE_CHECKING:
    from assistant.chat.turn import Assistant
    from guards.checks.checks import Checks


def create_app(settings: Settings, startup: Startup) -> FastAPI:
    service = Service(settings, startup)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        service.open()
        yield
        service.close()

    # A request's span would hold the visitor's address. Excluding it covers the mounted page too.
    app = FastAPI(lifespan=lifespan, openapi_url=None, telemetry={"exclude": lambda _: True, "auto_configure": False})
    app.state.service = service
    app.add_api_route("/healthz", Health(service).respond, methods=["GET", "HEAD"])
    if settings.api_key:
        app.include_router(api_router(service))
    if settings.admin_password:
        app.include_router(admin.router(service))
    add_chat(app, service)
    app.add_middleware(SecurityMiddleware, settings=settings, profile=lambda: service.profile())
    return app


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        # Doors decides whose forwarded addresses to trust.
        quiet = {"log_level": "warning", "access_log": False}
        super().__init__(uvicorn.Config(app, timeout_graceful_shutdown=2, ws="none", proxy_headers=False, **quiet))  # type: ignore[arg-type]
        self._service: Service = app.state.service

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """A second Ctrl-C does not wait."""
        await self._service.drain(lambda: self.force_exit)
        await super().shutdown(sockets)


def serve(settings: Settings, listener: socket.socket, report: Report) -> None:
    def load(progress: Report, checks: "Checks") -> "Assistant":
        assistant = load_assistant(settings, progress, checks)
        collect_only_the_new()
        return assistant

    share_one_heap()
    startup = Startup(partial(load_cheap_checks, settings), load, report)
    app = create_app(settings, startup)
    app.state.service.chores.append(release_freed_memory)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    report(f"Adab is at http://{host}:{settings.port}")
    with suppress(KeyboardInterrupt):
        Server(app).run([listener])
