"""Musketeers: its parts, whole games and the display. Single rules are in its scenario file."""

from collections import Counter
from itertools import product

import pytest

from cardforge.lab.scenarios.arrange import arrange
from support import load, names, play, random_play, table_text

GUARDS = {
    2: [4, 5, 6, 7, 8, 9, 10, 12, 16],
    3: [6, 7, 8, 9, 10, 12, 14, 16, 20, 30],
    4: [8, 9, 10, 12, 14, 16, 18, 20, 24, 30, 40],
}


def shown(game, state, seat):
    return [" ".join(line.split()) for line in table_text(game, state.view(seat)).splitlines()]


@pytest.mark.parametrize("players", GUARDS)
def test_the_parts(players):
    zones = load("musketeers", players).start(0).to_dict()["zones"]
    musketeers = [card for zone in (zones["deck"], *zones["hand"]) for card in zone["cards"]]
    assert sorted((card["value"], card["swords"]) for card in musketeers) == list(product(range(11), range(5)))
    assert sorted(card["strength"] for card in zones["guards"]["cards"]) == GUARDS[players]
    assert Counter(card["kind"] for card in zones["centre"]["cards"]) == {"gem": 3, "prison": 3}


def test_both_decks_are_shuffled_for_each_round():
    state, deals = load("musketeers", 2, target=100).start(0), []
    for seat, move in random_play(state, 0):
        if (seat, move.action) == (0, "pay"):
            deals.append((tuple(names(state, "guards")), tuple(names(state, "hand", 0))))
    assert len(deals) > 1
    assert [len(set(orders)) for orders in zip(*deals, strict=True)] == [len(deals)] * 2


def test_there_is_one_move_for_each_set_of_three_pay_cards():
    assert len(load("musketeers").start(0).moves(0)) == 12 * 11 * 10 // 6


def test_who_sees_what():
    state = load("musketeers", 2).start(0)
    for _ in range(2):
        play(state, state.moves(state.to_act[0])[0])
    zones = state.view(0).to_dict()["zones"]
    assert zones["deck"]["cards"] == zones["guards"]["cards"] == []
    assert [len(zone["cards"] + zone["known"]) for zone in zones["hand"] + zones["pay"]] == [9, 0, 3, 0]
    assert [len(zones[name]["cards"]) for name in ("guard", "centre")] == [1, 6]


@pytest.mark.parametrize("players", GUARDS)
def test_a_round_is_nine_fights_and_no_pay_card_ever_has_two_markers(players):
    actions = set()
    for seed in range(10):
        state, made = load("musketeers", players).start(seed), Counter()
        for _, move in random_play(state, seed):
            made[move.action] += 1
            actions.add((move.action, *move.to_dict()["picks"]))
            view = state.view(0)
            assert all(view.zone(f"marker_{place}", seat).size <= 1 for place in (1, 2, 3) for seat in range(players))
        assert (made["pay"], made["fight"]) == (players, 9 * players)
    assert actions == {
        ("pay", "cards"),
        ("fight", "card"),
        ("gem", "place"),
        ("prison", "place"),
        ("free", "place"),
        ("take", "player", "place"),
    }


@pytest.mark.parametrize("three_gems_end_round", [False, True])
@pytest.mark.parametrize("players", GUARDS)
def test_silver_adds_up_over_rounds_until_one_ends_at_the_target(players, three_gems_end_round):
    game = load("musketeers", players, target=100, three_gems_end_round=three_gems_end_round)
    for seed in range(3):
        state = game.start(seed)
        for _, move in random_play(state, seed):
            before = state.view(0).scores
            assert max(before) < 100
            if move.action == "pay":
                assert [len(names(state, zone)) for zone in ("guards", "centre")] == [len(GUARDS[players]), 6]
        zones, scores = state.to_dict()["zones"], state.result.scores
        for seat in range(players):
            times = [{(): 1, ("gem",): 2, ("prison",): 0}[(*names(state, f"marker_{n}", seat),)] for n in (1, 2, 3)]
            earned = sum(card["value"] * n for card, n in zip(zones["pay"][seat]["cards"], times, strict=True))
            assert scores[seat] == before[seat] + earned
        assert max(scores) >= 100
        assert state.result.winners == tuple(seat for seat in range(players) if scores[seat] == max(scores))


def test_the_display_shows_other_players_pay_cards_only_at_the_end():
    game = load("musketeers", 2)
    zones = {
        "guards": "guard-5 guard-6 guard-7 guard-8 guard-9 guard-10 guard-12 guard-16 guard-4",
        "hand": {0: "9-0", 1: "4-0"},
        "pay": {0: "2-0 8-1 10-0", 1: "0-0 1-0 6-0"},
        "marker_1": {0: "prison"},
        "marker_3": {1: "gem"},
    }
    state = arrange(game, "fights", zones)
    assert shown(game, state, 0) == [
        "Fight 1/9 Guard 4 In the centre: 2 Gems, 2 Prisons",
        "P1 (you) 1: 2-0 Prison 2: 8-1 3: 10-0 worth 18",
        "P2 1: ? 2: ? 3: ? Gem",
        "Hand 9-0",
    ]
    play(state, "fight 9-0", "fight 4-0", "gem 3")
    assert shown(game, state, 0) == [
        "P1 (you) 1: 2-0 Prison 2: 8-1 3: 10-0 Gem 28 silver",
        "P2 1: 0-0 2: 1-0 3: 6-0 Gem 13 silver",
    ]


def test_the_display_lists_the_guards_to_come_but_not_their_order():
    game = load("musketeers", 2)
    assert "Guards left 4 5 6 7 8 9 10 12 16" in shown(game, game.start(0), 0)
