"""After random steps with cards, every seat's memory must be true, and its samples must fit its view."""

import json
import random
from collections import Counter

import pytest

from cardforge.engine.cards import decks_of, face_bit, face_of
from cardforge.engine.mechanisms.facing import places_up
from cardforge.knowledge.memory import recall
from support import twin_differences, watched

TABLE = """
decks:
  pack: {copies: 2 if suit == 'H' else 1}
  gems: {rows: [ruby, opal]}
zones:
  deck: {refill_from: pile}
  box: {starts_with: gems, seen_by: nobody}
  bag: {seen_by: nobody, ordered: false}
  rack: {per_player: true, seen_by: others}
  row: {per_player: true, seen_by: owner, ordered: true}
  spread: {seen_by: nobody, face_up: flipped}
  stack: {seen_by: nobody, face_up: top}
  field: {seen_by: all, in_play: true}
actions: {wait: {quiet: true}}
"""
ZONES = [
    "deck",
    "deck",
    "pile",
    "box",
    "bag",
    "players[0].hand",
    "players[1].hand",
    "players[0].rack",
    "players[1].row",
    "spread",
    "stack",
    "field",
]


def random_step(chance):
    one, other = chance.choice(ZONES), chance.choice(ZONES)

    def card(zone):
        return chance.choice([f"top({zone})", f"bottom({zone})", f"{zone}[len({zone}) // 2]", f"highest({zone})"])

    cards = chance.choice([card(one), card(one), one, f"top({one}, 2)", f"{one}[1:3]", f"sorted({one})[:2]"])
    audience = chance.choice(["all", "players[0]", "players[1:]"])
    manner = chance.choice([{}, {}, {"at": "bottom"}, {"seen_by": audience}, {"face": "up"}])
    fits = chance.choice(["card.suit == 'H'", "card.value > 2", "card.rank == 'J'"])
    return chance.choice(
        [
            {"move": cards, "to": other, "if": one} | manner,
            {"move": cards, "to": other, "if": one} | manner,
            {"deal": chance.randint(1, 3), "from": one, "to": chance.choice([other, other, "hand"])} | manner,
            {"deal": 2, "from": "deck", "to": other},
            {"show": cards, "to": audience, "if": one},
            {"shuffle": one},
            {"hint": one, "where": fits, "to": audience},
            {"hint": chance.choice(["hand", "rack", "deck"]), "where": fits},
            {"flip": card("spread"), "if": "spread", "face": chance.choice(["up", "up", "down"])},
            {"rotate": chance.choice(["hand", "rack", f"[{one}, {other}, pile]"])},
            {"swap": one, "with": other},
            {"swap": card(one), "with": card(other), "if": f"{one} and {other}"},
            {"move": chance.choice(["sorted(hand)", "[top(p.row) for p in players]"]), "to": other} | manner,
            {"move": "hand", "to": chance.choice(["pile", "box"])},
        ]
    )


def check_memory(state, sampler=None):
    """In a sample, only the sampler's own hints and strays are sure to hold."""
    for seat in range(3):
        memory = recall(state._position, seat)
        for zone, remembered in memory.items():
            cards = state._position.zones[zone]
            assert all(known in (None, card) for known, card in zip(remembered.places, cards, strict=True))
            assert not Counter(remembered.known()) - Counter(cards)
            assert not decks_of(cards) & ~remembered.decks
            assert all(remembered.places[at] for at in places_up(state._position, zone))
        if sampler not in (None, seat):
            continue
        for zone, remembered in memory.items():
            assert all(face_bit(card) & remembered.faces_at(at) for at, card in enumerate(state._position.zones[zone]))
        assert memory.counts_hold(state._position.zones)
        for strays in memory.strays:
            unknown = (Counter(state._position.zones[zone]) - Counter(memory[zone].known()) for zone in strays.room)
            assert Counter(strays.cards) <= sum(unknown, Counter())


def check_sizes_follow_events(state):
    view, sizes = state.view(None), Counter({("deck", None): 12, ("box", None): 2})
    for event in (event.to_dict() for event in view.events() if event.kind == "cards"):
        sizes[tuple(event["from"])] -= event["count"]
        assert sizes[tuple(event["from"])] >= 0
        sizes[tuple(event["to"])] += event["count"]
    assert sizes == {zone: view.zone(*zone).size for zone in sizes}


@pytest.mark.parametrize("seed", range(10))
def test_memory_is_true_and_samples_fit(make_game, seed):
    chance = random.Random(seed)
    flow = [step for _ in range(20) for step in (random_step(chance), {"choose": "wait", "by": "first_player"})]
    state = make_game(f"{TABLE}flow: {json.dumps([{'shuffle': '[deck, box]'}, *flow])}").start(seed)
    every_card = Counter(face_of(card) for zone in state._position.zones for card in zone)
    while state.to_act:
        check_memory(state)
        check_sizes_follow_events(state)
        view = state.view(chance.randrange(3))
        sample = view.sample(seed)
        assert sample.view(view.seat).to_dict() == view.to_dict()
        assert Counter(face_of(card) for zone in sample._position.zones for card in zone) == every_card
        check_memory(sample, view.seat)
        sample.view((view.seat + 1) % 3).sample(seed).apply("wait")
        sample.apply("wait")
        check_memory(sample, view.seat)
        state.apply("wait")


@pytest.mark.parametrize("seed", range(4))
def test_steps_give_nothing_away(make_game, seed):
    chance = random.Random(seed)
    flow = [step for _ in range(12) for step in (random_step(chance), {"choose": "wait", "by": "first_player"})]
    game = make_game(f"{TABLE}flow: {json.dumps([{'shuffle': '[deck, box]'}, *flow])}", load=watched)
    assert set(twin_differences(game, seed, whole=30)) == {None}
