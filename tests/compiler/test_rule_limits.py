"""The limits on expressions and on play, each just inside and just past."""

import random
from collections import Counter
from itertools import combinations

import pytest

import cardforge
from cardforge.compiler.emit import card_sets
from cardforge.engine.cards import make_cards
from cardforge.engine.program import RuleFailure


def setting(expression, start="0"):
    return f'vars:\n  n: 1\n  x: {start}\nflow:\n  - set: x\n    to: "{expression}"'


def comprehension(clauses):
    return "sum(1 " + " ".join(f"for a{at} in [1, 2]" for at in range(clauses)) + ")"


@pytest.mark.parametrize(
    ("inside", "value", "past", "limit"),
    [
        (f"len('{'x' * 1993}')", 1993, f"len('{'x' * 1994}')", "2,000 characters"),
        ("abs(" * 49 + "n" + ")" * 49, 1, "abs(" * 50 + "n" + ")" * 50, "50 levels"),
        ("n" + " * n" * 49, 1, "n" + " * n" * 50, "50 levels"),
        ("-" * 49 + "n", -1, "-" * 1999 + "n", "50 levels"),
        ("(" * 50 + "n" + ")" * 50, 1, "(" * 900 + "n" + ")" * 900, "50 levels"),
        (comprehension(4), 16, comprehension(5), "4 'for' clauses"),
        ("1000000000000000", 10**15, "1000000000000001", "10^15"),
        ("-1000000000000000", -(10**15), "-1000000000000001", "10^15"),
        ("999999999999999 + n", 10**15, "1000000000000000 + n", "10^15"),
        ("-999999999999999 - n", -(10**15), "-1000000000000000 - n", "10^15"),
        ("n * 100000000 * 10000000", 10**15, "n * 100000000 * 10000001", "10^15"),
        ("sum([999999999999999, n])", 10**15, "sum([1000000000000000, n])", "10^15"),
        ("len(range(100000))", 100_000, "len(range(100001))", "100,000 items"),
        ("sum(range(100000))", 4_999_950_000, "sum(range(1000000000000))", "100,000 items"),
        ("len(range(99999) + [n])", 100_000, "len(range(100000) + [n])", "100,000 items"),
        (
            "len([a for a in range(1000) for b in range(100)][:])",
            100_000,
            "len([a for a in range(9091) for b in range(11)][:])",
            "100,000 items",
        ),
    ],
    ids=lambda value: str(value)[:24],
)
def test_the_limits_of_an_expression(folder, inside, value, past, limit):
    assert folder.variables(setting(inside))["x"] == value
    problem = folder.problem(setting(past))
    assert f"limit of {limit}" in problem.message
    assert problem.line in (5, 6)


def test_a_number_in_data_is_within_the_limit(folder):
    assert folder.load("data: {x: [-1000000000000000]}").data["x"] == (-(10**15),)
    for number in ("-1000000000000001", "9" * 5000):
        assert "limit of 10^15" in folder.problem(f"data: {{x: [{number}]}}").message


def test_text_has_100_000_characters(folder):
    text = f"""
        vars:
          x: "''"
        flow:
          - repeat: 100
            do:
              - set: x
                to: x + '{"a" * 1000}'
          - set: x
            to: x + '%s'
        """
    assert len(folder.variables(text % "")["x"]) == 100_000
    assert "limit of 100,000" in folder.problem(text % "a").message


@pytest.mark.parametrize(
    ("start", "step", "limit"),
    [
        ("2", "{set: x, to: x * x}", "10^15"),
        ("2", "{add: x, to: x}", "10^15"),
        ("[1]", "{set: x, to: x + x}", "100,000 items"),
    ],
)
def test_a_value_that_keeps_doubling_is_stopped(folder, start, step, limit):
    assert f"limit of {limit}" in folder.problem(f"vars:\n  x: {start}\nflow: [{{repeat: 99, do: [{step}]}}]").message


def test_1_000_000_steps_between_decisions(folder):
    text = "vars: {x: 0}\nflow:\n  - repeat: %d\n    do: [{add: 1, to: x}]"
    assert folder.variables(text % 999_990) == {"x": 999_990}
    assert "limit of 1,000,000 steps" in folder.problem(text % 1_000_001).message


