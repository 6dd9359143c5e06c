"""The ways to pick several cards. Sets that differ only in which identical card they use are one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations

from ..engine.cards import Card, listed_order
from ..engine.program import MAX_MOVES, RuleFailure

_SMALL_HAND = 7

_Faces = dict[Card, int]
_Cards = tuple[Card, ...]


def card_sets(
    cards: Sequence[Card],
    least: int,
    most: int | None,
    same: str | None = None,
    is_wild: Callable[[Card], object] | None = None,
) -> list[tuple[Card, ...]]:
    """The list may be shared, so nothing may change it."""
    if same is None and len(cards) <= _SMALL_HAND and len(set(cards)) == len(cards):
        in_order, sizes = sorted(cards, key=listed_order), range(max(least, 0), len(cards) + 1)
        return [chosen for size in sizes if most is None or size <= most for chosen in combinations(in_order, size)]
    wild_cards = tuple(filter(is_wild, cards)) if is_wild else ()
    return (_card_sets if len(cards) > _SMALL_HAND else _of_small_hand)(tuple(cards), least, most, same, wild_cards)


def _card_sets(cards: _Cards, least: int, most: int | None, same: str | None, wild_cards: _Cards) -> list[_Cards]:
    least, most = max(least, 0), len(cards) if most is None else min(most, len(cards))
    faces: _Faces = {}
    for card in sorted(cards, key=listed_order):
        faces[card] = faces.get(card, 0) + 1
    wilds = {card: faces[card] for card in wild_cards}
    pools = (_pools(faces, wilds, same) if same else []) or [faces]
    if len(cards) >= MAX_MOVES.bit_length():
        only_wild = _count(wilds, least, most)
        is_too_many = (
            only_wild > MAX_MOVES
            or only_wild + sum(_count(pool, least, most) - only_wild for pool in pools) > MAX_MOVES
        )
        if is_too_many:
            raise RuleFailure(
                f"there are more ways to pick these cards than the limit of {MAX_MOVES:,}; ask for a few at a time"
            )
    found: list[tuple[Card, ...]] = []
    for pool in pools:
        if (size := sum(pool.values())) >= least:
            is_small = len(pool) <= 3 and size <= 20
            found += _sets_of_few_faces(least, most, *pool.items()) if is_small else _sets(pool, least, most)
    if len(pools) > 1 and (wilds or not least):
        found = list(dict.fromkeys(found))
    if wilds and len(found) > 1:
        # The first move is the one that a person gets for pressing Enter.
        found.sort(key=lambda chosen: sum(map(wilds.__contains__, chosen)))
    return found


_of_small_hand = lru_cache(maxsize=8192)(_card_sets)


@lru_cache(maxsize=2048)
def _sets_of_few_faces(least: int, most: int, *faces: tuple[Card, int]) -> list[tuple[Card, ...]]:
    """A colour with its wilds comes up again and again."""
    return _sets(dict(faces), least, most)


def wrong_set(
    cards: Sequence[Card], least: int, most: int | None, same: str | None, is_wild: Callable[[Card], object] | None
) -> str | None:
    """Why these cards are not one of the sets, whatever they were picked from."""
    if len(cards) < least or (most is not None and len(cards) > most):
        bound, size = (
            ("exactly", least) if least == most else ("at least", least) if len(cards) < least else ("at most", most)
        )
        return f"Pick {bound} {size} card{'' if size == 1 else 's'}, not {len(cards)}"
    if same and len({getattr(card, same) for card in cards if not (is_wild and is_wild(card))}) > 1:
        return f"The cards must all have the same {same}{', apart from wild ones' if is_wild else ''}"
    return None


def _pools(faces: _Faces, wilds: _Faces, same: str) -> list[_Faces]:
    """For each value of the field, its cards and the wild ones, in the order listed."""
    pools: dict[object, _Faces] = {}
    wilds_so_far: _Faces = {}
    for card, count in faces.items():
        if card in wilds:
            wilds_so_far[card] = count
            for pool in pools.values():
                pool[card] = count
        elif (value := getattr(card, same)) in pools:
            pools[value][card] = count
        else:
            pools[value] = {**wilds_so_far, card: count}
    return list(pools.values())


def _count(faces: _Faces, least: int, most: int) -> int:
    """Exact up to the limit. Sets are counted by the cards left out where those are fewer."""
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
        return [chosen for size in range(least, most + 1) for chosen in combinations(faces, size)]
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
