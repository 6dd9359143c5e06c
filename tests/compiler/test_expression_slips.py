"""Expressions as people type them, and the Python that is not part of the language."""

import pytest


def as_variable(expression):
    return f"data:\n  n: 3\nvars:\n  x: |-\n    {expression}"


@pytest.mark.parametrize(
    ("expression", "fix"),
    [
        ("n = 3", "compare with '==', not '='"),
        ("n == \u2018H\u2019", "curly quotes"),
        ("n > 1 && n < 5", "write 'and'"),
        ("n > 1 || n < 5", "write 'or'"),
        ("n > 1 AND n < 5", "small letters"),
        ("n => 1", "'>='"),
        ("n \u2265 1", "'>='"),
        ("n <> 1", "'!='"),
        ("n \u2013 1", "plain '-'"),
        ("n \xd7 2", "'*'"),
        ("n / 2", "'//'"),
        ("n ^ 2", "no '^'"),
        ("1.5", "whole numbers"),
        ("1,500", "without commas"),
        ("n + 1,000", "without commas"),
        ("2024-13-01", "would subtract"),
        ("['red' 'blue']", "put a comma"),
        ("n == 1 or 2", "always holds"),
        ("max([1], default=1, default=2)", "once"),
        ("n # three", "comment"),
        ("max(n, 1", "never closed"),
    ],
)
def test_a_slip_is_refused_with_the_fix(folder, expression, fix):
    assert fix in folder.problem(as_variable(expression)).message


@pytest.mark.parametrize(
    ("expression", "expected"),
    [("max(1,500)", 500), ("'a' + 'b'", "ab"), ("'1,000 = #1'", "1,000 = #1"), ("0 or 2", 2), ("2024 - 13 - 1", 2010)],
)
def test_what_only_looks_like_a_slip_is_read(folder, expression, expected):
    assert folder.variables(as_variable(expression)) == {"x": expected}


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("n ** 2", "no '**'"),
        ("n << 2", "not part of the ruleset language"),
        ("f'{n:>9}'", "not part of the ruleset language"),
        ("(lambda: 1)()", "not part of the ruleset language"),
        ("'ab' * 3", "number"),
        ("[1] * 3", "number"),
        ("'%d' % 3", "number"),
        ("'{}'.format(n)", "'format' is not a function"),
        ("(c for c in [1]).gi_frame", "gi_frame"),
        ("n.__class__", "__class__"),
        ("open('file')", "'open' is not a function"),
        ("[a for a, b in [[1, 2]]]", "one plain name"),
        ("[1 for n.a in [1]]", "one plain name"),
    ],
)
def test_the_rest_of_python_is_refused(folder, expression, cause):
    assert cause in folder.problem(as_variable(expression)).message


@pytest.mark.parametrize(
    ("text", "cause"), [("{1:>9}", "cannot read"), ("Deal {1", "no partner"), ("a }", "no partner")]
)
def test_a_template_holds_only_expressions(folder, text, cause):
    assert cause in folder.problem(f'flow:\n  - say: "{text}"').message


def test_the_column_is_that_of_the_slip(folder):
    problem = folder.problem("vars:\n  x: len('é') = 1")
    assert (problem.line, problem.column) == (2, 15)
