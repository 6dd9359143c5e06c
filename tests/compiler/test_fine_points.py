"""Places where a short cut in the compiler, or Python's own meaning, could give a wrong answer."""

import copy
import json
import pickle

import pytest

import cardforge
from support import legal, names, play

BEADS = """
decks:
  beads:
    rows: [{name: red, shiny: "no", big: "yes"}, {name: blue, shiny: "yes", big: "yes"}, {name: jet, shiny: "no"}]
  court: {each: {face: [9, 10, J, Q, K, A]}, name: "c{face}"}
zones:
  row: {starts_with: "[named('red'), named('blue'), named('jet'), named('red')]", seen_by: %s}
  slot: {keys: [1, 2], seen_by: all}
data: {sizes: {1: 4}}
vars: {leader: first_player}
define:
  both(bead): bead.shiny and bead.big
  size(n): sizes[n] if n else 7
  faces(p): "[named('cK').face, named('cJ').face] if p == first_player else [named('cQ').face, named('cA').face]"
procedures:
  fill(n): [{if: n > 0, deal: 1, from: deck, to: "slot[n]"}]
  lay(card): [{move: card, to: pile}]
  lay_late(card, waits): [{if: waits, call: "lay_late(card, waits - 1)", else: [{call: lay(card)}]}]
actions:
  wait: {quiet: true}
  shift: {pick: {card: row}, do: [%s]}
flow:
"""


@pytest.fixture
def after(make_game):
    def start(*steps, seen_by="all", action="say: Done"):
        return make_game(BEADS % (seen_by, action) + "".join(f"  - {step}\n" for step in steps)).start(0)

    return start


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("'on' if both(named('red')) else 'off'", "off"),
        ("not (named('red').shiny or named('red').big)", "no"),
        ("[c.name for c in row if both(c)]", "blue"),
        ("row[0].shiny and row[0].big", "no"),
        ("sum([c.value for c in deck][1:])", "48"),
        ("sum(reversed([c.value for c in deck]))", "50"),
        ("[size(0) + size(k) for k in [1]]", "11"),
        ("leader or none", "P1"),
        ("[row, pile]", "red, blue, jet, red"),
        ("highest(players, 'faces')", "P1"),
        ("faces(players[0]) > faces(players[1])", "yes"),
        ("max(faces(players[1]), faces(players[0]))", "K, J"),
        ("[1, named('cA').face] > [1, named('cK').face]", "yes"),
        ("[11, named('cJ').face] > [9, named('cA').face]", "yes"),
    ],
)
def test_expression(after, expression, expected):
    assert after(f"say: {json.dumps('{' + expression + '}')}").view(0).log() == [expected]


def test_cards_from_an_inner_for_remember_their_zone(after):
    state = after(
        "{deal: 2, from: deck, to: leader.hand}",
        "{move: \"[c for r in ['A'] for c in leader.hand if c.rank == r]\", to: pile}",
    )
    assert names(state, "pile") == ["AH"]


def test_a_procedure_may_guard_against_an_argument(after):
    assert names(after("call: fill(0)", "call: fill(1)"), "slot_1") == ["AH"]


@pytest.mark.parametrize(
    ("steps", "left"),
    [
        (["{move: 'row[:1]', to: pile}"], "blue jet red"),
        (["{move: 'row[:-2]', to: row}"], "jet red red blue"),
        (["call: lay(row[0])"], "blue jet red"),
        (["call: lay_late(row[:2], 3)"], "jet red"),
        (["{move: 'row[3:1]', to: pile}"], "red blue jet red"),
        (
            ["{let: c, be: 'row[0]'}", "say: Hm", "{if: not c.big, say: Small, else: [{move: c, to: pile}]}"],
            "blue jet red",
        ),
        (["{let: c, be: 'row[2]'}", "{move: 'row[0]', to: pile}", "{move: c, to: pile}"], "blue red"),
        (["{let: c, be: 'row[0]'}", "{repeat: 2, do: [{move: c, to: pile}]}"], "blue jet"),
        (["{swap: \"where(row, name='blue')[0]\", with: top(deck)}"], "red AH jet red"),
        (["{swap: highest(row), with: 'row[0]'}"], "jet blue red red"),
        (["{swap: highest(row), with: 'row[2]'}"], "red blue jet red"),
    ],
)
def test_cards_leave_and_take_the_places_named(after, steps, left):
    assert names(after(*steps), "row") == left.split()


def test_a_swap_by_face_does_not_tell_the_place(after):
    state = after("{move: top(deck), to: pile}", "{swap: highest(row), with: top(pile)}", seen_by="nobody")
    assert names(state, "row") == ["red", "blue", "AH", "red"]
    assert state.view(0).zone("row").places == (None,) * 4


def test_a_card_that_has_moved_is_not_taken_from_its_old_zone_again(after):
    asking = "{choose: shift, by: first_player}"
    with pytest.raises(cardforge.RulesetError, match="with 'from'"):
        after(asking, action="{move: card, to: pile}, {move: card, to: deck}")
    state = play(after(asking, action="{move: card, to: pile}, {move: card, from: pile, to: deck}"), "shift red")
    assert names(state, "row") == ["red", "blue", "jet"]


@pytest.mark.parametrize("ending", ["until: true, do: [{next_turn: me}]", "do: [{next_turn: me}, {stop: answers}]"])
@pytest.mark.parametrize(("before", "turns"), [("{let: idle, be: 0}", "P1 P2"), ("next_turn: 'players[2]'", "P1 P3")])
def test_inner_turns_leave_the_outer_ones_alone(make_game, ending, before, turns):
    game = make_game(f"""
        flow:
          - turns: first_player
            until: me != first_player
            do:
              - say: "{{me}}"
              - {before}
              - {{phase: answers, turns: first_player, {ending}}}
        """)
    assert game.start(0).view(0).log() == turns.split()


