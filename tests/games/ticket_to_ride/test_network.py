import random
from collections import namedtuple
from functools import cache
from itertools import combinations, pairwise, product

import pytest

from cardforge_games.ticket_to_ride.network import connected, longest_path

Route = namedtuple("Route", "a b length")


def unit_routes(pairs):
    return [Route(str(a), str(b), 1) for a, b in pairs]


def complete(cities):
    return unit_routes(combinations(cities, 2))


def ring(cities):
    return unit_routes(pairwise([*cities, cities[0]]))


def bipartite(left, right):
    return unit_routes(product(range(left), range(left, left + right)))


def grid(size):
    lines = [[(x, y) for x in range(size)] for y in range(size)]
    return unit_routes(pair for line in [*lines, *zip(*lines, strict=True)] for pair in pairwise(line))


def with_loops_on_bridges(routes, cities):
    for city in cities:
        routes = [*routes, Route(str(city), f"{city}x", 1), *ring([f"{city}{corner}" for corner in "xyz"])]
    return routes


def brute_force(routes):
    @cache
    def onward(city, unused):
        lengths = [0]
        for index in unused:
            a, b, length = routes[index]
            if city in (a, b):
                lengths.append(length + onward(b if city == a else a, unused - {index}))
        return max(lengths)

    every_route = frozenset(range(len(routes)))
    return max((onward(city, every_route) for route in routes for city in route[:2]), default=0)


STAR = [Route("Helena", "Seattle", 6), Route("Helena", "Duluth", 6), Route("Helena", "Denver", 4)]
LOOP_WITH_TAIL = [
    Route("Atlanta", "Charleston", 2),
    Route("Charleston", "Raleigh", 2),
    Route("Raleigh", "Atlanta", 2),
    Route("Atlanta", "Miami", 5),
]
FIGURE_OF_EIGHT = [
    Route("Denver", "Helena", 4),
    Route("Helena", "Omaha", 5),
    Route("Omaha", "Denver", 4),
    Route("Denver", "Phoenix", 5),
    Route("Phoenix", "Santa Fe", 3),
    Route("Santa Fe", "Denver", 2),
]
TWO_PARTS = [
    Route("Seattle", "Helena", 6),
    Route("Oklahoma City", "Dallas", 2),
    Route("Dallas", "Houston", 1),
    Route("Houston", "New Orleans", 2),
]


@pytest.mark.parametrize(
    ("routes", "expected"), [(STAR, 12), (LOOP_WITH_TAIL, 11), (FIGURE_OF_EIGHT, 23), (TWO_PARTS, 6)]
)
def test_examples_from_the_rules(routes, expected):
    assert longest_path(routes) == expected


# All but two odd cities must lose a route, and one dropped route serves at most two of them.
HAND_CALCULATED = {
    "nothing built": ([], 0),
    "one route": ([Route("a", "b", 4)], 4),
    "K9 has no odd city": (complete(range(9)), 36),
    "K10": (complete(range(10)), 45 - 4),
    "K14": (complete(range(14)), 91 - 6),
    "K3,33: no two of the 33 are neighbors": (bipartite(3, 33), 99 - 31),
    "K7,13: no two of the 13 are neighbors": (bipartite(7, 13), 91 - 11),
    "6x6 grid: two odd pairs a side": (grid(6), 60 - 7),
    "wheel: 50 odd cities in a ring": (ring(range(50)) + unit_routes(product("h", range(50))), 100 - 24),
    "binary tree: leaf to root to leaf": (unit_routes((n // 2, n) for n in range(2, 64)), 5 + 5),
    "only two loops on bridges are reached": (with_loops_on_bridges([], range(9)) + ring(range(9)), 8 + 8),
    "K11 less the route between two bridges": (with_loops_on_bridges(complete(range(11)), range(8)), 54 + 8),
    "the best path stays on the small side of a bridge": (
        [*complete(range(6)), Route("0", "x", 1), *[Route("x", city, 20) for city in "pq"], *ring("xyz")],
        20 + 3 + 20,
    ),
}


@pytest.mark.parametrize(("routes", "expected"), HAND_CALCULATED.values(), ids=HAND_CALCULATED)
def test_hand_calculated_networks(routes, expected):
    assert longest_path(routes) == expected


def scattered(rng):
    pairs = list(combinations("abcdefgh"[: rng.randint(3, 8)], 2))
    return rng.sample(pairs, rng.randint(0, min(len(pairs), 9)))


def dense(rng):
    return rng.sample(list(combinations("abcdefg", 2)), rng.randint(11, 12))


def two_clusters(rng):
    links = rng.sample(list(product("abcd", "wxyz")), rng.randint(1, 2))
    return [*combinations("abcd", 2), *rng.sample(list(combinations("wxyz", 2)), 5), *links]


def repeated_and_circular(rng):
    return [rng.choices("abcdef", k=2) for _ in range(10)]


@pytest.mark.parametrize(
    ("shape", "count"), [(scattered, 150), (dense, 18), (two_clusters, 22), (repeated_and_circular, 30)]
)
def test_agrees_with_brute_force(shape, count):
    rng = random.Random(1)
    for _ in range(count):
        routes = [Route(*rng.sample(pair, 2), rng.choice([1, 1, 2, 3, 6])) for pair in shape(rng)]
        rng.shuffle(routes)
        assert longest_path(routes) == brute_force(routes), routes


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("Oklahoma City", "New Orleans", True),
        ("Seattle", "Helena", True),
        ("Seattle", "Dallas", False),
        ("Seattle", "Miami", False),
        ("Boston", "Miami", False),
        ("Miami", "Miami", True),
    ],
)
def test_connected_in_either_direction(a, b, expected):
    assert connected(TWO_PARTS, a, b) is expected
    assert connected(TWO_PARTS, b, a) is expected


def test_routes_may_be_a_one_shot_iterator():
    assert longest_path(iter(STAR)) == 12
    assert connected(iter(STAR), "Seattle", "Denver")
