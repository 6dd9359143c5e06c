"""An expression means the same however its values reach it, or `check` warns at its line."""

import json
import random
from itertools import count

import pytest

from cardforge.game import program_of
from support import names, play

TABLE = """
decks:
  pack:
    each: null
    name: null
    fields: null
    rows:
      - {name: A, rank: J, value: 3, copies: 2}
      - {name: B, rank: K, value: 1, bonus: 5, copies: 2}
      - {name: C, rank: Ace, value: 2, bonus: 7}
zones:
  deck: {seen_by: all}
  left: {seen_by: all}
  right: {seen_by: all}
"""


def warnings(game):
    return [problem.message for problem in program_of(game).warnings]


# A word is W, a number N, a condition B, cards C, a card c, and a list of numbers or of flags L.
FORMS = {
    "B": "({W} < {W})|({W} == {W})|({N} <= {N})|(not {C})|(not {L})|({B} or {B})|({c} in {C})|({c}.rank > {W})"
    "|([{W}, {W}] < [{W}, {W}])|(not ({L} or {L}))",
    "W": "max({W}, {W})|min([{W}, {W}])|sorted([{W}, {W}])[0]|({W} if {B} else {W})|{c}.rank",
    "N": "len({C})|max({L})|min({N}, {N})|max({c}.bonus, {N})|min([{c}.bonus, {N}])|({N} + {N})|(1 if {L} else 0)",
    "C": "top({C}, 2)|({C} + {C})|reversed({C})|{C}[:2]|sorted({C}, 'rank')|({C} if {B} else {C})",
    "c": "top({C})|bottom({C})|highest({C}, 'bonus')|lowest({C}, 'rank')|{C}[0]",
    "L": "[{N}, {N}]|sorted({L})",
}
LEAVES = {
    "B": ["true", "(len(deck) > 9)"],
    "W": ["'J'", "'K'", "'Ace'"],
    "N": ["0", "6"],
    "C": ["deck", "top(deck, 3)"],
    "c": ["deck[0]", "top(deck)"],
    "L": ["stake", "out"],
}
STARTS = {"B": "false", "W": "none", "N": "0", "C": "[]", "c": "none"}


def tree(kind, depth, chance):
    if depth == 0:
        return kind, chance.choice(LEAVES[kind]), []
    form = chance.choice(FORMS[kind].split("|"))
    kinds = [part[0] for part in form.split("{")[1:]]
    for one in FORMS:
        form = form.replace(f"{{{one}}}", "{}")
    return kind, form, [tree(one, chance.randrange(depth), chance) for one in kinds]


def spelt(node, way, rules, numbers):
    """The expression, with each of its parts reached in this way."""
    _, form, children = node
    parts, name = [spelt(child, way, rules, numbers) for child in children], f"x{next(numbers)}"
    if way == "parameter" and parts:
        parameters = [f"p{index}" for index in range(len(parts))]
        rules["define"][f"{name}({', '.join(parameters)})"] = form.format(*parameters)
        return f"{name}({', '.join(parts)})"
    text = form.format(*parts)
    if way == "definition":
        rules["define"][name] = text
    elif way == "let":
        rules["flow"].append({"let": name, "be": text})
    elif way == "variable" and node[0] in STARTS:
        rules["vars"][name] = STARTS[node[0]]
        rules["flow"].append({"set": name, "to": text})
    else:
        return text
    return name


@pytest.mark.parametrize("seed", range(2))
def test_equivalent_spellings_agree_or_are_warned_of(make_game, seed):
    chance, compared = random.Random(seed), 0
    for _ in range(15):
        node, results = tree(chance.choice("BBWNc"), 3, chance), {}
        for way in ("inline", "let", "variable", "definition", "parameter"):
            per_player = {"stake": {"per_player": True, "start": "me.seat"}, "out": {"per_player": True, "start": "0"}}
            rules = {"define": {}, "vars": per_player, "flow": []}
            rules["flow"].append({"say": f"{{{spelt(node, way, rules, count())}}}"})
            game = make_game(TABLE + "".join(f"{key}: {json.dumps(value)}\n" for key, value in rules.items()))
            if not warnings(game):
                results[way] = game.start(0).view(0).log()[-1]
        assert len(set(results.values())) <= 1, (node, results)
        compared += len(results)
    assert compared > 45