SPLIT = """
flow: [{deal: 2, from: deck, to: pile}, {choose: split, by: first_player}]
actions:
  split:
    pick: {some: {from: pile, %s}, more: {from: %s, min: 0, max: 2}}
"""


def test_two_moves_never_have_the_same_text(make_game):
    with pytest.raises(cardforge.RulesetError, match="two different moves are both written"):
        make_game(SPLIT % ("min: 0", "pile")).start(0)


def test_typed_cards_are_shared_out_among_picks_so_that_the_move_is_legal(make_game):
    state = make_game(SPLIT % ("min: 0", "deck")).start(0)
    assert "split AH 2C" in legal(state)
    assert play(state, "split ah 2c").view(0).log()[-1] == "P1: split AH 2C"


def test_views_can_be_copied_and_results_and_errors_pickled(after, problems):
    view = after("{repeat: 2000, do: [{say: Hm}]}", "{choose: wait, by: first_player}").view(0)
    assert copy.deepcopy(view).to_dict() == view.to_dict()
    result = after("say: Hm").result
    assert pickle.loads(pickle.dumps(result)) == result
    error = cardforge.RulesetError(problems("flow: [{say: '{1 // 0}'}]"))
    assert pickle.loads(pickle.dumps(error)).problems == error.problems


def test_zones_have_no_max(problems):
    assert "len(zone)" in problems("flow: [{say: '{max(deck, pile)}'}]")[0].message


def test_a_sample_needs_a_whole_seed(after):
    with pytest.raises(cardforge.SetupError, match="whole number"):
        after("say: Hm").view(0).sample(None)


def test_a_table_of_players_is_told_by_their_names(after):
    assert after("say: '{tally([leader, players[2], leader])}'").view(0).log() == ["P1 2, P3 1"]


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("unknown", [True, False])
def test_conditions_with_a_part_that_is_known_at_load(after, known, unknown):
    a, b = f"len(players) {'>' if known else '<'} 2", f"leader {'==' if unknown else '!='} first_player"
    tests = [f"{a} and {b}", f"{b} and {a}", f"{a} or {b}", f"{b} or {a}", f"not {a}", f"not {a} and not {a}"]
    state = after(*(f"{{if: {test}, say: Y, else: [say: N]}}" for test in tests))
    expected = [known and unknown] * 2 + [known or unknown] * 2 + [not known] * 2
    assert state.view(0).log() == ["Y" if holds else "N" for holds in expected]


def test_a_zone_in_a_view_has_the_length_and_truth_that_it_has_in_the_rules(after):
    view = after("say: Ready").view(0)
    assert (len(view.zone("deck")), bool(view.zone("deck")), bool(view.zone("pile"))) == (8, True, False)


def test_cards_compare_in_the_order_listed(after):
    red, blue, _, other_red = after("say: Ready").view(0).zone("row").cards
    assert (red < blue, red <= other_red, blue >= red, blue <= red, red > other_red) == (True, True, True, False, False)


def test_next_turn_needs_turns(problems):
    assert "only inside 'turns'" in problems("flow: [next_turn: first_player]")[0].message


def test_an_empty_text_is_told_how_to_be_written(problems, make_game):
    assert "write \"''\"" in problems("vars: {trump: ''}")[0].message
    assert make_game("vars: {trump: \"''\"}").start(0).view(0).var("trump") == ""


WORDS = """
options: {goal: {default: A, choices: [J, A]}}
zones: {racks: {per_player: true, keys: [left, right], seen_by: all}}
vars: {level: "'J'", chips: {keys: [1, 5, 25], start: 0}}
define:
  total(counts): sum(counts)
  by_words(c): "[c.rank, c.suit]"
  by_places(c): "[position(c.rank), position(c.suit)]"
flow: [{add: 2, to: "chips[5]"}, {say: "{%s}"}]
"""


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("[sum(chips), max(chips), total(chips), len(chips)]", "2, 2, 2, 3"),
        ("[all(chips), 2 in chips, 5 in chips]", "no, yes, no"),
        ("keys(chips)", "1, 5, 25"),
        ("keys(racks)", "left, right"),
        ("[level < goal, level < 'A', 'J' < 'A', 'ant' < 'bee']", "yes, yes, yes, yes"),
        ("max(level, goal)", "A"),
        ("position('J')", "2"),
        ("highest(deck, 'by_places')", "AH"),
        ("sorted([top(deck).suit, top(deck).rank])", "A, H"),
    ],
)
def test_keyed_variables_and_listed_words(make_game, expression, expected):
    assert make_game(WORDS % expression).start(0).view(0).log() == [expected]


@pytest.mark.parametrize("expression", ["highest(deck, 'by_words')", "by_words(deck[0]) < by_words(deck[1])"])
def test_a_list_of_different_fields_does_not_fall_back_on_the_alphabet(problems, expression):
    assert "position()" in problems(WORDS % expression)[0].message


def test_a_numbered_line_leaves_a_named_one_to_be_scored_at_the_end(make_game):
    game = make_game("""
        vars: {round: 1}
        flow: [{score: "round_{round}"}]
        scoring: {lines: {round_1: 1, round_2: 2, round_bonus: 5}}
        """)
    assert game.start(0).result.scores == (6, 6, 6)
