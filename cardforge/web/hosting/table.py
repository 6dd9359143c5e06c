"""One table in play: its match, who is at it, and its bots' turns."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, NamedTuple

from attrs import evolve

from ...engine.wording import player_name
from ...errors import CardforgeError, PluginError, RulesetError, SaveError
from ...saves.history import HUMAN, Seat
from ...session.match import Match
from ...session.undo_request import UndoRequest
from ...shell import harmless
from ..drawing.renderer import Renderer
from ..limits import Refused
from .bot_pool import BotPool, job_for
from .records import Record, Records, new_secret

PACES = {"slow": 1.8, "normal": 0.9, "fast": 0.35, "instant": 0}
"""The least seconds that a bot's move takes while anyone is watching."""

_CHAT_LINES = 40
_DECISIONS_BETWEEN_UNDOS = 10_000_000
_RETRY_SECONDS = 2

_log = logging.getLogger(__name__)


class Trouble(NamedTuple):
    """Why a bot's move has not been made. The details name the host's files, so they are only for the host."""

    words: str
    details: str


def listed(match: Match) -> dict[str, Any]:
    """What a record repeats of its game, so that tables can be listed without opening them."""
    names = [match.name(seat) for seat in range(match.game.players)]
    return {"kinds": [seat.kind for seat in match.seats], "names": names, "is_over": match.result is not None}


