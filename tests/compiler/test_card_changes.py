"""Options that change one card's field."""

import pickle

import pytest

import cardforge
from cardforge.errors import SetupError
from cardforge.game import Game

RULES = """\
format: 1
players: 1
decks:
  pack:
    each: {rank: [low, middle, high]}
    name: "{rank} card"
  beasts:
    rows:
      - {name: Mr. Fox, cost: 2, copies: 2, tags: [sly]}
      - {name: Hen, cost: 1, flies: true}
      - {name: Hen, cost: 1, flies: true}
    fields: {price: 10 * cost}
  tools: {rows: tools.csv}
zones:
  deck: {starts_with: [pack, beasts, tools], seen_by: all}
flow: []
scoring:
  lines:
    prices: sum(card.price for card in where(deck, deck='beasts'))
    weights: sum(card.weight for card in where(deck, deck='tools'))
    above_middle: sum(1 for card in where(deck, deck='pack') if card.rank > 'middle')
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "tools.csv").write_text("Name,Weight,Copies\nAxe,3,2\nSaw,1,1\n")
    (tmp_path / "farm.yaml").write_text(RULES)
    return cardforge.load(tmp_path / "farm.yaml")


def with_changes(folder, changes):
    options = {f"{card}.{field}": value for card, fields in changes.items() for field, value in fields.items()}
    return cardforge.load(folder / "farm.yaml", options=options)


def points(game):
    return tuple(game.start(0).result.lines[0].values())


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, (60, 7, 1)),
        ({"Mr. Fox": {"cost": "5"}}, (120, 7, 1)),
        ({"Mr. Fox": {"price": 1, "flies": "yes"}}, (22, 7, 1)),
        ({"Hen": {"copies": 3}, "Axe": {"copies": 0}}, (70, 1, 1)),
        ({"Axe": {"weight": 4}}, (60, 9, 1)),
        ({"low card": {"rank": "high"}}, (60, 7, 2)),  # The first card's new rank does not become the lowest.
    ],
)
def test_a_field_changes_with_what_is_worked_out_from_it(game, tmp_path, changes, expected):
    assert points(with_changes(tmp_path, changes)) == expected
    assert points(game) == (60, 7, 1)


def test_a_change_goes_into_pickles_and_saves(game, tmp_path):
    changed = with_changes(tmp_path, {"Axe": {"weight": "4"}})
    (tmp_path / "tools.csv").unlink()
    _, (_, recipe) = changed.__reduce__()
    elsewhere = Game._unpickle(b"as in another process", recipe)
    assert points(elsewhere) == points(pickle.loads(pickle.dumps(changed))) == (60, 9, 1)
    cardforge.save(changed.start(0), tmp_path / "game.json")
    assert cardforge.restore(tmp_path / "game.json").game.cards["Axe"].weight == 4


@pytest.mark.parametrize(
    ("card", "field", "value", "message"),
    [
        ("axe", "weight", 1, "no card 'axe'; did you mean 'Axe'"),
        ("Axe", "wieght", 1, "a field 'wieght'; did you mean 'weight'"),
        ("Axe", "cost", 1, "use one of: weight, copies"),
        ("Axe", "weight", "1.5", "must be a whole number, not '1.5'"),
        ("Axe", "weight", "", "takes a whole number"),
        ("Axe", "copies", -1, "0 or more"),
        ("Axe", "name", "Adze", "name cannot be changed"),
        ("Hen", "flies", 2, "must be true or false"),
        ("Hen", "tags", "shy", "only the ruleset can change it"),
    ],
)
def test_a_change_that_fits_no_card_is_refused(game, tmp_path, card, field, value, message):
    with pytest.raises(SetupError, match=message):
        with_changes(tmp_path, {card: {field: value}})
