import json

import pytest

RULES = """
data:
  worth: {C: 1, H: 5}
  sizes: {2: [7, 6], 3: [5, 4]}
vars:
  chips: {per_player: true, start: 10 - me.seat * 3}
  marks: {keys: [a, b], start: 1 if key == 'a' else 2}
  winner: nobody
zones:
  row: {keys: [1, 2], seen_by: all}
define:
  twice(n): n * 2
  gap(card): abs(card.value - 3)
  hearts: where(deck, suit='H')
flow:
  - {deal: 2, from: deck, to: first_player.hand}
  - each_player: players[1]
    do:
      - say: %s
"""


def said(expression):
    return RULES % json.dumps("{" + expression + "}")


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 + 2 * 3 - 7 // 2 + 7 % 4", "7"),
        ("-7 // 2", "-4"),
        ("010 + 1", "11"),
        ("1 < 2 <= 2 != 3", "yes"),
        ("'a' + 'b'", "ab"),
        ("[1, 2] + [3]", "1, 2, 3"),
        ("(4, 5, 6)[-1]", "6"),
        ("range(1, 8, 3)[1:]", "4, 7"),
        ("[a * b for a in [1, 2] for b in [3, 4] if b > a + 2]", "4"),
        ("twice(twice(3))", "12"),
        ("worth.H + worth['C'] + sizes[len(players)][1]", "10"),
        ("[worth[c.suit] for c in first_player.hand]", "5, 5"),
        ("keys(worth)", "C, H"),
        ("me", "P2"),
        ("others", "P3, P1"),
        ("after(me, -2)", "P3"),
        ("players_from(after(me))", "P3, P1, P2"),
        ("team(me)", "P2"),
        ("chips", "10, 7, 4"),
        ("me.chips + marks['b']", "9"),
        ("marks", "a 1, b 2"),
        ("lowest(players, 'chips')", "P3"),
        ("winner", "nobody"),
        ("winner or first_player or me", "P1"),
        ("'somebody' if first_player else 'nobody'", "somebody"),
        ("any(p for p in [first_player])", "yes"),
        ("not winner and not pile and not me.hand and deck", "yes"),
        ("len(hand)", "2"),
        ("len(row) + len(row[2]) + len(keys(row))", "2"),
        ("top(deck)", "3H"),
        ("top(deck, 2)", "3H, 2H"),
        ("bottom(deck)", "2C"),
        ("top(pile)", "nothing"),
        ("top(pile) or bottom(deck)", "2C"),
        ("hearts", "2H, 3H"),
        ("where(deck, suit='C', value=5 + 5)", "JC, AC"),
        ("highest(deck, 'rank')", "AC"),
        ("highest(deck, 'value')", "JC"),
        ("highest(pile, 'value')", "nothing"),
        ("lowest(deck, 'gap', 'suit')", "3C"),
        ("sorted(deck, 'rank', 'suit')", "2C, 2H, 3C, 3H, JC, AC"),
        ("reversed(sorted([3, 1, 2]))", "3, 2, 1"),
        ("[c for c in deck if c.rank > 'J']", "AC"),
        ("[c for c in deck if c.rank <= 3 and c.suit == 'H']", "2H, 3H"),
        ("max(c.rank for c in deck)", "A"),
        ("max([], default=4) + min(3, 9) + sum([])", "7"),
        ("position(named('JH').rank)", "2"),
        ("position('b', ['a', 'b'])", "1"),
        ("distinct(deck, 'suit')", "C, H"),
        ("distinct([2, 1, 2])", "2, 1"),
        ("tally(deck, 'rank')[2] + tally(deck, 'suit')['C'] + tally(pile, 'suit')['H']", "6"),
        ("[len(group) for group in groups(deck, 'suit')]", "4, 2"),
        ("consecutive([named('JC'), named('3H'), named('AH')], 'rank')", "yes"),
        ("consecutive([named('2C'), named('JC')], 'rank') or consecutive([1, 1])", "no"),
        ("len(subsets(deck, 2)) + len(subsets(hearts, 0, 2))", "19"),
        ("holder(hand, named('AH'))", "P1"),
        ("holder(hand, named('2C'))", "nobody"),
        ("named('AH') in hand and named('AH') not in me.hand", "yes"),
        ("top(deck).deck", "pack"),
        ("split('a b, c')", "a, b, c"),
        ("all([]) and not all([1, 0])", "yes"),
        ("[len(zone) for zone in [deck, pile]]", "6, 0"),
    ],
)
def test_value(make_game, expression, expected):
    assert make_game(said(expression)).start(0).view(0).log()[-1] == expected


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("dek", "did you mean 'deck'?"),
        ("me.hnad", "did you mean 'hand'?"),
        ("me.pile", "'pile' is shared"),
        ("top(deck).suti", "did you mean 'suit'?"),
        ("top(deck).suit == 'h'", "write 'H'"),
        ("top(deck).suit in ['C', 'D']", "no card has the suit 'D'"),
        ("top(deck).suit == H", "put it in quotes"),
        ("top(deck).rank == '2'", "write 2"),
        ("top(deck) == 'AH'", "compare its name"),
        ("named('ZZ')", "no card is named 'ZZ'"),
        ("lenn(deck)", "did you mean 'len'?"),
        ("len(deck, 2)", "write len(items)"),
        ("twice(1, 2)", "write twice(n)"),
        ("me + 1", "a player is not a number"),
        ("me == 0", "never equal to a number"),
        ("deck.size", "use len()"),
        ("hand[0]", "say whose"),
        ("row[3]", "has no key '3'"),
        ("worth.S", "has no 'S'"),
        ("1 / 2", "'//'"),
        ("[1, me]", "must be alike"),
        ("sum(deck)", "expected a number"),
        ("pile[0]", "the zone or list is empty"),
        ("top(pile).suit", "a value here is none"),
        ("winner.hand", "a value here is none"),
        ("1 // len(pile)", "divides by zero"),
        ("max(c.value for c in pile)", "default="),
        ("deck[2].rank + 1", "needs a whole number, but is 'J'"),
        ("marks[top(deck).suit]", "nothing under the key 'H'"),
    ],
)
def test_mistake_is_explained_at_its_line(problems, expression, message):
    [problem] = problems(said(expression))
    assert message in problem.message
    assert problem.line == 18


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("__import__('os')", "'__import__' is not a function"),
        ("open('x')", "'open' is not a function"),
        ("eval('1')", "'eval' is not a function"),
        ("().__class__", "a list has no '__class__'"),
        ("top(deck).__class__", "no card has a '__class__'"),
        ("top(deck)._fields", "no card has a '_fields'"),
        ("'{0.__class__}'.format(1)", "'format' is not a function"),
        ("(c for c in deck).gi_frame", "has no 'gi_frame'"),
        ("twice.__globals__", "'twice' takes 1 argument"),
        ("worth.get('C')", "'get' is not a function"),
        ("(lambda: 1)()", "not part of the ruleset language"),
        ("(x := 1)", "not part of the ruleset language"),
        ("f'{me}'", "not part of the ruleset language"),
        ("2 ** 8", "there is no '**'"),
        ("1 << 8", "not part of the ruleset language"),
        ("'a' * 9", "expected a number here, but this is text"),
        ("'%s' % 1", "expected a number here, but this is text"),
        ("[1] * 9", "expected a number here, but this is a list"),
        ("[*deck]", "not part of the ruleset language"),
        ("s", "unknown name 's'"),
        ("Z", "unknown name 'Z'"),
        ("counted", "unknown name 'counted'"),
        ("highest(deck, '__class__')", "no card has a '__class__'"),
        ("where(deck, _order=1)", "no card has a '_order'"),
    ],
)
def test_nothing_outside_the_game_can_be_reached(problems, expression, cause):
    [problem] = problems(
        f"flow:\n  - let: x\n    be: {json.dumps(expression)}\ndefine:\n  twice(n): n\ndata:\n  worth: {{C: 1}}"
    )
    assert (problem.line, cause in problem.message) == (3, True), problem.message


