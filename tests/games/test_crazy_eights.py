"""Crazy Eights ends however it is played. Its rules are tested in its scenario file."""

import random

import pytest

from support import load

EVERY_EFFECT = {"twos_draw": True, "queens_skip": True, "aces_reverse": True}


def stall(moves, chooser):
    """Never plays a card when there is anything else to do."""
    return chooser.choice([move for move in moves if move.action != "play"] or moves)


def most_decisions(players, reshuffles):
    """A card is drawn at most once from each stock, and played at most once for each time that it enters a hand.

    A play may bring a call, and between two draws or plays there is at most a round of passes.
    """
    draws = plays = 52 * (reshuffles + 1)
    return (draws + plays) * (players + 1) + plays


@pytest.mark.parametrize(
    ("players", "effects", "draw_limit", "reshuffles"),
    [(2, {}, 0, 0), (2, EVERY_EFFECT, 1, 3), (5, {}, 1, 3), (5, EVERY_EFFECT, 0, 3), (5, EVERY_EFFECT, 1, 0)],
)
def test_a_deal_ends_and_scores_even_when_everyone_stalls(players, effects, draw_limit, reshuffles):
    """Somebody scores in every deal, so any target is reached too."""
    game = load("crazy-eights", players, free_draw=True, draw_limit=draw_limit, reshuffles=reshuffles, **effects)
    for seed in range(10):
        state, chooser = game.start(seed), random.Random(seed)
        for _ in range(most_decisions(players, reshuffles)):
            state.apply(stall(state.moves(state.to_act[0]), chooser))
            if state.result:
                break
        assert state.result, f"seed {seed} did not end"
        assert max(state.result.scores) > 0
        assert sum("new stock" in line for line in state.view(0).log()) <= reshuffles