@pytest.mark.parametrize(
    "text",
    [
        "flow: [{while: true, do: []}]",
        "flow: [{turns: first_player, do: []}]",
        "data: {ns: range(2000)}\nflow: [say: '{len([a for a in ns for b in ns if b < 0])}']",
        "data:\n  ns: range(2000)\n  x: len([a for a in ns for b in ns if b < 0])",
    ],
)
def test_rules_that_never_ask_anyone_are_stopped(folder, text):
    assert "limit of 1,000,000 steps" in folder.problem(text).message


def test_each_decision_gets_its_own_steps(folder):
    state = folder.load("""
        data: {ns: range(800)}
        flow:
          - each_player: players
            do:
              - say: "{len([a for a in ns for b in ns if b < me.seat])}"
              - choose: wait
        """).start(0)
    state.apply("wait")
    assert "800" in state.view(0).log()


def test_more_loops_nest_than_python_allows(folder):
    flow = "{repeat: 1, do: [" * 30 + "{add: 1, to: x}" + "]}" * 30
    assert folder.variables(f"vars: {{x: 0}}\nflow: [{flow}]") == {"x": 1}


def test_definitions_use_each_other_30_deep(folder):
    def chain(length):
        lines = "".join(f"  d{at}: d{at - 1} + 1\n" for at in range(2, length + 1))
        return f"define:\n  d1: n\n{lines}" + setting(f"d{length}")

    assert folder.variables(chain(30))["x"] == 30
    assert "limit of 30 levels" in folder.problem(chain(31)).message


def test_a_procedure_is_called_with_50_combinations_of_kinds(folder):
    kinds = ["[" * depth + "n" + "]" * depth for depth in range(8)]
    calls = [f"  - call: count({first}, {second})\n" for first in kinds for second in kinds]
    text = (
        "vars: {n: 0}\nprocedures:\n  count(a, b): [{add: 1, to: n}"
        + ", say: Long enough to be a call" * 8
        + "]\nflow:\n"
    )
    assert folder.variables(text + "".join(calls[:50])) == {"n": 50}
    assert "kinds of argument" in folder.problem(text + "".join(calls[:51])).message


def picking(pick, deck="{rows: [x]}"):
    return f"""
        decks: {{pack: {deck}}}
        zones: {{hand: {{starts_with: pack, seen_by: all}}}}
        flow: [{{choose: take, by: first_player}}]
        actions: {{take: {{pick: {pick}}}}}
        """


def moves(folder, text):
    return len(folder.load(text).start(0).moves(0))


def refusal(folder, text):
    with pytest.raises(cardforge.RulesetError) as refused:
        moves(folder, text)
    return str(refused.value)


def test_50_000_moves_at_one_decision(folder):
    assert moves(folder, picking("{a: range(500), b: range(100)}")) == 50_000
    for pick in ("{a: range(50001)}", "{a: range(2381), b: range(21)}", "{a: range(9999), b: range(9999)}"):
        assert "limit of 50,000" in refusal(folder, picking(pick))


def test_sets_of_cards_are_counted_before_they_are_built(folder):
    pick, deck = "{cards: {from: hand, count: %d}}", "{each: {n: range(%d)}}"
    assert moves(folder, picking(pick % 2, deck % 316)) == 49_770
    for count, size in ((2, 317), (5, 30), (50, 100)):
        assert "limit of 50,000" in refusal(folder, picking(pick % count, deck % size))


def test_a_hand_of_100_train_cards_stays_playable(folder):
    deck = "{each: {color: range(9)}, copies: 12 if color == 0 else 11}"
    pick = "{cards: {from: hand, count: 6, same: color, wild: card.color == 0}}"
    # Each of 8 colours with 0 to 5 wild cards, or wild cards alone.
    assert moves(folder, picking(pick, deck)) == 8 * 6 + 1


def test_8_picks_in_an_action(folder):
    def picks(count):
        return picking("{" + ", ".join(f"p{at}: range(2)" for at in range(count)) + "}")

    assert moves(folder, picks(8)) == 256
    assert "at most 8 picks" in refusal(folder, picks(9))