def test_mixed_data_is_checked_as_it_is_used(problems):
    rules = "data:\n  mixed: [[1], a]\nflow:\n  - for: x in mixed\n    do:\n      - let: y\n        be: %s"
    assert "needs a whole number" in problems(rules % "x * 1000")[0].message
    assert "has no 'count'" in problems(rules % "x.count")[0].message
    assert "has no '__class__'" in problems(rules % "x.__class__")[0].message


def test_a_designers_text_stays_text_in_generated_code(make_game):
    odd = "'); raise SystemExit #\"\\"
    state = make_game(
        f"""
        decks:
          pack:
            name: {json.dumps("{rank}{suit}" + odd)}
        flow:
          - {{phase: {json.dumps(odd)}, choose: take, by: first_player}}
        actions:
          take:
            help: {json.dumps(odd)}
            require: {{{json.dumps(odd)}: true}}
        scoring:
          lines: {{{json.dumps(odd)}: 1}}
          ties: {{{json.dumps(odd)}: me.seat}}
        """
    ).start(0)
    assert (state.view(0).phase, state.view(0).help()) == (odd, {"take": odd})
    state.apply("take")
    assert (state.result.lines[0], state.result.tie_break) == ({odd: 1}, odd)


def test_a_rulesets_names_shadow_the_built_in_ones(make_game):
    game = make_game("define:\n  len(x): 7\n  others: 8\nflow:\n  - say: '{len(deck)} {others}'")
    assert game.start(0).view(0).log() == ["7 8"]


def test_the_column_points_into_the_expression(problems):
    [problem] = problems("flow:\n  - if: len(deck) > len(pille)\n    say: x")
    assert (problem.line, problem.column) == (2, 25)


def test_a_failure_in_a_definition_points_at_the_definition(problems):
    [problem] = problems("define:\n  led: pile[0].suit\nflow:\n  - say: 'Led: {led}'")
    assert problem.line == 2


def test_definitions_cannot_go_in_a_circle(problems):
    assert "in terms of itself" in problems("define:\n  a: b + 1\n  b: a")[0].message


def test_numbers_mixed_with_text_in_no_order_cannot_be_compared(problems, tmp_path):
    (tmp_path / "spells.csv").write_text("name,cost\na,3\nb,1\nc,X\nd,5\n")
    [problem] = problems("decks: {spells: {rows: spells.csv}}\nflow: [{if: named('a').cost > 1, say: x}]")
    assert "has text ('X') among its numbers" in problem.message
