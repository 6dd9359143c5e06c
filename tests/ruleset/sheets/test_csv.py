"""Card lists and data from spreadsheets."""

import pytest

CLEAN = 'name,cost,card type,copies\nÉpée,3,"long, sharp",2\nThief,-1,,\n007,10,spy,1\n'
SWORD = {"name": "Épée", "cost": 3, "card_type": "long, sharp"}
CARDS = [SWORD, SWORD, {"name": "Thief", "cost": -1}, {"name": "007", "cost": 10, "card_type": "spy"}]
SEMICOLONS = "name;cost;card type;copies\nÉpée;3;long, sharp;2\nThief;-1;;\n007;10;spy;1\n"
SAVED_AS = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs in utf-16": SEMICOLONS.replace(";", "\t").replace("\n", "\r\n").encode("utf-16"),
    "bars": SEMICOLONS.replace(";", "|"),
    "sep line": "sep=;\n" + SEMICOLONS,
    "windows-1252": CLEAN.encode("cp1252"),
    "bom": CLEAN.encode("utf-8-sig"),
    "title": "My cards,,,\n" + CLEAN,
    "title with commas": "Swords, thieves, spies, and, more\n" + SEMICOLONS,
    "titles in two cells": "My cards\nVersion,2\n,,,\n" + CLEAN,
    "comments": "# draft, second\n" + CLEAN + "# the end\n",
    "pasted from a chat": f"```csv\n{CLEAN}```\n",
    "full-width digits": CLEAN.replace(",3,", ",\uff13,"),
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "padded cells": CLEAN.replace(",", " , ").replace("long ,  sharp", "long, sharp"),
    "headings in another case": CLEAN.replace("name,cost,card type", "NAME, Cost ,Card-Type"),
    "headings repeated": CLEAN.replace("007", "name,cost,card type,copies\n007"),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "short rows": CLEAN.replace("-1,,", "-1"),
    "decimal points": CLEAN.replace(",3,", ",3.0,").replace(",2\n", ",2.00\n"),
    "decimal commas": SEMICOLONS.replace(";3;", ";3,00;"),
    "a typographic minus": CLEAN.replace("-1", "\u22121"),
}


def cards_from(folder, content, more=""):
    folder.write("cards.csv", content)
    return folder.cards(f"rows: cards.csv\n{more}")


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_the_cards_are_the_same(folder, content):
    assert cards_from(folder, content) == CARDS


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1 000", "1,000,000", "1.000,00", "010", "+2"], [1000, 1000000, 1000, 10, 2]),
        (["TRUE", "false"], [True, False]),
        (["WAHR", "FALSCH"], [True, False]),
        (["2", "10", "J"], [2, 10, "J"]),
        (["1.5", "1.6b", "null"], ["1.5", "1.6b", "null"]),
        (["1, 2", "3, 4"], ["1, 2", "3, 4"]),
        (['"say ""hi"""', '"two\nlines"', '5" wide'], ['say "hi"', "two\nlines", '5" wide']),
    ],
)
def test_cells_are_read_by_their_column(folder, cells, expected):
    content = "name;x\n" + "".join(f"card{at};{cell}\n" for at, cell in enumerate(cells))
    assert [card["x"] for card in cards_from(folder, content)] == expected


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("name,x\na,1\nb,1.000\n", 3, "may be 1000 or a fraction"),
        ('name,x\na,1\nb,"1,500"\n', 3, "may be 1500 or a fraction"),
        ("name,x\na,1\nb,1.5\n", 3, "numbers are whole"),
        ("name;x\na;1\nb;1,5\n", 3, "not a plain number"),
        ("name,x\na,1\nb,1E+06\n", 3, "not a plain number"),
        ("name,x\na,1\nb,(2)\n", 3, "only its digits"),
        ("name,x\na,1\nb,2-\n", 3, "only its digits"),
        ("name,x\na,$3\n", 2, "only its digits"),
        ("name,x\na,1\nb,N/A\n", 3, "leave the cell empty"),
        ("name,x\na,1\nb,#REF!\n", 3, "spreadsheet's error"),
        ("name,x\na,red\nb,Red\n", 3, "'Red' is 'red' on line 2"),
        ('name,x\na,"open\nb,2\n', 2, "not closed"),
        ('name,x\na,"two\nlines"\nb,long, sharp\n', 4, "no heading"),
        ("name,x,X\na,1,2\n", 1, "two columns are headed 'x'"),
        ("name,x\na,1\n,2\n", 3, "no name"),
        ("name,x\na,1\na,2\n", 3, "two different cards are named 'a', here and on line 2"),
        ("name,copies\na,1\nb,2\nTotal,3\n", 4, "looks like a total"),
        ("name,x\na,1\nb,2\n\nPrinted in May\n", 5, "looks like a note"),
        ("name,copies\na,-1\n", 2, "0 or more"),
        ("Knight,3\nThief,4\n", 1, "looks like a card"),
        ("name,x\n", 1, "no cards"),
        (",,\n", 1, "empty"),
    ],
)
def test_what_is_unclear_is_refused_at_its_row(folder, content, line, cause):
    folder.write("cards.csv", content)
    problem = folder.problem("decks:\n  pack: {rows: cards.csv}\ndefine:\n  used: pack[0].x")
    assert cause in problem.message
    assert (problem.file, problem.line) == (str(folder.path / "cards.csv"), line)


def test_one_column_may_have_a_title(folder):
    assert cards_from(folder, "My cards\nName\nKnight\nThief\n") == [{"name": "Knight"}, {"name": "Thief"}]


def test_the_deck_may_name_and_count_the_cards(folder):
    content = "Pack,2\n\nsuit,rank,qty\nH,2,2\nS,A,1\n"
    cards = cards_from(folder, content, 'name: "{rank}{suit}"\ncopies: qty')
    assert [card["name"] for card in cards] == ["2H", "2H", "AS"]


def test_a_cell_of_copies_may_be_an_expression(folder):
    assert len(cards_from(folder, "name,copies\nKnight,len(players) + 1\nThief,0\n")) == 3


def test_data_may_be_a_csv_file_in_a_subfolder(folder):
    folder.write("tables/Prices.CSV", "Size;Price\n1;5\n2;8\n")
    game = folder.load("data:\n  prices: tables\\Prices.CSV")
    assert [dict(row) for row in game.data["prices"]] == [{"size": 1, "price": 5}, {"size": 2, "price": 8}]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("card.csv", "did you mean 'cards.csv'?"), ("cards.xls", "as .xlsx"), ("../cards.csv", "outside the ruleset's")],
)
def test_a_wrong_file_is_refused_where_it_is_named(folder, name, cause):
    folder.write("cards.csv", CLEAN)
    problem = folder.problem(f"decks:\n  pack:\n    rows: {name}")
    assert cause in problem.message
    assert problem.line == 3


@pytest.mark.parametrize("condition", ["card.wild", "not (not card.wild)", "card.wild and card.name"])
def test_a_column_of_yes_and_no_is_a_condition(folder, condition):
    folder.write("cards.csv", "name,wild\nJoker,Yes\nKing,no\nQueen,\n")
    text = f"""
        decks: {{pack: {{rows: cards.csv}}}}
        zones: {{pile: {{starts_with: pack, seen_by: all}}}}
        flow:
          - say: "{{[card for card in pile if {condition}]}}"
        """
    assert folder.log(text) == ["Joker"]