@pytest.mark.parametrize("seed", range(4))
def test_sets_of_cards_and_their_limit_agree_with_trying_every_combination(monkeypatch, seed):
    chooser = random.Random(seed)
    monkeypatch.setattr(card_sets, "_SMALL_POOL", -1)  # Small hands skip the count.
    faces = make_cards([("pack", f"card{at}", {"color": at % 3, "wild": at > 3}) for at in range(6)], {})
    for _ in range(60):
        hand = sorted(chooser.choices(faces, k=chooser.randrange(9)))
        least, most = chooser.randrange(5), chooser.choice([None, *range(7)])
        same, is_wild = chooser.choice([None, "color"]), chooser.choice([None, lambda card: card.wild])
        expected = {
            cards
            for size in range(least, 1 + (len(hand) if most is None else most))
            for cards in combinations(hand, size)
            if not same or len({card.color for card in cards if not (is_wild and card.wild)}) < 2
        }
        monkeypatch.setattr(card_sets, "MAX_MOVES", len(expected))
        assert Counter(card_sets.card_sets(hand, least, most, same, is_wild)) == Counter(expected)
        if expected:
            monkeypatch.setattr(card_sets, "MAX_MOVES", len(expected) - 1)
            with pytest.raises(RuleFailure, match="limit"):
                card_sets.card_sets(hand, least, most, same, is_wild)


def test_data_that_doubles_at_every_line_is_refused(folder):
    lines = "".join(f"  a{n + 1}: (a{n}, a{n})\n" for n in range(40))
    assert "limit of 250,000 values" in folder.problem(f"data:\n  a0: 1\n{lines}flow: []\n").message


WIDE = "{let: a, be: range(100000)}, {let: b, be: range(100000)}"
NESTED = "{let: a, be: range(900)}, {let: b, be: '[a[:] for i in a[:100]]'}, {let: c, be: '[a[:] for i in a[:100]]'}"
LONG = "{repeat: 15, do: [{set: text, to: text + text}]}, {let: other, be: \"text[1:] + 'a'\"}"


@pytest.mark.parametrize(
    ("before", "step"),
    [
        (WIDE, "{let: c, be: '[a for i in a]'}"),
        (WIDE, "{let: c, be: '[a, a, a, a, a, a] + [a, a, a, a, a, a]'}"),
        *((WIDE, step) for step in ("say: '{a}'", "{if: a == b, do: []}", "{if: a < b, do: []}", "{set: kept, to: a}")),
        *((NESTED, f"{{let: d, be: '{one}'}}") for one in ("b == c", "a in b", "sorted(b)", "distinct(b)", "max(b)")),
        (NESTED, "{let: d, be: 'position(a, b) + len(tally(b))'}"),
        *((LONG, f'{{let: d, be: "{one}"}}') for one in ("text + 'a'", "text == other", "'c' in text", "split(text)")),
        (LONG, "{let: d, be: 'max(text, other)'}"),
        (LONG, "say: '{text}'"),
        (LONG, "{deal: 0, from: pile, to: pile, tell: '{text}'}"),
        ("do: []", f"say: {'a' * 5000}"),
        ("do: []", "say: '{pile}'"),
        ("do: []", "say: '{[pile for i in range(5000)]}'"),
    ],
    ids=lambda text: text[:40],
)
def test_all_that_is_in_a_list_or_a_text_counts(folder, before, step):
    """The loop alone is far inside the limit."""
    problem = folder.problem(f"""
        decks: {{pack: {{each: {{n: 1 to 200}}}}}}
        zones: {{pile: {{starts_with: pack, seen_by: all}}}}
        vars: {{text: "'ab'", kept: []}}
        flow: [{before}, {{repeat: 10000, do: [{step}]}}]
        """)
    assert "past the limit of 1" in problem.message


def test_a_list_that_doubles_in_each_definition_is_refused(folder):
    lines = "".join(f"  a{n + 1}: (a{n}, a{n})\n" for n in range(28))
    assert "1,000,000 items" in folder.problems(f"define:\n  a0: 1\n{lines}flow: [say: '{{a28}}']\n")[0].message


def test_the_cards_in_all_the_sets_to_pick_from_are_limited(folder):
    pick = "{cards: {from: hand, count: 4999}}"
    assert "limit of 5,000,000 cards" in refusal(folder, picking(pick, "{each: {n: range(5000)}}"))
