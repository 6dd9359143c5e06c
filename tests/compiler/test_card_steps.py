import pytest

import cardforge
from support import names


def after(make_game, *steps, zones="{}", seed=0):
    return make_game(f"zones: {zones}\nflow:\n" + "".join(f"  - {step}\n" for step in steps)).start(seed)


def test_dealing_takes_from_the_top_and_hands_are_sorted(make_game):
    state = after(make_game, "{deal: 2, from: deck, to: hand}", "{deal: 2, from: deck, to: pile}")
    assert [names(state, "hand", seat) for seat in range(3)] == [["JH", "AH"], ["2H", "3H"], ["JC", "AC"]]
    assert names(state, "pile") == ["3C", "2C"]


def test_a_short_deal_is_shared_out_evenly(make_game):
    state = after(make_game, "{deal: 5, from: deck, to: hand}")
    assert [len(names(state, "hand", seat)) for seat in range(3)] == [3, 3, 2]


def test_an_empty_zone_is_refilled_only_when_a_card_is_needed(make_game):
    zones = "{deck: {refill_from: pile}}"
    steps = ["{deal: 6, from: deck, to: pile}", "{deal: 2, from: deck, to: first_player.hand}"]
    assert len(names(after(make_game, *steps, zones=zones), "pile")) == 6
    state = after(make_game, steps[0], "{deal: 3, from: deck, to: first_player.hand}", zones=zones)
    assert (names(state, "pile"), len(names(state, "deck"))) == ([], 5)
    assert {"2C", "3C"} < set(names(state, "hand", 0))


def test_dealing_from_a_hand_is_a_blind_draw(make_game):
    game = make_game("flow: [{move: deck, to: first_player.hand}, {deal: 1, from: first_player.hand, to: pile}]")
    assert len({names(game.start(seed), "pile")[0] for seed in range(80)}) == 8


@pytest.mark.parametrize(
    ("step", "pile"),
    [
        ("{move: top(deck), to: pile}", ["AH"]),
        ("{move: 'top(deck, 2)', to: pile}", ["AH", "JH"]),
        ("{move: bottom(deck), to: pile}", ["2C"]),
        ("{move: \"where(deck, rank='J')\", to: pile}", ["JC", "JH"]),
        ("{move: '[c for c in deck if c.value == 2]', to: pile}", ["2C", "2H"]),
        ("{move: named('3C'), from: deck, to: pile}", ["3C"]),
        ("{move: named('3C'), from: '[pile, deck]', to: pile}", ["3C"]),
        ("{move: top(pile), to: deck}", []),
        ("{move: highest(hand), to: pile}", []),
    ],
)
def test_moving(make_game, step, pile):
    state = after(make_game, step)
    assert names(state, "pile") == pile
    assert len(names(state, "deck")) == 8 - len(pile)


def test_moving_to_the_bottom_and_gathering_everyones(make_game):
    state = after(make_game, "{deal: 1, from: deck, to: hand}", "{move: hand, to: deck, at: bottom}")
    assert names(state, "deck") == ["3H", "JH", "AH", "2C", "3C", "JC", "AC", "2H"]


def test_a_shuffle_depends_on_the_cards_and_the_seed_but_not_on_their_order(make_game):
    plain = names(after(make_game, "shuffle: deck"), "deck")
    assert names(after(make_game, "{deal: 3, from: deck, to: deck, at: bottom}", "shuffle: deck"), "deck") == plain
    assert names(after(make_game, "shuffle: deck", seed=1), "deck") != plain
    assert names(after(make_game, "shuffle: deck", "shuffle: deck"), "deck") != plain


def test_families_of_zones_are_named_by_key(make_game):
    zones = (
        "{row: {keys: [1, 2], seen_by: all}, rows: {keys: [C, H], per_player: true, seen_by: all, name: 'my_{key}'}}"
    )
    steps = ["{deal: 1, from: deck, to: row}", "{move: top(deck), to: 'players[1].rows[top(deck).suit]'}"]
    state = after(make_game, *steps, zones=zones)
    assert (names(state, "row_1"), names(state, "row_2"), names(state, "my_H", 1)) == (["AH"], ["JH"], ["3H"])


def test_each_player_can_start_with_their_own_cards(make_game):
    state = after(make_game, "say: x", zones="{hand: {starts_with: 'where(pack, value=2 + me.seat)'}}")
    assert [names(state, "hand", seat) for seat in range(3)] == [["2C", "2H"], ["3C", "3H"], []]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{move: named('3C'), to: pile}", "with 'from'"),
        ("{move: named('3C'), from: pile, to: deck}", "3C is not in the pile"),
        ("{show: named('3C'), from: first_player.hand}", "3C is not in P1's hand"),
        ("{move: 2, from: deck, to: pile}", "use 'deal'"),
        ("{move: deck, to: hand}", "say which one"),
        ("{move: deck, to: first_player}", "expected a zone"),
        ("{deal: deck, from: deck, to: pile}", "expected a number"),
    ],
)
def test_mistake(problems, step, message):
    [problem] = problems(f"flow:\n  - {step}")
    assert (problem.line, message in problem.message) == (2, True)


