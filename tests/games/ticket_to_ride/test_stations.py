"""The routes that stations lend, against trying every choice."""

import random
from itertools import product
from typing import NamedTuple

from cardforge_games.ticket_to_ride.stations import lent_routes


class Link(NamedTuple):
    a: str
    b: str
    points: int = 0
    length: int = 1


class Station(NamedTuple):
    city: str


def outcome(own, lent, tickets):
    """Ticket points, tickets completed and stations to spare."""
    groups = {}
    for route in [*own, *filter(None, lent)]:
        both = groups.get(route.a, {route.a}) | groups.get(route.b, {route.b})
        groups |= dict.fromkeys(both, both)
    done = [ticket for ticket in tickets if ticket.b in groups.get(ticket.a, ())]
    return sum(ticket.points for ticket in done), len(done), list(lent).count(None)


def holding(rng):
    most = rng.choice([4, 4, 9])
    cities = "ABCDEFGHIJKLMN"[: rng.randint(most, 14)]
    stations = rng.sample(cities, rng.choice([1, 2, 3, 3, 3]))
    own = [Link(*rng.sample(cities, 2)) for _ in range(rng.randint(0, 2))]
    own += [Link(stations[0], city) for city in stations[1:] if rng.random() < 0.4]
    rivals = [Link(city, end) for city in stations for end in rng.sample(cities, rng.randint(0, most)) if end != city]
    tickets = [Link(*rng.sample(cities, 2), rng.randint(1, 3)) for _ in range(rng.randint(0, 14))]
    return own, rivals, [*map(Station, stations)], tickets


def test_no_other_choice_is_better():
    rng, with_three = random.Random(1), 0
    for _ in range(300):
        own, rivals, stations, tickets = holding(rng)
        choices = [[None, *(route for route in rivals if station.city in route[:2])] for station in stations]
        lent = lent_routes(own, rivals, stations, tickets)
        assert all(route in allowed for route, allowed in zip(lent, choices, strict=True))
        assert outcome(own, lent, tickets) == max(outcome(own, other, tickets) for other in product(*choices))
        with_three += len(lent) == 3 and None not in lent
    assert with_three > 30


def test_of_equal_points_it_completes_more_tickets():
    rivals, tickets = [Link("A", "B"), Link("A", "C")], [Link("A", "B", 6), Link("A", "C", 2), Link("A", "D", 4)]
    assert lent_routes([Link("C", "D")], rivals, [Station("A")], tickets) == [Link("A", "C")]