class HostedTable:
    """A match on the server, with its pages and its bots.

    Read the match only while holding `lock`, since a change is made and written in another thread.
    """

    def __init__(self, record: Record, match: Match, renderer: Renderer, records: Records, bot_pool: BotPool) -> None:
        self.record = record
        self.match = match
        self.renderer = renderer
        self.lock = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()
        """Each is set whenever anything changes."""
        self.pages: Counter[str] = Counter()
        """How many are open with each token."""
        self.trouble: Trouble | None = None
        self.undo_request: UndoRequest | None = None
        self.is_closed = False
        self._records = records
        self._bot_pool = bot_pool
        self._bots: asyncio.Task[None] | None = None
        self._bots_wait_until = 0.0
        match.must_save = True

    @property
    def is_busy(self) -> bool:
        return self.lock.locked() or not (self._bots is None or self._bots.done())

    @property
    def connected(self) -> set[int]:
        return {seat for token in +self.pages if (role := self.record.role(token)) for seat in role.seats}

    def decision(self, seat: int) -> int | None:
        """A number that no other decision at this table has had, even one that was undone."""
        if (own := self.match.decision(seat)) is None:
            return None
        return self.record.undos * _DECISIONS_BETWEEN_UNDOS + (own - 1) * self.match.game.players + seat + 1

    def changed(self) -> None:
        """Tells the watchers, and sets the bots going."""
        for watcher in self.watchers:
            watcher.set()
        if not self.is_closed and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._run_bots())

    async def play(self, seat: int, move: object, decision: int, kind: str = HUMAN) -> None:
        """It returns once the move is on the disk."""

        def make() -> None:
            if decision != self.decision(seat) or self.match.seats[seat].kind != kind:
                raise Refused(409, "That is not the decision that this seat faces now.")
            try:
                self.match.play(move, seat)
            except RulesetError as error:
                self._tell_terminal(str(error))
                raise
            self.undo_request = None
            if self.match.result:
                self._catch_up()

        await self._change(make)

    async def ask_to_undo(self, seat: int, together: Collection[int]) -> None:
        def ask() -> None:
            others = {*self.match.people} - {*together, *self.record.free_seats}
            self._settle(UndoRequest(self.match, seat, others, asks=not self.record.is_test))

        await self._change(ask)

    async def answer_undo(self, seats: Collection[int], agrees: bool) -> None:
        def answer() -> None:
            if (request := self.undo_request) and not {request.seat, *request.waiting_for}.isdisjoint(seats):
                request.agree(seats)
                self._settle(request if agrees else None)

        await self._change(answer)

    async def take_seat(self, seat: int, name: str | None) -> str:
        """Gives the seat's new token."""

        def take() -> None:
            if seat not in self.record.free_seats:
                raise Refused(409, "Somebody has just taken that seat.")
            self._reseat(seat, Seat(HUMAN, name, self.match.seats[seat].color), secret)

        secret = new_secret()
        await self._change(take)
        return self.record.token(secret)

    async def reseat(self, seat: int, sitter: Seat, keeps_link: bool = True) -> None:
        await self._change(lambda: self._reseat(seat, sitter, self.record.keys[seat] if keeps_link else None))

    async def say(self, name: str, text: str) -> None:
        await self._change(lambda: self._keep(chat=self._chat_with(name, text)))

    async def note(self, **changes: Any) -> None:
        await self._change(lambda: self._keep(**changes))

    async def catch_up(self) -> None:
        """Brings the record into line with a game that may have gone on in the terminal."""
        await self._change(self._catch_up)

    def hold_bots(self, seconds: float) -> None:
        """Leaves people time to see what the last move did."""
        self._bots_wait_until = time.monotonic() + seconds + PACES[self.record.pace]

    def for_the_host(self, error: CardforgeError) -> str:
        """What a rule or a bot says of its failure could name a hidden card, so that goes only to the terminal."""
        if self.record.is_test or not isinstance(error, RulesetError | PluginError):
            return str(error)
        where = [f"The rule at {one.file}, line {one.line}, failed." for one in getattr(error, "problems", [])[:1]]
        return " ".join([*where, "The server's terminal says why."])

    def try_again(self) -> None:
        self.trouble = None
        self.changed()

    def close(self) -> None:
        self.is_closed = True
        self.match.saving.close()
        self.changed()

    async def _change(self, change: Callable[[], None]) -> None:
        async def locked() -> None:
            async with self.lock:
                if self.is_closed:
                    raise Refused(404, "This table has been closed.")
                await asyncio.to_thread(change)
            self.changed()

        # A client that vanishes must not free the lock while the thread is still at work.
        await asyncio.shield(locked())

    def _tell_terminal(self, words: str) -> None:
        _log.warning("%s, table %s: %s", self.record.game, self.record.id, harmless(words))

    def _keep(self, **changes: Any) -> None:
        if (record := evolve(self.record, **changes)) != self.record:
            self._records.keep(record)
            self.record = self._records.by_id[record.id] = record

    def _chat_with(self, name: str, text: str) -> list[tuple[str, str]]:
        return [*self.record.chat, (name, text)][-_CHAT_LINES:]

    def _catch_up(self) -> None:
        with suppress(SaveError):  # It is only for lists, and the next opening tries again.
            self._keep(**listed(self.match))

    def _reseat(self, seat: int, sitter: Seat, key: str | None) -> None:
        self.match.reseat(seat, sitter)
        self.trouble = self.undo_request = None
        self._keep(keys=[*self.record.keys[:seat], key, *self.record.keys[seat + 1 :]], **listed(self.match))

    def _settle(self, request: UndoRequest | None) -> None:
        self.undo_request = request if request and request.waiting_for else None
        if request and not request.waiting_for:
            self._keep(undos=self.record.undos + 1)
            self.match.undo(request.seat)
            if request.is_shared:
                self._keep(chat=self._chat_with(self.match.name(request.seat), "took a move back."))
            self.trouble = None

    async def _run_bots(self) -> None:
        while True:
            async with self.lock:
                # At a test table, the designer wants to see every step.
                self.match.at_screens = set() if self.record.is_test else self.connected.intersection(self.match.people)
                if (seat := self.match.automatic_seat) is None or self.trouble or self.undo_request or self.is_closed:
                    return
                decision, kind = self.decision(seat) or 0, self.match.seats[seat].kind
                moves = self.match.state.moves(seat)
                job = job_for(self.match, kind, seat) if len(moves) > 1 else None
            await self._move_for(seat, kind, decision, job or str(moves[0]))

    async def _move_for(self, seat: int, kind: str, decision: int, job_or_move: bytes | str) -> None:
        started = time.monotonic()
        try:
            move = job_or_move if isinstance(job_or_move, str) else await self._bot_pool.choose(job_or_move)
            pause = PACES[self.record.pace] / (2 if kind == HUMAN else 1)
            while +self.pages and (left := max(started + pause, self._bots_wait_until) - time.monotonic()) > 0:
                await asyncio.sleep(left)
            if not self.undo_request:
                await self.play(seat, move, decision, kind)
        except Refused:
            pass  # The move was taken back, or the seat given away, while the bot thought.
        except CardforgeError as error:
            self._report(seat, error)

    def _report(self, seat: int, error: CardforgeError) -> None:
        if isinstance(error, SaveError):
            words = "The game cannot be saved, so it waits until it can."
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self.try_again)
        elif isinstance(error, RulesetError):
            words = f"A rule of this game failed at {player_name(seat)}'s move."
        else:
            words = f"The bot that plays {player_name(seat)} failed."
        if isinstance(error, PluginError):
            self._tell_terminal(f"the bot '{self.record.kinds[seat]}' in seat {seat + 1} failed: {error}")
        self.trouble = Trouble(words, self.for_the_host(error))
        self.changed()
