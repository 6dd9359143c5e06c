"""Measures the included games' strategies: python benchmarks/strategies.py --help"""

from __future__ import annotations

import random
import statistics
import time

import click

import cardforge
from cardforge import Bot, Game, Move, View
from cardforge.bots.heuristic import HeuristicBot


class Newcomer:
    """A Hanabi partner with no convention, who counts no cards and gives any hint at all half the time."""

    def __init__(self, game: Game, seed: int) -> None:
        self._chance = random.Random(seed)

    def choose(self, view: View) -> Move:
        def fits(card: cardforge.Card) -> bool:
            return bool(card.value == len(view.zone(f"pile_{card.color}")) + 1)

        def is_useful(hint: Move) -> bool:
            told = hint.picks.get("color") or hint.picks["value"]
            cards = view.zone("hand", hint.picks["player"]).cards
            return any(fits(card) and told in (card.color, card.value) for card in cards)

        possible = view.zone("hand").possible
        for place, cards in enumerate(possible, start=1):
            if all(map(fits, cards)):
                return view.read_move(f"play {place}")
        hints = [move for move in view.moves() if move.action == "hint"]
        useful = [*filter(is_useful, hints)]
        if useful or not any(move.action == "discard" for move in view.moves()):
            return self._chance.choice(useful if useful and self._chance.random() < 0.5 else hints)
        least_told = max(range(len(possible)), key=lambda place: len(possible[place]), default=0)
        return view.read_move(f"discard {least_told + 1}")


def seated(name: str, game: Game, seed: int) -> Bot:
    make = {"newcomer": Newcomer, "general": HeuristicBot}.get(name)
    return make(game, seed) if make else cardforge.bot(name, game, seed)


@click.command()
@click.argument("name")
@click.argument("seats")
@click.option("--games", default=100, help="How many games; they have the seeds from 0.")
@click.option("--option", "options", multiple=True, help="One of the game's options, as KEY=VALUE.")
def main(name: str, seats: str, games: int, options: tuple[str, ...]) -> None:
    """Reports on the first of SEATS, which moves round the table from game to game.

    Beside the usual bots, `general` is the heuristic for any game, and `newcomer` a partner in Hanabi.
    """
    kinds = seats.split(",")
    game = cardforge.load(name, len(kinds), dict(option.split("=") for option in options))
    scores, wins, times, burnt = [], 0, [], 0
    for seed in range(games):
        state, first = game.start(seed), seed % len(kinds)
        bots = [seated(kinds[seat - first], game, 16 * seed + seat) for seat in range(len(kinds))]
        while state.result is None:
            seat, began = state.to_act[0], time.process_time()
            move = bots[seat].choose(state.view(seat))
            times += [time.process_time() - began] * (seat == first)
            state.apply(move, seat)
        scores.append(state.result.scores[first])
        wins += first in state.result.winners
        burnt += 3 - state.view(0).var("fuses") if game.name == "hanabi" else 0
    error = 1.96 * statistics.stdev(scores) / games**0.5
    print(
        f"{name} {seats}: {statistics.fmean(scores):.1f} ± {error:.1f} points (lowest {min(scores)}), "
        f"{wins} wins in {games}, {1000 * statistics.fmean(times):.2f} ms a decision"
        + f", {burnt} fuses burnt"
        * (game.name == "hanabi")
    )


if __name__ == "__main__":
    main()
