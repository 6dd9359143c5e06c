"""A pick by place from a sorted hand that the picker cannot see."""

import pickle
from collections import Counter

import pytest

from support import names, play

TAKING = """
zones: {{hand: {{ordered: {ordered}}}}}
procedures:
  take(at): [{"say: Slowly, " * 8}{{move: "players[1].hand[at]", to: pile}}]
flow:
  - {{deal: 4, from: deck, to: "players[1].hand"}}
  - {{repeat: 2, do: [{{choose: take, by: "players[{picker}]"}}]}}
actions:
  wait: {{}}
  take:
    pick: {{place: "places(players[1].hand)"}}
    do: [{steps}]
""".replace('{"say: Slowly, " * 8}', "say: Slowly, " * 8)
CARD = '"players[1].hand[place - 1]"'


@pytest.fixture
def game(make_game):
    def make(steps=f"{{move: {CARD}, to: pile}}", picker=0, ordered="false"):
        return make_game(TAKING.format(steps=steps, picker=picker, ordered=ordered))

    return make


@pytest.mark.parametrize(
    "steps",
    [
        f"{{move: {CARD}, to: pile}}",
        "call: take(place - 1)",
        '{move: "players[1].hand[place - 1:place]", to: pile}',
        '{move: "[players[1].hand[place - 1]]", to: pile}',
        '{move: "players[1].hand[min(place, 4) - 1]", to: pile}',
        f"{{let: card, be: {CARD}}}, shuffle: deck, {{move: card, to: pile}}",
        f"{{deal: 1, from: deck, to: pile}}, {{swap: top(pile), with: {CARD}}}",
    ],
)
def test_each_card_is_as_likely_at_the_last_place(game, steps):
    loaded = game(steps)
    taken = Counter(names(play(loaded.start(seed), "take 4"), "pile")[0] for seed in range(400))
    # 100 each is expected, with a standard deviation of 8.7.
    assert taken.keys() == {"2H", "3H", "JH", "AH"}
    assert 65 < min(taken.values()) <= max(taken.values()) < 135


def test_taking_one_card_tells_nothing_of_the_next(game):
    loaded = game()
    pairs = Counter(tuple(names(play(loaded.start(seed), "take 2", "take 2"), "pile")) for seed in range(600))
    assert len(pairs) == 4 * 3
    assert 25 < min(pairs.values()) <= max(pairs.values()) < 80


def test_a_place_stays_one_card_through_the_action_and_its_copies(game):
    loaded = game(f"{{show: {CARD}, to: me}}, choose: wait, {{move: {CARD}, to: pile}}")
    for seed in range(20):
        state = play(loaded.start(seed), "take 1")
        shown = state.view(0).events()[-1].to_dict()["cards"]
        for same in (state.copy(), pickle.loads(pickle.dumps(state)), state.view(0).sample(seed)):
            assert names(play(same, "wait"), "pile") == shown


def test_a_sample_does_not_know_the_card_that_another_was_shown(game):
    loaded = game(f"{{show: {CARD}, to: me}}, choose: wait, {{move: {CARD}, to: pile}}")
    view = play(loaded.start(0), "take 1").view(2)
    assert len({names(play(view.sample(seed), "wait"), "pile")[0] for seed in range(40)}) == 4


@pytest.mark.parametrize(("settings", "last"), [({"picker": 1}, "AH"), ({"ordered": "true"}, "2H")])
def test_one_s_own_hand_and_an_ordered_zone_keep_their_places(game, settings, last):
    loaded = game(**settings)
    assert {names(play(loaded.start(seed), "take 4"), "pile")[0] for seed in range(10)} == {last}