def test_a_zone_refuses_a_deck_that_it_does_not_hold(problems):
    [problem] = problems("decks: {gems: {rows: [ruby]}}\nzones: {pile: {holds: gems}}\nflow: [{move: deck, to: pile}]")
    assert "lacks the deck 'pack'" in problem.message


def test_different_cards_need_different_names(problems):
    assert "two different cards are named '2'" in problems("decks: {pack: {name: '{rank}'}}")[0].message


def test_of_identical_cards_the_one_at_the_place_named_moves(make_game):
    game = make_game("""
        decks: {gems: {rows: [ruby, opal, ruby]}}
        zones: {row: {starts_with: gems, seen_by: all}}
        flow: [{move: "row[0]", to: pile}]
        """)
    assert names(game.start(0), "row") == ["opal", "ruby"]


@pytest.mark.parametrize("is_shuffled", [False, True])
@pytest.mark.parametrize("face", ["n0", "n7", "n8", "n29"])
def test_a_card_named_in_a_long_pile_is_the_topmost_of_its_kind(make_game, face, is_shuffled):
    rules = f"""
        decks: {{long: {{each: {{n: 0 to 29}}, name: "n{{n}}", copies: 3 if n == 7 else 1}}}}
        zones: {{row: {{starts_with: long, seen_by: all}}}}
        actions: {{wait: {{}}}}
        flow:
          - {{shuffle: row, if: {is_shuffled}}}
          - {{choose: wait, by: first_player}}
          - {{move: "named('{face}')", from: row, to: pile}}
        """
    for seed in range(5):
        state = make_game(rules).start(seed)
        from_the_top = names(state, "row")[::-1]
        from_the_top.remove(face)
        state.apply("wait")
        assert names(state, "row") == from_the_top[::-1]


@pytest.mark.parametrize(("count", "dealt"), [(-1, []), (0, []), (1, ["AH"]), (2, ["AH", "JH"])])
def test_a_deal_whose_size_is_worked_out_in_play(make_game, count, dealt):
    step = f"{{deal: len(deck) - 8 + {count}, from: deck, to: pile, tell: '{{len(deck)}} were left.'}}"
    state = after(make_game, step)
    assert (names(state, "pile"), state.view(0).log()) == (dealt, ["8 were left."] * bool(dealt))


def test_a_single_card_is_dealt_from_a_refilled_zone(make_game):
    steps = ["{move: deck, to: pile}", "{deal: 1, from: deck, to: first_player.hand}"]
    state = after(make_game, *steps, zones="{deck: {refill_from: pile}}")
    assert [len(names(state, "deck")), len(names(state, "hand", 0))] == [7, 1]


def test_a_picked_card_that_has_left_the_hand_is_a_mistake(make_game):
    state = make_game("""
        flow: [{deal: 2, from: deck, to: hand}, {choose: lay, by: first_player}]
        actions:
          lay:
            pick: {card: {from: me.hand}}
            do:
              - {move: me.hand, to: deck}
              - {move: card, to: pile}
        """).start(0)
    with pytest.raises(cardforge.RulesetError, match=r"game.yaml:7:\d+: AH is not in P1's hand"):
        state.apply("lay AH")


def test_a_move_from_several_zones_is_worked_out_before_any_card_moves(make_game):
    richest = "highest(players, 'worth')"
    state = make_game(f"""
        define:
          worth(p): sum(c.value for c in p.hand)
        zones: {{won: {{per_player: true, seen_by: nobody}}}}
        flow:
          - {{deal: 1, from: deck, to: hand, quiet: true}}
          - move: where(hand, suit='H')
            to: {richest}.won
            seen_by: "[p for p in players if not p.hand]"
            tell: "{{cards}} of {{len(hand)}}"
        """).start(0)
    assert names(state, "won", 0) == ["AH", "JH", "3H"]
    assert state.view(0).log() == ["AH of 3", "a card of 3", "a card of 3"]


def test_the_top_card_of_several_zones_comes_from_the_last(make_game):
    zones = "{row: {per_player: true, starts_with: \"[named('2C')]\", seen_by: all}}"
    state = after(make_game, "{move: top(row), to: pile}", zones=zones)
    assert [names(state, "row", seat) for seat in range(3)] == [["2C"], ["2C"], []]
