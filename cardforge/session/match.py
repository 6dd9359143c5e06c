"""One game as it is played: who sits where, who moves next, and what may be taken back."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import Self

from ..bots.checked import CheckedBot
from ..bots.hints import Hint, hint
from ..bots.lookup import CLOCK_SECONDS, default_opponent, seated_bot
from ..engine.layout import ONLOOKER
from ..engine.moves import Move
from ..engine.result import Result
from ..engine.wording import player_name
from ..errors import IllegalMove, SaveError, SetupError, whole_number
from ..game import File, Game, program_of
from ..knowledge.sightings import CardSighting, HintGiven, MoveMade, Notice, Rolled, SecretShown
from ..knowledge.state import State, position_of
from ..knowledge.view import View, builder_of
from ..knowledge.witness import witness
from ..saves.file import SaveFile
from ..saves.folder import note_elsewhere
from ..saves.history import HUMAN, History, Seat
from ..saves.restoring import Games, naming, read_history
from ..saves.saving import Autosave
from .forced import is_plainly_forced
from .seating import SeatingRequest


class Presence(Enum):
    """How the people in a match are playing, which only the front end can tell."""

    PROGRAM = "through a pipe or a program, so the game repeats from its seed"
    KEYBOARD = "in person, so bots think by the clock"
    SCREEN = "in person at a screen, so their forced moves are made for them too"


class Match:
    """A game with its players. A front end calls `advance` until that gives None, and then gives `play` a move.

    With `must_save`, a change that cannot be written is not made, and raises a SaveError. Otherwise play goes on.
    As a context manager, it lets go of its file on the way out.
    """

    def __init__(self, history: History, presence: Presence, file: SaveFile | None = None) -> None:
        self.history = history
        self.game = history.game
        self.saving = Autosave(history, file)
        self.must_save = False
        self.presence = presence if self.people else Presence.PROGRAM
        self.at_screens = set(self.people if presence is Presence.SCREEN else ())
        """The people whose forced moves may be made for them."""
        self._bots = self._bots_for(self.seats)
        self._is_plainly_forced = lru_cache(is_plainly_forced)

    @classmethod
    def new(
        cls,
        game: Game,
        seats: Sequence[Seat | str] | None = None,
        seed: int | None = None,
        presence: Presence = Presence.PROGRAM,
    ) -> Self:
        """A seat may be given as its kind alone. By default a person has the first, against the game's usual bot."""
        seats = seats or SeatingRequest().seats(game)
        seed = secrets.randbits(48) if seed is None else whole_number(seed, "a seed")
        return cls(History(game, [Seat(seat) if isinstance(seat, str) else seat for seat in seats], seed), presence)

    @classmethod
    def resume(
        cls, path: Path, plugins: Iterable[File] = (), presence: Presence = Presence.PROGRAM, games: Games | None = None
    ) -> Self:
        """The game in a file, which is left as it is until the next move."""
        with ExitStack() as unless_opened:
            unless_opened.callback((file := SaveFile(path)).close)
            history = read_history(path, plugins, file.take_over(), games)
            with naming(path):
                try:
                    match = cls(history, presence, file)
                except SetupError as error:
                    raise SaveError(f"a seat has nobody to play it, since {error}") from None
            unless_opened.pop_all()
        note_elsewhere(file.target)
        return match

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.history.seats

    @property
    def people(self) -> tuple[int, ...]:
        return self.history.people

    @property
    def state(self) -> State:
        """It knows every secret. Each move and each undo gives a new one, so do not keep it."""
        return self.history.states[-1]

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def turn(self) -> int | None:
        """The seat to hear from next; None at the end. Of those who choose at once, the others may `play` sooner."""
        return next(iter(self.state.to_act), None)

    @property
    def waits_for_person(self) -> bool:
        """Whether the next move is a choice for a person to make."""
        return self.turn is not None and self.has_to_choose(self.turn)

    @property
    def automatic_seat(self) -> int | None:
        """A seat whose move is a bot's or is forced, for a front end at which nobody need wait for a turn to choose."""
        state = self.state
        return next((seat for seat in state.to_act if seat in self._bots or self._is_forced(state, seat)), None)

    def has_to_choose(self, seat: int) -> bool:
        """Whether the seat is a person's, and faces a move that will not be made for it."""
        return seat in self.people and seat in self.state.to_act and not self._is_forced(self.state, seat)

    def decision(self, seat: int) -> int | None:
        """Which of the seat's decisions it faces, counted from 1; None while it waits."""
        return 1 + sum(move.seat == seat for move in self.history.moves) if seat in self.state.to_act else None

    def name(self, seat: int) -> str:
        return self.seats[seat].name or player_name(seat)

    def warnings(self) -> list[str]:
        """What the bots have to say of themselves, such as that they were trained under other rules."""
        return [*dict.fromkeys(bot.warning for bot in self._bots.values() if bot.warning)]

    def view(self, seat: int | None) -> View:
        return self.state.view(seat)

    def advance(self) -> Move | None:
        """Makes the next move and gives it, if it is a bot's or is forced. None means that a person must `play`."""
        if (seat := self.turn) is None or self.waits_for_person:
            return None
        move = self._bots[seat].choose(self.view(seat)) if seat in self._bots else self.state.moves(seat)[0]
        self.play(move, seat)
        return move

    def play(self, move: object, seat: int) -> None:
        """Makes and saves a move, given as a Move, its text or its dict. An IllegalMove changes nothing."""
        with self._saved():
            self.history.add(move, seat)

    def reseat(self, number: int, seat: Seat) -> None:
        """Gives a seat to another player, or its player another name."""
        seats = [*self.seats[:number], seat, *self.seats[number + 1 :]]
        bots = self._bots_for(seats)
        with self._saved():
            self.history.reseat(seats)
        self._bots = bots

    def hint(self, seat: int) -> Hint:
        """What the game's usual bot would do and why, from this seat's view."""
        name, view = default_opponent(self.game), self.view(seat)
        builder_of(view)  # A seat with no move to make is told so, and the bot is not blamed.
        return hint(self.game, view, self._bot(name, seat))

    def has_seen_cards(self, seat: int, since: int) -> bool:
        """Whether, after so many moves, this seat has seen cards that were hidden from it, and that not all saw."""
        position, zones = position_of(self.state), program_of(self.game).layout.zones
        earlier = position_of(self.history.states[min(since, len(self.history.moves))]).log
        seen = [one for one in witness(position, seat, earlier) if isinstance(one, CardSighting) and one.cards]
        public = [one for one in witness(position, ONLOOKER, earlier) if isinstance(one, CardSighting)]
        return any(seat not in zones[one.source].viewers and one not in public for one in seen)

    def undo_reveals(self, seat: int) -> bool:
        """Whether someone has seen what they would not have, had this seat's last choice never been made."""
        return self._reveals_since(self._last_choice(seat))

    def undo_question(self, seat: int) -> str | None:
        """What the people must agree to before this seat's last choice is taken back, if anything."""
        if self.undo_reveals(seat):
            return "Cards have been seen since your last move. Take it back anyway?"
        return "Take back your last move, and any that others have made since?" if len(self.people) > 1 else None

    def can_go_back(self, seat: int) -> bool:
        """Whether the last move was this seat's own choice and showed nothing, as a claim that is yet to be paid."""
        moves = self.history.moves
        is_own = bool(moves) and moves[-1].seat == seat and not self._is_forced(self.history.states[-2], seat)
        return is_own and not self._reveals_since(len(moves) - 1)

    def is_mid_move(self, seat: int) -> bool:
        """Whether the seat can go back, and nobody else has been asked since, so that nobody need agree."""
        is_waited_for = self.state.to_act == (seat,) or self.view(seat).sealed is not None
        return is_waited_for and self.can_go_back(seat)

    def undo(self, seat: int) -> None:
        """Takes back this seat's last choice, and all after it."""
        with self._saved():
            self.history.keep_first(self._last_choice(seat))

    @contextmanager
    def _saved(self) -> Iterator[None]:
        history = self.history
        seats, moves, states = history.seats, history.moves.copy(), history.states.copy()
        yield
        if not self.must_save:
            self.saving.update()
            return
        try:
            self.saving.keep_in(None)
        except SaveError:
            history.reseat(seats)
            history.moves[:], history.states[:] = moves, states
            raise

    def _bots_for(self, seats: Sequence[Seat]) -> dict[int, CheckedBot]:
        return {number: self._bot(seat.kind, number) for number, seat in enumerate(seats) if seat.kind != HUMAN}

    def _bot(self, name: str, seat: int) -> CheckedBot:
        seconds = None if self.presence is Presence.PROGRAM else CLOCK_SECONDS
        return seated_bot(name, self.game, seat, self.history.seed, seconds=seconds)

    def _is_forced(self, state: State, seat: int) -> bool:
        """Other people can tell from the speed that there was no choice, so that must be no news to them."""
        if seat not in self.at_screens or len(state.moves(seat)) != 1:
            return False
        return self.people == (seat,) or self._is_plainly_forced(state, seat)

    def _last_choice(self, seat: int) -> int:
        """How many moves came before it. A forced move is no choice, and would only be made again."""
        for number in reversed(range(len(self.history.moves))):
            if self.history.moves[number].seat == seat and not self._is_forced(self.history.states[number], seat):
                return number
        raise IllegalMove("There is no move of yours to take back.")

    def _reveals_since(self, number: int) -> bool:
        """Whether, after so many moves, any person saw a card or a choice that had been hidden from them."""
        position, since = position_of(self.state), position_of(self.history.states[number]).log
        zones = position.program.layout.zones
        return any(
            (isinstance(seen, CardSighting) and seen.cards and person not in zones[seen.source].viewers)
            or (isinstance(seen, MoveMade) and seen.was_sealed and seen.move and seen.seat != person)
            or seen == Notice("reveal")
            or isinstance(seen, Rolled)
            or (isinstance(seen, HintGiven) and seen.faces is not None)
            or (isinstance(seen, SecretShown) and seen.possible)
            for person in self.people
            for seen in witness(position, person, since)
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.saving.close()
