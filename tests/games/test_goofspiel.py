"""Goofspiel over whole games."""

from statistics import mean

import pytest

from support import load, names, play, random_play


def test_random_play_scores_42_and_draws_one_game_in_seventy():
    """Each tolerance is about three standard errors of this many games."""
    game, results = load("goofspiel", 2), []
    for seed in range(4000):
        state = game.start(seed)
        assert len(list(random_play(state, seed))) == 26
        results.append(state.result)
    assert mean(mean(result.scores) for result in results) == pytest.approx(42, abs=0.2)
    assert mean(len(result.winners) == 2 for result in results) == pytest.approx(0.014, abs=0.006)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_bidding_one_more_than_everyone_else_takes_every_prize_but_the_greatest(players):
    state = load("goofspiel", players).start(1)
    while state.result is None:
        prize = int(names(state, "prize")[0].removeprefix("prize-"))
        play(state, f"bid {prize % 13 + 1}", *[f"bid {prize}"] * (players - 1))
    assert state.result.scores == ((78, 13) if players == 2 else (78, *[0] * (players - 1)))
    assert state.result.winners == (0,)
