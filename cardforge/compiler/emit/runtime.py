"""What compiled expressions call as they run: the limits, the checks of a value's kind, and the work on lists."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import Any, NoReturn, TypeVar

from ...engine.cards import Card, face_of, slot_of
from ...engine.operations import top_cards
from ...engine.position import Position
from ...engine.program import MAX_STEPS, RuleFailure
from ...engine.scoring import Earned
from ...engine.wording import spell
from ...ruleset.nodes import MAX_INTEGER, flag_of

MAX_ITEMS = 100_000

T = TypeVar("T")
S = TypeVar("S", bound=Sized)


def fail(message: str) -> NoReturn:
    raise RuleFailure(message)


def out_of_steps() -> NoReturn:
    limit = f"the rules ran past the limit of {MAX_STEPS:,} steps without asking anyone"
    fail(f"{limit}; does this loop, and each one around it, ever end?")


def counted(s: Position, items: S) -> S:
    s.fuel -= len(items)
    if s.fuel < 0:
        out_of_steps()
    return items


def short(items: S) -> S:
    if len(items) > MAX_ITEMS:
        fail(f"this is past the limit of {MAX_ITEMS:,} items")
    return items


def bounded(value: int) -> int:
    if not -MAX_INTEGER <= value <= MAX_INTEGER:
        fail("this number is past the limit of 10^15")
    return value


def holds(value: object) -> bool:
    return bool(value) and not (isinstance(value, str) and len(value) < 100 and flag_of(value) is False)


def if_any_holds(values: Any, are_players: bool) -> Any:
    """The values of a bare variable, or none of them if each is false."""
    each = values.values() if isinstance(values, dict) else values or ()
    return values if any(one is not None if are_players else holds(one) for one in each) else type(values)()


class _No(str):
    def __bool__(self) -> bool:
        return False


def no_is_false(value: object) -> object:
    """The value as an operand of Python's `and` and `or`, to which any text is true."""
    return _No(value) if isinstance(value, str) and not holds(value) else value


def in_order(value: Any, ranks: Mapping[Any, int]) -> Any:
    """A list of a field's values, in a form that compares by the order listed."""
    return tuple(in_order(item, ranks) for item in value) if isinstance(value, tuple) else ranks.get(value, value)


def as_number(value: object) -> int:
    if not isinstance(value, int):
        fail(f"this needs a whole number, but is '{spell(value)}'")
    return value


def added(s: Position, left: Any, right: Any) -> Any:
    if any(isinstance(left, kind) and isinstance(right, kind) for kind in (str, tuple)):
        return counted(s, short(left + right))
    return bounded(as_number(left) + as_number(right))


def as_player(value: object, players: int) -> int:
    if not (isinstance(value, int) and 0 <= value < players):
        fail(f"this needs a player, but is '{spell(value)}'")
    return value


def as_players(value: object, players: int) -> tuple[int, ...]:
    return tuple(as_player(one, players) for one in (value if isinstance(value, tuple) else [value]))


def as_card(value: object) -> Card:
    if not isinstance(value, Card):
        fail(f"this needs a card, but is '{spell(value)}'")
    return value


def one_or_more(cards: object) -> tuple[Card, ...]:
    if isinstance(cards, tuple):
        return tuple(map(as_card, cards))
    return () if cards is None else (as_card(cards),)


def without_none(cards: Iterable[Card | None]) -> list[Card]:
    return [*filter(None, cards)]


def not_face_down(cards: Iterable[object]) -> list[Card]:
    return [card for card in cards if isinstance(card, Card)]


def could_be(s: Position, zone: int, place: int) -> Any:
    return s.caches["could_be"](zone, place)


