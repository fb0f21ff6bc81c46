"""Everything that a visitor's browser asks for."""

import json
from contextlib import suppress

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from assistant.web.chat import component
from assistant.web.chat.actions import Presence
from assistant.web.chat.options import read_options
from assistant.web.chat.page import ChatPage
from assistant.web.chat.shell import STATIC, STATIC_PATH, PageShell
from assistant.web.shared.service import Service
from assistant.web.words import LANGUAGES, Words


def add_chat(app: FastAPI, service: Service) -> None:
    """Call it after all other routes are added: Gradio takes every path that is left."""
    page = app.state.page = ChatPage(service)
    launcher = "".join((STATIC / name).read_text("utf-8") for name in ("tab.js", "embed.js")).replace("export ", "")

    @app.get("/favicon.ico")
    def icon() -> FileResponse:
        return FileResponse(STATIC / "icon.svg")

    @app.get("/embed.js")
    def embed() -> Response:
        profile = service.profile()
        look = read_options({}, "", profile)
        site = {
            "origins": profile.allowed_origins,
            "title": look.title,
            "colour": look.colour,
            "labels": {language: Words(language)("open_chat") for language in LANGUAGES},
        }
        script = f"((site) => {{\n{launcher}}})({json.dumps(site)});\n"
        return Response(script, media_type="text/javascript", headers={"cache-control": "no-cache"})

    # A page that is going cannot wait for Gradio's client, so these two are beacons.
    @app.post("/leave", status_code=204)
    async def leave(request: Request) -> None:
        with suppress(ClientDisconnect):
            page.visitors.forget((await request.body()).decode(errors="replace"))

    @app.post("/presence", status_code=204)
    async def presence(request: Request) -> None:
        with suppress(ClientDisconnect, ValidationError):
            page.note_presence(Presence.model_validate_json(await request.body()))

    app.mount(f"/{STATIC_PATH}", StaticFiles(directory=STATIC))
    component.mount(app, page)
    app.add_middleware(PageShell, settings=service.settings)