def said(make_game, expression, more=""):
    game = make_game(f"{TABLE}{more}\nflow: [say: {json.dumps('{' + expression + '}')}]")
    return game.start(0).view(0).log()[-1], warnings(game)


VARIABLES = """vars:
  out: {per_player: true, start: false}
  one_out: {per_player: true, start: me.seat == 2}
  target: {per_player: true, start: nobody}
  first: {per_player: true, start: first_player}
  marks: {keys: [a, b], start: 0}
  low: "'K'"
  high: "'Ace'"
"""


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("[not out, not one_out, not target, not first, not marks]", "yes, no, yes, no, yes"),
        ("not (out or one_out)", "no"),
        ("[top(top(deck, 3)), bottom(top(deck, 3)), top(top(deck, 4)[:2])]", "C, B, C"),
        ("top(top(deck, 4), 2)", "C, B"),
        ("[min(c.bonus for c in deck), min(c.bonus for c in reversed(deck))]", "5, 5"),
        ("[max(deck[0].bonus, 2), max(2, deck[0].bonus), max([2, deck[0].bonus])]", "2, 2, 2"),
        ("[lowest(deck, 'bonus'), lowest(reversed(deck), 'bonus'), highest(deck[:2], 'bonus')]", "B, B, A"),
        ("position(low, ['J', 'K', 'Ace']) < position(high, ['J', 'K', 'Ace'])", "yes"),
        ("sorted(['pear', 'apple'])[0]", "apple"),
        ("len([zone for zone in [left, deck] if not zone])", "1"),
    ],
)
def test_a_value_by_hand(make_game, expression, expected):
    assert said(make_game, expression, VARIABLES) == (expected, [])


@pytest.mark.parametrize(
    ("expression", "warning"),
    [
        ("low < high", "'Ace' is below 'K', though as a rank it is above; compare position(word, ['J', 'K', 'Ace'])"),
        ("max(low, high)", "goes by the alphabet"),
        ("sorted([low, high])", "goes by the alphabet"),
        ("len([left, right])", "counts zones"),
        ("not [p.hand for p in players]", "counts zones"),
        ("not [p.out for p in players]", "write any(...) or all(...)"),
        ("top(where(top(deck, 3), value=1))", "upside down"),
    ],
)
def test_a_trap_is_warned_of(make_game, expression, warning):
    (found,) = said(make_game, expression, VARIABLES)[1]
    assert warning in found


def test_the_position_of_a_number_that_is_also_a_rank_is_warned_of(make_game):
    (found,) = warnings(make_game("flow: [say: '{position(3)}']"))
    assert "as a rank, which is 1, write position(3, [2, 3, 'J', 'A'])" in found
    assert not warnings(make_game("flow: [say: '{position(7)} {position(top(deck).rank)}']"))


def test_words_that_two_fields_order_differently_are_warned_of(make_game):
    rules = "decks: {trumps: {each: {power: [A, J]}}}\nflow: [say: \"{'J' < 'A'}\"]"
    assert "go by rank, but power has them in another order" in warnings(make_game(rules))[0]


ABA = "{move: 'deck[0]', to: left}, {move: 'deck[1]', to: left}, {move: 'deck[0]', to: left}"


@pytest.mark.parametrize(
    ("step", "left", "right"),
    [
        ("move: '[left[0]]', to: right", "B A", "A"),
        ("move: '[left[1], left[0]]', to: right", "A", "B A"),
        ("move: '[left[i] for i in [0, 1]]', to: right, at: bottom", "A", "A B"),
        ("move: '[left[0], left[1]]', to: left", "A A B", ""),
        ("move: '[left[1], left[2]]', to: left, at: bottom", "B A A", ""),
        ("move: '[left[0], top(deck), left[1]]', to: right", "A", "A C B"),
        ("move: '[left[0]] + [top(deck)]', to: right", "B A", "A C"),
        ("move: left + deck, to: right", "", "A B A B C"),
    ],
)
def test_a_list_takes_each_card_from_its_own_place(make_game, step, left, right):
    game = make_game(f"{TABLE}flow: [{ABA}, {{{step}}}]")
    state = game.start(0)
    assert (names(state, "left"), names(state, "right"), warnings(game)) == (left.split(), right.split(), [])


