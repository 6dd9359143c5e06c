"""The table as a plugin's scoring hooks and steps reach it."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any, TypeAlias

from ..engine import operations
from ..engine.cards import Card
from ..engine.log import Moved, Said, Shown, Shuffled, Taken
from ..engine.mechanisms.in_play import fresh
from ..engine.mechanisms.secret_values import conceal
from ..engine.position import Position
from ..engine.wording import Template

ZoneName: TypeAlias = str | tuple[str, int]
"""A shared zone's name, or a name and the seat that owns the zone."""


class Table:
    """Reads every zone and variable, hidden or not. It is valid only during the call that it was given to."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._layout = position.program.layout

    @property
    def players(self) -> int:
        return self._layout.players

    @property
    def options(self) -> Mapping[str, Any]:
        return self._position.program.options

    @property
    def data(self) -> Mapping[str, Any]:
        return self._position.program.data

    def cards(self, zone: str, seat: int | None = None) -> tuple[Card, ...]:
        return tuple(self._position.zones[self._layout.zone_index(zone, seat)])

    def var(self, name: str, seat: int | None = None, key: object = None) -> Any:
        value = self._position.values[self._layout.variable_index(name, seat, key)]
        return fresh(self._position, value) if self._layout.variants else value


class Dealer(Table):
    """Changes the table as the steps of the same names do, keeping the log and the secrets."""

    def __init__(self, position: Position, quiet: bool) -> None:
        super().__init__(position)
        self._quiet = quiet

    def move(self, cards: Iterable[Card], source: ZoneName, to: ZoneName, *, seen_by: Iterable[int] = ()) -> None:
        kind = Moved(taken=Taken.BY_FACE, quiet=self._quiet)
        operations.move_followed(
            self._position, kind, tuple(cards), self._index(source), self._index(to), tuple(map(int, seen_by)), ()
        )

    def deal(self, count: int, source: ZoneName, to: ZoneName) -> None:
        kind = Moved(taken=Taken.FROM_TOP, quiet=self._quiet)
        operations.deal(self._position, kind, count, self._index(source), (self._index(to),), (), ())

    def shuffle(self, zone: ZoneName) -> None:
        operations.shuffle(self._position, Shuffled(self._quiet), (self._index(zone),))

    def show(self, cards: Iterable[Card], zone: ZoneName, *, to: Iterable[int] | None = None) -> None:
        kind = Shown(taken=Taken.BY_FACE, quiet=self._quiet)
        seen_by = tuple(range(self.players) if to is None else map(int, to))
        operations.show(self._position, kind, tuple(cards), self._index(zone), seen_by, ())

    def set(self, name: str, value: object, seat: int | None = None, key: object = None) -> None:
        slot = self._layout.variable_index(name, seat, key)
        (conceal if slot in self._layout.secrets else operations.assign)(self._position, [slot], frozen_value(value))

    def say(self, text: str) -> None:
        self._position.log = (self._position.log, Said(Template((text,))), ())

    def _index(self, zone: ZoneName) -> int:
        return self._layout.zone_index(zone, None) if isinstance(zone, str) else self._layout.zone_index(*zone)


def frozen_value(value: object) -> Any:
    """A plugin's value in the form that the rules use. Anything else would be a way out of the game."""
    if value is None or isinstance(value, Card | bool | float):
        return value
    if isinstance(value, int | Integral):
        return int(value)
    if isinstance(value, str):
        return str(value)
    if isinstance(value, list | tuple):
        return tuple(map(frozen_value, value))
    if isinstance(value, dict):
        return {frozen_value(key): frozen_value(item) for key, item in value.items()}
    raise TypeError(f"the rules cannot use a {type(value).__name__}; give numbers, text, cards, lists or dicts")
