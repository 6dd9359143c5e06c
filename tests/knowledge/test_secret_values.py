import pickle
from collections import Counter

import pytest

from cardforge.lab.check.checker import check
from support import all_of_view, play, table_text, variable

BIDS = """
vars:
  bid: {per_player: true, start: 0, seen_by: owner, values: range(me.seat + 3)}
actions:
  bid: {pick: {amount: range(me.seat + 3)}, do: [{set: me.bid, to: amount}]}
  wait: {}
flow:
  - {each_player: players, do: [choose: bid]}
  - STEP
  - {choose: wait, by: first_player}
"""


@pytest.fixture
def after(make_game):
    return lambda step, bids=(2, 1, 4): play(
        make_game(BIDS.replace("STEP", step)).start(0), *(f"bid {n}" for n in bids)
    )


def test_a_seat_knows_only_its_own(after):
    state = after("say: done")
    assert [state.view(seat).to_dict()["vars"]["bid"] for seat in (0, None)] == [[2, None, None], [None] * 3]
    assert state.to_dict()["vars"]["bid"] == [2, 1, 4]
    assert state.view(0).log()[:2] == ["P1: bid 2", "P2: bid something secret"]
    told = {"kind": "set", "var": ["bid", 1], "key": None, "value": None, "secret": True}
    assert state.view(0).events()[3].to_dict() == told
    assert table_text(state.game, state.view(0)).split()[-7:] == ["P1", "(you)", "2", "P2", "?", "P3", "?"]


def test_nothing_differs_between_bids_not_even_an_unchanged_one(after):
    one, other = after("say: done"), after("say: done", (2, 0, 0))
    assert all_of_view(one.view(0)) == all_of_view(other.view(0))
    assert all_of_view(pickle.loads(pickle.dumps(one.view(0)))) == all_of_view(one.view(0))
    assert pickle.loads(pickle.dumps(one.view(0)))._position.values[:3] == [2, 0, 0]


def test_samples_guess_evenly_among_the_values(after):
    view = after("say: done").view(0)
    guesses = Counter(tuple(variable(view.sample(seed), "bid")) for seed in range(400))
    assert guesses.keys() == {(2, second, third) for second in range(4) for third in range(5)}
    assert max(guesses.values()) < 40
    sample = view.sample(1)
    assert variable(sample.view(1).sample(2), "bid")[1] == variable(sample, "bid")[1]


def test_it_is_known_once_shown_or_set_to_what_the_rules_say(after):
    state = after("{show: 'players[2].bid', to: first_player}")
    assert [state.view(seat).var("bid", 2) for seat in range(3)] == [4, None, 4]
    assert {variable(state.view(0).sample(seed), "bid")[2] for seed in range(10)} == {4}
    assert state.view(1).log()[-1] == "Shown to P1: P3's bid is something secret."
    assert after("show: bid").view(None).to_dict()["vars"]["bid"] == [2, 1, 4]
    assert after("{set: bid, to: 7}").view(None).to_dict()["vars"]["bid"] == [7, 7, 7]


@pytest.mark.parametrize(
    ("step", "leaks"),
    [
        ("say: '{max(bid)}'", True),
        ("{if: first_player.bid > 0, set: 'players[1].bid', to: 0}", True),
        ("{hint: deck, where: card.value > 2 * first_player.bid + 1}", True),
        ("{hint: 'players[first_player.bid].hand', where: card.value > 2, to: first_player}", True),
        ("{show: 'players[first_player.bid].bid', to: first_player}", True),
        ("{do: [show: bid, say: '{max(bid)}']}", False),
        ("{say: '{max(bid)}', reveals: true}", False),
        ("{roll: bid, from: [0, 1]}", False),
        ("{do: [{roll: first_player.bid, from: [0, 1]}, say: '{first_player.bid}']}", True),
    ],
)
def test_check_finds_what_gives_one_away(make_game, step, leaks):
    report = make_game(BIDS.replace("STEP", step), load=lambda path: check(path, seeds=range(4)))
    assert ["a secret is given away" in found.problem.message for found in report.errors[:1]] == [True] * leaks


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("vars: {bid: {start: 0, seen_by: nobody}}", "both 'seen_by' and the 'values'"),
        ("vars: {bid: {start: 0, seen_by: owner, values: 1 to 3}}", "needs an owner"),
        ("vars: {n: {start: 0, seen_by: nobody, values: 1 to 3}}\nflow: [{add: 4, to: n}]", "'4' is not among"),
        ("vars: {n: 0}\nflow: [{roll: n, from: range(0)}]", "nothing to choose from"),
    ],
)
def test_a_mistake_is_explained(problems, rules, message):
    assert message in problems(rules)[0].message


def test_dice_are_fair_and_each_is_rolled_by_itself(make_game):
    game = make_game("vars: {dice: {keys: [1, 2], start: 0}}\nflow: [{roll: dice, from: 1 to 6}]")
    totals = Counter(sum(variable(game.start(seed), "dice").values()) for seed in range(1800))
    # Of 36 ways, 6 make seven and 1 makes two. Each bound is over three standard deviations.
    assert (abs(totals[7] - 300) < 55, abs(totals[2] - 50) < 25, len(totals)) == (True, True, 11)
    first, second = variable(state := game.start(0), "dice").values()
    assert state.view(0).log() == [f"Rolled for the dice: {first}, {second}."]
