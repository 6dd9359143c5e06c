"""Time Ticket to Ride's longest path on ordinary and hard networks: python benchmarks/longest_path.py"""

import random
import timeit
from collections.abc import Iterable
from itertools import combinations, product
from typing import NamedTuple

from cardforge_games.ticket_to_ride import network


class Route(NamedTuple):
    a: str
    b: str
    length: int


def typed_routes(text: str) -> list[Route]:
    fields = (route.strip().split("-") for route in text.split(","))
    return [Route(a, b, int(length)) for a, b, length in fields]


ORDINARY = typed_routes(
    """Seattle-Helena-6, Seattle-Portland-1, Helena-Denver-4, Denver-Santa Fe-2, Santa Fe-El Paso-2,
    Denver-Kansas City-4, Kansas City-Omaha-1, Kansas City-Saint Louis-2, Saint Louis-Chicago-2,
    Chicago-Pittsburgh-3, Pittsburgh-New York-2, New York-Boston-2, Saint Louis-Nashville-2,
    Nashville-Atlanta-1, Atlanta-Raleigh-2, Raleigh-Pittsburgh-2, Atlanta-Miami-5"""
)
# Eight loops, the most that a search of the USA map found for 45 trains.
DENSE_USA = typed_routes(
    """Atlanta-Charleston-2, Atlanta-Nashville-1, Atlanta-New Orleans-4, Atlanta-Raleigh-2,
    Charleston-Raleigh-2, Dallas-Houston-1, Dallas-Little Rock-2, Dallas-Oklahoma City-2,
    Houston-New Orleans-2, Kansas City-Oklahoma City-2, Kansas City-Omaha-1, Kansas City-Saint Louis-2,
    Little Rock-Nashville-3, Little Rock-New Orleans-3, Little Rock-Oklahoma City-2,
    Little Rock-Saint Louis-2, Nashville-Saint Louis-2, New York-Pittsburgh-2, New York-Washington-2,
    Pittsburgh-Raleigh-2, Pittsburgh-Washington-2, Raleigh-Washington-2"""
)


def unit_routes(pairs: Iterable[tuple[object, object]]) -> list[Route]:
    return [Route(str(a), str(b), 1) for a, b in pairs]


def grid(size: int) -> list[Route]:
    cells = product(range(size), range(size - 1))
    return unit_routes(pair for x, y in cells for pair in [((x, y), (x, y + 1)), ((y, x), (y + 1, x))])


def random_cubic(cities: int, rng: random.Random) -> list[Route]:
    while True:
        ends = list(range(cities)) * 3
        rng.shuffle(ends)
        pairs = {(min(pair), max(pair)) for pair in zip(ends[::2], ends[1::2], strict=True)}
        if 2 * len(pairs) == len(ends) and all(a != b for a, b in pairs):
            return unit_routes(sorted(pairs))


def loops_on_bridges(count: int) -> list[Route]:
    lollipops = [[(n, f"{n}x"), *combinations([f"{n}x", f"{n}y", f"{n}z"], 2)] for n in range(count)]
    return unit_routes(pair for lollipop in lollipops for pair in lollipop)


def cubic_with_petersen_graphs(count: int, rng: random.Random) -> list[Route]:
    """A path cannot pass through all of a Petersen graph, which a bound from odd cities does not foresee."""
    petersen = [pair for n in range(5) for pair in [(n, (n + 1) % 5), (n, n + 5), (n + 5, (n + 2) % 5 + 5)]]
    routes = random_cubic(66 - 10 * count, rng)
    rng.shuffle(routes)
    for copy in range(count):
        a, b, _ = routes.pop(0)
        routes += unit_routes(((copy, x), (copy, y)) for x, y in petersen[1:])
        routes += unit_routes([(a, (copy, 0)), (b, (copy, 1))])
    return routes


CASES = {
    "ordinary USA network": ORDINARY,
    "dense USA network": DENSE_USA,
    "K10": unit_routes(combinations(range(10), 2)),
    "K14": unit_routes(combinations(range(14), 2)),
    "K3,33": unit_routes(product(range(3), range(3, 36))),
    "K9,11": unit_routes(product(range(9), range(9, 20))),
    "7x7 grid": grid(7),
    "binary tree": unit_routes((n // 2, n) for n in range(2, 102)),
    "K12 with 8 loops on bridges": unit_routes(combinations(range(12), 2)) + loops_on_bridges(8),
    "cubic, 66 cities": random_cubic(66, random.Random(1)),
    "cubic with 2 Petersen graphs": cubic_with_petersen_graphs(2, random.Random(5)),
}


def uncached_seconds(routes: list[Route]) -> float:
    forget = network._longest_along.cache_clear
    return min(timeit.repeat(lambda: network.longest_path(routes), forget, repeat=5, number=1))


def main() -> None:
    print(f"{'case':<30}{'trains':>8}{'longest':>9}{'ms':>11}")
    for name, routes in CASES.items():
        milliseconds = 1000 * uncached_seconds(routes)
        trains = sum(route.length for route in routes)
        print(f"{name:<30}{trains:>8}{network.longest_path(routes):>9}{milliseconds:>11.3f}")


if __name__ == "__main__":
    main()
