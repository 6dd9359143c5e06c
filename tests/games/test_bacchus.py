"""What the scenario file cannot say: the parts, who sees what, the display, and the figures of random play."""

import itertools
from collections import Counter
from statistics import mean

import pytest

from cardforge.lab.scenarios.arrange import arrange
from support import load, names, play, random_play, table_text

COLORS = ("blue", "pink", "green", "orange", "yellow")


def all_cards(state):
    for zones in state.to_dict()["zones"].values():
        for zone in zones if isinstance(zones, list) else [zones]:
            yield from zone["cards"]


def test_the_parts():
    cards = list(all_cards(load("bacchus", 5).start(0)))
    nymphs = Counter((card["color"], card["head"]) for card in cards if card.get("color"))
    assert nymphs == {(color, head): 3 if head else 13 for color in COLORS for head in (True, False)}
    numbers = sorted(tuple(card["numbers"]) for card in cards if card.get("numbers"))
    assert numbers == list(itertools.product((1, 2, 3), repeat=3))


def test_only_the_deck_the_spare_nymphs_and_others_hands_and_favourites_are_hidden():
    state = load("bacchus", 3).start(0)
    list(itertools.islice(random_play(state, 0), 40))
    hidden = {
        (name, seat)
        for name, zones in state.view(1).to_dict()["zones"].items()
        for seat, zone in (enumerate(zones) if isinstance(zones, list) else [(None, zones)])
        if len(zone["cards"]) < zone["count"]
    }
    assert hidden == {("nymphs", None), ("deck", None), ("hand", 0), ("hand", 2), ("favourite", 0), ("favourite", 2)}


def test_the_picks_have_their_names():
    zones = {"hand": {0: "1-2-3"}, "column_1": "... blue-head", "bacchanalia_2": "pink"}
    state = arrange(load("bacchus", 3), "play", zones)
    assert state.view(0).read_move("recruit 2 pink").to_dict()["picks"] == {"bacchanalia": 2, "color": "pink"}
    assert state.view(0).read_move("invite 1-2-3").to_dict()["picks"]["card"]["numbers"] == [1, 2, 3]
    view = play(state, "invite 1-2-3").view(0)
    assert view.read_move("send 5").to_dict()["picks"] == {"column": 5}
    assert view.read_move("shift 1 4").to_dict()["picks"] == {"column": 1, "to": 4}


def test_with_no_deck_and_no_discards_a_card_is_not_drawn():
    cards = ["-".join(numbers) for numbers in itertools.product("123", repeat=3)]
    zones = {"hand": {0: [], 1: cards[1:], 2: []}, "deck": cards[:1], "bacchanalia_1": "blue"}
    state = play(arrange(load("bacchus", 3), "play", zones), "recruit 1 blue")
    assert (names(state, "hand", 0), state.to_act) == (["1-1-1"], (1,))


def test_the_display_shows_what_a_decision_needs():
    game = load("bacchus", 3)
    zones = {
        "hand": {0: "2-1-3 3-3-3"},
        "favourite": {0: "orange"},
        "column_1": "green pink-head yellow-head blue",
        "column_2": [],
        "bacchanalia_1": "blue pink",
        "bacchanalia_2": "blue",
        "retinue": {1: "blue blue pink"},
    }
    state = play(arrange(game, "play", zones), "invite 2-1-3", "send 1")
    lines = [" ".join(line.split()) for line in table_text(game, state.view(0)).splitlines()]
    assert {
        "Column 1 yellow-head p* g",
        "Column 2 empty",
        "blue pink green orange yellow",
        "Worth 2 1 0 0 0",
        "Bacchanalia 1 1 1 . . .",
        "P2 2 1 . . . 5 pts 3 satyrs 3 cards",
        "Hand 3-3-3 Favourite orange Sending to 1, 3",
    } <= set(lines)


@pytest.mark.parametrize(("players", "decisions", "score"), [(3, 105.5, 28.8), (5, 111.4, 25.9)])
def test_random_play_meets_the_known_figures(players, decisions, score):
    """The tolerances for 2,000 games are 0.6 and 0.4; for 320 they are 2.5 times as wide."""
    lengths, scores = [], []
    for seed in range(320):
        state = load("bacchus", players).start(seed)
        lengths.append(sum(1 for _ in random_play(state, seed)))
        scores += state.result.scores
    assert mean(lengths) == pytest.approx(decisions, abs=1.5)
    assert mean(scores) == pytest.approx(score, abs=1.0)
