"""What the log says of a pick. P1 holds AH and JH, P2 holds 3H and 2H, and AC lies on the pile."""

import pytest

from support import play

RULES = """
players: 2
zones: {bin: {seen_by: nobody}, row: {seen_by: all}}
flow:
  - {deal: 2, from: deck, to: hand, quiet: true}
  - {deal: 1, from: deck, to: pile, quiet: true}
  - {choose: use, by: first_player}
actions:
  use:
"""


@pytest.fixture
def after(make_game):
    def start(action, *moves):
        return play(make_game(RULES + "".join(f"    {line}\n" for line in action)).start(0), *moves)

    return start


@pytest.mark.parametrize(
    ("target", "lines"),
    [("bin", ["P1: use 2 cards", "From the pile to the bin: AC."]), ("row", ["P1: use AC AH"])],
)
def test_a_pick_from_two_zones_is_named_only_if_all_of_it_was_seen(after, target, lines):
    step = f"{{move: cards, from: '[me.hand, pile]', to: {target}}}"
    state = after(["pick: {cards: {from: me.hand + pile, count: 2}}", f"do: [{step}]"], "use AC AH")
    assert state.view(1).log() == lines
    (move,) = [event.to_dict() for event in state.view(1).events() if event.kind == "move"]
    assert move["picks"] == ({"cards": ["AC", "AH"]} if target == "row" else {})


@pytest.mark.parametrize("answer", ["{move: card, to: bin}", "{let: idle, be: 0}"])
def test_an_action_that_offers_itself_does_not_give_away_the_inner_pick(after, answer):
    first = "[{choose: use, by: after(me)}, {move: card, to: row}]"
    action = ["pick: {card: me.hand}", f"do: [{{if: me == first_player, do: {first}, else: [{answer}]}}]"]
    assert after(action, "use AH", "use 2H").view(0).log() == [
        "P1: use AH",
        "P2: use a card",
        "From P1's hand to the row: AH.",
    ]


@pytest.mark.parametrize(
    ("tell", "lines"),
    [("{me} owns up.", ["P1 owns up.", "Shown from P1's hand: AH."]), ("{me} shows {card}.", ["P1 shows AH."])],
)
def test_a_shown_pick_is_named_once(after, tell, lines):
    assert after(["pick: {card: me.hand}", f"tell: '{tell}'", "do: [show: card]"], "use AH").view(1).log() == lines


@pytest.mark.parametrize(("other", "line"), [("pile", "P1: use AH"), ("deck", "P1: use a card")])
def test_a_swapped_pick_is_named_to_those_who_see_it_arrive(after, other, line):
    state = after(["pick: {card: me.hand}", f"do: [{{swap: card, with: top({other}), quiet: true}}]"], "use AH")
    assert state.view(1).log() == [line]


@pytest.mark.parametrize("ending", ["{let: idle, be: 0}", "{stop: answer}"])
def test_the_inner_pick_stays_secret_though_it_is_the_very_same_card(make_game, ending):
    game = make_game(f"""
        flow: [{{deal: 2, from: deck, to: hand, quiet: true}}, {{choose: use(true), by: first_player}}]
        actions:
          use(is_outer):
            pick: {{card: me.hand}}
            do:
              - if: is_outer
                do: [{{phase: answer, choose: use(false)}}, {{move: card, to: pile}}]
                else: [{ending}]
        """)
    lines = ["P1: use a card", "P1: use a card", "From P1's hand to the pile: AH."]
    assert play(game.start(0), "use AH", "use AH").view(1).log() == lines


def test_a_pick_that_its_own_procedure_moves_is_named(make_game):
    game = make_game("""
        decks: {pack: {procedures: {land: [{move: card, from: me.hand, to: pile}]}}}
        flow: [{deal: 2, from: deck, to: hand, quiet: true}, {choose: use, by: first_player}]
        actions: {use: {pick: {card: me.hand}, do: [call: card.land]}}
        """)
    assert play(game.start(0), "use AH").view(1).log() == ["P1: use AH"]
