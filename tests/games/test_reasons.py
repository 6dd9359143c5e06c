"""What the `heuristic` bots of five games say that a move achieves."""

import re

import pytest

from cardforge.game import plugins_of
from cardforge.lab.scenarios.arrange import arrange
from support import load, play, random_play


def explainer(game):
    return plugins_of(game).bots["heuristic"](game, 0).explain


def reason(state, *moves):
    """For the last of the moves, after the others."""
    view = play(state, *moves[:-1]).view(state.to_act[0])
    return explainer(state.game)(view, view.read_move(moves[-1]))


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("igels", 2, {}),
        ("modern-art-cards", 3, {}),
        ("musketeers", 4, {}),
        ("bacchus", 3, {}),
        ("ticket-to-ride-cards", 2, {"settle": "choose"}),
    ],
)
def test_every_legal_move_of_a_game_can_be_explained(name, players, options):
    game = load(name, players, **options)
    state, explain, reasons = game.start(4), explainer(game), []
    for seat, _ in random_play(state, 4):
        view = state.view(seat)
        reasons += [explain(view, move) for move in view.moves()]
    assert [text for text in reasons if text and not re.fullmatch(r"[a-z]+s [^\n]*[^.]", text)] == []
    assert reasons.count("") < len(reasons) / 10


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["lay chainsaw P1"], "puts you ahead in the fight, 8 to 4"),
        (["lay cola P1"], "draws you level with P2 at 4"),
        (["lay shoe P2"], "puts you ahead in the fight, 2 to 1"),
        (["lay cola P2"], "raises P2's total from 4 to 6"),
        (["follow sniffles-hedgehog"], "puts you ahead in the fight, 6 to 4"),
        (
            ["lay cola P1", "lay oil P1", "lay chainsaw P1"],
            "puts you ahead in the fight, 10 to 4, on the cards that you know",
        ),
        (["lay radio P1", "pass", "follow sniffles-hedgehog"], "puts you ahead in the fight, 9 to 4"),
        (["pass"], "spends no more while you are behind, 2 to 4"),
        (["event roadway P2"], "knocks P2 out of the fight, unless it is countered"),
        (["event roadway P2", "counter"], "cancels P1's roadway"),
        (["event roadway P2", "allow"], "lets P1's roadway happen, and saves your alarm"),
        (["event roadway P2", "counter", "allow"], "lets your roadway fail"),
    ],
)
def test_igels(moves, expected):
    zones = {
        "party": {0: "captain-hedgehog", 1: "bruiser-squirrel"},
        "camp": {0: "sniffles-hedgehog"},
        "hand": {0: "chainsaw cola shoe radio roadway", 1: "oil alarm"},
    }
    assert reason(arrange(load("igels", 2), "battle", zones), *moves) == expected


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["play Monet"], "ends the round, and keeps Monet 1st, paying 4 a card as things stand"),
        (["play Van Gogh"], "adds to Van Gogh, who would not yet pay"),
        (["play Degas secret"], "puts Degas 2nd, paying 2 a card as things stand, and lets you play a card face down"),
        (["play Degas secret", "play Monet"], "keeps Monet 1st, paying 4 a card as things stand"),
        (["play Degas secret", "play Vermeer award"], "puts Vermeer 2nd, paying 2 a card as things stand"),
        (["play Vermeer award", "award Monet"], "adds 2 to the price of Monet, of whom you have 3 cards"),
        (["play Monet", "add Monet"], "earns 4 more"),
    ],
)
def test_masters_gallery(moves, expected):
    zones = {
        "extra": "Monet",
        "gallery": {0: "Monet Degas", 1: "Monet Monet Vermeer"},
        "hand": {0: ["Monet", "Monet", "Van Gogh", "Degas secret", "Vermeer award"]},
    }
    assert reason(arrange(load("masters-gallery", 2), "play", zones, {"tokens": {"Monet": 1}}), *moves) == expected


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        # Of 55 cards, P1 sees five. Below 9-0 are 45, less their own 2-0, 8-1 and 1-0.
        (["fight 9-0"], "beats the Guard by itself, and outranks 42 of the 50 unseen cards"),
        (["fight 1-0"], "leaves the Musketeers 7 to find, and outranks 5 of the 50 unseen cards"),
        (["fight 9-0", "fight 4-0", "gem 3"], "adds 10 silver by doubling that card"),
        (["fight 9-0", "fight 4-0", "free 1"], "wins back 2 silver"),
        (["fight 1-0", "fight 4-0", "prison 2"], "costs you 8 silver, the least that it can"),
        (["fight 1-0", "fight 4-0", "prison 3"], "costs you 10 silver"),
    ],
)
def test_musketeers(moves, expected):
    zones = {
        "guards": "... guard-8",
        "hand": {0: "9-0 1-0", 1: "4-0 4-1"},
        "pay": {0: "2-0 8-1 10-0", 1: "0-0 1-1 6-0"},
        "marker_1": {0: "prison"},
    }
    assert reason(arrange(load("musketeers", 2), "fights", zones), *moves) == expected


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["invite 1-2-3"], "lets you raise the worth of blue, which you score, at Bacchanalia 1"),
        (["invite 3-3-3"], "sends nymphs to 3, 3 and 3 without spending a satyr"),
        (["invite 1-2-3", "send 1"], "raises the worth of blue to 4, which gains you 3 points, and ends the game"),
        (["invite 3-3-3", "send 2"], "grows that group to 1, which leaves pink worth 1"),
        (["invite 3-3-3", "shift 2 3"], "uncovers the green nymph in column 2"),
        # A nymph and the favourite score 3 x 3 now; with three more nymphs, 6 x 2.
        (["recruit 1 blue"], "gains 3 points as things stand, taking 3 blue and leaving blue worth 2"),
    ],
)
def test_bacchus(moves, expected):
    zones = {
        "hand": {0: "1-2-3 3-3-3"},
        "favourite": {0: "blue"},
        "retinue": {0: "blue"},
        "bacchanalia_1": "blue blue blue pink",
        "bacchanalia_2": "blue blue",
    }
    columns = ["blue", "green pink-head", "yellow yellow", [], []]
    zones |= {f"column_{number}": nymphs for number, nymphs in enumerate(columns, 1)}
    assert reason(arrange(load("bacchus", 3), "play", zones), *moves) == expected


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("take red", "gives you 3 red in hand, a colour on Dallas-Miami"),
        ("take white", "gives you 1 white in hand"),
        ("place red red", "robs P2 of 1 red, and starts 2 cards towards your stack, for Dallas-Miami"),
        ("place blue locomotive", "starts 2 cards towards your stack"),
    ],
)
def test_ticket_to_ride_cards(move, expected):
    zones = {
        "hand": {0: "red red blue locomotive"},
        "display": "red white",
        "tickets": {0: ["Dallas-Miami"]},
        "railyard_red": {1: "red"},
    }
    assert reason(arrange(load("ticket-to-ride-cards", 2), "play", zones), move) == expected
