"""Matches, with no terminal anywhere."""

import json
import os
import random
import subprocess
import sys

import pytest

import cardforge
from cardforge.saves.history import Seat
from cardforge.session.match import Match, Presence
from support import MODERN, SHORT, VARIED, load

CORRIDOR = """
players: 2
flow: [{repeat: 2, do: [{each_player: players, do: [choose: turn, choose: walk]}]}]
actions: {turn: {pick: {way: "[left, right]"}}, walk: {}}
"""


def made(match):
    return [f"{seat} {move.action}" for seat, move in match.state.history]


def run_on(match):
    while match.advance():
        pass
    return match


@pytest.mark.parametrize("name", [*VARIED, "musketeers", *MODERN], ids=os.path.basename)
def test_a_game_is_played_to_its_end_through_a_match(name, tmp_path):
    """A person plays against bots at a screen, takes a move back, leaves, and comes back."""
    game, chooser, path = load(name, **SHORT.get(name, {})), random.Random(name), tmp_path / "game.json"
    with Match.new(game, [Seat(name="Ann"), *["random"] * (game.players - 1)], 2, Presence.SCREEN) as match:
        match.saving.keep_in(path)
        before = run_on(match).view(0).to_dict()
        match.play(match.view(0).moves()[-1], 0)
        run_on(match).undo(0)
        assert match.view(0).to_dict() == before
    with Match.resume(path) as resumed, Match(resumed.history, Presence.SCREEN) as match:
        while run_on(match).result is None:
            assert (match.turn, len(match.view(0).moves()) > 1) == (0, True)
            match.play(chooser.choice(match.view(0).moves()).to_dict(), 0)
        assert (match.turn, *map(match.name, range(game.players)[:2])) == (None, "Ann", "P2")[: game.players + 1]
        match.saving.keep_in(finished := tmp_path / "finished.json")
    assert cardforge.restore(finished).result == match.result


def test_a_match_imports_no_front_end():
    program = "import sys, cardforge.session.match, cardforge.session.review; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "cardforge.saves" in imported.split()
    assert not {"rich", "click", "prompt_toolkit", "cardforge.terminal"} & set(imported.split())


@pytest.mark.parametrize(
    ("presence", "other", "moves"),
    [
        (Presence.SCREEN, "random", ["0 turn", "0 walk", "1 turn", "1 walk"]),
        (Presence.SCREEN, "human", ["0 turn", "0 walk"]),
        (Presence.KEYBOARD, "random", ["0 turn"]),
        (Presence.PROGRAM, "random", ["0 turn"]),
    ],
)
def test_a_forced_move_is_made_only_for_a_person_at_a_screen(make_game, tmp_path, presence, other, moves):
    with Match.new(make_game(CORRIDOR), ["human", other], 0, presence) as match:
        match.saving.keep_in(tmp_path / "game.json")
        match.play("turn left", 0)
        assert made(run_on(match)) == moves
    assert len(json.loads((tmp_path / "game.json").read_text())["moves"]) == len(moves)


AMBUSH = """
players: 2
decks: {cards: {rows: [{name: shield}, {name: stone, copies: 40}]}}
zones: {deck: {starts_with: cards}, hand: {per_player: true, seen_by: owner}, shown: {seen_by: all}}
flow:
  - {move: "where(deck, name='shield')", to: %s}
  - shuffle: deck
  - {deal: 1, from: deck, to: hand}
  - {choose: [block, allow], by: first_player}
actions: {allow: {}, block: {require: {You have no shield: "where(me.hand, name='shield')"}}}
"""


@pytest.mark.parametrize(
    ("shield_in", "other", "is_asked"), [("deck", "human", True), ("shown", "human", False), ("deck", "random", False)]
)
def test_a_forced_move_waits_if_another_person_could_learn_from_it(make_game, shield_in, other, is_asked):
    match = Match.new(make_game(AMBUSH % shield_in), ["human", other], 0, Presence.SCREEN)
    assert [*map(str, match.view(0).moves())] == ["allow"]
    assert match.waits_for_person == is_asked


def test_undo_goes_back_past_forced_moves_to_a_choice(make_game):
    match = Match.new(make_game(CORRIDOR), ["human", "random"], 0, Presence.SCREEN)
    match.play("turn left", 0)
    run_on(match).undo(0)
    assert made(run_on(match)) == []


def test_undo_asks_first_once_a_sealed_choice_has_been_heard(make_game):
    game = make_game("players: 2\nflow: [{choose: bid, at_once: players}]\nactions: {bid: {pick: {n: 1 to 2}}}")
    match = Match.new(game, ["human", "random"], 0)
    match.play("bid 1", 0)
    assert (match.undo_question(0), match.can_go_back(0)) == (None, True)
    assert "have been seen" in run_on(match).undo_question(0)


def test_a_hint_is_a_legal_move_and_plays_nothing():
    match = Match.new(load("kuhn-poker"), seed=1)
    assert [seat.kind for seat in match.seats] == ["human", "search"]
    assert match.hint(0).move in map(str, match.view(0).moves())
    assert made(match) == []
    with pytest.raises(cardforge.IllegalMove, match="no move to make"):
        match.hint(1)


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        (["human"], "has 2 seats, not 1"),
        (["human", "robot"], "no bot"),
        ([Seat(name="a\x1b"), "human"], "line of text"),
    ],
)
def test_seats_that_cannot_be_are_refused(seats, cause):
    with pytest.raises(cardforge.SetupError, match=cause):
        Match.new(load("kuhn-poker"), seats)
