"""What generated code calls to list a pick's options, to check the moves that they make, and to word a refusal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from itertools import count
from typing import Any, NoReturn, TypeVar

from ...engine.cards import Card, slot_of
from ...engine.moves import Move, look_of_pick, picked_of, values_of
from ...engine.position import Position
from ...engine.program import MAX_MOVES
from ...engine.variants import looks
from ...engine.wording import player_name
from .runtime import fail, zone_holding

_TRIED = 1_000

S = TypeVar("S", bound=Sized)


def no_move(seat: int) -> NoReturn:
    fail(f"{player_name(seat)} has no legal move here; offer another action, or add 'if_none: []' to go on without")


def few(moves: S) -> S:
    if len(moves) > MAX_MOVES:
        fail(f"this gives more than the limit of {MAX_MOVES:,} moves; split it into smaller decisions")
    return moves


def told_apart(moves: list[Move]) -> list[Move]:
    """Refuses moves that share a text, which is all that a save holds and does not show where a pick's cards end."""
    if twice := [text for text, count in Counter(map(str, moves)).items() if count > 1]:
        fail(f"two different moves are both written '{twice[0]}'; ask for one of these picks in an action of its own")
    return moves


def alike_once(s: Position, moves: Iterable[Move]) -> list[Move]:
    """Equal cards in play give one move, which is only right if they are in the same zone."""

    def zones(move: Move) -> list[int]:
        cards = (card for value in picked_of(move) for card in (value if isinstance(value, tuple) else [value]))
        return sorted(zone_holding(s, card, ()) if slot_of(card) else -1 for card in cards if isinstance(card, Card))

    found: dict[object, Move] = {}
    for move in moves:
        if (first := found.setdefault(values_of(move), move)) is not move and zones(first) != zones(move):
            advice = "pick the player or the key first, or give the deck 'numbered: true'"
            fail(f"'{move}' could mean equal cards in different zones; {advice}")
    return [*found.values()]


def with_actual(picks: tuple[Any, ...], index: int, options: Iterable[Any]) -> tuple[Any, ...]:
    """The picks, with the option that looks like one of them in its place."""
    alike = [option for option in options if look_of_pick(option) == picks[index]]
    actual = next((option for option in alike if option not in picks[:index]), alike[0] if alike else picks[index])
    return (*picks[:index], actual, *picks[index + 1 :])


def spread(options: range, most: int) -> Sequence[int]:
    """The two ends, and between them the roundest numbers that are evenly spaced and few enough."""
    if len(options) <= most:
        return options
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if (len(options) - 2) / gap <= most - 2 or gap > len(options))
    between = options[1:-1]
    first = -between[0] % gap if options.step == 1 else gap - 1
    return [options[0], *between[first::gap][: most - 2], options[-1]]


def worth_trying(options: range) -> Sequence[int]:
    """All of a range, or else its two ends and round numbers between, for a pick's conditions to be asked of."""
    if len(options) <= 4 * _TRIED:
        return options
    return [*options[:_TRIED], *spread(options[_TRIED:-_TRIED], 2 * _TRIED), *options[-_TRIED:]]


def thinned(options: Sequence[int], most: int) -> Sequence[int]:
    if len(options) <= most:
        return options
    numbers = {*options}
    round_ones = [one for one in spread(range(min(numbers), max(numbers) + 1), most) if one in numbers]
    return round_ones if len(round_ones) > 2 else [options[at] for at in spread(range(len(options)), most)]


def not_in_zone(s: Position, seat: int, cards: Sequence[Card], zone: int) -> str:
    title = s.program.layout.zones[zone].title.replace(f"{player_name(seat)}'s", "your")
    there, cards = looks(tuple(s.zones[zone])), looks(tuple(cards))
    lacking = next(card for card in cards if there.count(card) < cards.count(card))
    held = there.count(lacking)
    return f"There {'is' if held < 2 else 'are'} {f'only {held}' if held else 'no'} {lacking} in {title}"


def not_in_range(name: str, options: range) -> str:
    steps = f", in steps of {abs(options.step)}" * (abs(options.step) > 1)
    return f"The {name} is from {options[0]} to {options[-1]}{steps}" if options else f"There is no {name} to choose"
