"""Finds, exactly, the best set of tickets that a stack of train cards can complete."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from cardforge import Card

LOCOMOTIVE = "locomotive"

_MOST_PRICE_ROUNDS = 300


class _Candidate(NamedTuple):
    ticket: Card
    worth: int
    needs: tuple[int, ...]
    """An index into the stock of colours for each card needed."""


def best_tickets(tickets: Sequence[Card], stack: Sequence[Card], big_cities: Sequence[Mapping[str, Any]]) -> list[Card]:
    """The set with most points; then most tickets, then most big-city points named, then the earliest listed."""
    held = Counter(card.color for card in stack)
    possible = sorted(ticket for ticket in tickets if len(lacking(ticket.colors, held)) <= held[LOCOMOTIVE])
    needed = [color for ticket in possible for color in ticket.colors]
    if len(lacking(needed, held)) <= held[LOCOMOTIVE]:
        return possible
    colors = list(dict.fromkeys(needed))
    worths = _worths(possible, {row["city"]: row["points"] for row in big_cities})
    candidates = [
        _Candidate(ticket, worth, tuple(map(colors.index, ticket.colors)))
        for ticket, worth in zip(possible, worths, strict=True)
    ]
    return sorted(_search(candidates, [held[color] for color in colors], held[LOCOMOTIVE]))


def lacking(colors: Iterable[str], held: Counter[str]) -> list[str]:
    """The colours that only locomotives could supply."""
    return list((Counter(colors) - held).elements())


def _worths(tickets: Sequence[Card], bonuses: Mapping[str, int]) -> list[int]:
    """Numbers whose sums rank sets of tickets with no ties: each criterion outweighs all that come after it."""
    worths = [1 << place for place in reversed(range(len(tickets)))]
    for criterion in (
        [bonuses.get(ticket.a, 0) + bonuses.get(ticket.b, 0) for ticket in tickets],
        [1] * len(tickets),
        [ticket.points for ticket in tickets],
    ):
        unit = sum(map(abs, worths)) + 1
        worths = [worth + unit * value for worth, value in zip(worths, criterion, strict=True)]
    return worths


def _prices(candidates: Sequence[_Candidate], stock: Sequence[int], locomotives: int) -> list[int]:
    """A price for each colour, raised while the tickets that are worth their price want more than there is.

    Any prices from 0 up keep the search exact. Those that balance demand and stock make it quick.
    """
    step = sum(abs(one.worth) for one in candidates) / sum(len(one.needs) for one in candidates)
    prices = [step] * len(stock)
    rounds = min(len(candidates) ** 2 // 4, _MOST_PRICE_ROUNDS)
    for done in range(rounds):
        excess = [-count for count in stock]
        excess[prices.index(max(prices))] -= locomotives
        for _, worth, needs in candidates:
            if worth > sum(map(prices.__getitem__, needs)):
                for color in needs:
                    excess[color] += 1
        change = step / 20 * 0.002 ** (done / rounds)
        prices = [max(price + change * wanted, 0) for price, wanted in zip(prices, excess, strict=True)]
    return [int(price) for price in prices]


def _search(candidates: Sequence[_Candidate], stock: list[int], locomotives: int) -> tuple[Card, ...]:
    """Branch and bound. No set is worth more than the price of all the cards plus every profit that a ticket makes.

    Each departure from that ideal lowers the ceiling, and a branch ends once it is no higher than the best set found.
    """
    prices = _prices(candidates, stock, locomotives)
    locomotive_price = max(prices)
    priced = [(one.worth - sum(prices[color] for color in one.needs), one) for one in candidates]
    priced.sort(key=lambda pair: -pair[0])
    profit_from = [*accumulate((max(profit, 0) for profit, _ in reversed(priced)), initial=0)][::-1]
    best_worth = 0
    best: tuple[Card, ...] = ()
    reached: dict[tuple[int, ...], int] = {}

    def extend(start: int, chosen: tuple[Card, ...], worth: int, stock: list[int], locomotives: int) -> None:
        nonlocal best_worth, best
        if worth > best_worth:
            best_worth, best = worth, chosen
        position = (start, locomotives, *stock)
        if reached.get(position, -1) >= worth:
            return
        reached[position] = worth
        ceiling = worth + locomotives * locomotive_price + sum(map(int.__mul__, stock, prices))
        for index in range(start, len(priced)):
            profit, (ticket, gain, needs) = priced[index]
            if ceiling + profit + profit_from[index + 1] <= best_worth:
                return
            left, spare = stock.copy(), locomotives
            for color in needs:
                if left[color]:
                    left[color] -= 1
                else:
                    spare -= 1
            if spare >= 0:
                extend(index + 1, (*chosen, ticket), worth + gain, left, spare)

    extend(0, (), 0, stock, locomotives)
    return best
