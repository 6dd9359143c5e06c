"""The routes. There is one page, whose script opens a socket and is sent the rest."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from ..display.drawing.templates import STATIC
from .api import Api, as_json
from .drawing.templates import shell
from .guard import Guard
from .hosting.house import House
from .priority import Priority
from .sockets import Connection

_ASSET_HEADERS = {
    # Opened by itself, a ruleset's SVG would otherwise be a page of this site.
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    "Cache-Control": "max-age=31536000, immutable",
}


def app_for(house: House) -> ASGIApp:
    priority = Priority()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        tidying = asyncio.create_task(house.keep_tidy())
        yield
        tidying.cancel()
        await house.close()

    async def page(_: Request) -> Response:
        return HTMLResponse(shell())

    async def asset(request: Request) -> Response:
        if (found := await asyncio.to_thread(house.assets.get, request.path_params["name"])) is None:
            raise HTTPException(404)
        return Response(found.content, headers=_ASSET_HEADERS, media_type=found.media_type)

    async def socket(websocket: WebSocket) -> None:
        await Connection(websocket, house, priority).run()

    async def refuse(_: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        return as_json({"error": f"{error.detail}."}, error.status_code)

    routes = [
        Route("/", page),
        Route("/assets/{name}", asset),
        WebSocketRoute("/socket", socket),
        Mount("/static/cards", StaticFiles(directory=STATIC)),
        Mount("/static", StaticFiles(packages=[(__package__, "static")])),
        *Api(house).routes(),
    ]
    return Guard(
        Starlette(routes=routes, lifespan=lifespan, exception_handlers={HTTPException: refuse}), house.settings
    )
