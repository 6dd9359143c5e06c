"""A strategy has all that its seat sees and remembers, and nothing else."""

import pickle

import pytest

import cardforge
from cardforge.knowledge.state import State
from cardforge.lab.check.leaks import LeakSearch
from cardforge.lab.check.stretches import random_stretches
from cardforge.strategies import bot as strategy_bot
from support import watched, write_ruleset

SECRETS = """
zones:
  mine: {per_player: true, seen_by: others}
vars:
  code: {start: 0, seen_by: nobody, values: "range(4)"}
flow:
  - shuffle: deck
  - {roll: code, from: "range(4)"}
  - {deal: 1, from: deck, to: hand}
  - {deal: 1, from: deck, to: mine}
  - {repeat: 2, do: [{each_player: players, do: [choose: "guess(top(deck)), wait"]}]}
actions:
  guess(prize): {pick: {n: range(2)}}
  wait: {}
"""
PRYING = {
    "top": "top(deck)",
    "hand": "after(me).hand",
    "own": "me.mine[0].rank",
    "among": "named('AH') in deck",
    "holder": "holder(hand, named('AH'))",
    "sorted": "sorted(deck + me.hand)[0] in me.hand",
    "secret": "code",
    "argument": "prize.name",
    "known": "known(deck + after(me).hand)",
    "could_be": "could_be(me.mine, 1) + could_be(deck, 2) + could_be(after(me).hand, 1)",
}


def answer(game, name, view):
    bot = cardforge.bot(name, game)
    try:
        return str(move := bot.choose(view)), bot.explain(view, move)
    except cardforge.RulesetError as error:
        return str(error)


def twin_views(game):
    for _, seat, *twins in LeakSearch(list(random_stretches(game, 0)), 0).pairs():
        views = [State(twin.end).view(seat) for twin in twins]
        if len(views[0].moves()) > 1:
            yield views


def test_however_it_pries_twins_get_the_same_answer(make_game, monkeypatch):
    lines = "".join(f'\n  {name}: {{prefer: {{choose: guess, why: "{{{text}}}"}}}}' for name, text in PRYING.items())
    game = make_game(f"{SECRETS}strategies:{lines}", load=watched)
    pairs = list(twin_views(game))

    def telling():
        return {name for name in PRYING if any(answer(game, name, a) != answer(game, name, b) for a, b in pairs)}

    assert telling() == set()
    monkeypatch.setattr(strategy_bot, "table_for", lambda view: view._position.copy())
    assert telling() == PRYING.keys() - {"could_be"}, "with the true table, the twins must be told apart"


def test_the_heuristic_of_hanabi_plays_twins_alike():
    game = watched("hanabi")
    answers = [[answer(game, "heuristic", view) for view in views] for views in twin_views(game)]
    assert len(answers) > 5
    assert all(isinstance(one, tuple) and one == other for one, other in answers)


@pytest.fixture
def worked_out(make_game):
    """What the first player makes of an expression after some steps, which a worker process must agree with."""

    def find(steps, expression, zone="{seen_by: nobody}"):
        game = make_game(f"""
            zones: {{box: {zone}}}
            flow: [{steps}, {{choose: "ask, wait", by: first_player}}]
            actions: {{ask: {{}}, wait: {{}}}}
            strategies: {{mine: [{{choose: ask, why: "{{{expression}}}"}}]}}
        """)
        view = game.start(0).view(0)
        found = answer(game, "mine", view)
        assert answer(game, "mine", pickle.loads(pickle.dumps(view))) == found
        return found[1] if isinstance(found, tuple) else found

    return find


def test_it_knows_what_went_into_a_shuffled_deck(worked_out):
    steps = "{shuffle: deck}, {move: \"where(deck, suit='H')\", to: pile}, {move: pile, to: box}, {shuffle: box}"
    assert worked_out(steps, "[sum(card.value for card in box), len(deck)]") == "25, 4"
    assert "cannot be seen" in worked_out(steps, "top(box)")


def test_known_leaves_out_the_cards_that_it_has_not_seen(worked_out):
    steps = "{deal: 1, from: deck, to: box, face: up}, {shuffle: deck}, {deal: 2, from: deck, to: box}, {shuffle: box}"
    assert worked_out(steps, "known(box)") == "AH"
    assert "cannot be seen" in worked_out(steps, "where(box, rank='A')")


def test_could_be_has_the_hints_and_counts_the_cards_in_sight(worked_out):
    steps = "{deal: 1, from: deck, to: pile}, {shuffle: deck}, {move: \"where(deck, rank='J')[0]\", to: box}"
    steps += ", {hint: box, where: card.value == 10}"
    assert {*worked_out(steps, "could_be(box, 1)").replace(",", " ").split()} == {"JC", "AC", "JH"}
    assert "has no place 2" in worked_out(steps, "could_be(box, 2)")


def test_a_picked_card_knows_its_zone_among_face_down_cards(tmp_path):
    mine = '{mine: [{choose: build, why: "{len(zone_of(card)) - len(face_up(zone_of(card)))}"}]}'
    game = cardforge.load(write_ruleset(tmp_path, f"extends: klondike\nstrategies: {mine}"))
    view = next(view for seed in range(20) if "build" in (view := game.start(seed).view(0)).help())
    move, under = answer(game, "mine", view)
    assert str(view.zone(f"column_{int(under) + 1}").cards[0]) == move.split()[1]


def test_of_a_card_that_it_sees_could_be_has_only_what_its_holder_was_told(make_game):
    game = make_game("""
        zones: {hand: {seen_by: others}}
        flow:
          - {shuffle: deck}
          - {move: "where(deck, rank='J')[0]", to: "players[1].hand"}
          - {hint: "players[1].hand", where: card.value == 10}
          - {choose: "ask, wait", by: first_player}
        actions: {ask: {}, wait: {}}
        strategies: {mine: [{choose: ask, why: "{len(could_be(after(me).hand, 1))}"}]}
    """)
    assert answer(game, "mine", game.start(0).view(0)) == ("ask", "4")
