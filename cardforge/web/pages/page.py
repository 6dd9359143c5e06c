"""What every page has: a visitor, a frame to send, and an answer to each message."""

import asyncio
from typing import Any, NamedTuple, Self
from urllib.parse import unquote

from ...errors import CardforgeError
from ..hosting.house import House
from ..hosting.records import is_same
from ..limits import Refused
from ..messages import Message, for_a_guest


class Visitor(NamedTuple):
    """What a browser showed when it connected."""

    table: str = ""
    token: str = ""
    """The one in its link, or else the one that it keeps for the table."""
    kept: tuple[str, ...] = ()
    is_host: bool = False
    is_guest: bool = False
    name: str = ""
    game: str = ""
    """The one to start a table of."""

    @classmethod
    def of(cls, hello: Message, house: House) -> Self:
        link, kept = hello.text("link", ""), tuple(hello.texts("kept"))
        game, link = (unquote(link.removeprefix("game:")), "") if link.startswith("game:") else ("", link)
        table, _, secret = link.partition(".")
        token = link if secret else next((one for one in kept if one.startswith(f"{table}.")), "")
        is_host, is_guest = (any(is_same(own, one) for one in kept) for own in (house.host_token, house.guest_token))
        return cls(table, token, kept, is_host, is_guest, hello.name("name") or "", game)


class Frame(NamedTuple):
    parts: dict[str, str]
    """The HTML inside each element, by its id."""
    extras: dict[str, Any]


class Page:
    """The server's side of one open page. The message `{"do": "hint"}` is handled by the method `on_hint`."""

    def __init__(self, house: House, visitor: Visitor) -> None:
        self.house = house
        self.visitor = visitor
        self.changed = asyncio.Event()
        self.refusal = ""
        self._orders: dict[str, Any] = {}

    async def handle(self, message: Message) -> None:
        self.refusal = ""
        if (handler := getattr(self, f"on_{message.text('do')[:40]}", None)) is None:
            raise Refused(400, "This page cannot do that.")
        await handler(message)

    def refuse(self, error: CardforgeError) -> None:
        self.refusal = str(error) if self.visitor.is_host else for_a_guest(error)

    def order(self, **orders: Any) -> None:
        """Has the script do something once, with the next frame."""
        self._orders |= orders

    def take_orders(self) -> dict[str, Any]:
        orders, self._orders = self._orders, {}
        return orders

    def check_host(self) -> None:
        if not self.visitor.is_host:
            raise Refused(403, "Only the host can do that.")

    async def frame(self) -> Frame:
        raise NotImplementedError
