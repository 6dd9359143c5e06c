"""Keeps other sites from driving the server, and tells browsers to trust nothing but its own files."""

import ipaddress
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from .api import as_json
from .settings import Settings

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._public = urlsplit((settings.url or "").lower())
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", settings.host.lower(), self._public.hostname} - {None}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (objection := self._objection(Headers(scope=scope))):
            app = as_json({"error": objection}, 403) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_guarded)

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        if not self._is_own(host):
            return "This server does not go by that name. Behind a proxy, start it with --url."
        if origin and origin.partition("://")[2] not in {host, self._public.netloc} - {""}:
            return "Another site cannot use this server."
        return None

    def _is_own(self, host: str) -> bool:
        """A stranger can point a name of theirs at this computer, but not a number."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname
            return name in self._names or bool(ipaddress.ip_address(name or ""))
        return False
