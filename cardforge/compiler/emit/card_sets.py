"""The ways to pick several cards or players. Sets that differ only in which identical card they use are one."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, combinations

from ...engine.cards import Card, listed_order
from ...engine.program import MAX_MOVES, RuleFailure
from ...engine.wording import counted

_SMALL_POOL = 7
_MOST_CARDS_IN_SETS = 5_000_000

_Faces = dict[Card, int]
_Cards = tuple[Card, ...]


def card_sets(
    cards: Sequence[Card],
    least: int,
    most: int | None,
    same: str | None = None,
    is_wild: Callable[[Card], object] | None = None,
) -> list[tuple[Card, ...]]:
    least = least if least > 0 else 0
    if same is None and len(cards) < MAX_MOVES.bit_length() and len(set(cards)) == len(cards):
        in_order, sets = sorted(cards, key=listed_order), list[_Cards]()
        for size in range(least, len(cards) + 1 if most is None or most > len(cards) else most + 1):
            sets += combinations(in_order, size)
        return sets
    wilds, pools = _pools(cards, same, is_wild) if same else ((), [])
    pools = pools or [tuple(cards)]
    if len(cards) >= MAX_MOVES.bit_length():
        _check_count(pools, wilds, least, len(cards) if most is None else most)
    found: list[_Cards] = []
    for pool in pools:
        if len(pool) >= least:
            is_small = len(pool) <= _SMALL_POOL or (len(pool) <= 20 and len(set(pool)) <= 3)
            found += (_sets_of_small_pool if is_small else _sets_of_pool)(pool, least, most)
    if len(pools) > 1 and len(wilds) >= least:
        found = list(dict.fromkeys(found))
    if wilds and len(found) > 1:
        # The first move is the one that a person gets for pressing Enter.
        is_among_wilds = set(wilds).__contains__
        found.sort(key=lambda chosen: sum(map(is_among_wilds, chosen)))
    return found


def player_sets(players: Sequence[int | None], least: int, most: int | None) -> list[tuple[int, ...]]:
    seats = sorted({seat for seat in players if seat is not None})
    sizes = range(max(least, 0), (len(seats) if most is None else min(most, len(seats))) + 1)
    return [*chain.from_iterable(combinations(seats, size) for size in sizes)]


def wrong_set(
    cards: Sequence[Card],
    least: int,
    most: int | None,
    same: str | None = None,
    is_wild: Callable[[Card], object] | None = None,
    thing: str = "card",
) -> str | None:
    """Why these cards are not one of the sets, whatever they were picked from."""
    if len(cards) < least or (most is not None and len(cards) > most):
        bound, size = (
            ("exactly", least) if least == most else ("at least", least) if len(cards) < least else ("at most", most)
        )
        return f"Pick {bound} {counted(size or 0, thing)}, not {len(cards)}"
    if same and len({getattr(card, same) for card in cards if not (is_wild and is_wild(card))}) > 1:
        return f"The cards must all have the same {same}{', apart from wild ones' if is_wild else ''}"
    return None


def _pools(cards: Sequence[Card], same: str, is_wild: Callable[[Card], object] | None) -> tuple[_Cards, list[_Cards]]:
    """The wild cards; and for each value of the field, its cards with those."""
    wilds: list[Card] = []
    pools: dict[object, list[Card]] = {}
    last, pool = None, wilds
    for card in sorted(cards, key=listed_order):
        if card is not last:
            last, pool = card, wilds if is_wild and is_wild(card) else pools.setdefault(getattr(card, same), [])
        pool.append(card)
    return tuple(wilds), [(*wilds, *pool) for pool in pools.values()]


def _check_count(pools: Sequence[_Cards], wilds: _Cards, least: int, most: int) -> None:
    if sum(2 ** len(pool) for pool in pools) <= MAX_MOVES:
        return
    only_wild = _count(Counter(wilds), least, most)
    others = (_count(Counter(pool), least, most) - only_wild for pool in pools)
    if only_wild > MAX_MOVES or (count := only_wild + sum(others)) > MAX_MOVES:
        raise RuleFailure(
            f"there are more ways to pick these cards than the limit of {MAX_MOVES:,}; ask for a few at a time"
        )
    if count * least > _MOST_CARDS_IN_SETS:
        raise RuleFailure(f"the ways to pick these cards come to more than the limit of {_MOST_CARDS_IN_SETS:,} cards")


def _sets_of_pool(pool: _Cards, least: int, most: int | None) -> list[_Cards]:
    return _sets(Counter(sorted(pool, key=listed_order)), least, len(pool) if most is None else min(most, len(pool)))


# A colour with its wilds comes up again and again.
_sets_of_small_pool = lru_cache(maxsize=8192)(_sets_of_pool)


def _count(faces: _Faces, least: int, most: int) -> int:
    """The number of sets, exact up to the limit. They are counted by the cards left out where those are fewer."""
    total = sum(faces.values())
    most = min(most, total)
    if least > most:
        return 0
    if total - least < most:
        least, most = total - most, total - least
    ways, left = [1], total
    for copies in faces.values():
        left -= copies
        running, grown = 0, []
        for size in range(min(len(ways) + copies, most + 1)):
            running += ways[size] if size < len(ways) else 0
            running -= ways[size - copies - 1] if size > copies else 0
            grown.append(running)
        ways = grown
        if (at_least := sum(ways[max(least - left, 0) :])) > MAX_MOVES * 2:
            return at_least
    return sum(ways[least:])


def _sets(faces: _Faces, least: int, most: int) -> list[tuple[Card, ...]]:
    left = sum(faces.values())
    if left == len(faces):
        return [*chain.from_iterable(combinations(faces, size) for size in range(least, most + 1))]
    listed = list(faces.items())
    found: list[tuple[Card, ...]] = []
    waiting: list[tuple[tuple[Card, ...], int, int]] = [((), 0, left)] if least <= most else []
    while waiting:
        chosen, start, left = waiting.pop()
        room, needed = most - len(chosen), least - len(chosen)
        if needed <= 0:
            found.append(chosen)
        for index in range(start, len(listed) if room else 0):
            if left < needed:
                break
            card, copies = listed[index]
            left -= copies
            for taken in range(min(copies, room), max(needed - left, 1) - 1, -1):
                waiting.append((chosen + (card,) * taken, index + 1, left))
    return found[::-1]
