"""How often the best fair player wins two-player Musketeers against a random rival.

Each hand is solved backwards from payday, over every set of cards still held, every set of Guards to come and every way
that the markers can lie. The player is told nothing that the rules hide. The model makes three assumptions:

- Each of the rival's cards is a fresh draw from the 43 not in the hand. So the solved player then plays in the real
  engine, to measure what that gets wrong, and what counting the rival's cards would add in the last five fights.
- The best Pay cards are among the heuristic's first few choices. What the later half of those added is printed.
- Of equal values, it is best to be paid the one with the fewest swords.
"""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations, count, product
from statistics import fmean, stdev
from typing import Any, NamedTuple

import click
import numpy as np

import cardforge
from cardforge import Card, Move, State, View
from cardforge_games.musketeers.bot import ranked_pays

PRISON, BARE, GEM = 0, 1, 2  # what each multiplies a Pay card by
GUARDS = (4, 5, 6, 7, 8, 9, 10, 12, 16)
CARDS = range(55)  # from lowest to highest, five to a value
MINE, THEIRS = range(3), range(3, 6)
OUTCOMES = list(product((MINE, THEIRS), (True, False)))  # of a fight: whose marker moves, and whether as a reward
COUNTED_FIGHTS = 5  # before these, at most three of the rival's cards have been seen
COUNTED_GAMES = 3  # for each hand, since the rest of the game is solved again at every decision

Array = Any
Markers = tuple[int, ...]
Cards = tuple[int, ...]
Tally = Callable[["Solution", View, Move], float]

# Sorted so that those which can be reached within so many fights come first.
LAYOUTS = sorted(
    (each for each in product(range(3), repeat=6) if each.count(GEM) <= 3 and each.count(PRISON) <= 3),
    key=lambda each: -each.count(BARE),
)
NUMBER = {layout: number for number, layout in enumerate(LAYOUTS)}
MULTIPLIERS: Array = np.array(LAYOUTS)
# Whose cards count in a fight. The three Prisons can silence only one player.
VOICES = ((1, 1), (0, 1), (1, 0))
VOICE_OF: Array = np.array([VOICES.index((any(each[:3]), any(each[3:]))) for each in LAYOUTS])


@cache
def reachable(fights: int) -> int:
    return int(((MULTIPLIERS != BARE).sum(axis=1) <= fights).sum())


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


@cache
def sequels(markers: Markers, own: range, is_reward: bool) -> list[tuple[int, float]]:
    """The layouts that an outcome can lead to, by number, and the chance of each if the choices are made at random."""
    firsts = choices(markers, own, is_reward)
    return [(NUMBER[end], 1 / len(firsts) / len(ends)) for ends in firsts for end in ends]


@cache
def sequel_tables(own: range, is_reward: bool, layouts: int) -> list[tuple[Array, Array, Array]]:
    """Layouts grouped by how many sequels they have, each group with its sequels and their chances."""
    found = [sequels(layout, own, is_reward) for layout in LAYOUTS[:layouts]]
    groups = ([n for n, each in enumerate(found) if len(each) == size] for size in set(map(len, found)))
    tables = ((np.array(group), np.array([found[n] for n in group], np.float32).T) for group in groups)
    return [(group, ends.astype(int), chances) for group, (ends, chances) in tables]


def by_outcome(wins: Array, layouts: int) -> Array:
    """From wins by hand and layout after a fight, the same before its marker moves, for each of its outcomes."""
    by_layout = np.ascontiguousarray(wins.T)
    outcomes = np.empty((len(OUTCOMES), layouts, len(wins)), np.float32)
    for outcome, (own, is_reward) in zip(outcomes, OUTCOMES, strict=True):
        for group, ends, chances in sequel_tables(own, is_reward, layouts):
            options = by_layout[ends]
            outcome[group] = options.max(axis=0) if own is MINE else np.einsum("ol,olh->lh", chances, options)
    return np.ascontiguousarray(outcomes.transpose(0, 2, 1))


