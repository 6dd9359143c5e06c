import itertools
import random
from collections import Counter

import pytest

import cardforge
from support import legal, names, play, refusal

GEMS = """
decks:
  gems:
    rows:
      - {color: red, copies: 3}
      - {color: deep blue, copies: 2}
      - {color: wild}
zones:
  purse: {starts_with: gems, seen_by: all}
flow:
  - {move: deck, to: pile}
  - {choose: act, by: first_player}
actions:
  act:
"""


@pytest.fixture
def asked(make_game):
    return lambda *lines: make_game(GEMS + "".join(f"    {line}\n" for line in lines)).start(0)


def test_identical_cards_give_one_move(asked):
    assert legal(asked("pick: {gem: purse}")) == ["act deep blue", "act red", "act wild"]
    assert legal(asked("pick: {gems: {from: purse, count: 5}}")) == [
        "act deep blue, deep blue, red, red, red",
        "act deep blue, deep blue, red, red, wild",
        "act deep blue, red, red, red, wild",
    ]


def test_several_cards_of_one_group_with_wilds(asked):
    state = asked("pick:", "  gems: {from: purse, min: 3, same: color, wild: card.color == 'wild'}")
    assert legal(state) == [
        "act deep blue, deep blue, wild",
        "act red red red",
        "act red red red wild",
        "act red red wild",
    ]
    assert refusal(state, "act red red deep blue") == "The cards must all have the same color, apart from wild ones."
    assert refusal(state, "act red wild") == "Pick at least 3 cards, not 2."
    assert refusal(state, "act wild wild red") == "There is only 1 wild in the purse."


def test_sets_of_cards_agree_with_brute_force(make_game):
    chooser = random.Random(1)
    for _ in range(12):
        copies = {color: chooser.randint(1, 3) for color in "abcw"}
        least, most = sorted(chooser.choices(range(6), k=2))
        same = chooser.random() < 0.5
        state = make_game(f"""
            decks: {{gems: {{rows: {[{"color": color, "copies": count} for color, count in copies.items()]}}}}}
            zones: {{purse: {{starts_with: gems, seen_by: all}}}}
            flow: [{{choose: act, by: first_player, otherwise: pass}}]
            actions:
              pass: {{}}
              act:
                pick:
                  gems: {{from: purse, min: {least}, max: {most}{", same: color, wild: card.color == 'w'" * same}}}
            """).start(0)
        cards = sorted(Counter(copies).elements())
        sets = {chosen for size in range(least, most + 1) for chosen in itertools.combinations(cards, size)}
        expected = [" ".join(["act", *chosen]) for chosen in sets if not same or len({*chosen} - {"w"}) <= 1]
        assert legal(state, "act") == sorted(expected)


def test_picks_of_players_numbers_and_words_may_use_earlier_picks(asked):
    state = asked(
        "pick:",
        "  target: others",
        "  amount: range(target.seat)",
        "  color: [c.color for c in purse if c.color != 'red']",
        "require:",
        "  Nothing is wild: amount > 0 or color != 'wild'",
    )
    assert legal(state) == ["act P2 0 deep blue", "act P3 0 deep blue", "act P3 1 deep blue", "act P3 1 wild"]
    assert state.moves(0)[-1].to_dict() == {"action": "act", "picks": {"target": 2, "amount": 1, "color": "wild"}}
    assert refusal(state, "act P3 0 wild") == "Nothing is wild."
    assert refusal(state, "act P1 0 wild") == "P1 is not a choice for the target."
    assert refusal(state, "act P2 5 wild") == "5 is not a choice for the amount."
    assert (
        refusal(state, "act P2") == "Type 'act' and then its target and amount and color, such as 'act P2 0 deep blue'."
    )


def test_a_pick_from_groups_is_several_cards_that_remember_their_zone(asked):
    state = asked("pick:", "  pair: groups(pile, 'rank')", "do: [{move: pair, to: deck}]")
    assert legal(state) == ["act 2C 2H", "act 3C 3H", "act AC AH", "act JC JH"]
    assert [card["name"] for card in state.moves(0)[0].to_dict()["picks"]["pair"]] == ["2C", "2H"]
    assert names(play(state, "ACT jh, jc"), "deck") == ["JC", "JH"]


