import pytest


@pytest.fixture
def value(make_game):
    def work_out(definitions, expression):
        return (
            make_game(f"define:\n{definitions}\nflow:\n  - say: |-\n      {{{expression}}}").start(0).view(0).log()[0]
        )

    return work_out


@pytest.mark.parametrize(
    ("definitions", "expression", "expected"),
    [
        ("  f(n): {let: {a: n + 1, b: a * a}, be: b - a}", "f(3)", "12"),
        ("  f: {let: {hearts: \"where(deck, suit='H')\"}, be: len(deck - hearts)}", "f", "4"),
        ("  f(n): {let: {n: n + 1, two: 2}, be: n * two}", "[f(n) for n in [1, 2]]", "4, 6"),
        ("  f(n): 1 if n == 0 else n * f(n - 1)", "f(10)", "3628800"),
        ("  even(n): n == 0 or odd(n - 1)\n  odd(n): n != 0 and even(n - 1)", "[even(10), even(7)]", "yes, no"),
        ("  last(p, n): last(after(p), n - 1) if n else p", "last(first_player, 4)", "P2"),
        ("  back(cards): back(cards[1:]) + cards[:1] if cards else []", "back(deck)[0].rank", "A"),
        ("  worth(cards): cards[0].value + worth(cards - [cards[0]]) if cards else 0", "worth(deck)", "50"),
        ("  f: 0", "[1, 2, 1, 3] - [1, 4]", "2, 1, 3"),
        ("  f: 0", "players - [first_player]", "P2, P3"),
    ],
)
def test_names_recursion_and_one_list_less_another(value, definitions, expression, expected):
    assert value(definitions, expression) == expected


@pytest.mark.parametrize(
    ("rules", "line", "message"),
    [
        ("define:\n  f(n): f(n + 1)\nflow: [say: '{f(0)}']", 2, "must reach a last case"),
        ("define:\n  f(n): f(n - 1) + f(n - 1) if n else 1\nflow: [say: '{f(40)}']", 2, "limit of 1,000,000 steps"),
        ("define:\n  f: f + 1", 2, "defined in terms of itself"),
        ("define:\n  f:\n    let: {a: b, b: 1}\n    be: a", 3, "unknown name 'b'"),
        ("define:\n  f(n):\n    let:\n      a: 1 // n\n    be: a\nflow: [say: '{f(0)}']", 4, "divides by zero"),
        ("define:\n  f: deck - [1]", 2, "never equal"),
    ],
)
def test_a_mistake_is_refused_at_its_line(problems, rules, line, message):
    problem = problems(rules)[0]
    assert (problem.line, message in problem.message) == (line, True), problem.message
