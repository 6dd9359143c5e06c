"""What one seat may know. People, bots and renderers get this and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from attrs import define

from ..engine.cards import Card, by_name, plain
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.result import Result
from ..errors import SetupError
from ..moves.referee import find_move, help_for, note_for
from .memory import recall
from .sampling import Sampler
from .story import tell_story

if TYPE_CHECKING:
    from .state import State


@define
class ZoneView:
    """As in the rules, its length is its size, and it is false when empty."""

    size: int
    cards: tuple[Card, ...]
    """Those seen now, bottom to top."""
    known: tuple[Card, ...]
    """Further cards remembered to be there, sorted by name."""
    places: tuple[Card | None, ...] = ()
    """For a hidden zone, bottom to top: the card remembered to be at each place, or None."""

    def __len__(self) -> int:
        return self.size


class View:
    """A snapshot: it stays as it is while the game goes on."""

    __slots__ = ("_position", "_sampler", "_seat", "_to_state")

    def __init__(self, position: Position, seat: int, to_state: Callable[[Position], State]) -> None:
        self._position = position.copy()
        # Sharing lets the game's later views go on from whatever memory this one works out.
        self._position.memories = position.memories
        self._seat = seat
        self._to_state = to_state
        self._sampler: Sampler | None = None

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def to_act(self) -> tuple[int, ...]:
        return self._position.to_act

    @property
    def phase(self) -> str | None:
        return self._position.phase

    @property
    def result(self) -> Result | None:
        return self._position.result

    @property
    def scores(self) -> tuple[int, ...]:
        return self._position.scores()

    def moves(self) -> list[Move]:
        return list(self._position.legal(self._seat))

    def read_move(self, text: str) -> Move:
        """The legal move that the text means; otherwise IllegalMove, with the rule that it breaks."""
        return find_move(self._position, self._position.check_turn(self._seat), text)

    def help(self) -> dict[str, str]:
        """What each action that is legal now does."""
        return help_for(self._position, self._seat)

    def note(self, move: Move) -> str:
        """What the rules have to say of one legal move, such as whom it hurts; often nothing."""
        return note_for(self._position, self._seat, self._own(move))

    def arguments(self, move: Move) -> dict[str, Any]:
        """What the action of one legal move was offered with, by parameter: the `route` of `pay(route)`."""
        offer = self._own(move)._offer
        with self._position.consulting_rules():
            return dict(zip(offer.action.parameters, offer.arguments_for(self._position, self._seat), strict=True))

    def log(self) -> list[str]:
        return tell_story(self._position, self._seat)

    def zone(self, name: str, seat: int | None = None) -> ZoneView:
        """A zone by name. Where each player has one, this seat's own unless another is given."""
        return self._zone(self._position.program.layout.zone_index(name, self._seat if seat is None else seat))

    def var(self, name: str, seat: int | None = None, key: object = None) -> Any:
        layout = self._position.program.layout
        return self._position.values[layout.variable_index(name, self._seat if seat is None else seat, key)]

    def sample(self, seed: int) -> State:
        """A playable state that agrees with all that this seat knows, with the other cards dealt afresh."""
        if not isinstance(seed, int):
            raise SetupError(f"a seed is a whole number, not {seed!r}")
        if self._sampler is None:
            self._sampler = Sampler(self._position, self._seat)
        return self._to_state(self._sampler.sample(seed))

    def to_dict(self) -> dict[str, Any]:
        return table_dict(self._position, self._zone)

    def __deepcopy__(self, memo: object) -> View:
        return self

    def _own(self, move: Move) -> Move:
        is_own = any(move is legal for legal in self._position.legal(self._seat))
        return move if is_own else self.read_move(str(move))

    def _zone(self, index: int) -> ZoneView:
        cards = self._position.zones[index]
        if self._seat in self._position.program.layout.zones[index].viewers:
            return ZoneView(len(cards), tuple(cards), ())
        remembered = recall(self._position, self._seat)[index]
        return ZoneView(len(cards), (), tuple(sorted(remembered.known(), key=by_name)), tuple(remembered.places))


def table_dict(position: Position, look_at: Callable[[int], ZoneView]) -> dict[str, Any]:
    def zone_dict(index: int) -> dict[str, Any]:
        zone = look_at(index)
        return {"count": zone.size, "cards": plain(zone.cards), "known": plain(zone.known)}

    layout = position.program.layout
    variables = {}
    for name, family in layout.variable_slots.items():
        by_key = {key: slots.gather(position.values.__getitem__) for key, slots in family.items()}
        if None in by_key:
            variables[name] = plain(by_key[None])
        elif next(iter(family.values())).owner_of_seat is None:
            variables[name] = plain(by_key)
        else:
            variables[name] = plain([dict(zip(by_key, own, strict=True)) for own in zip(*by_key.values(), strict=True)])
    return {
        "phase": position.phase,
        "to_act": list(position.to_act),
        "vars": variables,
        "zones": {name: slots.gather(zone_dict) for name, slots in layout.zone_slots.items()},
    }