def test_if_able_rules_apply_in_order_and_are_waived(asked):
    state = asked(
        "pick:",
        "  card:",
        "    from: pile",
        "    if_able:",
        "      Play a heart: card.suit == 'H'",
        "      Play a club: card.suit == 'C'",
        "      'Too low: {card}': card.value == 10",
    )
    assert legal(state) == ["act AH", "act JH"]
    assert (refusal(state, "act AC"), refusal(state, "act 2H")) == ("Play a heart.", "Too low: 2H.")


def test_a_condition_never_works_out_what_it_would_skip(asked):
    state = asked("pick:", "  card:", "    from: pile", "    require:", "      x: card.value < 99 or deck[0].value > 1")
    assert len(legal(state)) == 8


def test_two_actions_can_share_the_name_that_players_see(make_game):
    state = make_game("""
        flow:
          - {move: deck, to: pile}
          - {choose: [pair, low], by: first_player}
        actions:
          pair:
            name: lay
            pick: {cards: {from: pile, count: 2, same: value}}
            require: {Only low cards: "cards[0].value < 10"}
          low:
            name: lay
            note: "{len(cards)} of them"
            pick: {cards: {from: "where(pile, value=2)", min: 1}}
        """).start(0)
    assert legal(state) == ["lay 2C", "lay 2C 2H", "lay 2H", "lay 3C 3H"]
    assert state.view(0).note(state.view(0).read_move("lay 2c")) == "1 of them"
    assert refusal(state, "lay JC JH") == "Only low cards."


@pytest.mark.parametrize(
    ("text", "message"),
    [("atc red", "did you mean 'act'?"), ("act rde", "nothing called 'rde'"), ("", "You can: act"), ("act", "such as")],
)
def test_text_that_is_no_move_is_unreadable(asked, text, message):
    with pytest.raises(cardforge.UnreadableMove, match=message):
        asked("pick: {gem: purse}").apply(text)


def test_a_move_of_another_load_of_the_game_is_equal_and_applies(asked):
    one, other = asked("pick: {gem: purse}"), asked("pick: {gem: purse}")
    assert one.moves(0) == other.moves(0)
    assert len({*one.moves(0), *other.moves(0)}) == 3
    other.apply(one.moves(0)[0])
    assert other.view(1).log()[-1] == "P1: act red"


def test_what_is_not_a_move_at_all_is_refused(asked):
    with pytest.raises(cardforge.IllegalMove, match="not 0"):
        asked("pick: {gem: purse}").apply(0)


@pytest.mark.parametrize(
    ("source", "moves"),
    [
        ("[fur, fish scale]", ["fish scale", "fur"]),
        ("1 to 3", "123"),
        ("places(purse)", "123456"),
        ("[me, after(me)]", ["P1", "P2"]),
    ],
)
def test_short_ways_to_write_what_is_picked_from(asked, source, moves):
    assert legal(asked("pick:", f"  choice: {source}")) == [f"act {move}" for move in moves]


def test_a_card_named_from_a_deck_is_named_to_everyone(asked):
    assert play(asked("pick: {guess: gems}"), "act wild").view(1).log()[-1] == "P1: act wild"


@pytest.mark.parametrize(
    "pick",
    [
        "{from: pile, require: {a: 'top(pile).value == 4 or card.value > 2'}}",
        "{from: deck, require: {a: card in pile}, if_able: {b: 'top(pile).value or card.value'}}",
        "{from: pile, if_able: {a: 'top(pile).value or card.value', b: 'top(pile).value or card.suit'}}",
    ],
)
def test_no_part_of_a_condition_is_asked_when_there_is_nothing_to_pick(make_game, pick):
    rules = (
        f"flow: [{{choose: 'act, pass', by: first_player}}]\nactions: {{pass: {{}}, act: {{pick: {{card: {pick}}}}}}}"
    )
    assert legal(make_game(rules).start(0)) == ["pass"]


def test_a_later_rule_is_not_asked_when_there_is_no_card_to_pick(make_game):
    rules = """
        flow: [{choose: [play, wait], by: first_player}]
        actions:
          wait: {}
          play:
            pick:
              card:
                from: me.hand
                if_able:
                  Play a heart: card.suit == 'H'
                  Play high: me.hand[0].value > 2 or card.value > 2
    """
    assert [*map(str, make_game(rules).start(0).moves(0))] == ["wait"]
