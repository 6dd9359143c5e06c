"""Shares the bot's hand out among the routes that it wants, to see what is ready and what is missing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardforge import Card

LOCOMOTIVE = "locomotive"
GREY = "grey"


class Share(NamedTuple):
    route: Card
    color: str
    missing: int


class Budget:
    def __init__(self, colors: Sequence[str], hand: Iterable[Card]) -> None:
        self.held = dict.fromkeys([*colors, LOCOMOTIVE], 0)
        for card in hand:
            self.held[card.color] += 1
        self.spare = self.held.copy()
        """By colour; below zero where the shares want more than is held."""
        self.shortfall = -self.spare.pop(LOCOMOTIVE)
        """Cards to collect before every share can be paid; below zero where locomotives are left over."""
        self.shares: list[Share] = []

    def quote(self, routes: Sequence[Card]) -> Share:
        """The best way to pay for any one of these routes from the spare cards."""
        spare = self.spare
        route = routes[0] if len(routes) == 1 else max(routes, key=lambda route: spare.get(route.color, route.length))
        color = route.color
        if color == GREY:
            enough = [color for color, count in spare.items() if count >= route.length]
            color = min(enough, key=spare.__getitem__) if enough else max(spare, key=spare.__getitem__)
        return Share(route, color, max(route.length - max(spare[color], 0), 0))

    def set_aside(self, share: Share) -> None:
        self.shares.append(share)
        self.shortfall += share.missing
        self.spare[share.color] -= share.route.length

    def cover(self, tracks: Iterable[Sequence[Card]]) -> None:
        """Sets cards aside for one route of each track, starting with those that leave the least choice."""
        for routes in sorted(tracks, key=lambda routes: (routes[0].color == GREY, len(routes), -routes[0].length)):
            self.set_aside(self.quote(routes))
