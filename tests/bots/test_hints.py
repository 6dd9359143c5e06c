"""Hints give a reason, and there are three levels in every game."""

import pytest

import cardforge
from cardforge.session.match import Match
from support import load, write_ruleset

GAMBLE = """
players: 2
flow: [{choose: [safe, small, none], by: first_player}, {score: rival, points: %d, to: "players[1]"}]
actions:
  safe: {do: [{score: big_coins, points: 5}]}
  small: {do: [{score: big_coins, points: 3}]}
  none: {}
scoring: {lines: {big_coins: {}, rival: {}}}
"""
PLUGIN = """
class Bot:
    def __init__(self, game, seed): pass
    def choose(self, view): return view.moves()[-1]
    %s
def register(plugin): plugin.%s
"""


def hint_in(game):
    return Match.new(game, ["human", "random"], 0).hint(0)


def test_a_hint_says_what_a_move_scores_and_how_often_the_others_win(make_game):
    move, reason = hint_in(make_game(GAMBLE % 4))
    assert (move, reason.partition(" In ")[0]) == ("safe", "It scores 5 for big coins.")
    assert all(part in reason for part in ("won 100%", " 0% for 'small'", " 0% for 'none'"))


def test_where_every_move_wins_a_hint_compares_points(make_game):
    reason = hint_in(make_game(GAMBLE % -1)).reason
    assert "2.0 points better than 'small'" in reason
    assert "5.0 points better than 'none'" in reason


@pytest.mark.parametrize(
    ("method", "start"),
    [
        ("def explain(self, view, move): return f'ends with {move}'", "It ends with none."),
        ("def explain(self): 1", "In "),
    ],
)
def test_a_bot_gives_the_reason_if_it_can(tmp_path, method, start):
    (tmp_path / "mine.py").write_text(PLUGIN % (method, "bot('last', Bot, default=True)"))
    game = cardforge.load(write_ruleset(tmp_path, f"format: 1{GAMBLE % 4}"), plugins=[tmp_path / "mine.py"])
    assert hint_in(game).reason.startswith(start)


def test_a_hint_for_the_only_move_says_so(make_game):
    game = make_game("players: 2\nflow: [{choose: wait, by: first_player}]\nactions: {wait: {}}")
    assert hint_in(game) == ("wait", "It is your only move.")


@pytest.mark.parametrize("registration", ["bot('hard', Bot)", "level('hard', Bot)"])
def test_a_plugins_own_comes_before_a_level(tmp_path, registration):
    (tmp_path / "mine.py").write_text(PLUGIN % ("", registration))
    game = cardforge.load("kuhn-poker", plugins=[tmp_path / "mine.py"])
    assert type(cardforge.bot("hard", game)).__name__ == "Bot"


@pytest.mark.parametrize("name", ["musketeers", "kuhn-poker"])
def test_the_levels_play_a_game_out(name):
    game = load(name, 2)
    state, bots = game.start(1), [cardforge.bot(level, game) for level in ("easy", "normal")]
    assert cardforge.bot("hard", game).choose(state.view(state.to_act[0])) in state.moves(state.to_act[0])
    while state.result is None:
        state.apply(bots[state.to_act[0]].choose(state.view(state.to_act[0])), state.to_act[0])
