"""Everything that generated code may call. It can reach nothing else, not even Python's built-ins."""

from __future__ import annotations

from bisect import insort
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from itertools import pairwise
from numbers import Integral
from typing import Any, NoReturn, Protocol, TypeVar

from ...engine import operations, scoring, several_zones, swapping
from ...engine.cards import Card, listed_order
from ...engine.log import Mark
from ...engine.moves import Action, Move, Offer, Question
from ...engine.position import SOLO, Position
from ...engine.program import MAX_MOVES, MAX_STEPS, RuleFailure
from ...engine.wording import player_name, spell
from ...plugins.failures import describe_failure
from ...plugins.table import Dealer, Table, frozen_value
from ...ruleset.nodes import MAX_INTEGER, flag_of
from . import card_sets

MAX_ITEMS = 100_000

T = TypeVar("T")
S = TypeVar("S", bound=Sized)
F = TypeVar("F", bound=Callable[..., Any])

_PYTHON = (IndexError, abs, all, any, bool, dict, len, list, map, max, min, range, set, sorted, sum, tuple)
_ENGINE: tuple[Callable[..., Any], ...] = (
    *(Action, Dealer, Offer, Question, card_sets.card_sets, card_sets.wrong_set),
    *(several_zones.found_at, several_zones.found_in, several_zones.move_found, several_zones.show_found),
    *(scoring.finish, scoring.give_points, scoring.score_lines),
    *(operations.deal, operations.move_card, operations.move_cards, operations.move_top, operations.move_zones),
    *(
        operations.assign,
        operations.show,
        operations.show_zones,
        operations.shuffle,
        operations.top_cards,
        operations.take,
        operations.not_there,
        operations.move_at,
        operations.show_at,
        swapping.swap_cards,
        swapping.swap_zones,
    ),
)
_helpers: dict[str, Any] = {
    "SOLO": SOLO,
    "listed_order": listed_order,
    "insort": insort,
    "SWAPPED": swapping.SWAPPED,
    **Mark.__members__,
} | {one.__name__: one for one in _ENGINE}


class Fuelled(Protocol):
    fuel: int


def namespace() -> dict[str, Any]:
    return {"__builtins__": {one.__name__: one for one in _PYTHON}, **_helpers}


def _helper(function: F) -> F:
    _helpers[function.__name__] = function
    return function


@_helper
def fail(message: str) -> NoReturn:
    raise RuleFailure(message)


@_helper
def out_of_steps() -> NoReturn:
    limit = f"the rules ran past the limit of {MAX_STEPS:,} steps without asking anyone"
    fail(f"{limit}; does this loop, and each one around it, ever end?")


@_helper
def no_move(seat: int) -> NoReturn:
    fail(f"{player_name(seat)} has no legal move here; offer another action, or add 'otherwise' or 'if_none'")


@_helper
def no_words(*_: object) -> str:
    return ""


@_helper
def counted(s: Fuelled, items: S) -> S:
    s.fuel -= len(items)
    if s.fuel < 0:
        out_of_steps()
    return items


@_helper
def few(moves: S) -> S:
    if len(moves) > MAX_MOVES:
        fail(f"this gives more than the limit of {MAX_MOVES:,} moves; split it into smaller decisions")
    return moves


@_helper
def told_apart(moves: list[Move]) -> list[Move]:
    """A saved game holds only a move's text, which does not show where one pick's cards end."""
    if twice := [text for text, count in Counter(map(str, moves)).items() if count > 1]:
        fail(f"two different moves are both written '{twice[0]}'; ask for one of these picks in an action of its own")
    return moves


@_helper
def short(items: S) -> S:
    if len(items) > MAX_ITEMS:
        fail(f"this is past the limit of {MAX_ITEMS:,} items")
    return items


@_helper
def bounded(value: int) -> int:
    if not -MAX_INTEGER <= value <= MAX_INTEGER:
        fail("this number is past the limit of 10^15")
    return value


@_helper
def holds(value: object) -> bool:
    return bool(value) and not (isinstance(value, str) and flag_of(value) is False)


class _No(str):
    def __bool__(self) -> bool:
        return False


@_helper
def no_is_false(value: object) -> object:
    """For Python's `and` and `or`, to which any text is true."""
    return _No(value) if isinstance(value, str) and not holds(value) else value


@_helper
def in_order(value: Any, ranks: Mapping[Any, int]) -> Any:
    """A list of a field's values, in a form that compares by the order listed."""
    return tuple(in_order(item, ranks) for item in value) if isinstance(value, tuple) else ranks.get(value, value)


