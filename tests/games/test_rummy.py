"""Rummy over whole games. Its rules, one by one, are in rulesets/scenarios/rummy.scenarios.yaml."""

import pytest

from cardforge.lab.scenarios.arrange import arrange
from support import load, names, play, random_play, variable

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def is_meld(cards, aces_high):
    ranks, suits = {card[:-1] for card in cards}, {card[-1] for card in cards}
    order = RANKS if aces_high else RANKS[:-1]
    in_sequence = any(ranks == set(order[start : start + len(cards)]) for start in range(len(order)))
    return len(cards) >= 3 and (len(ranks) == 1 or (len(suits) == 1 and in_sequence))


@pytest.mark.parametrize("aces_high", [False, True])
def test_the_table_holds_nothing_but_sets_and_runs(aces_high):
    state, seen = load("rummy", 2, aces_high=aces_high).start(1), set()
    for _, move in random_play(state, 1):
        if move.action in ("meld", "lay"):
            after = play(state.copy(), move)
            seen |= {tuple(names(after, f"meld_{number}")) for number in range(1, 9)} - {()}
    assert len(seen) >= 10
    assert [cards for cards in seen if not is_meld(cards, aces_high)] == []


def test_the_game_ends_though_nobody_ever_draws_or_melds():
    state, turns = load("rummy", 2, target=10_000).start(0), 0
    while state.result is None and turns < 5000:
        play(state, "take")
        play(state, next(move for move in state.moves(state.to_act[0]) if move.action == "discard"))
        turns += 1
    assert (turns, variable(state, "deal")) == (20 * 60, 20)


def test_there_is_room_for_the_most_melds_that_four_players_can_make():
    hands = {seat: [f"{rank}{suit}" for rank in "A23567K"] for seat, suit in enumerate("CDSH")}
    state = arrange(load("rummy", 4), "play", {"hand": hands, "stock": "... QH QS QD QC"})
    for suit in "CDSH":
        play(state, "draw", f"meld A{suit} 2{suit} 3{suit}", f"meld 5{suit} 6{suit} 7{suit}", f"discard Q{suit}")
    assert names(state, "meld_8") == ["5H", "6H", "7H"]
