"""The chat as a custom Gradio component, which reaches the server through its server functions.

Gradio's queue is not used: it ties a turn to one connection, and reloads the page when that drops.
"""

import json
from typing import Any

import gradio as gr
from fastapi import FastAPI
from pydantic import ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant.web.chat.actions import Action, Watch
from assistant.web.chat.page import ChatPage
from assistant.web.chat.visitors import Result

CALLS = "/gradio_api/component_server/"
_NOT_UNDERSTOOD: Result = {"fault": "unavailable"}


def mount(app: FastAPI, page: ChatPage) -> None:
    async def act(sent: Any, request: gr.Request) -> Result:
        try:
            action = Action.model_validate(sent)
        except ValidationError:
            return _NOT_UNDERSTOOD
        return await page.act(action, request.client.host)

    async def watch(sent: Any) -> Result:
        try:
            wish = Watch.model_validate(sent)
        except ValidationError:
            return _NOT_UNDERSTOOD
        return await page.watch(wish)

    with gr.Blocks(title="Adab", analytics_enabled=False) as blocks:
        gr.HTML(js_on_load="adab.mount(element, server)", server_functions=[act, watch], apply_default_css=False)
    gr.mount_gradio_app(
        app,
        blocks,
        "",
        theme=gr.themes.Base(font=["sans-serif"], font_mono=["monospace"]),  # its own fonts come from elsewhere
        footer_links=[],
        run_history=False,
        show_error=False,
        enable_monitoring=False,
        ssr_mode=False,
        mcp_server=False,
        pwa=False,
    )
    app.add_middleware(JsonCallsMiddleware, component_id=blocks.config["components"][0]["id"])


class JsonCallsMiddleware:
    """Passes on only the function and data of a call, as JSON.

    So Gradio takes no upload and keeps no session for each page, and a page outlives a restart that renumbers it.
    """

    def __init__(self, app: ASGIApp, component_id: int) -> None:
        self._app = app
        self._fixed = {"component_id": component_id, "session_hash": "shared"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") != CALLS:
            return await self._app(scope, receive, send)
        try:
            call = await Request(scope, receive).json()
            plain = {**self._fixed, "fn_name": str(call["fn_name"]), "data": dict(call["data"])}
            body = json.dumps(plain, ensure_ascii=False).encode(errors="replace")
        except ClientDisconnect:
            return
        except (ValueError, LookupError, TypeError, RecursionError):
            return await PlainTextResponse("That is not a call of the page.", 400)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app({**scope, "headers": [(b"content-type", b"application/json")]}, replay, send)
