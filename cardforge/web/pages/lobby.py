"""The first page: your tables, and for the host, the games to start."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ...errors import CardforgeError, SaveError, SetupError, sentence
from ...saves.folder import saved_paths
from ...saves.history import Seat
from ...saves.restoring import read_save
from ...session.seating import COLORS, named
from ..drawing.templates import macros
from ..hosting.house import Deal, House
from ..hosting.offered_game import Form
from ..hosting.records import Record
from ..hosting.seating import FRIEND, HERE, seated
from ..limits import Refused
from ..messages import Message
from .page import Frame, Page, Visitor

_MOST_SAVES = 12
_MOST_TABLES = 200


class Row(NamedTuple):
    """A table in a list."""

    record: Record
    link: str
    action: str
    played: str


class Saved(NamedTuple):
    """A saved game that has no table."""

    path: Path
    game: str
    moves: int
    played: str


@asynccontextmanager
async def open_lobby(house: House, visitor: Visitor) -> AsyncIterator[Page]:
    house.lobbies.add((lobby := Lobby(house, visitor)).changed)
    try:
        if visitor.is_host:
            await house.in_loader(house.shelf.find_covers)
            lobby.saved = await house.in_loader(_saved_games, {record.save for record in house.records.by_id.values()})
        yield lobby
    finally:
        house.lobbies.discard(lobby.changed)


class Lobby(Page):
    colors = COLORS

    def __init__(self, house: House, visitor: Visitor) -> None:
        super().__init__(house, visitor)
        self.saved: list[Saved] = []
        self.offer = house.shelf.get(visitor.game) if visitor.is_host else None
        self.form: Form | None = None
        self.players: int | None = None
        self.deleting = ""
        self._form_for: int | None = None

    async def frame(self) -> Frame:
        if (offer := self.offer) and self._form_for != offer.readings:
            self.form, self._form_for = None, offer.readings
            try:
                self.form = await self.house.in_loader(offer.form) if offer.can_be_dealt else None
            except CardforgeError as error:
                self.refuse(error)
        if self.form and self.players not in self.form.players:
            self.players = self.form.usual_players
        html = macros("lobby.html").lobby(self, self._rows(), HERE, FRIEND)
        return Frame({"app": html}, {"title": "Cardforge", **self.take_orders()})

    def refuse(self, error: CardforgeError) -> None:
        super().refuse(error)
        self.refusal = sentence(error) if isinstance(error, SetupError) else self.refusal

    async def on_players(self, message: Message) -> None:
        self.players = message.number("with")

    async def on_deal(self, message: Message) -> None:
        self.check_host()
        if not (self.offer and self.form and self.players):
            raise Refused(409, "Choose a game first.")
        is_test, numbers = message.get("with") == "test", range(self.players)
        kinds = [HERE if is_test else message.text(f"who-{n}") for n in numbers]
        wishes = [Seat(kind, message.name(f"name-{n}") if kind == HERE else None) for n, kind in enumerate(kinds)]
        wishes = named(wishes, (), [message.text(f"color-{n}", "") for n in numbers])
        typed = [(one, message.text(f"option-{one.name}", "False")) for one in self.form.options]
        options = {one.name: text for one, text in typed if text != str(one.value)}
        seed = message.number("seed") if message.text("seed", "").strip() else None
        seats, keys = seated(wishes, message.text("first", "P1"), seed)
        self.go_to(await self.house.deal(Deal(self.offer.listing.name, seats, keys, options, seed, is_test)))
        self.order(name=next((wish.name for wish in wishes if wish.name), None))

    async def on_resume(self, message: Message) -> None:
        self.check_host()
        self.go_to(await self.house.adopt(self.saved[message.number("with", range(len(self.saved)))].path))

    async def on_ask_to_delete(self, message: Message) -> None:
        self.deleting = message.text("with")

    async def on_delete(self, message: Message) -> None:
        self.check_host()
        await self.house.delete(message.text("with"))

    def go_to(self, record: Record) -> None:
        key = next(filter(None, record.keys), None)
        self.order(keep=key and record.token(key), go=record.id)

    def _rows(self) -> list[Row]:
        house, visitor, rows = self.house, self.visitor, []
        kept = {token.partition(".")[0]: token for token in visitor.kept}
        for record in house.records.by_id.values():
            if (role := record.role(kept[record.id]) if record.id in kept else None) and role.seats:
                rows.append((record, record.id, "Look back" if record.is_over else "Play"))
            elif visitor.is_host:
                rows.append((record, record.id, "Watch"))
            elif visitor.is_guest and record.free_seats and not record.is_over:
                rows.append((record, record.token(record.invitation), "Join"))
        times = {record.id: house.records.played_at(record) for record, _, _ in rows}
        rows.sort(key=lambda row: (row[0].is_over, -times[row[0].id]))
        return [Row(*row, _when(times[row[0].id])) for row in rows[:_MOST_TABLES]]


def _saved_games(at_tables: set[str]) -> list[Saved]:
    found: list[Saved] = []
    for path in [path for path in saved_paths() if str(path.resolve()) not in at_tables][: 4 * _MOST_SAVES]:
        with suppress(SaveError, OSError):
            if len(found) < _MOST_SAVES and (saved := read_save(path)).result is None:
                found.append(Saved(path, saved.game, saved.move_count, _when(path.stat().st_mtime)))
    return found


def _when(moment: float) -> str:
    return time.strftime("%d %b, %H:%M", time.localtime(moment)).lstrip("0") if moment else ""
