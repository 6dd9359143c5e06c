"""One page's connection: its clicks come in, and the parts of it that have changed go out."""

import asyncio
import json
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from ..errors import CardforgeError
from .drawing.templates import macros
from .hosting.house import House, Unopened
from .limits import Rate, Refused
from .messages import Message
from .pages.lobby import open_lobby
from .pages.page import Page, Visitor
from .pages.table_page import open_table
from .priority import Priority

_FOR_GOOD, _FOR_NOW = 4000, 4001
"""Close codes. After the second, the page tries again."""


class Connection:
    """One page's socket. It sends only the latest state, so a slow client skips frames and holds nobody up."""

    def __init__(self, socket: WebSocket, house: House, priority: Priority) -> None:
        self._priority = priority
        self._socket = socket
        self._house = house
        self._patience = house.limits.slow_client_seconds
        self._rate = Rate(house.limits.messages_a_second, 2 * house.limits.messages_a_second)
        self._parts: dict[str, str] = {}
        self._answered = 0
        self._visitor = Visitor()
        self._one_at_a_time = asyncio.Lock()
        """A frame waits for the message in hand, or a move would be drawn twice."""

    async def run(self) -> None:
        with suppress(WebSocketDisconnect, TimeoutError):
            await self._socket.accept()
            try:
                with self._house.connection():
                    hello = await asyncio.wait_for(self._receive(), self._patience)
                    async with self._open(hello) as page:
                        await self._converse(page)
            except Refused as refusal:
                await self._turn_away(refusal)

    def _open(self, hello: Message) -> AbstractAsyncContextManager[Page]:
        self._visitor = visitor = Visitor.of(hello, self._house)
        return open_table(self._house, visitor) if visitor.table else open_lobby(self._house, visitor)

    async def _converse(self, page: Page) -> None:
        page.changed.set()
        tasks = [asyncio.create_task(self._listen(page)), asyncio.create_task(self._show(page))]
        try:
            for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self, page: Page) -> None:
        while True:
            message = await self._receive()
            async with self._one_at_a_time:
                with self._priority.first():
                    try:
                        await page.handle(message)
                    except CardforgeError as error:
                        page.refuse(error)
                    self._answered += 1
                    frame = await self._frame(page)
                await self._send(frame)

    async def _show(self, page: Page) -> None:
        while True:
            await self._priority.give_way()
            async with self._one_at_a_time:
                if page.changed.is_set():
                    await self._send(await self._frame(page))
            await page.changed.wait()

    async def _frame(self, page: Page) -> dict[str, Any]:
        page.changed.clear()
        parts, extras = await page.frame()
        changed = {name: html for name, html in parts.items() if html != self._parts.get(name)}
        self._parts = parts
        return {"parts": changed, "answered": self._answered, **extras}

    async def _receive(self) -> Message:
        received = await self._socket.receive()
        if received["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._rate.spend()
        return Message.read(received.get("text") or "")

    async def _send(self, frame: dict[str, Any]) -> None:
        if self._socket.application_state is WebSocketState.DISCONNECTED:  # The other task's frame found it gone.
            raise WebSocketDisconnect
        async with asyncio.timeout(self._patience):
            await self._socket.send_text(json.dumps(frame, separators=(",", ":")))

    async def _turn_away(self, refusal: Refused) -> None:
        details = refusal.details if isinstance(refusal, Unopened) and self._visitor.is_host else ""
        may_pass = refusal.status in (429, 503)
        page = macros("lobby.html").turned_away(str(refusal), details, may_pass)
        await self._send({"parts": {"app": page}, "title": "Cardforge"})
        await self._socket.close(_FOR_NOW if may_pass else _FOR_GOOD)
