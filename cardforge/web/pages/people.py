"""The part of a table's page that is about its people and not its cards: seats, links, chat and the next deal."""

import asyncio
from pathlib import Path

from ...bots.lookup import bots_to_offer
from ...errors import CardforgeError, IllegalMove
from ...saves.file import read_bytes
from ...saves.history import HUMAN, Seat
from ...session.seating import COLORS, colors_of, named
from ..drawing.words import Sitter
from ..hosting.house import House
from ..hosting.offered_game import OfferedGame
from ..hosting.records import Role
from ..hosting.table import PACES, HostedTable
from ..limits import Rate, Refused
from ..messages import Message, for_a_guest
from .page import Page, Visitor

LONGEST_CHAT_LINE = 300


class PeoplePage(Page):
    paces = PACES

    def __init__(self, house: House, visitor: Visitor, table: HostedTable) -> None:
        super().__init__(house, visitor)
        self.table = table
        self._chat_rate = Rate(house.limits.chat_lines_a_second, 10)
        is_inviting = visitor.is_host and table.record.free_seats
        self.panel = "join" if self.role.is_invited else "people" if is_inviting else ""
        if self.role.seats:
            self.order(keep=visitor.token)

    @property
    def role(self) -> Role:
        """It is looked up each time, so that a link stops working as soon as its seat is freed."""
        role = self.table.record.role(self.visitor.token)
        if role is None and not self.visitor.is_host:
            raise Refused(403, "This link no longer opens that table. Ask the host for an invitation.")
        return role or Role()

    @property
    def offer(self) -> OfferedGame | None:
        return self.house.shelf.get(self.table.record.game)

    @property
    def bots(self) -> list[str]:
        return bots_to_offer(self.table.match.game)

    def colors_for(self, seat: int) -> list[tuple[str, bool]]:
        """Its own and those that nobody has, each with whether it is its own."""
        taken = colors_of(self.table.match.seats)
        return [(color, color == taken[seat]) for color in COLORS if color == taken[seat] or color not in taken]

    @property
    def token_kept(self) -> str | None:
        """That of a seat which this browser has taken before."""
        return next((one for one in self.visitor.kept if (role := self.table.record.role(one)) and role.seats), None)

    @property
    def spectators(self) -> int:
        roles = ((self.table.record.role(token), count) for token, count in self.table.pages.items())
        return sum(count for role, count in roles if not (role and role.seats))

    def link(self, secret: str) -> str:
        """The script puts the page's own address before one that lacks it."""
        return f"{self.house.share_url and f'{self.house.share_url}/'}#{self.table.record.token(secret)}"

    def sitters(self) -> list[Sitter]:
        match, free, connected = self.table.match, self.table.record.free_seats, self.table.connected

        def status(seat: int) -> str:
            return (
                "bot" if seat not in match.people else "free" if seat in free else "" if seat in connected else "away"
            )

        return [Sitter(match.name(seat), status(seat)) for seat in range(match.game.players)]

    def refuse(self, error: CardforgeError) -> None:
        self.refusal = self.table.for_the_host(error) if self.visitor.is_host else for_a_guest(error)

    async def on_panel(self, message: Message) -> None:
        self.panel = "" if (wanted := message.text("with")) == self.panel else wanted

    async def on_join(self, message: Message) -> None:
        if not (self.role.is_invited or self.visitor.is_host):
            raise Refused(403, "Only an invitation can take a seat.")
        token = await self.table.take_seat(self._seat_in(message, "with"), name := message.name("name"))
        self.order(keep=token, go=token, name=name)

    async def on_rename(self, message: Message) -> None:
        seat = self._own_seat_in(message, "seat")
        seats, name = self.table.match.seats, message.name("name")
        colored = named(seats, (), [*[""] * seat, message.text("color", "")])[seat]
        await self.table.reseat(seat, colored._replace(name=name))
        self.order(name=name)

    async def on_bot(self, message: Message) -> None:
        self.check_host()
        seat = self._seat_in(message, "seat")
        if (kind := message.text("kind")) not in self.bots:
            raise Refused(422, "There is no such bot.")
        await self.table.reseat(seat, self.table.match.seats[seat]._replace(kind=kind))

    async def on_free(self, message: Message) -> None:
        self.check_host()
        seat = self._seat_in(message, "with")
        await self.table.reseat(seat, Seat(color=self.table.match.seats[seat].color), keeps_link=False)

    async def on_return(self, message: Message) -> None:
        """Takes one's own seat back from a bot."""
        seat = self._own_seat_in(message, "with")
        await self.table.reseat(seat, self.table.match.seats[seat]._replace(kind=HUMAN))

    async def on_chat(self, message: Message) -> None:
        names = " and ".join(self.table.record.names[seat] for seat in self.role.seats)
        if text := message.line("text", LONGEST_CHAT_LINE):
            self._chat_rate.spend()
            await self.table.say(names or ("The host" if self.visitor.is_host else "A spectator"), text)

    async def on_pace(self, message: Message) -> None:
        self._check_player()
        if (pace := message.text("with")) in PACES:
            await self.table.note(pace=pace)

    async def on_retry(self, _: Message) -> None:
        self._check_player()
        self.table.try_again()

    async def on_again(self, _: Message) -> None:
        """Goes to the rematch, or to a deal under new rules, starting it if nobody has."""
        if self.table.record.next_table not in self.house.records.by_id:
            self._check_player() if self.table.match.result else self.check_host()
        following, secret = await self.house.deal_again(self.table), self.visitor.token.partition(".")[2]
        self.order(go=f"{following}.{secret}" if secret else following)

    async def on_download(self, _: Message) -> None:
        if not self.table.match.result:
            raise IllegalMove("The saved game has every card in it, so it is handed out only at the end.")
        content = await asyncio.to_thread(read_bytes, path := Path(self.table.record.save))
        self.order(download={"name": path.name, "text": content.decode(errors="replace")})

    def _check_player(self) -> None:
        if not (self.role.seats or self.visitor.is_host):
            raise Refused(403, "Only the players can do that.")

    def _seat_in(self, message: Message, key: str) -> int:
        return message.number(key, range(self.table.match.game.players))

    def _own_seat_in(self, message: Message, key: str) -> int:
        if (seat := self._seat_in(message, key)) not in self.role.seats:
            raise Refused(403, "That is not your seat.")
        return seat
