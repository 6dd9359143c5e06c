from collections import Counter

import pytest

from cardforge.lab.check.checker import check
from support import names, play, table_text

WAIT = """{choose: wait, by: first_player}]
actions: {wait: {}, bury: {pick: {card: me.hand}, do: [{move: card, to: deck}]}}"""


@pytest.fixture
def after(make_game):
    return lambda steps, more="", seed=0: make_game(f"{more}\nflow: [shuffle: deck, {steps}, {WAIT}").start(seed)


def test_a_card_that_may_have_been_buried_is_in_one_of_two_zones(after):
    steps = """{deal: 1, from: deck, to: hand}, {deal: 1, from: deck, to: first_player.hand, seen_by: all},
      {choose: bury, by: first_player}"""
    state = after(steps)
    [card] = state.view(1).zone("hand", 0).known
    view = play(state, state.moves(0)[0]).view(1)
    samples = [view.sample(seed) for seed in range(200)]
    homes = Counter(
        "hand" if card.name in names(one, "hand", 0) else "deck" if card.name in names(one, "deck") else "P3"
        for one in samples
    )
    assert (homes["P3"], 70 < homes["hand"] < 130) == (0, True)


def test_a_hint_about_a_sorted_hand_tells_only_how_many(after):
    steps = "{deal: 3, from: deck, to: first_player.hand}, {hint: first_player.hand, where: card.suit == 'H'}"
    state = after(f"{steps}, {{hint: first_player.hand, where: card.value == 10, to: 'players[1]'}}")

    def counts(state):
        hand = [state.game.cards[name] for name in names(state, "hand", 0)]
        return sum(card.suit == "H" for card in hand), sum(card.value == 10 for card in hand)

    guesses = [{counts(state.view(seat).sample(seed)) for seed in range(40)} for seat in (1, 2)]
    assert guesses[0] == {counts(state)}
    assert ({hearts for hearts, _ in guesses[1]}, len(guesses[1]) > 1) == ({counts(state)[0]}, True)
    assert f"Hints, P1's hand   {counts(state)[0] or 'no'} H" in table_text(state.game, state.view(2))
    assert state.view(2).log()[-1] == "A hint to P2 fits some cards of P1's hand."
    assert state.view(2).events()[-1].to_dict().keys() == {"kind", "zone", "to", "text"}


def test_samples_weigh_overlapping_hints_evenly(make_game):
    """One card is a heart and another an ace. The heart is AH in 1 way of 7, and not in 1 of 4 or 1 of 6."""
    rules = """
    zones: {rack: {seen_by: nobody}, other: {seen_by: nobody}}
    flow:
      - {until: "top(deck).suit == 'H' and deck[-2].rank == 'A'", do: [shuffle: deck]}
      - {deal: 1, from: deck, to: rack}
      - {deal: 1, from: deck, to: other}
      - {hint: rack, where: card.suit == 'H'}
      - {hint: other, where: card.rank == 'A'}
      - {choose: wait, by: first_player}
    actions: {wait: {}}
    """
    view = make_game(rules).start(0).view(0)
    share = sum(names(view.sample(seed), "rack") == ["AH"] for seed in range(1400)) / 1400
    assert abs(share - 1 / 7) < 0.03


def test_a_hint_whose_condition_needs_a_hidden_card_is_a_leak(make_game):
    rules = "flow: [shuffle: deck, {deal: 2, from: deck, to: hand}, {hint: pile, where: card.suit == top(deck).suit}, "
    [found] = make_game(rules + WAIT, load=lambda path: check(path, seeds=range(3))).errors
    assert "a secret is given away" in found.problem.message


FACING = "zones: {row: {seen_by: nobody, face_up: flipped}, stack: {seen_by: nobody, face_up: top}}"


def seen(state, zone):
    return [card.name for card in state.view(None).zone(zone).cards]


def test_cards_lie_as_they_were_put_and_flipped(after):
    steps = """{deal: 2, from: deck, to: row}, {deal: 2, from: deck, to: row, face: up}, flip: 'row[0]',
      {flip: top(row), face: down}, {deal: 1, from: deck, to: row, at: bottom}, {move: 'row[2]', to: deck}"""
    state = after(steps, FACING)
    _, first, second, last = names(state, "row")
    zone = state.view(1).zone("row")
    assert (seen(state, "row"), [card.name for card in zone.known]) == ([first, second], [last])
    assert {tuple(names(state.view(1).sample(seed), "row")[1:]) for seed in range(5)} == {(first, second, last)}
    assert f"Turned up in the row: {first}." in state.view(1).log()
    assert seen(after(f"{steps}, shuffle: row", FACING), "row") == []


def test_only_the_top_of_a_pile_shows(after):
    state = after("{deal: 4, from: deck, to: stack}, {deal: 1, from: stack, to: first_player.hand}", FACING)
    assert seen(state, "stack") == names(state, "stack")[-1:]
    assert state.view(1).zone("stack").known == ()
    assert [card.name for card in state.view(1).zone("hand", 0).known] == names(state, "hand", 0)


def test_swapping_the_top_card_uncovers_nothing(after):
    state = after("{deal: 3, from: deck, to: stack}, {swap: top(stack), with: top(deck)}", FACING)
    assert (seen(state, "stack"), state.view(1).zone("stack").known) == (names(state, "stack")[-1:], ())


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("flow: [flip: top(deck)]", "only in a zone that has 'face_up: flipped'"),
        (f"{FACING}\nflow: [flip: top(deck)]", "cannot be flipped in the deck"),
        ("zones: {pile: {face_up: top}}", "not everyone sees"),
    ],
)
def test_a_mistake_is_explained(problems, rules, message):
    assert message in problems(rules)[0].message


def test_a_count_goes_with_a_hand_that_is_passed_on(after):
    state = after("{deal: 2, from: deck, to: hand}, {hint: first_player.hand, where: card.suit == 'H'}, rotate: hand")
    hearts = [
        sum(name[-1] == "H" for name in names(one, "hand", 1))
        for one in (state, *map(state.view(None).sample, range(20)))
    ]
    assert len(set(hearts)) == 1


def test_it_is_no_leak_that_all_see_which_of_your_face_down_cards_you_part_with(make_game):
    rules = """
    zones: {hand: {face_up: flipped}}
    flow:
      - shuffle: deck
      - {deal: 1, from: deck, to: first_player.hand}
      - {deal: 1, from: deck, to: first_player.hand, face: up}
      - {deal: 2, from: deck, to: first_player.hand}
      - {repeat: 3, do: [{choose: "bury, trade", by: first_player}]}
    actions:
      bury: {pick: {card: me.hand}, do: [{move: card, to: deck}]}
      trade: {pick: {card: me.hand}, do: [{swap: card, with: top(deck)}]}
    """
    assert make_game(rules, load=lambda path: check(path, seeds=range(10))).errors == []
