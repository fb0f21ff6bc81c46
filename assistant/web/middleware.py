"""Only the routes that are in use are open, and what they show can load and run nothing."""

import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any
from urllib.parse import parse_qs, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant.settings import Settings
from assistant.web.shared.profile import ReadProfile

_PAGE = (
    r"(GET|HEAD) /(|widget|embed\.js|healthz|config|theme\.css|favicon\.ico|manifest\.json"
    r"|(assets|static)(/[\w@+-][\w@.+-]*)+|gradio_api/info)"
    r"|POST /(leave|presence|gradio_api/component_server/)"
)
_API = r"GET /(metrics|v1/models(/[\w.-]+)?)|POST /v1/(chat/completions|feedback(/delete)?)"
_ADMIN = r"(GET|POST) /admin(/[a-z-]*)?|GET /admin/static/[a-z-]+\.(css|js)"
_POLICY = (
    "default-src 'self' data: blob:; script-src {scripts}; style-src 'self' 'unsafe-inline'; form-action 'self'; "
    "base-uri 'self'; object-src 'none'; frame-ancestors {framers}"
)
MAX_BODY_BYTES = 1_000_000
MAX_UPLOAD_BYTES = 50_000_000


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings, profile: ReadProfile) -> None:
        self._app = app
        self._proxies = settings.trusted_proxies
        routes = [_PAGE] + [_API] * bool(settings.api_key) + [_ADMIN] * bool(settings.admin_password)
        self._open = re.compile("|".join(routes))
        self._profile = profile

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        headers = Headers(scope=scope)
        path = scope["path"]
        scope["client"] = (visitor_address((scope.get("client") or ("",))[0], headers, self._proxies), 0)
        policy = _POLICY.format(scripts="'self'" if path.startswith("/admin") else "'none'", framers="'none'")
        if path in ("/", "/widget"):
            scope["profile"] = await run_in_threadpool(self._profile)
            framers = " ".join(["'self'", *scope["profile"].allowed_origins])
            scope["nonce"] = secrets.token_urlsafe(16)
            # Gradio evaluates a custom component's script. Markup that slipped into the page still could not run.
            policy = _POLICY.format(scripts=f"'self' 'nonce-{scope['nonce']}' 'unsafe-eval'", framers=framers)
        added = {
            "content-security-policy": policy,
            "referrer-policy": "same-origin",
            "x-content-type-options": "nosniff",
            **(
                {}
                if path.startswith(("/assets/", "/static/", "/embed.js"))
                else {"cache-control": "no-store", "x-accel-buffering": "no"}
            ),
        }

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":  # Gradio's CORS headers would let any site read the chat
                kept = [header for header in message["headers"] if not header[0].lower().startswith(b"access-control-")]
                message["headers"] = kept + [(name.encode(), value.encode()) for name, value in added.items()]
            await send(message)

        if refusal := self._refusal(scope, headers):
            return await refusal(scope, receive, send_guarded)
        await self._app(scope, receive, send_guarded)

    def _refusal(self, scope: Scope, headers: Headers) -> Response | None:
        path = scope["path"]

        def refuse(status: int, message: str) -> Response:
            return api_error(status, message) if path.startswith("/v1/") else PlainTextResponse(message, status)

        if not self._open.fullmatch(f"{scope['method']} {path}") or "deep_link" in parse_qs(
            scope["query_string"].decode("latin-1")
        ):
            return refuse(404, "Not found.")
        if scope["method"] != "POST":
            return None
        if not _same_origin(headers):
            return refuse(403, "Requests from other sites are not accepted.")
        length = headers.get("content-length", "")
        most = MAX_UPLOAD_BYTES if path == "/admin/upload" else MAX_BODY_BYTES
        if not length.isdecimal() or "transfer-encoding" in headers:
            return refuse(411, "The request must state its length.")
        if int(length) > most:
            return refuse(413, f"The request is over the limit of {most:,} bytes.")
        return None


def api_error(status: int, message: str, code: str | None = None, headers: dict[str, str] | None = None) -> Response:
    """In the shape that OpenAI's clients read."""
    kind = {401: "authentication_error", 429: "rate_limit_error"}.get(
        status, "server_error" if status >= 500 else "invalid_request_error"
    )
    return JSONResponse({"error": {"message": message, "type": kind, "param": None, "code": code}}, status, headers)


def visitor_address(peer: str, headers: Headers, proxies: Sequence[Any]) -> str:
    """The nearest address that is not a trusted proxy. An IPv6 visitor is their whole /64, which they can roam."""
    found = peer
    for hop in [peer, *reversed(",".join(headers.getlist("x-forwarded-for")).split(","))]:
        with suppress(ValueError):
            address = ip_address(hop.strip())
            address = (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
            found = str(
                ip_network((int(address), 64), strict=False) if address.version == 6 and int(address) >> 32 else address
            )
            if any(address in network for network in proxies):
                continue
        break
    return found


def _same_origin(headers: Headers) -> bool:
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] == "same-origin"
    hosts = (headers.get("host"), headers.get("x-forwarded-host"))
    try:
        return "origin" not in headers or urlsplit(headers["origin"]).netloc in hosts
    except ValueError:
        return False