@_helper
def as_number(value: object) -> int:
    if not isinstance(value, int):
        fail(f"this needs a whole number, but is '{spell(value)}'")
    return value


@_helper
def added(s: Fuelled, left: Any, right: Any) -> Any:
    if type(left) is type(right) and isinstance(left, str | tuple):
        return counted(s, short(left + right))
    return bounded(as_number(left) + as_number(right))


@_helper
def as_player(value: object, players: int) -> int:
    if not (isinstance(value, int) and 0 <= value < players):
        fail(f"this needs a player, but is '{spell(value)}'")
    return value


@_helper
def as_players(value: object, players: int) -> tuple[int, ...]:
    return tuple(as_player(one, players) for one in (value if isinstance(value, tuple) else [value]))


@_helper
def as_card(value: object) -> Card:
    if not isinstance(value, Card):
        fail(f"this needs a card, but is '{spell(value)}'")
    return value


@_helper
def one_or_more(cards: object) -> tuple[Card, ...]:
    if isinstance(cards, tuple):
        return tuple(map(as_card, cards))
    return () if cards is None else (as_card(cards),)


@_helper
def without_none(cards: Iterable[Card | None]) -> list[Card]:
    return [*filter(None, cards)]


@_helper
def as_list(value: object) -> tuple[Any, ...]:
    if not isinstance(value, tuple | dict):
        fail(f"this needs a list, but is '{spell(value)}'")
    return tuple(value)


@_helper
def field_of(value: object, name: str) -> Any:
    if isinstance(value, dict):
        return value[name]
    if isinstance(value, Card) and (name in ("name", "deck") or name in type(value).__slots__):
        return getattr(value, name)
    fail(f"'{spell(value)}' has no '{name}'")


@_helper
def numbers(s: Fuelled, *bounds: int) -> tuple[int, ...]:
    if bounds[2:] == (0,):
        fail("a range cannot go in steps of 0")
    return tuple(counted(s, short(range(*map(bounded, bounds)))))


@_helper
def cards_in(s: Position, zones: Iterable[int]) -> list[Card]:
    cards = []
    for zone in zones:
        cards += s.zones[zone]
    return cards


@_helper
def last(items: Sequence[T]) -> T | None:
    return items[-1] if items else None


@_helper
def first(items: Sequence[T]) -> T | None:
    return items[0] if items else None


@_helper
def or_else(value: T | None, default: T) -> T:
    return default if value is None else value


@_helper
def position_in(item: T, items: Sequence[T]) -> int:
    if item not in items:
        fail(f"'{spell(item)}' is not in this list")
    return items.index(item)


@_helper
def split_words(text: object) -> tuple[str, ...]:
    return () if text is None else tuple(str(text).replace(",", " ").split())


@_helper
def holder(s: Position, zones: Sequence[int], card: Card | None) -> int | None:
    piles = s.zones
    for zone in zones:
        for held in piles[zone]:
            if held is card:
                return zone - zones[0]
    return None


@_helper
def consecutive(positions: Iterable[int]) -> bool:
    return all(after - before == 1 for before, after in pairwise(sorted(positions)))


@_helper
def zone_title(s: Position, zone: int) -> str:
    return s.program.layout.zones[zone].title


@_helper
def not_in_zone(s: Position, seat: int, cards: Sequence[Card], zone: int) -> str:
    title = s.program.layout.zones[zone].title.replace(f"{player_name(seat)}'s", "your")
    lacking = next(card for card in cards if s.zones[zone].count(card) < cards.count(card))
    held = s.zones[zone].count(lacking)
    return f"There {'is' if held < 2 else 'are'} {f'only {held}' if held else 'no'} {lacking} in {title}"


@_helper
def itemised(items: Sequence[tuple[tuple[Any, ...], int]]) -> scoring.Earned:
    return bounded(sum(points for _, points in items)), tuple(items)


@_helper
def from_plugin(name: str, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        result = function(*arguments)
        return result if type(result) in (bool, int) else frozen_value(result)
    except RuleFailure:
        raise
    except (Exception, SystemExit) as error:
        raise RuleFailure(f"the plugin's '{name}' failed: {describe_failure(error)}") from error


@_helper
def from_hook(name: str, hook: Callable[[Table, int], Any], s: Position, seat: int) -> scoring.Earned:
    def earned() -> scoring.Earned:
        result = hook(Table(s), seat)
        if isinstance(result, int | Integral):
            return int(result), ()
        return itemised([((text,), as_number(frozen_value(points))) for text, points in result])

    result: scoring.Earned = from_plugin(name, earned)
    return result