def fight_odds(cards: Sequence[int], guard: int, rival_cards: Sequence[int]) -> Array:
    """By voice and by my card, the chance of each outcome."""
    own, other = np.array(cards)[:, None], np.array(rival_cards)
    is_won = np.array([mine * (own // 5) + theirs * (other // 5) >= guard for mine, theirs in VOICES])
    is_higher = own > other
    outcomes = is_won & is_higher, ~is_won & ~is_higher, is_won & ~is_higher, ~is_won & is_higher
    return np.stack(outcomes, axis=2).mean(axis=3, dtype=np.float32)


def by_card(odds: Array, outcomes: Array) -> Array:
    """Wins by the card played, the hand that is left and the layout."""
    wins = (odds[0] @ outcomes.swapaxes(0, 1)).swapaxes(0, 1)
    for voice in (1, 2):
        silenced = np.flatnonzero(VOICE_OF[: outcomes.shape[2]] == voice)
        wins[:, :, silenced] = np.tensordot(odds[voice], outcomes[:, :, silenced], 1)
    return wins


@cache
def hands(cards: int, size: int) -> dict[Cards, int]:
    return {hand: number for number, hand in enumerate(combinations(range(cards), size))}


@cache
def plays(cards: int, size: int) -> tuple[Array, Array]:
    """For each place in each hand of this size: the card there, and the hand without it."""
    left = [[hands(cards, size - 1)[without(hand, card)] for card in hand] for hand in hands(cards, size)]
    return np.array([*hands(cards, size)]).T, np.array(left).T


def without(things: Sequence[int], *gone: int) -> Cards:
    return tuple(thing for thing in things if thing not in gone)


@lru_cache(maxsize=2)
def payday_odds(unseen: Cards) -> Array:
    """By layout and by my silver, my share of the win."""
    triples = np.array(unseen)[np.array([*hands(len(unseen), 3)])] // 5
    by_markers = {own: np.bincount(triples @ own, minlength=61) for own in product(range(3), repeat=3)}
    chances = np.array([by_markers[layout[3:]] for layout in LAYOUTS]) / len(triples)
    return (chances.cumsum(axis=1) - chances / 2).astype(np.float32)


def payday(pay: Cards, unseen: Cards) -> Array:
    """By layout, my share of the win."""
    return payday_odds(unseen)[np.arange(len(LAYOUTS)), MULTIPLIERS[:, :3] @ (np.array(pay) // 5)]


class Solution:
    """The best play of one hand, once its Pay cards are chosen, for as many fights as there are Guards left."""

    def __init__(self, pay: Cards, fighters: Cards, guards: Cards, unseen: Cards) -> None:
        self.pay, self.unseen, self._fighters, self._guards = pay, unseen, fighters, guards
        self.payday = payday(pay, unseen)
        self._wins: dict[Cards, Array] = {(): self.payday[None]}  # by the Guards to come, the hand and the layout
        odds = {guard: fight_odds(fighters, guard, unseen) for guard in guards}
        for size in range(1, len(guards) + 1):
            for later in combinations(guards, size - 1):
                outcomes = by_outcome(self._wins[later], reachable(len(GUARDS) - size))
                for guard in without(guards, *later):
                    wins = by_card(odds[guard], outcomes)[plays(len(fighters), size)].max(axis=0)
                    to_come = tuple(sorted((guard, *later)))
                    self._wins[to_come] = self._wins.get(to_come, 0) + wins / size

    def wins(self, layout: Markers = (BARE,) * 6) -> float:
        """Before the first of its Guards is turned up."""
        return float(self._wins[self._guards][0, NUMBER[layout]])

    def wins_after(self, move: Move, view: View, unseen: Cards) -> float:
        """If the rival's card in this fight is any of `unseen`."""
        held, layout = cards_in(view, "hand"), layout_of(view)
        if move.action != "fight":
            wins = self._wins_later(view, held)
            return float(max(wins[NUMBER[end]] for end in ends_of(move, view)))
        card = rank(move.picks["card"])
        wins = self._wins_later(view, without(held, card))
        ends = [sequels(layout, *outcome) for outcome in OUTCOMES]
        mine = (max(wins[end] for end, _ in each) for each in ends[:2])
        theirs = (sum(wins[end] * chance for end, chance in each) for each in ends[2:])
        odds = card_odds(card, view.zone("guard").cards[0].strength, unseen)
        return float(odds[VOICE_OF[NUMBER[layout]]] @ [*mine, *theirs])

    def choose(self, view: View) -> Move:
        if view.phase == "pay":
            return next(move for move in view.moves() if set(map(rank, move.picks["cards"])) == set(self.pay))
        return max(view.moves(), key=lambda move: self.wins_after(move, view, self.unseen))

    def _wins_later(self, view: View, held: Cards) -> Array:
        hand = hands(len(self._fighters), len(held))[tuple(map(self._fighters.index, held))]
        return self._wins[without(self._guards, *guards_in(view, "discard"), *guards_in(view, "guard"))][hand]


@lru_cache(maxsize=1000)
def card_odds(card: int, guard: int, unseen: Cards) -> Array:
    return fight_odds([card], guard, unseen)[:, 0]


def rank(card: Card) -> int:
    return int(5 * card.value + card.swords)


def cards_in(view: View, zone: str, seat: int | None = None) -> Cards:
    return tuple(sorted(rank(card) for card in view.zone(zone, seat).cards if card.deck == "musketeers"))


def guards_in(view: View, zone: str) -> Cards:
    return tuple(card.strength for card in view.zone(zone).cards if card.deck == "guards")


def layout_of(view: View) -> Markers:
    piles = (view.zone(f"marker_{place}", seat).cards for seat in (view.seat, 1 - view.seat) for place in (1, 2, 3))
    return tuple(pile[0].multiplier if pile else BARE for pile in piles)


def ends_of(move: Move, view: View) -> list[Markers]:
    """The layouts that a move of a marker can lead to, as its player sees them."""
    layout, place = layout_of(view), move.picks["place"] - 1
    if move.action == "take":
        taken = THEIRS[place]
        return [put(put(layout, view.arguments(move)["spot"] - 1, layout[taken]), taken, BARE)]
    if move.action == "free":
        return [put(layout, place, BARE)]
    return fetch(layout, place, GEM if move.action == "gem" else PRISON, MINE)


def still_unseen(solution: Solution, view: View) -> Cards:
    return without(solution.unseen, *cards_in(view, "discard"), *cards_in(view, "played", 1))


def model_error(solution: Solution, view: View, move: Move) -> float:
    """What the true odds of this fight add to the model's. Summed over a game, it has next to no luck in it."""
    if move.action != "fight":
        return 0
    true_wins = solution.wins_after(move, view, still_unseen(solution, view))
    return true_wins - solution.wins_after(move, view, solution.unseen)


def gain_by_counting(solution: Solution, view: View, move: Move) -> float:
    """How much better another move looks, once the rival's spent cards are left out."""
    hand, unseen = cards_in(view, "hand"), still_unseen(solution, view)
    if view.phase == "pay" or view.var("fight") <= len(GUARDS) - COUNTED_FIGHTS or len(view.moves()) == 1:
        return 0
    met = guards_in(view, "discard") + (() if move.action == "fight" else guards_in(view, "guard"))
    counting = Solution(solution.pay, hand, without(GUARDS, *met), unseen)
    wins = {each: counting.wins_after(each, view, unseen) for each in view.moves()}
    return max(wins.values()) - wins[move]


def play(solution: Solution, state: State, chance: random.Random, tally: Tally) -> float:
    """Plays the game out in seat 0, and returns the sum of the tally over its moves."""
    total = 0.0
    while state.result is None:
        if seat := state.to_act[0]:
            move = chance.choice(state.moves(seat))
        else:
            view = state.view(seat)
            move = solution.choose(view)
            total += tally(solution, view, move)
        state.apply(move, seat)
    return total


def wins_in_engine(solution: Solution, state: State, chance: random.Random) -> tuple[float, float]:
    """The share of one game's win, and an estimate with the same mean if the model moves markers as the rules do."""
    error = play(solution, state, chance, model_error)
    end = state.view(0)
    assert end.result is not None
    error += (payday(solution.pay, still_unseen(solution, end)) - solution.payday)[NUMBER[layout_of(end)]]
    return (0 in end.result.winners) / len(end.result.winners), solution.wins() + float(error)


def likely_pays(hand: Cards) -> list[Cards]:
    """One for each three values, paid with the fewest swords; the heuristic's favourite first."""
    by_values: dict[Cards, Cards] = {}
    for pay in combinations(hand, 3):
        by_values.setdefault(tuple(card // 5 for card in pay), pay)
    return [by_values[values] for values in ranked_pays(2, [card // 5 for card in hand])]


def wins_with(pay: Cards, hand: Cards) -> float:
    return solve(pay, hand).wins()


def solve(pay: Cards, hand: Cards) -> Solution:
    return Solution(pay, without(hand, *pay), GUARDS, without(CARDS, *hand))


class Measured(NamedTuple):
    hand: Cards
    modelled: float
    with_half_the_pays: float
    won: float
    without_luck: float
    counting_adds: float


def measure(view: View, pays: int, games: int, chance: random.Random) -> Measured:
    hand = cards_in(view, "hand")
    wins = {pay: wins_with(pay, hand) for pay in likely_pays(hand)[:pays]}
    best = solve(max(wins, key=wins.__getitem__), hand)
    deals = (view.sample(chance.getrandbits(48)) for _ in count())
    played = [wins_in_engine(best, next(deals), chance) for _ in range(games)]
    won, without_luck = map(fmean, zip(*played, strict=True))
    counting_adds = fmean(play(best, next(deals), chance, gain_by_counting) for _ in range(COUNTED_GAMES))
    return Measured(hand, best.wins(), max([*wins.values()][: pays // 2]), won, without_luck, counting_adds)


def strength_of(dealt: Array) -> Array:
    """For each hand, a few numbers that foretell most of its wins."""
    cards = dealt / len(CARDS)
    return np.stack([np.ones(len(cards)), cards.sum(axis=1), cards.sum(axis=1) ** 2, (cards**2).sum(axis=1)], axis=1)


def over_all_hands(dealt: Sequence[Cards], wins: Sequence[float]) -> tuple[float, float]:
    """The mean and its standard error (by jackknife), allowing for how strong the hands dealt happened to be."""
    shuffled = np.random.default_rng(0).random((400_000, len(CARDS)), np.float32).argsort(axis=1)
    everyone, sampled = strength_of(shuffled[:, :12]), strength_of(np.array(dealt))

    def estimate(kept: Array) -> float:
        strengths, weights = sampled[kept], np.zeros(sampled.shape[1])
        for _ in range(20):  # logistic regression, by Newton's method
            fitted = 1 / (1 + np.exp(-strengths @ weights))
            slopes = strengths.T * fitted * (1 - fitted) @ strengths
            weights += np.linalg.solve(slopes, strengths.T @ (np.array(wins)[kept] - fitted))
        return float(np.mean(1 / (1 + np.exp(-everyone @ weights))))

    numbers = np.arange(len(wins))
    all_but_one = [estimate(numbers != left_out) for left_out in numbers]
    return estimate(numbers), float(np.std(all_but_one)) * math.sqrt(len(wins) - 1)


def plain_mean(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) / math.sqrt(len(values))


@click.command()
@click.option("--hands", "hand_count", type=click.IntRange(20), default=50, help="How many to solve.")
@click.option("--pays", type=click.IntRange(2), default=10, help="Choices of Pay cards to solve for each hand.")
@click.option("--games", type=click.IntRange(1), default=100, help="To play with each hand in the real engine.")
@click.option("--seed", default=0, help="The first deal's seed.")
def main(hand_count: int, pays: int, games: int, seed: int) -> None:
    """Prints shares of wins, with 95% intervals. Each choice of Pay cards takes a second or two to solve."""
    game, seeds = cardforge.load("musketeers", 2), range(seed, seed + hand_count)
    found = [measure(game.start(each).view(0), pays, games, random.Random(each)) for each in seeds]
    dealt = [each.hand for each in found]
    lines = {
        "Solved, in the model": over_all_hands(dealt, [each.modelled for each in found]),
        "In the real engine, with the luck taken out": over_all_hands(dealt, [each.without_luck for each in found]),
        "Games really won, less that figure": plain_mean([each.won - each.without_luck for each in found]),
        "Counting cards would add": plain_mean([each.counting_adds for each in found]),
        "The later half of the pays added": plain_mean([each.modelled - each.with_half_the_pays for each in found]),
    }
    for title, (mean, error) in lines.items():
        print(f"{title}: {mean:.2%} ({mean - 2 * error:.2%} to {mean + 2 * error:.2%})")


if __name__ == "__main__":
    main()
