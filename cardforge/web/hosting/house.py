"""All the tables of one server. A table is in memory only while it is in use."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from ...bots.lookup import bots_to_offer
from ...errors import CardforgeError, SetupError, suggestion
from ...game import Game
from ...saves.file import InUse
from ...saves.folder import save_folder
from ...saves.history import HUMAN, Seat
from ...saves.restoring import Games
from ...session.match import Match
from ..drawing.assets import Assets
from ..drawing.renderer import Renderer
from ..limits import Refused
from ..settings import Settings
from .bot_pool import BotPool
from .offered_game import OfferedGame, rules_fingerprint
from .records import Record, Records, is_same, new_secret
from .shelf import Shelf
from .table import HostedTable, listed

_SWEEP_SECONDS = 0.4

_T = TypeVar("_T")


class Deal(NamedTuple):
    """What a new table is to be."""

    game: str
    seats: Sequence[Seat]
    keys: Sequence[str | None]
    options: Mapping[str, object] = {}
    seed: int | None = None
    is_test: bool = False
    save: Path | None = None
    is_from_the_command: bool = False
    """Only then may a seat name a file, or a budget past the limit."""


class House:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.limits = settings.limits
        self.assets = Assets()
        self.shelf = Shelf(settings, self.assets)
        self.records = Records()
        self.bot_pool = BotPool(self.limits.bot_seconds)
        self.host_token = f"host.{self.records.lasting_secret('host')}"
        self.guest_token = f"guest.{self.records.lasting_secret('guest')}"
        """It lists the tables that have a free seat."""
        self.share_url = ""
        """Where other people reach the server; nothing if only this computer can."""
        self.tables: dict[str, HostedTable] = {}
        self.lobbies: set[asyncio.Event] = set()
        # Python 3.11 can fail when two threads parse at once.
        self._loader = ThreadPoolExecutor(1)
        self._games: Games = WeakValueDictionary()
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._visitors: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._kept_until: dict[str, float] = {}
        self._connections = 0

    def is_host(self, token: str) -> bool:
        return is_same(self.host_token, token)

    async def in_loader(self, work: Callable[..., _T], *arguments: object) -> _T:
        """Does slow work in the one thread that loads games, so that the event loop goes on."""
        return await asyncio.get_running_loop().run_in_executor(self._loader, work, *arguments)

    @contextmanager
    def connection(self) -> Iterator[None]:
        if self._connections >= self.limits.connections:
            raise Refused(503, f"This server is at its limit of {self.limits.connections:,} connections.")
        self._connections += 1
        try:
            yield
        finally:
            self._connections -= 1

    @asynccontextmanager
    async def visit(self, table: str, token: str, stays: float) -> AsyncIterator[HostedTable]:
        """The table, which then stays in memory for so many seconds. Spectators cannot use up a seat's connections."""
        if (visitors := self._visitors[table])[token] >= (most := self.limits.connections_with_a_link):
            raise Refused(503, f"This link is at its limit of {most} connections.")
        visitors[token] += 1
        try:
            yield self.tables.get(table) or await asyncio.shield(self._open(table))
        finally:
            visitors -= Counter([token])
            self._keep_for(table, stays)

    async def deal(self, deal: Deal) -> Record:
        offer = self.shelf.find(deal.game)
        renderer = await self.in_loader(offer.renderer, len(deal.seats), deal.options)
        for seat in () if deal.is_from_the_command else deal.seats:
            self.check_kind(renderer.game, seat.kind)
        return await self._deal(renderer, deal, rules=offer.fingerprint)

    async def deal_again(self, table: HostedTable) -> str:
        """The next table for the same people, with the same secrets, and with today's rules if they have changed."""
        async with self._opening[f"after {table.record.id}"]:
            if (record := table.record).next_table in self.records.by_id:
                return str(record.next_table)
            renderer, offer, game = table.renderer, self.shelf.get(record.game), table.match.game
            if offer and self.has_new_rules(record):
                fields = (await self.in_loader(offer.form)).options
                options = {one.name: game.options[one.name] for one in fields if one.name in record.chosen_options}
                renderer = await self.in_loader(offer.renderer, game.players, options)
            deal = Deal(record.game, table.match.seats, record.keys, dict.fromkeys(record.chosen_options))
            same = {name: getattr(record, name) for name in ("invitation", "spectator", "pace", "chat", "is_test")}
            following = await self._deal(renderer, deal, rules=offer.fingerprint if offer else "", **same)
            await table.note(next_table=following.id)
            return following.id

    def has_new_rules(self, record: Record) -> bool:
        offer = self.shelf.get(record.game)
        return bool(offer and offer.is_watched and offer.can_be_dealt and offer.fingerprint != record.rules)

    async def adopt(self, path: Path) -> Record:
        """A table for a saved game. Its people all sit at the host's browser, until their seats are freed."""
        self._check_room(is_new=True)
        match, renderer = await self.in_loader(self._resume, path, None)
        key = new_secret()
        keys = [key if seat.kind == HUMAN else None for seat in match.seats]
        return await self._seat(match, renderer, keys=keys, game=match.game.name, rules=rules_fingerprint(match.game))

    async def delete(self, table: str) -> None:
        """Its saved game goes too, unless that is outside the data folder."""
        if (record := self.records.by_id.pop(table, None)) is None:
            return
        if open_table := self.tables.pop(table, None):
            async with open_table.lock:
                open_table.close()
        self.records.remove(table)
        if Path(record.save).parent == save_folder().resolve():
            with suppress(OSError):
                Path(record.save).unlink()
        self.changed()

    def check_kind(self, game: Game, kind: str) -> None:
        known, (name, _, budget) = [HUMAN, *bots_to_offer(game)], kind.partition(":")
        if kind in known:
            return
        if name != "search":
            raise SetupError(f"there is no bot {kind[:60]!r} for {game.name}{suggestion(kind, known)}")
        if not (budget.isdecimal() and len(budget) < 10 and 0 < int(budget) <= self.limits.search_iterations):
            raise SetupError(f"a search's budget here is from 1 to {self.limits.search_iterations}")

    def changed(self) -> None:
        for lobby in self.lobbies:
            lobby.set()

    async def keep_tidy(self) -> None:
        """Follows designers' files, and puts idle tables away."""
        known: object = None
        while True:
            for offer in await self.in_loader(self.shelf.look_for_changes):
                await self._show_anew(offer)
            for name, table in [*self.tables.items()]:
                if not (self._visitors[name] or table.is_busy or self._kept_until[name] > time.monotonic()):
                    self.tables.pop(name).close()
            if known != (known := [*self.records.by_id.values()]):
                self.changed()
            await asyncio.sleep(_SWEEP_SECONDS)

    async def close(self) -> None:
        for table in [*self.tables.values()]:
            async with table.lock:
                table.close()
        self._loader.shutdown(cancel_futures=True)
        self.bot_pool.close()

    async def _show_anew(self, offer: OfferedGame) -> None:
        for table in [table for table in self.tables.values() if table.record.game == offer.listing.name]:
            if offer.can_be_dealt:
                with suppress(CardforgeError):
                    table.renderer = await self.in_loader(offer.renderer_for_saved, table.match.game)
            table.changed()
        self.changed()

    async def _deal(self, renderer: Renderer, deal: Deal, **details: Any) -> Record:
        def start() -> Match:
            match = Match.new(renderer.game, deal.seats, deal.seed)
            match.saving.keep_in(deal.save)
            return match

        self._check_room(is_new=True)
        details = {"is_test": deal.is_test, "is_seed_chosen": deal.seed is not None} | details
        name = offer.listing.name if (offer := self.shelf.get(deal.game)) else deal.game
        match = await self.in_loader(start)
        return await self._seat(
            match, renderer, keys=[*deal.keys], game=name, chosen_options=[*deal.options], **details
        )

    async def _seat(self, match: Match, renderer: Renderer, **details: Any) -> Record:
        assert match.saving.path
        record = Record(save=str(match.saving.path.resolve()), title=match.game.title, **listed(match), **details)
        with ExitStack() as unless_kept:
            unless_kept.push(match)
            await asyncio.to_thread(self.records.keep, record)
            unless_kept.pop_all()
        self.records.by_id[record.id] = record
        self._add(record, match, renderer).changed()
        return record

    async def _open(self, table: str) -> HostedTable:
        async with self._opening[table]:
            if table not in self.tables:
                self._check_room(is_new=False)
                record = self._record(table)
                try:
                    match, renderer = await self.in_loader(self._resume, Path(record.save), record.game)
                except CardforgeError as error:
                    raise Unopened(error) from None
                with ExitStack() as unless_added:
                    unless_added.push(match)
                    opened = self._add(self._record(table), match, renderer)
                    unless_added.pop_all()
                await opened.catch_up()
            return self.tables[table]

    def _record(self, table: str) -> Record:
        if table not in self.records.by_id:
            raise Refused(404, "There is no such table.")
        return self.records.by_id[table]

    def _resume(self, path: Path, name: str | None) -> tuple[Match, Renderer]:
        with ExitStack() as unless_drawn:
            match = unless_drawn.enter_context(Match.resume(path, self.settings.plugins, games=self._games))
            offer = self.shelf.get(name or match.game.name)
            renderer = offer.renderer_for_saved(match.game) if offer else Renderer(match.game, self.assets)
            unless_drawn.pop_all()
        return match, renderer

    def _add(self, record: Record, match: Match, renderer: Renderer) -> HostedTable:
        table = self.tables[record.id] = HostedTable(record, match, renderer, self.records, self.bot_pool)
        self._keep_for(record.id, self.limits.left_seconds)
        if len(match.people) < match.game.players:
            with suppress(CardforgeError):
                self.bot_pool.warm_up()
        return table

    def _keep_for(self, table: str, seconds: float) -> None:
        self._kept_until[table] = max(self._kept_until.get(table, 0), time.monotonic() + seconds)

    def _check_room(self, is_new: bool) -> None:
        if is_new and len(self.records.by_id) >= self.limits.tables:
            raise Refused(503, f"This server is at its limit of {self.limits.tables:,} tables; delete some.")
        if len(self.tables) >= self.limits.open_tables:
            raise Refused(503, f"This server is at its limit of {self.limits.open_tables:,} tables in play at once.")


class Unopened(Refused):
    """The cause names the host's files, so it is only for the host."""

    def __init__(self, cause: CardforgeError) -> None:
        is_in_use = isinstance(cause, InUse)
        super().__init__(
            503, "This game is being played in a terminal." if is_in_use else "This game cannot be opened."
        )
        self.details = str(cause)
