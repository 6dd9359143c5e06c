import pickle
import re

import pytest

import cardforge
from cardforge.knowledge.drawing import table_text
from support import MODERN, load, play


def cards_in(page):
    return re.findall(r'class="cf-card[^>]*>([^<]*)<', page)


def test_the_reprs_say_where_the_game_stands():
    assert repr(load("hearts")) == "<Game hearts for 4, target=100, passing=True>"
    state = load("kuhn-poker").start(3)
    play(state, "bet")
    assert repr(state) == "<State of kuhn-poker (seed 3, 1 move): betting, P2 to act>"
    assert repr(state.view(0)) == "<View of kuhn-poker for seat 0 (P1): betting, P2 to act>"
    assert repr(state.view(0).sample(1)).startswith("<State of kuhn-poker (a sample)")
    play(state, "fold")
    assert repr(state.view(None)) == "<View of kuhn-poker for a spectator: over, won by P1, with scores 1, -1>"


def test_a_state_draws_every_card_and_a_view_only_its_own():
    state = load("kuhn-poker").start(3)
    assert sorted(cards_in(state._repr_html_())) == sorted(cards_in(state.game._repr_html_())) == ["J", "K", "Q"]
    assert cards_in(state.view(1)._repr_html_()) == [state.view(1).zone("hand").cards[0].name]
    assert cards_in(state.view(None)._repr_html_()) == []


@pytest.mark.parametrize("name", ["hanabi", "klondike", "goofspiel", "ticket-to-ride", *MODERN])
def test_a_view_draws_no_more_than_its_pickle_holds(name):
    state = load(name).start(1)
    for _ in range(9):
        state.apply(state.moves(state.to_act[-1])[-1], state.to_act[-1])
    for view in (state.view(0), state.view(None)):
        without_secrets = pickle.loads(pickle.dumps(view))
        assert (view._repr_html_(), table_text(view)) == (without_secrets._repr_html_(), table_text(without_secrets))


def test_a_rulesets_text_stays_text(tmp_path):
    (path := tmp_path / "marked.yaml").write_text("""
format: 1
title: <i>title
summary: <i>summary
players: 1
decks: {pack: {rows: [{name: <i>card, help: '"><i>help', color: "red; position: fixed"}]}}
zones: {pile: {starts_with: pack, seen_by: all}}
vars: {word: "'<i>word'"}
actions: {take: {help: <i>help, pick: {card: pile}}}
flow: [{say: <i>line}, {by: "players[0]", choose: take}]
""")
    state = (game := cardforge.load(path)).start(0)
    pages = "".join(thing._repr_html_() for thing in (game, state, state.view(0)))
    assert ("<i>" in pages, 'fixed"' in pages) == (False, False)
    assert {*re.findall(r"&lt;i&gt;(\w+)", pages)} == {"title", "summary", "card", "help", "word", "line"}
