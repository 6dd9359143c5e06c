"""The HTTP calls, for bots and other programs."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ..errors import CardforgeError, IllegalMove, SaveError, SetupError
from ..saves.history import HUMAN, Seat
from .hosting.house import Deal, House
from .hosting.records import Role, new_secret
from .hosting.table import HostedTable
from .limits import Rate, Refused
from .messages import Message, for_a_guest

_CALLS_TO_A_MESSAGE = 10
"""A program plays faster than a person clicks."""


def as_json(body: object, status: int = 200) -> Response:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return Response(json.dumps(body), status, headers, "application/json")


class Api:
    def __init__(self, house: House) -> None:
        self._house = house
        self._limits = house.limits
        self._rates: dict[str, Rate] = {}

    def routes(self) -> list[Route]:
        return [
            Route("/api/tables", self._answering(self._create), methods=["POST"]),
            Route("/api/tables/{table}", self._answering(self._state)),
            Route("/api/tables/{table}/spec", self._answering(self._spec)),
            Route("/api/tables/{table}/moves", self._answering(self._move), methods=["POST"]),
        ]

    def _answering(self, call: Callable[[Request], Awaitable[Response]]) -> Callable[[Request], Awaitable[Response]]:
        async def answer(request: Request) -> Response:
            try:
                with self._house.connection():
                    return await call(request)
            except CardforgeError as error:
                words = str(error) if self._house.is_host(_token(request)) else for_a_guest(error)
                return as_json({"error": words}, _status(error))

        return answer

    async def _create(self, request: Request) -> Response:
        if not self._house.is_host(token := _token(request)):
            raise Refused(403 if token else 401, "Only the host's token can start a table.")
        self._count(token)
        asked = await self._body(request)
        asked.allow_only("game", "seats", "options", "seed")
        seats = [Seat(kind) for kind in asked.texts("seats")]
        keys = [new_secret() if seat.kind == HUMAN else None for seat in seats]
        seed = None if asked.get("seed") is None else asked.number("seed")
        record = await self._house.deal(Deal(asked.text("game"), seats, keys, asked.mapping("options"), seed))
        tokens = [key and record.token(key) for key in record.keys]
        return as_json({"id": record.id, "tokens": tokens, "spectator": record.token(record.spectator)}, 201)

    async def _state(self, request: Request) -> Response:
        role, query = self._role(request), Message(dict(request.query_params))
        if (since := query.number("since") if "since" in query else 0) < 0:
            raise Refused(400, "'since' is a count of events, 0 or more.")
        async with self._visit(request) as table:
            if query.get("wait") not in (None, "0", "false", ""):
                with suppress(TimeoutError):
                    await asyncio.wait_for(_news(table, role, since), self._limits.wait_seconds)
            async with table.lock:
                return as_json(_state_of(table, self._role(request), since))

    async def _spec(self, request: Request) -> Response:
        self._role(request)
        async with self._visit(request) as table:
            return as_json(table.match.game.spec.to_dict())

    async def _move(self, request: Request) -> Response:
        if not (role := self._role(request)).seats:
            raise Refused(403, "Only a seat's token can move.")
        asked = await self._body(request)
        if "move" not in asked or "decision" not in asked:
            raise Refused(400, "Send the 'move', and the 'decision' that it answers.")
        decision = -1 if asked["decision"] is None else asked.number("decision")
        async with self._visit(request) as table:
            async with table.lock:
                seat = _seat(table, role)
            await table.play(seat or 0, asked["move"], decision)
        return as_json({"ok": True})

    def _visit(self, request: Request) -> AbstractAsyncContextManager[HostedTable]:
        return self._house.visit(request.path_params["table"], _token(request), self._limits.idle_seconds)

    def _role(self, request: Request) -> Role:
        if not (token := _token(request)):
            raise Refused(401, "Send a token, as 'Authorization: Bearer TOKEN'.")
        if (record := self._house.records.by_id.get(request.path_params["table"])) is None:
            raise Refused(404, "There is no such table.")
        if (role := record.role(token)) is None:
            raise Refused(403, "That token is not one of this table's.")
        self._count(token)
        return role

    def _count(self, token: str) -> None:
        most = self._limits.messages_a_second * _CALLS_TO_A_MESSAGE
        self._rates.setdefault(token, Rate(most, most)).spend()

    async def _body(self, request: Request) -> Message:
        body = b""
        try:
            async with asyncio.timeout(self._limits.slow_client_seconds):
                async for chunk in request.stream():
                    if len(body := body + chunk) > self._limits.message_bytes:
                        raise Refused(413, f"That is past the limit of {self._limits.message_bytes:,} bytes.")
        except (TimeoutError, ClientDisconnect):
            raise Refused(408, "The request did not arrive in time.") from None
        return Message.read(body)


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _status(error: CardforgeError) -> int:
    if isinstance(error, Refused):
        return error.status
    return 422 if isinstance(error, IllegalMove | SetupError) else 507 if isinstance(error, SaveError) else 500


def _seat(table: HostedTable, role: Role) -> int | None:
    """Of several seats at one browser, the first that has a move to make."""
    return next((seat for seat in table.match.state.to_act if seat in role.seats), next(iter(role.seats), None))


def _decision(table: HostedTable, role: Role) -> int | None:
    return None if (seat := _seat(table, role)) is None else table.decision(seat)


async def _news(table: HostedTable, role: Role, since: int) -> None:
    table.watchers.add(changed := asyncio.Event())
    try:
        decisions = set()
        while True:
            async with table.lock:
                changed.clear()
                decisions.add((_decision(table, role), table.record.undos, table.trouble is None))
                view = table.match.view(_seat(table, role))
                if len(decisions) > 1 or view.events(since) or view.result or table.is_closed:
                    return
            await changed.wait()
    finally:
        table.watchers.discard(changed)


def _state_of(table: HostedTable, role: Role, since: int) -> dict[str, Any]:
    view = table.match.view(_seat(table, role))
    return {
        "seat": view.seat,
        "decision": _decision(table, role),
        "view": view.to_dict(),
        "moves": [str(move) for move in view.moves()],
        "events": [event.to_dict() for event in view.events(since)],
        "result": table.match.history.outcome(),
    } | ({"trouble": table.trouble.words} if table.trouble else {})
