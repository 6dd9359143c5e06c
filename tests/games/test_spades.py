"""Spades over whole games. Its rules, one by one, are in rulesets/scenarios/spades.scenarios.yaml."""

import pytest

from support import load, names, random_play

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "little", "big"]


def trick_winner(plays):
    led = plays[0][1]["suit"]
    return max(plays, key=lambda p: (p[1]["suit"] == "S", p[1]["suit"] == led, RANKS.index(str(p[1]["rank"]))))[0]


def scores_by_hand(moves):
    """Keeps the score of each side from the moves alone."""
    scores, bags = [0, 0], [0, 0]
    while moves:
        count = next(index for index, (_, move) in enumerate(moves) if move["action"] == "play")
        bidding, playing, moves = moves[:count], moves[count : count + 52], moves[count + 52 :]
        bids = {seat: move["picks"].get("number", 0) for seat, move in bidding}
        stakes = {seat: {"nil": 100, "blind": 200}.get(move["action"], 0) for seat, move in bidding}
        plays = [(seat, move["picks"]["card"]) for seat, move in playing]
        winners = [trick_winner(plays[start : start + 4]) for start in range(0, 52, 4)]
        for side in (0, 1):
            contract, towards_it, extra = bids[side] + bids[side + 2], 0, 0
            for seat in (side, side + 2):
                if stakes[seat]:
                    scores[side] += -stakes[seat] if seat in winners else stakes[seat]
                    extra += winners.count(seat)
                else:
                    towards_it += winners.count(seat)
            extra += max(towards_it - contract, 0)
            penalties, bags[side] = divmod(bags[side] + extra, 10)
            scores[side] += (10 if towards_it >= contract else -10) * contract + extra - 100 * penalties
    return tuple(scores * 2)


@pytest.mark.parametrize("options", [{}, {"blind_nil": True, "jokers": True}], ids=["usual", "house-rules"])
def test_whole_games_agree_with_a_score_kept_by_hand(options):
    for seed in range(3):
        state = load("spades", mercy=0, **options).start(seed)
        moves = [(seat, move.to_dict()) for seat, move in random_play(state, seed)]
        assert sum(move["action"] == "play" for _, move in moves) == 25 * 52
        assert state.result.scores == scores_by_hand(moves)


def test_the_jokers_replace_two_twos():
    def dealt(**options):
        state = load("spades", **options).start(0)
        return {card for seat in range(4) for card in names(state, "hand", seat)}

    assert dealt(jokers=True) - dealt() == {"big-joker", "little-joker"}
    assert dealt() - dealt(jokers=True) == {"2C", "2D"}
