import json
import pickle

import pytest

import cardforge
from support import legal, play, refusal, table_text

TABLE = """
decks:
  pack: null
  beasts:
    rows: [{name: Wolf, copies: 3}, {name: Sword}]
    state: {damage: 0, tapped: false, owner: nobody, worn_by: none}
zones:
  deck: {starts_with: beasts, seen_by: all}
  board: {per_player: true, seen_by: all, in_play: true}
vars: {marked: none}
"""


@pytest.fixture
def game(make_game):
    """P1 has two Wolves and the Sword in play, and P2 a Wolf. Then P1 runs the steps, and is asked to `act`."""

    def make(steps="[]", actions="act: {}", numbered=False):
        flow = f"""
flow:
  - {{move: "deck[:2]", to: first_player.board}}
  - {{move: "named('Sword')", from: deck, to: first_player.board}}
  - {{move: deck, to: "players[1].board"}}
  - {{each_player: first_player, do: {steps}}}
  - {{repeat: 3, do: [{{choose: act, by: first_player}}]}}
actions: {{{actions}}}
"""
        return make_game(TABLE.replace("    state:", f"    numbered: {numbered}\n    state:") + flow)

    return make


def board(state, seat=0):
    return [str(card) for card in state.view(None).zone("board", seat).cards]


def test_a_name_follows_its_own_card_among_equal_ones(game):
    steps = """[
      {let: one, be: 'me.board[0]'}, {let: other, be: 'me.board[1]'}, {set: marked, to: one},
      {add: 1, to: one.damage}, {add: 1, to: other.damage}, {add: one.damage + other.damage, to: marked.damage},
      {set: other.owner, to: 'players[2]'}, {set: other.tapped, to: one != other and one in me.board}]"""
    state = game(steps).start(0)
    assert board(state) == ["Wolf(damage=3)", "Wolf(damage=1;tapped;owner=P3)", "Sword"]
    assert state.view(1).var("marked").damage == 3


def test_state_goes_to_another_zone_in_play_and_no_further(game):
    steps = """[
      {for: card in me.board, do: [{add: 2, to: card.damage}]}, {let: wolf, be: 'me.board[0]'},
      {swap: 'me.board[2]', with: 'players[1].board[0]'}, {move: 'me.board[1]', to: 'players[2].board'},
      {move: wolf, to: me.hand}, {add: 5, to: wolf.damage}, {move: wolf, to: pile}, {say: 'It had {wolf.damage}.'},
      {move: me.hand, to: me.board}]"""
    state = game(steps).start(0)
    assert [board(state, seat) for seat in range(3)] == [["Wolf", "Wolf"], ["Sword(damage=2)"], ["Wolf(damage=2)"]]
    assert "It had 2." in state.view(0).log()


def test_cards_from_several_zones_keep_their_order_on_entering_play(game):
    steps = """[
      {move: 'me.board[0]', to: pile}, {move: 'me.board[1]', to: deck},
      {let: both, be: "[named('Wolf'), named('Sword')]"}, {move: both, from: '[deck, pile]', to: me.board},
      {for: card in both, do: [{set: card.tapped, to: true}]}]"""
    assert board(game(steps).start(0)) == ["Wolf", "Wolf(tapped)", "Sword(tapped)"]


HEAL = """act: {pick: {one: me.board, other: {from: me.board, require: {Not itself: other != one}}},
  do: [{add: 1, to: other.damage}]}"""


def test_equal_cards_are_one_move_but_two_cards(game):
    state = game(actions=HEAL).start(0)
    assert legal(state) == ["act Sword Wolf", "act Wolf Sword", "act Wolf Wolf"]
    assert refusal(state, "act Sword Sword") == "Not itself."
    assert board(play(state, "act Wolf Wolf")) == ["Wolf", "Wolf(damage=1)", "Sword"]
    assert "act Wolf(damage=1) Wolf" in legal(state)


