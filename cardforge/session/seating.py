"""The players of a new game: their names, their colours, and who starts."""

import random
from collections.abc import Sequence
from itertools import chain, cycle
from typing import NamedTuple

from ..bots.lookup import default_opponent
from ..engine.wording import player_name
from ..errors import SetupError, suggestion
from ..game import Game
from ..saves.history import HUMAN, Seat, is_name

COLORS = ("teal", "red", "green", "purple", "orange", "grey", "blue", "pink", "yellow")
LONGEST_NAME = 24
AT_RANDOM = "random"

_TREES = "Oak Elm Fir Yew Larch Pine Birch Willow Cedar Maple Spruce Teak Ginkgo Juniper Quince Alder".split()  # noqa: SIM905


class SeatingRequest(NamedTuple):
    """What someone has asked for. By default a person has the first seat, against the game's usual bot."""

    kinds: Sequence[str] | None = None
    names: Sequence[str] = ()
    colors: Sequence[str] = ()
    first: str = "P1"

    def seats(self, game: Game, seed: int | None = None) -> list[Seat]:
        """Once anyone has a name, the bots get names too."""
        kinds = self.kinds or [HUMAN, *[default_opponent(game)] * (game.players - 1)]
        seats = named([*map(Seat, kinds)], self.names, self.colors)
        seats = with_bots_named(seats) if any(self.names) else seats
        return [seats[number] for number in order_from(self.first, seats, seed)]


def named(seats: Sequence[Seat], names: Sequence[str], colors: Sequence[str]) -> list[Seat]:
    """With the names and colours that someone typed, by seat. One that is empty or left out stays as it was."""
    for what, given in (("names", names), ("colours", colors)):
        if len(given) > len(seats):
            raise SetupError(f"there are {len(given)} {what} for {len(seats)} seats")
    seats = list(seats)
    for number, name in enumerate(names):
        seats[number] = seats[number]._replace(name=_name(name, seats, number) or seats[number].name)
    for number, color in enumerate(colors):
        seats[number] = seats[number]._replace(color=_color(color, seats, number) or seats[number].color)
    return seats


def with_bots_named(seats: Sequence[Seat]) -> list[Seat]:
    """A bot with no name is called after a tree, with an initial of its own if there is one left."""
    taken = {seat.name[0].upper() for seat in seats if seat.name}
    trees = iter(sorted(_TREES, key=lambda tree: tree[0] in taken))
    return [seat if seat.name or seat.kind == HUMAN else seat._replace(name=next(trees, None)) for seat in seats]


def order_from(first: str, seats: Sequence[Seat], seed: int | None = None) -> list[int]:
    """The seats' numbers round the table from whoever starts, who is given by name, as `P2`, or as `random`."""
    start = seat_called(first, seats)
    if start is None and first.casefold() != AT_RANDOM:
        known = ", ".join(seat.name or player_name(number) for number, seat in enumerate(seats))
        raise SetupError(f"{first[:60]!r} is not playing, so cannot start; choose from {known} or {AT_RANDOM}")
    if start is None:
        start = random.Random(seed).randrange(len(seats))
    return [*range(start, len(seats)), *range(start)]


def seat_called(name: str, seats: Sequence[Seat]) -> int | None:
    called = {seat.name.casefold(): number for number, seat in enumerate(seats) if seat.name}
    called |= {player_name(number).casefold(): number for number in range(len(seats))}
    return called.get(name.strip().casefold())


def colors_of(seats: Sequence[Seat]) -> list[str]:
    """Whoever has chosen none gets the first that is left."""
    chosen = [seat.color if seat.color in COLORS else None for seat in seats]
    spare = chain((color for color in COLORS if color not in chosen), cycle(COLORS))
    return [color or next(spare) for color in chosen]


def _name(typed: str, seats: Sequence[Seat], number: int) -> str:
    name = " ".join(typed.split())
    if not is_name(name) or len(name) > LONGEST_NAME:
        raise SetupError(f"a name is plain text of at most {LONGEST_NAME} letters, not {name[:60]!r}")
    if seat_called(name, seats) not in (None, number):
        raise SetupError(f"two players cannot both be called {name}")
    return name


def _color(typed: str, seats: Sequence[Seat], number: int) -> str:
    color = typed.strip().casefold().replace("gray", "grey")
    if color and color not in COLORS:
        raise SetupError(f"there is no colour {color[:60]!r}{suggestion(color, COLORS)}")
    if any(seat.color == color for other, seat in enumerate(seats) if other != number):
        raise SetupError(f"two players cannot both be {color}")
    return color
