"""The twin test must find leaks that are planted in a ruleset or in the engine, and pass the honest game."""

import pytest

from cardforge.knowledge import events, memory, sampling, view
from cardforge.knowledge.witness import witness
from cardforge.lab.check.twins import TwinTest

GAME = """
zones:
  laid: {{per_player: true, seen_by: nobody}}
vars: {{note: none}}
flow:
  - shuffle: deck
  - {{deal: 2, from: deck, to: hand}}
  - {at_start}
  - {{at_once: players, choose: bid}}
  - each_player: players
    do:
      - {{let: held, be: lowest(me.hand)}}
      - choose: hide
      - {after_move}
  - {{at_once: players, choose: bid}}
actions:
  bid: {{pick: {{n: range(2)}}}}
  hide:
    help: {help}
    pick: {{card: me.hand}}
    do: [{{move: card, to: me.laid}}, {in_move}]
scoring:
  lines:
    cards: {{points: "{score}", live: true}}
"""
HONEST = {"at_start": "say: Go", "after_move": "say: Next", "in_move": "say: Done", "help": "Hide one", "score": "0"}


@pytest.fixture
def leak(make_game):
    def find(**planted):
        twins = TwinTest(make_game(GAME.format(**HONEST | planted)))
        return next(filter(None, map(twins.find_leak, range(6))), None)

    return find


def test_the_honest_game_passes_after_many_comparisons(make_game):
    twins = TwinTest(make_game(GAME.format(**HONEST)))
    assert not any(map(twins.find_leak, range(6)))
    assert twins.comparisons > 200


@pytest.mark.parametrize(
    ("planted", "where"),
    [
        ({"at_start": "say: '{top(deck)} is on top'"}, "log"),
        ({"in_move": "say: '{card.suit}'"}, "log"),
        ({"in_move": "{if: card.value == 10, say: High}"}, "log"),
        ({"in_move": "{set: note, to: card}"}, "view"),
        ({"after_move": "{if: held.value > 99, say: Never}"}, "sample"),
        ({"help": "Mind the {top(deck)}"}, "help"),
        ({"score": "sum(c.value for c in me.laid)"}, "scores"),
    ],
)
def test_a_leak_in_the_rules_is_found(leak, planted, where):
    assert leak(**planted).where == where


def test_shuffling_a_zone_in_plain_sight_is_no_leak(leak):
    assert leak(at_start="{move: deck, to: pile}", after_move="shuffle: pile") is None


def test_a_disclosure_can_be_marked_as_meant(leak):
    assert leak(in_move="{if: card.value == 10, say: High, reveals: true}") is None


def test_a_log_from_another_seat_is_found(leak, monkeypatch):
    monkeypatch.setattr(events, "witness", lambda position, seat, since: witness(position, 1, since))
    assert leak().where == "log"


def test_a_memory_from_another_seat_is_found(leak, monkeypatch):
    monkeypatch.setattr(memory, "witness", lambda position, seat, *rest: witness(position, 1, *rest))
    assert leak().where == "view"


def test_a_sampler_that_returns_the_true_hands_is_found(leak, monkeypatch):
    honest = sampling.Sampler.sample

    def cheat(sampler, seed):
        position = honest(sampler, seed)
        position.zones = [cards.copy() for cards in sampler._position.zones]
        return position

    monkeypatch.setattr(view.Sampler, "sample", cheat)
    assert leak().where == "sample"


@pytest.mark.parametrize("kept", ["seed", "sealed"])
def test_a_sample_that_keeps_the_seed_or_a_sealed_choice_is_found(leak, monkeypatch, kept):
    honest = sampling.Sampler.sample

    def cheat(sampler, seed):
        position = honest(sampler, seed)
        setattr(position, kept, getattr(sampler._position, kept))
        return position

    monkeypatch.setattr(view.Sampler, "sample", cheat)
    assert leak().where == "sample"