def test_a_name_alone_will_do_unless_it_leaves_doubt(game):
    state = game("[{add: 1, to: 'me.board[0].damage'}, {add: 2, to: 'me.board[1].damage'}]", HEAL).start(0)
    assert "could be" in refusal(state, "act Sword Wolf")
    play(state, "act Wolf(damage=1) Sword", "act wolf(damage=2) sword")
    assert board(state)[2] == "Sword(damage=2)"


def test_a_number_alone_will_do_and_the_log_leaves_the_state_out(game):
    action = "act: {pick: {card: me.board, n: 1 to 2}, do: [{add: n, to: card.damage}]}"
    state = play(game(actions=action, numbered=True).start(0), "act Wolf#2 1", "act Wolf#2 2", "act Sword 1")
    assert (board(state)[1], state.view(1).log()[-2]) == ("Wolf#2(damage=3)", "P1: act Wolf#2 2")


def test_a_move_goes_through_json_and_pickle(game):
    state = play(game(actions=HEAL, numbered=True).start(0), "act Sword#1 Wolf#2")
    for move in state.moves(0):
        for form in (json.loads(json.dumps(move.to_dict())), pickle.loads(pickle.dumps(move))):
            assert play(pickle.loads(pickle.dumps(state)), form).history[-1] == (0, move)


def test_an_attachment_names_one_of_two_equal_cards(game):
    steps = """[{set: 'me.board[2].worn_by', to: 'me.board[1]'}, {add: 4, to: 'me.board[1].damage'},
      {say: '{me.board[2].worn_by.damage} {[card == me.board[2].worn_by for card in me.board]}'}]"""
    state = game(steps, numbered=True).start(0)
    assert board(state) == ["Wolf#1", "Wolf#2(damage=4)", "Sword#1(worn_by=Wolf#2)"]
    assert state.view(0).log()[-1] == "4 no, yes, no"
    assert "Wolf[#2 damage 4]" in table_text(state.game, state.view(0))
    assert "numbered: true" in game(steps)._program.warnings[0].message


def test_a_change_has_an_event_and_is_in_the_view(game):
    view = game("[{add: 2, to: 'me.board[1].damage'}]").start(0).view(2)
    change = {"kind": "state", "zone": ["board", 0], "place": 2, "card": "Wolf", "name": "damage", "value": 2}
    assert view.events()[-1].to_dict() == change
    assert [card["damage"] for card in view.to_dict()["zones"]["board"][0]["cards"]] == [0, 2, 0]


@pytest.mark.parametrize(
    ("steps", "actions", "message"),
    [
        ("[]", "act: {pick: {card: board}}", "'act Wolf' could mean equal cards in different zones"),
        ("[{move: me.board, to: pile}, {add: 1, to: top(pile).damage}]", "act: {}", "this Sword is not in play"),
        ("[{move: \"named('Wolf')\", to: pile}]", "act: {}", "say that with 'from'"),
        ("[{set: top(me.board).name, to: 1}]", "act: {}", "cannot be changed"),
        ("[{set: top(me.board).damage, to: me}]", "act: {}", "holds a number, so it cannot be set to a player"),
        ("[{add: 1, to: top(me.board).damag}]", "act: {}", "did you mean 'damage'?"),
    ],
)
def test_a_mistake_is_explained(game, steps, actions, message):
    with pytest.raises(cardforge.RulesetError) as raised:
        game(steps, actions).start(0)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("decks: {pack: {state: {damage: 0}}}", "give a zone 'in_play: true'"),
        ("zones: {hand: {in_play: true}}", "needs 'seen_by: all'"),
        ("zones: {pile: {in_play: true}}\ndecks: {pack: {state: {rank: 0}}}", "already have a field 'rank'"),
    ],
)
def test_state_needs_an_open_zone_and_a_name_of_its_own(problems, rules, message):
    assert message in problems(rules)[0].message
