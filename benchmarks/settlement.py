"""Time the card game's settlement on ordinary holdings and on every ticket at once: python benchmarks/settlement.py"""

import random
import statistics
import time
from collections.abc import Iterator, Sequence

import cardforge
from cardforge import Card
from cardforge_games.ticket_to_ride_cards.settlement import LOCOMOTIVE, best_tickets

GAME = cardforge.load("ticket-to-ride-cards")
TICKETS = [card for card in GAME.cards.values() if card.deck == "tickets"]
COLORED = [GAME.cards[color] for color in GAME.data["colors"]] * 10
LOCOMOTIVES = [GAME.cards[LOCOMOTIVE]] * 16

Holding = tuple[Sequence[Card], Sequence[Card]]


def dealt(rng: random.Random, tickets: int, cards: int, count: int) -> Iterator[Holding]:
    for _ in range(count):
        yield rng.sample(TICKETS, tickets), rng.sample(COLORED + LOCOMOTIVES, cards)


def with_every_locomotive(rng: random.Random) -> Iterator[Holding]:
    """Wild cards make many sets nearly as good as the best, which is what slows the search."""
    for colored in range(0, len(COLORED) + 1, 2):
        yield TICKETS, rng.sample(COLORED, colored) + LOCOMOTIVES


def milliseconds(tickets: Sequence[Card], stack: Sequence[Card]) -> float:
    start = time.process_time()
    best_tickets(tickets, stack, GAME.data["big_cities"])
    return 1000 * (time.process_time() - start)


def main() -> None:
    rng = random.Random(1)
    cases = {
        "8 tickets, 25 cards": dealt(rng, 8, 25, 200),
        "14 tickets, 40 cards": dealt(rng, 14, 40, 200),
        "46 tickets, 25 cards": dealt(rng, 46, 25, 30),
        "46 tickets, 50 cards": dealt(rng, 46, 50, 30),
        "46 tickets, 75 cards": dealt(rng, 46, 75, 30),
        "46 tickets, all 96 cards": dealt(rng, 46, 96, 1),
        "46 tickets, 16 locomotives": with_every_locomotive(rng),
    }
    print(f"{'holding':<28}{'cases':>7}{'median ms':>12}{'worst ms':>12}")
    for name, holdings in cases.items():
        times = [milliseconds(*holding) for holding in holdings]
        print(f"{name:<28}{len(times):>7}{statistics.median(times):>12.2f}{max(times):>12.2f}")


if __name__ == "__main__":
    main()
