"""An option's default as a designer writes it, and its value as a player types it."""

import pytest

import cardforge


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("no", False),
        ('"false"', False),
        ('"no"', "no"),
        ("010", 10),
        ('"10"', "10"),
        ('{default: "10", min: 1}', 10),
        ("{default: no, choices: [no, some, all]}", "no"),
        ("{default: no, choices: [true, false]}", False),
        ("{default: 2, choices: [1, 2, all]}", 2),
    ],
)
def test_a_default_is_read_as_meant(folder, option, expected):
    value = folder.load(f"options:\n  x: {option}").options["x"]
    assert (type(value), value) == (type(expected), expected)


@pytest.mark.parametrize(
    ("option", "typed", "expected"),
    [
        ("true", "Off", False),
        ("5", " 010 ", 10),
        ("{default: 2, choices: [1, 2, all]}", "all", "all"),
        ("{default: all, choices: [1, 2, all]}", "1", 1),
        ("{default: short, choices: [short, long]}", "Long", "long"),
        ("{default: 5, min: 1, max: 9}", "9", 9),
        ("{default: 5, min: 1, max: 9}", 1, 1),
        ("0", 10**15, 10**15),
    ],
)
def test_a_value_is_read_as_the_option_takes_it(folder, option, typed, expected):
    value = folder.load(f"options:\n  x: {option}", options={"x": typed}).options["x"]
    assert (type(value), value) == (type(expected), expected)


@pytest.mark.parametrize(
    ("option", "typed", "cause"),
    [
        ("true", "maybe", "true or false"),
        ("5", "1.5", "a whole number"),
        ("5", True, "a whole number"),
        ("{default: 2, choices: [1, 2]}", True, "one of: 1, 2"),
        ("{default: 5, min: 1, max: 9}", 10, "at most 9"),
        ("{default: 5, min: 1, max: 9}", 0, "at least 1"),
        ("0", 10**15 + 1, r"limit of 10\^15"),
    ],
)
def test_an_unfit_value_is_refused(folder, option, typed, cause):
    with pytest.raises(cardforge.SetupError, match=cause):
        folder.load(f"options:\n  x: {option}", options={"x": typed})


@pytest.mark.parametrize(
    ("option", "cause"),
    [("1.5", "numbers are whole"), ("{default: 0, min: 1}", "at least 1"), ("{default: c, choices: [a, b]}", "one of")],
)
def test_an_unfit_default_is_refused(folder, option, cause):
    assert cause in folder.problem(f"options:\n  x: {option}").message


COLORS = '{default: "", list_of: [red, Blue, green], synonyms: {reds: red}}'


@pytest.mark.parametrize(("typed", "expected"), [(" GREEN , blue reds,", "green,Blue,red"), ("red", "red"), (" ", "")])
def test_a_list_is_read_as_people_type_it(folder, typed, expected):
    assert folder.load(f"options:\n  x: {COLORS}", options={"x": typed}).options["x"] == expected


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("red, pink", "may name red, Blue, green, but not 'pink'"),
        ("red Reds", "names 'red' twice"),
        (1, "must be text"),
    ],
)
def test_an_unfit_list_is_refused(folder, typed, cause):
    with pytest.raises(cardforge.SetupError, match=f"the option 'x' {cause}"):
        folder.load(f"options:\n  x: {COLORS}", options={"x": typed})


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("{default: c, list_of: [a, b]}", "the default may name a, b, but not 'c'"),
        ("{default: a, list_of: [a], choices: [a]}", "can have no 'choices'"),
        ("{default: a, list_of: [a, b c]}", "'b c' must be one word"),
        ("{default: a, list_of: [a], synonyms: {bs: b}}", "'b' is not under 'list_of'"),
    ],
)
def test_a_list_option_is_checked_at_load(folder, option, cause):
    assert cause in folder.problem(f"options:\n  x: {option}").message
