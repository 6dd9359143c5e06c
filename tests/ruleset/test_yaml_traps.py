"""What YAML would misread is read as meant, or refused with the fix."""

import json
import re

import pytest

from cardforge.ruleset import yaml_reader
from cardforge.ruleset.python_loader import PythonLoader


@pytest.fixture(autouse=True, params=["C", "Python"])
def with_either_loader(request, monkeypatch):
    """PyYAML may be installed without its C loader."""
    if request.param == "Python":
        monkeypatch.setattr(yaml_reader, "_Loader", PythonLoader)


@pytest.mark.parametrize(
    "name", ["no", "yes", "on", "off", "NO", "010", "1:30", "2024-13-01", "=", "1e3", "0x1F", "1.50"]
)
def test_a_name_is_the_text_written(folder, name):
    assert folder.cards(f"rows:\n  - {name}") == [{"name": name}]
    assert folder.cards(f"rows:\n  - name: {name}") == [{"name": name}]
    assert folder.load(f"title: {name}").title == name


def test_plain_data_is_text_or_a_decimal_number(folder):
    game = folder.load(
        "data:\n  words: [no, yes, on, off, 010, 1:30, 2024-13-01, =, '7', true, null]\n  day: 2024-13-01"
    )
    assert game.data["words"] == ("no", "yes", "on", "off", 10, "1:30", "2024-13-01", "=", "7", True, None)
    assert game.data["day"] == "2024-13-01"


def test_a_leading_zero_in_an_expression_is_decimal(folder):
    assert folder.variables("vars:\n  n: 010 + 08\n  code: \"'007'\"") == {"n": 18, "code": "007"}


@pytest.mark.parametrize(
    ("flag", "expected"),
    [("yes", [0, 0]), ("On", [0, 0]), ("TRUE", [0, 0]), ('"true"', [0, 0]), ("no", 0), ("off", 0), ('"false"', 0)],
)
def test_a_flag_is_read_where_one_is_expected(folder, flag, expected):
    assert folder.variables(f"vars:\n  n: {{start: 0, per_player: {flag}}}") == {"n": expected}


def test_yes_and_no_are_flags_in_an_expression(folder):
    assert folder.variables("vars: {a: no, b: on, c: FALSE}") == {"a": False, "b": True, "c": False}


def test_one_item_stands_for_a_list_of_one(folder):
    text = """
        decks: {pack: {rows: [ace]}}
        zones:
          hand: {seen_by: all, holds: pack, starts_with: pack}
        flow:
          say: Alone.
        """
    assert folder.log(text) == ["Alone."]


@pytest.mark.parametrize("step", ["say: {leader}", "{say: {leader}}", "say: &who {leader}", 'say: "{leader}"'])
def test_braces_in_text_are_a_template(folder, step):
    assert folder.log(f"vars: {{leader: first_player}}\nflow:\n  - {step}") == ["P1"]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("[n * 2 for n in range(1, 4)]", [2, 4, 6]),
        ("[max(1, 2), 3]", [2, 3]),
        ("['players', 'b']", ["players", "b"]),
        ("[[1, 2], [3]]", [[1, 2], [3]]),
    ],
)
@pytest.mark.parametrize("step", ["set: x\n    to: %s", "{set: x, to: %s}"])
def test_brackets_in_an_expression_are_read_as_written(folder, step, value, expected):
    assert folder.variables(f"vars:\n  x: []\nflow:\n  - {step % value}") == {"x": expected}


def test_a_comprehension_may_give_data_rows_and_values(folder):
    game = folder.load("""
        data:
          evens: [n * 2 for n in range(1, 3)]
        decks:
          first:
            rows: [n + 1 for n in evens]
          second:
            each:
              size: [n * 10 for n in evens]
        """)
    assert (game.data["evens"], list(game.cards)) == ((2, 4), ["3", "5", "20", "40"])


