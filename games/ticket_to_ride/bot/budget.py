"""Shares the bot's hand out among the routes that it wants, to see what is ready and what is missing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cardforge import Card

from ..europe import ferry_locomotives, is_tunnel

LOCOMOTIVE = "locomotive"
GREY = "grey"

_USEFUL_CARDS_A_TURN = 2.2
_LAST_CARDS = 3.3  # turns lost waiting for the last few, when most colours are of no use
_SCARCITY = 0.047  # the more cards of one colour are missing, the longer each takes to find


class Price(NamedTuple):
    route: Card | None
    """None for a station."""
    color: str
    cards: int
    """Of that colour, with one to spare for a tunnel."""
    locomotives: int = 0
    is_tunnel: bool = False


class Share(NamedTuple):
    price: Price
    color: str
    missing: int


def price_of(route: Card) -> Price:
    locomotives, tunnel = ferry_locomotives(route), is_tunnel(route)
    return Price(route, route.color, route.length - locomotives + tunnel, locomotives, tunnel)


def quote(spare: Mapping[str, int], prices: Sequence[Price]) -> tuple[Price, str, int, float]:
    """The best way to pay any one of these prices: which, in what colour, the cards missing, and their effort."""
    price = prices[0] if len(prices) == 1 else max(prices, key=lambda price: spare.get(price.color, price.cards))
    _, color, cards, _, _ = price
    if color == GREY:
        enough = [color for color, count in spare.items() if count >= cards]
        color = min(enough, key=spare.__getitem__) if enough else max(spare, key=spare.__getitem__)
    short = cards - spare[color]
    if short <= 0:
        return price, color, 0, 0.0
    missing = short if short < cards else cards
    return price, color, missing, missing * (1 + _SCARCITY * (2 * short - missing - 1))


def turns_to_draw(effort: float, wild: int) -> float:
    """A locomotive that a ferry lacks takes a whole turn."""
    if wild < 0:
        return turns_to_draw(effort, 0) - wild
    if (effort := effort - wild) <= 0:
        return 0
    return effort / _USEFUL_CARDS_A_TURN + _LAST_CARDS * effort / (effort + 3)


class Budget:
    def __init__(self, held: Mapping[str, int], wants: Iterable[Sequence[Price]]) -> None:
        """Sets cards aside for one price of each want, starting with those that leave the least choice."""
        self.spare = spare = dict(held)
        """By colour; below zero where the shares want more than is held."""
        self.wild = spare.pop(LOCOMOTIVE)
        """The locomotives that no ferry needs; below zero where ferries lack some."""
        self.shares: list[Share] = []
        self.missing, self.effort = 0, 0.0
        for prices in sorted(wants, key=lambda prices: (prices[0].color == GREY, len(prices), -prices[0].cards)):
            price, color, missing, effort = quote(spare, prices)
            self.shares.append(Share(price, color, missing))
            spare[color] -= price.cards
            self.wild -= price.locomotives
            self.missing += missing
            self.effort += effort

    @property
    def shortfall(self) -> int:
        """Cards to collect before every share can be paid; below zero where locomotives are left over."""
        return self.missing - self.wild

    @property
    def turns(self) -> float:
        """To collect and to spend."""
        return len(self.shares) + turns_to_draw(self.effort, self.wild)
