"""What a game's table has on it: its seats, cards, zones and variables, and where a position keeps each."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from attrs import frozen

from ..errors import SetupError, suggestion, whole_number
from .cards import Card, deck_bit, face_bit
from .variants import Variants

ONLOOKER = -1
"""Stands for a seat that sees only what every seat sees."""


@frozen
class Zone:
    """One pile of cards. A per-player zone is one of these for each player."""

    title: str
    seen_by: str
    viewers: frozenset[int]
    ordered: bool
    start: tuple[Card, ...] = ()
    holds: int | None = None
    refill_from: int | None = None
    memory_aid: bool = False
    family: str = ""
    """The name that it is declared under."""
    owner: int | None = None
    """The player whose it is, or the first of its team."""
    in_play: bool = False
    face_up: str = ""
    """`top` or `flipped`, if some of its cards may lie face up."""
    facing_slot: int = 0
    is_plain: bool = False
    """It takes any card, and the game does not follow its cards."""


class Slots(NamedTuple):
    """Where a named zone or variable is kept: in one slot, or in one for each player or team."""

    first: int
    owner_of_seat: tuple[int, ...] | None
    per: str
    """`table`, `player` or `team`."""

    @property
    def owners(self) -> list[int | None]:
        return [None] if self.owner_of_seat is None else [*range(max(self.owner_of_seat) + 1)]

    def of(self, seat: int) -> int:
        return self.first + (self.owner_of_seat[seat] if self.owner_of_seat else 0)

    def gather(self, read: Callable[[int], Any]) -> Any:
        if self.owner_of_seat is None:
            return read(self.first)
        return [read(self.first + owner) for owner in range(len(self.owners))]


@frozen(slots=False)
class Layout:
    players: int
    team_of_seat: tuple[int, ...]
    cards: Mapping[str, Card]
    zones: tuple[Zone, ...]
    zone_slots: Mapping[str, Slots]
    zone_families: Mapping[str, Mapping[Any, str]]
    """By the name that it is declared under and then by key, each zone's name; the key None if it is no family."""
    variable_slots: Mapping[str, Mapping[Any, Slots]]
    """By name and then by key; a variable that is no family has the one key None."""
    shown_variables: tuple[str, ...]
    decks: Mapping[str, tuple[Card, ...]]
    """Every copy of each card. One that has no copies is only in `cards`, where the rules may still name it."""
    secrets: Mapping[int, frozenset[int]]
    """By index, who sees each secret variable."""
    variants: Variants | None
    triggers_slot: int
    transfers_slot: int | None
    """Where cards that have changed zone are noted, if that sets off triggers."""
    follows_cards: bool
    """Whether a card's changing zone may mean more than that: cards are in play, lie face up, or set off triggers."""
    hinted_fields: tuple[str, ...] = ()
    """Those that hints tell of, if the game has any."""

    @cached_property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(self.players))

    @cached_property
    def zones_in_play(self) -> tuple[int, ...]:
        return tuple(index for index, zone in enumerate(self.zones) if zone.in_play)

    def cards_among(self, faces: int, decks: int) -> tuple[Card, ...]:
        return tuple(
            card for card in self.cards_with_copies.values() if face_bit(card) & faces and deck_bit(card) & decks
        )

    def card_written(self, text: str) -> Card | None:
        """By its name, or by `str(card)` if it has state."""
        return self.cards.get(text) or (self.variants.written_as(text) if self.variants else None)

    @cached_property
    def cards_with_copies(self) -> dict[str, Card]:
        present = set[Card]().union(*self.decks.values())
        return {name: card for name, card in self.cards.items() if card in present}

    @cached_property
    def zone_names(self) -> dict[int, tuple[str, int | None]]:
        """By index: the name, and the player or team that owns it. The zone that swaps pass through has none."""
        named = self.zone_slots.items()
        return {slots.first + (owner or 0): (name, owner) for name, slots in named for owner in slots.owners}

    @cached_property
    def variable_names(self) -> dict[int, tuple[str, int | None, Any]]:
        """By index: the name, the owner and the key."""
        keyed = ((name, *member) for name, family in self.variable_slots.items() for member in family.items())
        return {slots.first + (owner or 0): (name, owner, key) for name, key, slots in keyed for owner in slots.owners}

    def zone_index(self, name: str, seat: int | None) -> int:
        if name not in self.zone_slots:
            raise SetupError(f"there is no zone '{name}'{suggestion(name, self.zone_slots)}")
        return self._index(self.zone_slots[name], name, seat)

    def variable_index(self, name: str, seat: int | None, key: object) -> int:
        if name not in self.variable_slots:
            raise SetupError(f"there is no variable '{name}'{suggestion(name, self.variable_slots)}")
        if key not in self.variable_slots[name]:
            raise SetupError(f"the variable '{name}' has no key {key!r}")
        return self._index(self.variable_slots[name][key], name, seat)

    def checked_seat(self, seat: object) -> int:
        if not 0 <= (number := seat if type(seat) is int else whole_number(seat, "a seat")) < self.players:
            raise SetupError(f"there is no seat {number}; the seats are 0 to {self.players - 1}")
        return number

    def _index(self, slots: Slots, name: str, seat: int | None) -> int:
        if slots.owner_of_seat is None:
            return slots.first
        if seat is None:
            raise SetupError(f"there is a '{name}' for each player, so name a seat")
        return slots.of(self.checked_seat(seat))
