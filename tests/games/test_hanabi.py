"""Hanabi, played in step with OpenSpiel's. No rule differs."""

import re
from collections import Counter
from random import Random

import pytest

from cardforge.lab.scenarios.arrange import arrange
from support import legal, load, names, table_text

COLORS = ["red", "yellow", "green", "white", "blue"]


def their_card(name):
    color, value = name.split("-")
    return f"(Deal {color[0].upper()}{value})"


def their_move(move, seat, players):
    if move.action != "hint":
        return f"({move.action.capitalize()} {move.picks['place'] - 1})"
    told = f"color {move.picks['color'][0].upper()}" if "color" in move.picks else f"rank {move.picks['value']}"
    return f"(Reveal player +{(move.picks['player'] - seat) % players} {told})"


def fair_move(state, chance, recklessness):
    """It looks at its own cards, so that games go on to the last round and reach high scores."""
    seat, moves = state.to_act[0], state.moves(state.to_act[0])
    hand = [name.split("-") for name in names(state, "hand", seat)]
    gaps = [int(value) - 1 - len(names(state, f"pile_{color}")) for color, value in hand]
    good = [m for m in moves if m.action == "play" and gaps[m.picks["place"] - 1] == 0]
    spent = [m for m in moves if m.action == "discard" and gaps[m.picks["place"] - 1] < 0]
    hints = [m for m in moves if m.action == "hint"]
    return chance.choice(moves if chance.random() < recklessness else good or spent or hints or moves)


def play_in_step(pyspiel, players, seed):
    state, chance = load("hanabi", players).start(seed), Random(seed)
    theirs = pyspiel.load_game("hanabi", {"players": players}).new_initial_state()

    def act(text):
        [action] = [one for one in theirs.legal_actions() if theirs.action_to_string(one) == text]
        theirs.apply_action(action)

    for card in (card for seat in range(players) for card in names(state, "hand", seat)):
        act(their_card(card))
    while state.result is None:
        [seat] = state.to_act
        assert theirs.current_player() == seat
        ours = [their_move(move, seat, players) for move in state.moves(seat)]
        assert sorted(ours) == sorted(map(theirs.action_to_string, theirs.legal_actions()))
        assert hints_known(state) == re.findall(r"\|\| ..\|(\w+)", str(theirs))
        state.apply(move := fair_move(state, chance, seed % 3 * 0.15), seat)
        act(their_move(move, seat, players))
        if theirs.is_chance_node() and not theirs.is_terminal():
            act(their_card(names(state, "hand", seat)[-1]))
        assert list(state.view(0).scores) == theirs.returns()
    assert theirs.is_terminal()
    return "perfect" if state.result.winners else "last round" if state.view(0).var("fuses") else "fuses"


def hints_known(state):
    """For every card in a hand, the colours and numbers that it could be, as OpenSpiel writes them."""
    view, every, known = state.view(None), state.game.cards.values(), []
    for zone in (view.zone("hand", seat) for seat in range(state.game.players)):
        for cards in zone.possible or [every] * zone.size:
            colors = [color[0].upper() for color in COLORS if any(card.color == color for card in cards)]
            known.append("".join([*colors, *sorted({str(card.value) for card in cards})]))
    return known


def test_moves_scores_and_what_is_known_agree_with_open_spiel():
    pyspiel = pytest.importorskip("pyspiel")
    endings = Counter(play_in_step(pyspiel, players, seed) for players in (2, 3, 4, 5) for seed in range(3))
    assert endings.keys() == {"perfect", "last round", "fuses"}


def hinted_positions(players, seed):
    """Each with the test that every card in a hand must pass, which is kept apart from the engine's memory."""
    state, chance = load("hanabi", players).start(seed), Random(seed)
    told = [[[] for _ in names(state, "hand", seat)] for seat in range(players)]
    while state.result is None:
        yield state, told
        seat, move = state.to_act[0], fair_move(state, chance, 0.1)
        if move.action == "hint":
            (_, player), (field, value) = move.picks.items()
            for facts, name in zip(told[player], names(state, "hand", player), strict=True):
                facts.append((field, value, getattr(state.game.cards[name], field) == value))
        else:
            del told[seat][move.picks["place"] - 1]
            told[seat] += [[]] * bool(names(state, "deck"))
        state.apply(move, seat)


@pytest.mark.parametrize("players", [2, 5])
def test_every_sample_agrees_with_every_hint(players):
    checked = 0
    for number, (state, told) in enumerate(hinted_positions(players, players)):
        view = state.view(seat := state.to_act[0])
        for seed in range(3):
            sample = view.sample(3 * number + seed)
            for name, facts in zip(names(sample, "hand", seat), told[seat], strict=True):
                assert all((getattr(state.game.cards[name], field) == value) == holds for field, value, holds in facts)
                checked += len(facts)
            assert legal(sample) == legal(state)
    assert checked > 300


def test_both_what_you_know_and_what_they_know_are_in_the_terminal():
    hands = {0: "red-1 red-2 blue-1 green-5 white-3", 1: "yellow-1 blue-2 yellow-4 white-1 blue-5"}
    state = arrange(load("hanabi", 2), "display", {"hand": hands})
    state.apply("hint P2 yellow")
    state.apply("hint P1 1")
    text = " ".join(table_text(state.game, state.view(0)).split())
    assert "Your hand 1:[1] 2:[not 1] 3:[1] 4:[not 1] 5:[not 1]" in text
    assert "P2 hand 1:yellow-1[yellow] 2:blue-2[not yellow]" in text