@pytest.mark.parametrize("cards", ["reversed(left[:2])", "left[::3]", "left[0] if deck else left[1]"])
def test_a_place_that_is_lost_on_the_way_is_warned_of(make_game, cards):
    assert "its topmost double would go" in warnings(make_game(f"{TABLE}flow: [{{move: '{cards}', to: right}}]"))[0]


@pytest.mark.parametrize(
    ("steps", "is_warned"),
    [
        ("{if: card.value > 1, move: card, to: left}, {move: card, to: right}", True),
        ("{do: [{move: card, to: left}]}, {show: card}", True),
        ("{let: same, be: card}, {move: same, to: left}, {move: card, to: right}", True),
        ("{move: '[card]', to: left}, {swap: card, with: top(left)}", True),
        ("call: drop(card), {move: card, to: right}", True),
        ("call: slowly(card), {move: card, to: right}", True),
        ("{if: card.value > 1, move: card, to: left, else: [{move: card, to: right}]}", False),
        ("{if: card.value > 1, do: [{move: card, to: left}, stop: game]}, {move: card, to: right}", False),
        ("{move: card, to: left}, {move: card, from: left, to: right}", False),
    ],
)
def test_a_card_that_may_be_moved_twice_is_warned_of(make_game, steps, is_warned):
    game = make_game(f"""{TABLE}
procedures:
  drop(one): [{{move: one, to: left}}]
  slowly(one): [{"say: Slowly, " * 8}{{move: one, to: left}}]
flow: [{{choose: play, by: first_player}}]
actions: {{play: {{pick: {{card: deck}}, do: [{steps}]}}}}""")
    assert ["may have moved this card already" in found for found in warnings(game)] == [True] * is_warned


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ("[top(deck), top(left)]", "P1: take C"),
        ("[top(zone) for zone in [deck, left]] if deck else right", "P1: take C"),
        ("where(deck + left, value=2)", "P1: take C"),
        ("[top(row[key]) for key in keys(row)] + [top(deck)]", "P1: take C"),
        ("deck + me.hand", "P1: take a card"),
        ("[top(deck), top(me.hand)]", "P1: take a card"),
    ],
)
def test_a_pick_among_cards_that_all_can_see_is_named_to_all(make_game, cards, line):
    game = make_game(f"""{TABLE}  row: {{keys: [1, 2], seen_by: all}}
flow: [{{choose: take, by: first_player}}]
actions: {{take: {{pick: {{card: "{cards}"}}}}}}""")
    assert play(game.start(0), "take C").view(1).log() == [line]


def test_setting_one_player_s_keyed_variable_sets_all_its_keys(make_game):
    rules = "vars: {tapped: {per_player: true, keys: [a, b], start: 1}}\nflow: [{set: 'players[1].tapped', to: 0}]"
    assert make_game(rules).start(0).to_dict()["vars"]["tapped"] == [{"a": one, "b": one} for one in (1, 0, 1)]


def test_a_card_with_no_copies_is_no_card_of_the_game(make_game):
    game = make_game("""
        decks: {pack: {copies: 0 if suit == 'H' else 1}}
        flow: [say: "{named('AH') in deck}"]
        """)
    assert [*game.cards] == [*game.spec.cards] == ["2C", "3C", "JC", "AC"]
    assert game.start(0).view(0).log() == ["no"]


def test_a_value_in_a_row_that_is_spelt_two_ways_is_warned_of(make_game):
    game = make_game("decks: {gems: {rows: [{name: a, color: Deep Red}, {name: b, color: deep  red}]}}\nflow: []")
    assert warnings(game) == ["'deep  red' is 'Deep Red' on line 1; spell them alike"]