def without(s: Position, items: Sequence[T], unwanted: Sequence[T]) -> list[T]:
    """Each unwanted item takes out one that is equal to it, if there is one."""
    left = list(items)
    counted(s, range(len(left) * len(unwanted) // 20))
    for item in unwanted:
        if item in left:
            left.remove(item)
    return left


def as_list(value: object) -> tuple[Any, ...]:
    if not isinstance(value, tuple | dict):
        fail(f"this needs a list, but is '{spell(value)}'")
    return value if isinstance(value, tuple) else tuple(value)


def field_of(value: object, name: str) -> Any:
    if isinstance(value, dict):
        return value[name]
    if isinstance(value, Card) and (name in ("name", "deck") or name in type(value).__slots__):
        return getattr(value, name)
    fail(f"'{spell(value)}' has no '{name}'")


def numbers(s: Position, *bounds: int) -> tuple[int, ...]:
    if bounds[2:] == (0,):
        fail("a range cannot go in steps of 0")
    return tuple(counted(s, short(range(*map(bounded, bounds)))))


def cards_in(s: Position, zones: Iterable[int]) -> list[Card]:
    cards = []
    for zone in zones:
        cards += s.zones[zone]
    return cards


def few_cards(s: Position, zones: Sequence[int]) -> Sequence[int]:
    """Zones that may be named many times over, and so come to more cards than the game has."""
    short(range(sum(len(s.zones[zone]) for zone in counted(s, zones))))
    return zones


class _TopFirst(tuple[Any, ...]):
    """What `top(zone, count)` gives. Unlike any other list, it has its top at the start."""

    def __getitem__(self, where: Any) -> Any:
        found = super().__getitem__(where)
        return _TopFirst(found) if isinstance(where, slice) and (where.step or 1) > 0 else found


def topmost(items: Sequence[Any], count: int) -> tuple[Any, ...]:
    return _TopFirst(top_cards(bottom_first(items), count))


def bottom_first(items: Sequence[T]) -> Sequence[T]:
    return items[::-1] if isinstance(items, _TopFirst) else items


def smallest(*values: Any) -> Any:
    try:
        return min(values)
    except TypeError:
        return min(_present(values))


def largest(*values: Any) -> Any:
    try:
        return max(values)
    except TypeError:
        return max(_present(values))


def _present(values: Sequence[Any]) -> list[Any]:
    return [value for value in values if value is not None] or fail("each of these values is none")


def last(items: Sequence[T]) -> T | None:
    return items[-1] if items else None


def first(items: Sequence[T]) -> T | None:
    return items[0] if items else None


def or_else(value: T | None, default: T) -> T:
    return default if value is None else value


def position_in(item: T, items: Sequence[T]) -> int:
    if item not in items:
        fail(f"'{spell(item)}' is not in this list")
    return items.index(item)


def split_words(text: object) -> tuple[str, ...]:
    return () if text is None else tuple(str(text).replace(",", " ").split())


def holder(s: Position, zones: Sequence[int], card: Card | None) -> int | None:
    piles = s.zones
    for zone in zones:
        for held in piles[zone]:
            if held is card:
                return zone - zones[0]
    return None


def zone_holding(s: Position, card: Card, zones: Sequence[int]) -> int:
    """It goes by `is`, since a strategy's table has cards that cannot be compared."""
    face = face_of(card)
    for zone in (*(s.program.layout.zones_in_play if slot_of(card) else ()), *zones):
        for held in s.zones[zone]:
            if held is card or held is face:
                return zone
    fail(f"it is not known where this {card.name} is now")


def homes_among(s: Position, cards: Iterable[Card | None], zones: Sequence[int]) -> list[tuple[Card, int]]:
    return [(card, zone_holding(s, card, zones)) for card in cards if card]


def home_of(card: Card, homes: Iterable[tuple[Card | None, int]]) -> int:
    return next(zone for held, zone in homes if held is card)


def consecutive(positions: Iterable[int]) -> bool:
    in_order = sorted(positions)
    return len(in_order) < 2 or in_order == [*range(in_order[0], in_order[0] + len(in_order))]


def zone_title(s: Position, zone: int) -> str:
    return s.program.layout.zones[zone].title


def itemised(items: Sequence[tuple[tuple[Any, ...], int]]) -> Earned:
    return bounded(sum(points for _, points in items)), tuple(items)
