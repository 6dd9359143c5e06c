"""Twins must show up leaks that are planted in the engine, and pass the honest one."""

import pytest

from cardforge.knowledge import events, memory, sampling, view
from cardforge.knowledge.witness import witness
from support import twin_differences, watched

GAME = """
zones:
  laid: {per_player: true, seen_by: nobody}
flow:
  - shuffle: deck
  - {deal: 2, from: deck, to: hand}
  - {at_once: players, choose: bid}
  - {each_player: players, do: [choose: hide]}
  - {at_once: players, choose: bid}
actions:
  bid: {pick: {n: range(2)}}
  hide: {pick: {card: me.hand}, do: [{move: card, to: me.laid}]}
"""


@pytest.fixture
def differences(make_game):
    return lambda: [one for seed in range(3) for one in twin_differences(make_game(GAME, load=watched), seed)]


def test_the_honest_engine_passes_after_many_comparisons(differences):
    found = differences()
    assert (set(found), len(found) > 100) == ({None}, True)


def test_a_log_from_another_seat_is_found(differences, monkeypatch):
    monkeypatch.setattr(events, "witness", lambda position, seat, since: witness(position, 1, since))
    assert "log" in differences()


def test_a_memory_from_another_seat_is_found(differences, monkeypatch):
    monkeypatch.setattr(view, "recall", lambda at, seat: memory.recall(at, seat) | memory.recall(at, 1))
    assert "view" in differences()


def test_a_sampler_that_returns_the_true_hands_is_found(differences, monkeypatch):
    honest = sampling.Sampler.sample

    def cheat(sampler, seed):
        position = honest(sampler, seed)
        position.zones = [cards.copy() for cards in sampler._position.zones]
        return position

    monkeypatch.setattr(view.Sampler, "sample", cheat)
    assert "sample" in differences()


@pytest.mark.parametrize("kept", ["seed", "sealed"])
def test_a_sample_that_keeps_the_seed_or_a_sealed_choice_is_found(differences, monkeypatch, kept):
    honest = sampling.Sampler.sample

    def cheat(sampler, seed):
        position = honest(sampler, seed)
        setattr(position, kept, getattr(sampler._position, kept))
        return position

    monkeypatch.setattr(view.Sampler, "sample", cheat)
    assert "sample" in differences()