def test_a_list_of_actions_keeps_their_arguments(folder):
    game = folder.load("""
        flow:
          - {by: first_player, choose: [pay(1, 2), wait]}
        actions:
          pay(a, b): {tell: "{a} and {b}"}
          wait: {}
        """)
    state = game.start(0)
    assert [str(move) for move in state.moves(0)] == ["pay", "wait"]
    state.apply("pay")
    assert "1 and 2" in state.view(0).log()


def test_merge_keys_keep_their_order_and_yield_to_own_keys(folder):
    game = folder.load("""
        data:
          plain: &plain {color: [red], size: [1, 2]}
        decks:
          pack:
            each:
              <<: *plain
              color: [blue]
              shape: [round]
        """)
    assert list(game.cards) == ["blue 1 round", "blue 2 round"]


def test_null_leaves_a_key_out(folder):
    assert folder.load("title: null").title == "game"
    assert folder.cards("rows: [{name: a, cost: null}]") == [{"name": "a"}]


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("flow:\n  - say: {p} wins", 2, 'double quotes: "{p} wins"'),
        ('flow:\n  - say: {p} says "hi"  # greet', 2, r'double quotes: "{p} says \"hi\""'),
        ("flow:\n  - say: Hi\n    if: 'H' in x", 3, "double quotes: \"'H' in x\""),
        ("actions:\n  wait:\n    help: Draw: two", 3, 'double quotes: "Draw: two"'),
        ("title: > 5 cards", 1, 'double quotes: "> 5 cards"'),
        ("title: *New* rules", 1, "quote"),
        ("own_rules:\n  - Note: none", 2, "quote text that has ': ' in it"),
        ("flow:\n  - say: hand #1", 2, "put the text in quotes"),
        ("data:\n  look:\n    color: #ff0000", 3, "put the text in quotes"),
        ("decks:\n  pack:\n    each: {n: range(0, 14)}", 3, "cuts 'range(0' at the comma"),
        ("decks:\n  pack:\n    rows: [Knight (red, tall)]", 3, "cuts 'Knight (red' at the comma"),
        ("flow:\n  - do: [call: pay(a, b)]", 2, "cuts 'pay(a' at the comma"),
        ("data:\n  calls: [pay(a, b)]", 2, "cuts 'pay(a' at the comma"),
        ("own_rules: [Draw (one, two)]", 1, "cuts 'Draw (one' at the comma"),
        ("define: {add(a, b): a + b}", 1, "comma"),
        ("data:\n  words: {hello: Hello, world}", 2, "put text that has a comma in quotes"),
        ("data:\n  rows: [{hello: Hello, world}]", 2, "put text that has a comma in quotes"),
        ("flow: [{say: Hello, world}]", 1, "cuts text at each comma"),
        ("data:\n  table:\n    evens: [n for n in range(3)]", 3, "cannot be an expression"),
        ("flow:\n  - {say: Hi, if: x[0]}", 2, "quotes"),
        ("data:\n  costs: [1, 1.5]", 2, "numbers are whole"),
        ("data:\n  colors:\n    - red\n      - blue", 3, "line up the dashes"),
        ("data:\n  colors: [\u201cred\u201d]", 2, "curly quotes"),
        ("flow:\n\t- say: Hi", 2, "use spaces"),
        ("flow:\n  - say: Hi\n  \tif: true", 3, "use spaces"),
        ("flow:\n  - say: Hi\n    if: !done", 3, "write 'not'"),
        ("title: A\nsummary:B\ncredits: C", 2, "space after"),
        ("title:A\nsummary: B", 1, "space after"),
        ("flow:\n  - shuffle:deck", 2, "space after"),
        ("flow:\n  - say: A\n  -say: B", 3, "space after"),
        ("decks:\n  pack:\n    rows: [{name: a, cost:3}]", 3, "space after"),
        ('title: "Open\nsummary: B', 1, "never closed"),
        ("data:\n  colors: [red, blue\n  sizes: [1]", 2, "bracket is not closed"),
        ("vars:\n    a: 1\n  b: 2", 3, "does not line up"),
        ('title: "cards\\jokers"', 1, "backslash"),
        ("title: A\nsummary: B\ntitle: C", 3, "'title' is given twice, here and on line 1"),
        ("data:\n  points:\n    1: 5\n    01: 6", 4, "given twice, here and on line 3"),
        ("own_rules:\n  - 'Hearts' are bad", 2, "double quotes"),
        ("```yaml\ntitle: A\n```", 1, "backquotes"),
        ("decks:\n  pack:\n    each:\n      rank: [2-10, J]", 4, "would be one value"),
        ("decks:\n  pack:\n    each:\n      rank: [range(5)]", 4, "would be one value"),
        ("decks:\n  pack:\n    each:\n      color: red, blue", 4, "in brackets: [red, blue]"),
        ("decks:\n  pack:\n    rows: [{name: a, Copies: 3}]", 3, "'copies' in small letters"),
        ("decks:\n  pack:\n    rows:\n      - knight: 3\n      - thief: 2", 4, "{name: knight, copies: 2}"),
        ("titel: A", 1, "did you mean 'title'?"),
        ("Title: A", 1, "did you mean 'title'?"),
        ("7: A", 1, "unknown key '7'"),
        ("flow:\n  - shufle: deck", 2, "did you mean 'shuffle'?"),
        ("zones:\n  hand: {seen_by: ownr}", 2, "did you mean 'owner'?"),
        ("vars:\n  n: {start: 0, per_player: maybe}", 2, "expected true or false"),
    ],
)
def test_a_trap_is_refused_at_its_line_with_the_fix(folder, text, line, fix):
    problem = folder.problem(text)
    assert fix in problem.message
    assert problem.line == line


