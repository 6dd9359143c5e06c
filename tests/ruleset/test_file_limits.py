"""The limits on what is read, each just inside and just past."""

import pytest

import cardforge
from cardforge.ruleset.sheets.csv_rows import csv_rows
from cardforge.ruleset.sheets.table import plain_table
from cardforge.ruleset.yaml_reader import read_yaml


@pytest.mark.parametrize(
    ("name", "naming"), [("more.yaml", "include: more.yaml"), ("more.csv", "data: {more: more.csv}")]
)
def test_a_ruleset_and_its_files_share_one_megabyte(folder, name, naming):
    start = "title: More\n" if name.endswith("yaml") else "title\nMore\n"
    room = 1_000_000 - len(folder.completed(naming)) - len(start)
    padding = ("# " + "x" * 997 + "\n") * (room // 1000) + "\n" * (room % 1000)
    folder.write(name, start + padding)
    assert folder.load(naming).players == 2
    folder.write(name, start + padding + "\n")
    assert "limit of 1 MB" in folder.problem(naming).message


def nested(levels):
    """The ruleset and its `data` are two levels themselves."""
    return "data:\n  x: " + "[" * (levels - 2) + "]" * (levels - 2)


def test_yaml_nests_64_levels(folder):
    assert str(folder.load(nested(64)).data["x"]).count("(") == 62
    assert "limit of 64 levels" in folder.problem(nested(65)).message
    assert "limit of 64 levels" in folder.problem(nested(400_000)).message


def test_an_alias_counts_for_its_depth(folder):
    anchored = nested(64).replace("x: ", "x: &deep ")
    assert len(folder.load(anchored + "\n  y: *deep").data) == 2
    assert "limit of 64 levels" in folder.problem(anchored + "\n  y: [*deep]").message


def test_a_file_has_100_000_values_after_aliases():
    # The outer list, 99 lists of 1,000 values each, and 999 more.
    text = "[&row [" + "x, " * 999 + "], " + "*row, " * 98 + "x, " * 999
    assert len(read_yaml(text + "]", "file")) == 99 + 999
    with pytest.raises(cardforge.RulesetError, match="limit of 100,000 values"):
        read_yaml(text + "x]", "file")


def test_aliases_are_counted_before_they_are_expanded(folder):
    lines = [f"  a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]" for n in range(1, 12)]
    assert "limit of 100,000 values" in folder.problem("\n".join(["data:\n  a0: &a0 [x]", *lines])).message
    long_text = f"title: &long {'x' * 500_000}\nown_rules: [{'*long, ' * 1000}]"
    assert "limit of 100,000 values" in folder.problem(long_text).message


def test_files_include_each_other_32_deep(folder):
    for level in range(1, 32):
        folder.write(f"{level}.yaml", f"include: {level + 1}.yaml")
    folder.write("32.yaml", "title: Deep")
    assert folder.load("include: 2.yaml").title == "Deep"
    assert "limit of 32 levels" in folder.problem("include: 1.yaml").message


def test_16_players(folder):
    assert folder.load("players: 2 to 16", players=16).players == 16
    for players in ("17", "2 to 17", "{min: 2, max: 17}", "1" + "0" * 20):
        assert "limit of 16 players" in folder.problem(f"players: {players}").message


def test_10_000_cards(folder):
    assert len(folder.cards("each:\n  a: range(100)\n  b: range(50)\ncopies: 2")) == 10_000


@pytest.mark.parametrize(
    "decks",
    [
        "{a: {each: {n: range(10001)}}}",
        "{a: {rows: [x], copies: 10001}}",
        "{a: {rows: [x], copies: 1000000000000}}",
        "{a: {rows: [x], copies: 10000}, b: {rows: [y]}}",
        "{a: {each: {n: range(9999), m: range(9999), k: range(9999)}}}",
        "{a: {rows: cards.csv}}",
    ],
)
def test_no_more_than_10_000_cards(folder, decks):
    folder.write("cards.csv", "name\n" + "x\n" * 10_001)
    assert "limit of 10,000 cards" in folder.problem(f"decks: {decks}").message


@pytest.mark.parametrize(
    ("inside", "more", "cells", "limit"),
    [
        ("n\n" + "1\n" * 19_999, "1", 19_999, "20,000 rows"),
        (",".join(f"c{at}" for at in range(200)) + "\n" + "1," * 200, "1", 200, "200 columns"),
    ],
    ids=["rows", "columns"],
)
def test_the_size_of_a_csv_file(inside, more, cells, limit):
    assert sum(map(len, plain_table(csv_rows(inside, "file")))) == cells
    with pytest.raises(cardforge.RulesetError, match=f"limit of {limit}"):
        plain_table(csv_rows(inside + more, "file"))


def test_10_000_zones(folder):
    text = "zones:\n  cell: {seen_by: all, per_player: true, keys: range(%d)}"
    assert len(folder.load(text % 5_000).start(0).to_dict()["zones"]) == 5_000
    assert "limit of 10,000 zones" in folder.problem(text % 5_001).message
