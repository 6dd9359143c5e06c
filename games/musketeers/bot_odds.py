"""How a fight is likely to end, if rivals are as likely to play one card as another."""

from __future__ import annotations

from functools import cache

from .bot_weights import ByOutcome

VALUES = range(11)
MOST_SWORDS = 4


@cache
def fight_odds(strength: int, value: int, swords: int, rivals: int, jailed_rivals: int, is_jailed: bool) -> ByOutcome:
    """For a card of this value and swords, against a Guard of this strength. A jailed player has all the Prisons."""
    always, when_highest, when_lowest = _rival_totals(value, swords, rivals, jailed_rivals)
    needed = max(strength - (0 if is_jailed else value), 0)
    won, reward, prison = sum(always[needed:]), sum(when_highest[needed:]), sum(when_lowest[:needed])
    return ByOutcome(reward, prison, won - reward, 1 - won - prison)


@cache
def _rival_totals(value: int, swords: int, rivals: int, jailed_rivals: int) -> list[list[float]]:
    """The chance of each total: at all, with every rival's card below this one, and with every one above it."""
    chances = [1 / len(VALUES)] * len(VALUES)
    below = [(swords / MOST_SWORDS if other == value else other < value) / len(VALUES) for other in VALUES]
    above = [chance - lower for chance, lower in zip(chances, below, strict=True)]
    return [_totals(each, rivals, jailed_rivals) for each in (chances, below, above)]


def _totals(chances: list[float], rivals: int, jailed_rivals: int) -> list[float]:
    totals = [sum(chances) ** jailed_rivals]
    for _ in range(rivals - jailed_rivals):
        grown = [0.0] * (len(totals) + len(chances))
        for total, so_far in enumerate(totals):
            for value, chance in enumerate(chances):
                grown[total + value] += so_far * chance
        totals = grown
    return totals
