"""How often the best play wins two-player Musketeers against a random rival, even knowing the order of the Guards.

Each deal is solved backwards from payday, over every hand still held and every way that the markers can lie. The model
takes each card that the rival fights with, and its three Pay cards, to be a fresh draw from the 43 cards not dealt to
the player. So it leaves out the little that counting the rival's cards is worth.
"""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from statistics import fmean, linear_regression, stdev
from typing import Any

import click
import numpy as np

PRISON, BARE, GEM = 0, 1, 2  # what each multiplies a Pay card by
GUARDS = (4, 5, 6, 7, 8, 9, 10, 12, 16)
CARDS = range(55)  # from lowest to highest, five to a value
MEAN_HAND = 60
MINE, THEIRS = range(3), range(3, 6)

Array = Any
Markers = tuple[int, ...]
LAYOUTS = [each for each in product(range(3), repeat=6) if each.count(GEM) <= 3 and each.count(PRISON) <= 3]
NUMBER = {layout: number for number, layout in enumerate(LAYOUTS)}
HANDS = [list(combinations(range(len(GUARDS)), size)) for size in range(len(GUARDS) + 1)]


def put(markers: Markers, place: int, marker: int) -> Markers:
    return (*markers[:place], marker, *markers[place + 1 :])


def fetch(markers: Markers, place: int, marker: int, own: range) -> list[Markers]:
    """From the centre, or else from any of the other player's places."""
    after = put(markers, place, marker)
    if markers.count(marker) < 3:
        return [after]
    return [put(after, other, BARE) for other in range(6) if other not in own and markers[other] == marker]


def choices(markers: Markers, own: range, is_reward: bool) -> list[list[Markers]]:
    """For each first choice after a fight, where the second can lead."""
    bare = [place for place in own if markers[place] == BARE]
    if is_reward:
        found = [fetch(markers, place, GEM, own) for place in bare]
        found += [[put(markers, place, BARE)] for place in own if markers[place] == PRISON]
    else:
        found = [fetch(markers, place, PRISON, own) for place in bare or [p for p in own if markers[p] == GEM]]
    return found or [[markers]]


def my_options(is_reward: bool) -> Array:
    """A column of the layouts that I can reach from each, padded by repeating them."""
    reached = [[NUMBER[end] for ends in choices(each, MINE, is_reward) for end in ends] for each in LAYOUTS]
    return np.array([np.resize(row, max(map(len, reached))) for row in reached]).T


def their_chances(is_reward: bool) -> Array:
    chances = np.zeros((len(LAYOUTS), len(LAYOUTS)), np.float32)
    for layout in LAYOUTS:
        firsts = choices(layout, THEIRS, is_reward)
        for ends in firsts:
            for end in ends:
                chances[NUMBER[layout], NUMBER[end]] += 1 / len(firsts) / len(ends)
    return chances


MY_OPTIONS = [my_options(True), my_options(False)]
THEIR_CHANCES = [their_chances(True), their_chances(False)]
MULTIPLIERS: Array = np.array(LAYOUTS)
COUNTS_IN_FIGHT = MULTIPLIERS[:, :3].any(axis=1), MULTIPLIERS[:, 3:].any(axis=1)


def fight_odds(card: int, guard: int, unseen: Array) -> Array:
    """By layout, the chances that I am rewarded, that I am punished, and the same for the rival."""
    is_won = COUNTS_IN_FIGHT[0][:, None] * (card // 5) + COUNTS_IN_FIGHT[1][:, None] * (unseen // 5) >= guard
    is_higher = card > unseen
    outcomes = is_won & is_higher, ~is_won & ~is_higher, is_won & ~is_higher, ~is_won & is_higher
    return np.stack(outcomes, axis=1).mean(axis=2, dtype=np.float32)[:, None, :]


def payday_odds(unseen: Array) -> Array:
    """By layout and by my silver, my share of the win."""
    pays, counts = np.unique(np.array(list(combinations(unseen // 5, 3))), axis=0, return_counts=True)
    chances = np.array([np.bincount(pays @ layout[3:], counts, 61) for layout in MULTIPLIERS]) / counts.sum()
    return (chances.cumsum(axis=1) - chances / 2).astype(np.float32)


def pay_choices(hand: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """One for each three values, paid with the fewest swords."""
    seen = set()
    for pay in combinations(hand, 3):
        if (values := tuple(card // 5 for card in pay)) not in seen:
            seen.add(values)
            yield pay


def steps_down(size: int) -> Iterator[tuple[Array, Array]]:
    """For each card, the hands of this size that hold it, and what each is without it."""
    smaller = {hand: number for number, hand in enumerate(HANDS[size - 1])}
    for card in range(len(GUARDS)):
        holding = {number: hand for number, hand in enumerate(HANDS[size]) if card in hand}
        yield (
            np.array([*holding]),
            np.array([smaller[tuple(c for c in hand if c != card)] for hand in holding.values()]),
        )


STEPS_DOWN = {size: list(steps_down(size)) for size in range(1, len(GUARDS) + 1)}


def solve(hand: Sequence[int], guards: Sequence[int]) -> float:
    unseen = np.array([card for card in CARDS if card not in hand])
    odds = {(card, guard): fight_odds(card, guard, unseen) for card in hand for guard in guards}
    payday, best = payday_odds(unseen), 0.0
    for pay in pay_choices(hand):
        fighters = [card for card in hand if card not in pay]
        wins = np.take_along_axis(payday, (MULTIPLIERS[:, :3] @ (np.array(pay) // 5))[:, None], axis=1)
        for size, guard in enumerate(reversed(guards), start=1):
            mine = [wins[options].max(axis=0) for options in MY_OPTIONS]
            after = np.stack([*mine, *(chances @ wins for chances in THEIR_CHANCES)], axis=1)
            by_card = np.concatenate([odds[card, guard] for card in fighters], axis=1) @ after
            by_card = np.ascontiguousarray(by_card.transpose(1, 2, 0))
            by_hand = np.zeros((len(HANDS[size]), len(LAYOUTS)), np.float32)
            for values, (holding, without) in zip(by_card, STEPS_DOWN[size], strict=True):
                by_hand[holding] = np.maximum(by_hand[holding], values[without])
            wins = np.ascontiguousarray(by_hand.T)
        best = max(best, float(wins[NUMBER[(BARE,) * 6], 0]))
    return best


@click.command()
@click.option("--deals", type=click.IntRange(10), default=40, help="How many to solve.")
@click.option("--seed", default=0)
def main(deals: int, seed: int) -> None:
    """Prints the share of wins, with a 95% interval."""
    chance, strengths, wins = random.Random(seed), [], []
    for _ in range(deals):
        hand = sorted(chance.sample(CARDS, 12))
        strengths.append(sum(card // 5 for card in hand) - MEAN_HAND)
        wins.append(solve(hand, chance.sample(GUARDS, len(GUARDS))))
    # Most of the spread comes from the strength of the hand, whose true mean is known.
    slope = linear_regression(strengths, wins).slope
    adjusted = [win - slope * strength for win, strength in zip(wins, strengths, strict=True)]
    mean, reach = fmean(adjusted), 2 * stdev(adjusted) / math.sqrt(deals - 2)
    print(f"{deals} deals: {mean:.1%} ({mean - reach:.1%} to {mean + reach:.1%})")


if __name__ == "__main__":
    main()
