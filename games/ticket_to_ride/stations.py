"""Which rival route each station lends its owner.

An *area* is all that the player's own routes join, and goes by the name of one of its cities. A station's area is its
*home*, and a route that it lends joins that to one other area.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from heapq import nlargest
from itertools import chain, combinations, product
from operator import attrgetter

from cardforge import Card

from .network import areas

_Worth = Mapping[str, Counter[str]]
"""What it is worth to join two areas."""
_Exits = tuple[str, dict[str, Card]]
"""A station's home, and a rival route to each area that it can reach."""
_Lent = tuple[Card | None, ...]


def lent_routes(
    own: Iterable[Card], rivals: Iterable[Card], stations: Iterable[Card], tickets: Iterable[Card]
) -> list[Card | None]:
    """A route or None for each station: for the most ticket points, then the most tickets, then the fewest routes."""
    return list(_settled(tuple(own), tuple(rivals), tuple(station.city for station in stations), tuple(tickets)))


@lru_cache(maxsize=64)
def _settled(
    own: tuple[Card, ...], rivals: tuple[Card, ...], cities: tuple[str, ...], tickets: tuple[Card, ...]
) -> _Lent:
    area = areas(own)
    exits: list[_Exits] = []
    for city in cities:
        ends = ((route.b if route.a == city else route.a, route) for route in rivals if city in (route.a, route.b))
        exits.append((area.get(city, city), {area.get(end, end): route for end, route in ends}))
    in_reach = {end for home, routes in exits for end in (home, *routes)}
    # One number orders the three aims: a point outweighs all the tickets, and a ticket all the routes, at 1 each.
    worth: dict[str, Counter[str]] = defaultdict(Counter)
    for ticket in sorted(tickets, key=attrgetter("a", "b")):  # so that the order given cannot decide between equals
        a, b = area.get(ticket.a, ticket.a), area.get(ticket.b, ticket.b)
        if a != b and a in in_reach and b in in_reach:
            worth[a][b] = worth[b][a] = worth[a][b] + (ticket.points * (len(tickets) + 1) + 1) * (len(cities) + 1)
    return _Search(exits, worth).best


class _Search:
    """Tries the stations' routes in every order, but only to areas that could be in the best choice.

    Such an area is a *leader*, or a *partner* of another that is chosen: a ticket joins them, and neither is a home.
    Any other would do no better than a leader in its place.
    """

    def __init__(self, exits: Sequence[_Exits], worth: _Worth) -> None:
        self._exits, self._worth = exits, worth
        self._homes = homes = [*dict.fromkeys(home for home, _ in exits)]
        # It takes a station to join each two homes, so partners can be joined only if stations share a home.
        self._room = len(exits) - len(homes)
        ends = [*dict.fromkeys(end for _, routes in exits for end in routes if end not in homes)]
        self._partners = {end: [one for one in worth[end] if one not in homes] if self._room else [] for end in ends}
        self._leaders = [*homes, *self._best_for_the_homes(ends)]
        self._promise = dict.fromkeys(homes, 0.0) | {end: self._share_at_most(end) for end in ends}
        self._tops = [max(map(self._promise.__getitem__, routes), default=0) for _, routes in exits]
        self._most = 0
        self.best: _Lent = (None,) * len(exits)
        first = sorted([*self._leaders, *filter(self._partners.get, ends)], key=self._promise.__getitem__, reverse=True)
        self._try(self.best, first, {}, 0, sum(worth[a][b] for a, b in combinations(homes, 2)))

    def _to(self, areas: Iterable[str], end: str) -> int:
        return sum([self._worth[end].get(area, 0) for area in areas])

    def _best_for_the_homes(self, ends: Iterable[str]) -> dict[str, None]:
        """For each set of homes, the best few of the areas that the same stations reach."""
        alike = defaultdict(list)
        for end in ends:
            alike[tuple(end in routes for _, routes in self._exits)].append(end)
        groups = [group for size in range(len(self._homes)) for group in combinations(self._homes, size + 1)]
        ranked = (nlargest(self._room + 1, some, partial(self._to, one)) for some in alike.values() for one in groups)
        return dict.fromkeys(chain.from_iterable(ranked))

    def _share_at_most(self, end: str) -> float:
        """Its tickets to the homes, and half of those to its best partners, less its route."""
        shared = nlargest(self._room, map(self._worth[end].__getitem__, self._partners[end]))
        return max(self._to(self._homes, end) + sum(shared) / 2 - 1, 0)

    def _try(
        self, lent: _Lent, ends: Iterable[str], joined: Mapping[str, tuple[str, ...]], score: int, promise: float
    ) -> None:
        """`joined` has the areas that the routes so far have put together, and `promise` bounds their shares."""
        free = [at for at, route in enumerate(lent) if route is None]
        for at, end in product(free, ends):
            home, routes = self._exits[at]
            here, there = joined.get(home, (home,)), joined.get(end, (end,))
            if end not in routes or end in here:
                continue
            total = score + sum([self._to(here, area) for area in there]) - 1
            further, promised = (*lent[:at], routes[end], *lent[at + 1 :]), promise + self._promise[end]
            if total > self._most:
                self._most, self.best = total, further
            if len(free) > 1 and promised + sum(self._tops[one] for one in free if one != at) > self._most:
                now = {**joined, **dict.fromkeys(here + there, here + there)}
                partners = (one for area in now for one in self._partners.get(area, ()))
                self._try(further, dict.fromkeys([*self._leaders, *now, *partners]), now, total, promised)
