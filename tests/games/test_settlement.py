"""The card game's settlement, against hand-worked cases and against trying every subset."""

import random
from itertools import combinations

import pytest

from cardforge_games.ticket_to_ride_cards.settlement import best_tickets
from support import load

GAME = load("ticket-to-ride-cards")
TICKETS = [card for card in GAME.cards.values() if card.deck == "tickets"]
TRAIN_CARDS = [GAME.cards[color] for color in GAME.data["colors"]] * 10 + [GAME.cards["locomotive"]] * 16
BONUSES = {"New York": 15, "Chicago": 12, "Los Angeles": 12, "Dallas": 10, "Miami": 8, "Seattle": 8}


def settle(tickets, stack):
    return best_tickets(tickets, stack, GAME.data["big_cities"])


def can_pay(tickets, stack):
    left = [card.color for card in stack]
    for color in (color for ticket in tickets for color in ticket.colors):
        spent = color if color in left else "locomotive"
        if spent not in left:
            return False
        left.remove(spent)
    return True


def points(tickets):
    return sum(ticket.points for ticket in tickets)


def brute_force(tickets, stack):
    def rank(chosen):
        cities = sum(BONUSES.get(city, 0) for ticket in chosen for city in (ticket.a, ticket.b))
        return points(chosen), len(chosen), cities

    listed = sorted(tickets, key=TICKETS.index)
    # Subsets of one size come earliest first, and max keeps the first of equals.
    subsets = (chosen for size in range(len(listed) + 1) for chosen in combinations(listed, size))
    return list(max((chosen for chosen in subsets if can_pay(chosen, stack)), key=rank))


def most_valuable_first(tickets, stack):
    chosen = []
    for ticket in sorted(tickets, key=lambda ticket: -ticket.points):
        if can_pay([*chosen, ticket], stack):
            chosen.append(ticket)
    return chosen


@pytest.mark.parametrize(
    ("best", "rejected", "stack"),
    [
        pytest.param([], ["Dallas-Miami"], "green", id="nothing can be completed"),
        pytest.param([], ["Seattle-Chicago"], "black yellow", id="each card serves once"),
        pytest.param(
            ["Seattle-Denver", "Los Angeles-Dallas"],
            ["Seattle-Dallas"],
            "green green locomotive locomotive black",
            id="10 and 10 beat 16",
        ),
        pytest.param(
            ["Chicago-New York yellow", "Chicago-Dallas"],
            ["Dallas-Winnipeg"],
            "yellow green locomotive",
            id="of equal points, more tickets",
        ),
        pytest.param(["Los Angeles-Dallas"], ["Seattle-Denver"], "green locomotive", id="then more big-city points"),
        pytest.param(["Chicago-Montreal"], ["Chicago-Charleston"], "yellow locomotive", id="then the earlier listed"),
        pytest.param(["Dallas-Helena"], ["Dallas-Miami"], "green locomotive", id="bonuses never outweigh a point"),
    ],
)
def test_cases_worked_by_hand(best, rejected, stack):
    tickets = [GAME.cards[name] for name in rejected + best]
    assert [ticket.name for ticket in settle(tickets, [GAME.cards[color] for color in stack.split()])] == best


def test_it_agrees_with_trying_every_subset():
    rng, greedy_losses = random.Random(1), 0
    for _ in range(250):
        tickets = rng.sample(TICKETS, rng.randint(0, 9))
        stack = rng.sample(TRAIN_CARDS, rng.randint(0, 24)) + [GAME.cards["locomotive"]] * rng.randint(0, 4)
        expected = brute_force(tickets, stack)
        assert settle(tickets, stack) == expected, (tickets, stack)
        greedy_losses += points(most_valuable_first(tickets, stack)) < points(expected)
    assert greedy_losses >= 20


@pytest.mark.parametrize("locomotives", [1, 7, 16])
def test_every_ticket_with_only_locomotives_is_a_plain_knapsack(locomotives):
    most = [0] * (locomotives + 1)
    for ticket in TICKETS:
        for room in range(locomotives, len(ticket.colors) - 1, -1):
            most[room] = max(most[room], most[room - len(ticket.colors)] + ticket.points)
    stack = [GAME.cards["locomotive"]] * locomotives
    chosen = settle(TICKETS, stack)
    assert can_pay(chosen, stack)
    assert points(chosen) == most[locomotives]


@pytest.mark.parametrize("cards", [30, 96])
def test_with_every_ticket_no_exchange_of_a_few_does_better(cards):
    rng = random.Random(cards)
    stack = rng.sample(TRAIN_CARDS, cards)
    chosen = settle(TICKETS, stack)
    assert can_pay(chosen, stack)
    others = [ticket for ticket in TICKETS if ticket not in chosen]
    for given_up in combinations(chosen, 2):
        kept = [ticket for ticket in chosen if ticket not in given_up]
        for taken in combinations([*others, *given_up], 2):
            assert points(taken) <= points(given_up) or not can_pay([*kept, *taken], stack)