@pytest.mark.parametrize(
    "text",
    [
        "scoring:\n  lines:\n    bonus: {live: true, points: 9 - [4, 2][me.seat]}",
        "scoring:\n  lines:\n    bonus: {points: [4, 2][me.seat], live: true}",
        "vars: {x: '[1]'}\nflow:\n  - {say: Hi, if: x[0]}",
        'flow:\n  - say: {first_player} says "hi"',
        "actions:\n  wait:\n    help: Draw: two",
        "title: > 5 cards",
    ],
)
def test_the_advice_to_quote_works_when_followed(folder, text):
    quoted = re.search(r'double quotes: (".*")$', folder.problem(text).message)[1]
    assert text.count(json.loads(quoted)) == 1
    assert folder.load(text.replace(json.loads(quoted), quoted)).start(0).game.players == 2


@pytest.mark.parametrize("path", [r"C:\Users\me", r"D:\xmas\cards", r"my\cards"])
def test_both_ways_that_are_advised_for_a_backslash_work(folder, path):
    problem = folder.problem(f'title: "{path}"')
    assert problem.message.endswith("write each one twice, or use single quotes")
    assert (problem.line, problem.column) == (1, len('title: "') + path.index("\\") + 1)
    assert folder.load(f"title: '{path}'").title == folder.load(f"title: {json.dumps(path)}").title == path


def test_a_tab_between_words_and_a_question_mark_in_brackets_are_text(folder):
    game = folder.load("title:\tWho\t# me\ndata: {asks: [Why not?, Who?]}")
    assert (game.title, game.data["asks"]) == ("Who", ("Why not?", "Who?"))


def test_ordinary_comments_and_wrapped_lines_are_no_traps(folder):
    text = """
        vars:  #1 comes first
          n: 5  # 5 is enough
          m: 7  #seven
          rest: 9
            - 2
        """
    assert folder.variables(text) == {"n": 5, "m": 7, "rest": 7}


def test_every_mistake_in_the_keys_is_reported_at_once(folder):
    problems = folder.problems("titel: A\nzones:\n  hand: {seen_by: all, per_playr: true}\nplayers: many")
    assert [(problem.line, problem.column) for problem in problems] == [(1, 1), (3, 24), (4, 10)]
