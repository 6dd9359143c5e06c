"""Time the choice of the routes that stations lend, on the hardest holdings found: python benchmarks/stations.py"""

import random
import statistics
import time
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import cardforge
from cardforge_games.ticket_to_ride.stations import lent_routes

GAME = cardforge.load("ticket-to-ride-europe")
ROUTES, TICKETS, CITIES = (
    [card for card in GAME.cards.values() if card.deck == deck] for deck in ("routes", "tickets", "cities")
)
HUBS = ("hub 1", "hub 2", "hub 3")

Holding = tuple[Sequence[Any], Sequence[Any], Sequence[Any], Sequence[Any]]
"""The player's routes, the rivals' routes, the stations and the tickets."""


class Link(NamedTuple):
    a: str
    b: str
    length: int = 1
    points: int = 1


class Station(NamedTuple):
    city: str


def in_europe(rng: random.Random) -> Iterator[Holding]:
    """Every ticket, stations in three of the busiest cities, and every route claimed."""
    busiest = sorted(CITIES, key=lambda card: -sum(card.city in route.link for route in ROUTES))[:10]
    for stations in combinations(busiest, 3):
        own = rng.sample(ROUTES, rng.randrange(20))
        yield own, [route for route in ROUTES if route not in own], stations, TICKETS


def at_hubs(rng: random.Random, spokes: int, tickets: int) -> Iterator[Holding]:
    """Each station has so many routes to choose from. The tickets join the routes' far ends, or a hub and an end."""
    for case in range(24):
        are_joined, are_shared, from_a_hub = case & 1, case & 2, case & 4
        own = [Link(*HUBS[:2]), Link(*HUBS[1:])] if are_joined else []
        rivals = [Link(hub, f"{'' if are_shared else hub} {end}") for hub in HUBS for end in range(spokes)]
        ends = sorted({route.b for route in rivals})
        pairs = ((rng.choice(HUBS), rng.choice(ends)) if from_a_hub else rng.sample(ends, 2) for _ in range(tickets))
        yield own, rivals, [*map(Station, HUBS)], [Link(a, b, points=rng.randint(1, 20)) for a, b in pairs]


def milliseconds(holding: Holding) -> float:
    start = time.process_time()
    lent_routes(*holding)
    return 1000 * (time.process_time() - start)


def main() -> None:
    rng = random.Random(1)
    cases = {
        "Europe, all 46 tickets": in_europe(rng),
        "hubs of 60 routes, 46 tickets": at_hubs(rng, 60, 46),  # all the trains of four rivals
        "hubs of 133 routes, 46 tickets": at_hubs(rng, 133, 46),  # the same, with the most trains that a map may give
        "hubs of 133 routes, 300 tickets": at_hubs(rng, 133, 300),
    }
    print(f"{'holding':<36}{'cases':>7}{'median ms':>12}{'worst ms':>12}")
    for name, holdings in cases.items():
        times = [*map(milliseconds, holdings)]
        print(f"{name:<36}{len(times):>7}{statistics.median(times):>12.2f}{max(times):>12.2f}")


if __name__ == "__main__":
    main()
