"""The keys that say what is what in a sheet, and the warnings that name them."""

import re

import pytest

import cardforge
from cardforge.game import program_of
from support import play


@pytest.fixture
def load(folder):
    """The cards' names, and the warnings."""

    def read(content, keys="", said="'x'"):
        folder.write("cards.csv", content)
        game = folder.load(f"""
            decks:
              pack:
                rows: cards.csv
                {keys}
            zones: {{pile: {{starts_with: pack, seen_by: all}}}}
            flow: [say: "{{{said}}}", say: "{{pile}}"]
            """)
        return game.start(0).view(0).log(), [problem.message for problem in program_of(game).warnings]

    return read


@pytest.mark.parametrize(
    ("content", "said", "log"),
    [
        ("Name,Cost,Copies\nAxe,2,1\nBow,3,2\nAll told,,3\n", "1", ["1", "Axe, Bow, Bow"]),
        ("Name,Cost,Copies\nAxe,2,1\nZwischensumme,,1\nBow,3,1\n", "1", ["1", "Axe, Bow"]),
        ("Name,Cost,Kind\nWeapons,,\nAxe,2,a\nBow,3,b\n", "1", ["1", "Axe, Bow"]),
        ("Name,Cost,Kind\nAxe,2,a\nNote: too strong?,9,\nBow,3,b\n", "1", ["1", "Axe, Bow"]),
        ("Name,Anzahl\nAxe,2\nBow,1\n", "1", ["1", "Axe, Axe, Bow"]),
        ("#,Name\n2,Axe\n1,Bow\n", "1", ["1", "Axe, Axe, Bow"]),
        ("@count,Name\n2,Axe\n1,Bow\n", "1", ["1", "Axe, Axe, Bow"]),
        ("Name,No. of cards\nAxe,2\nBow,1\n", "1", ["1", "Axe, Axe, Bow"]),
        ("# Hands,Kind\none,axe\ntwo,bow\n", "1", ["1", "one axe, two bow"]),
        ("Name,Rare\nAxe,J\nBow,N\n", "[c for c in pile if c.rare]", ["Axe", "Axe, Bow"]),
        ("Weapon\nAxe\nBow\n", "1", ["1", "Axe, Bow"]),
    ],
)
def test_what_looks_wrong_is_warned_of_and_the_advice_works(load, content, said, log):
    (warning,) = load(content, said=said)[1]
    advice = re.search(r"give (?:the|its) deck '(.+?)'", warning)[1]
    assert load(content, advice, said) == (log, [])


@pytest.mark.parametrize(
    "content",
    [
        "No,Name\n1,Axe\n2,Bow\n3,Club\n",
        "Name,Cost,Power\nAxe,1,1\nBow,1,2\nTotal War,4,4\n",
        "Name,Cost,Power\nAxe,1,1\nBow,1,2\nClub,2,3\n",
        "Name,Weight,Art (px),Art (px),,Deck,Hue,2,Define\nAxe,1.5,#REF!,$3,a note,A,Red,N/A,x\nBow,2,,,,B,red,1,y\n",
    ],
)
def test_a_sound_sheet_gets_no_warning_whatever_is_in_the_columns_that_no_rule_uses(load, content):
    assert load(content)[1] == []


def test_a_vague_count_that_a_rule_uses_is_no_count(load):
    assert load("Name,Number\nAxe,7\nBow,2\n", said="pile[0].number") == (["7", "Axe, Bow"], [])


@pytest.mark.parametrize(
    ("content", "keys", "said", "log"),
    [
        ("Name,Class,Cost ($),Cost\nAxe,a,1,2\n", "", "[pile[0].cost_, pile[0].cost]} {pile[0].class_", "1, 2 a"),
        ("Name,Title\nn,Axe\n", "columns: {name: title}", "pile[0].name_} {pile", "n Axe"),
        ("Name,X,X\nAxe,1,2\n", "columns: {power: x_2}", "[pile[0].x, pile[0].power]", "1, 2"),
        ("Name,Many\nAxe,2\nBow,\n", "copies: many", "pile", "Axe, Axe, Bow"),
        ("Name,Toll\nAxe,\u2013\nBow,2\n", "", "[card.toll for card in pile]", "nothing, 2"),
        ("Name,Rare\nAxe,x\nBow,\n", "flags: rare", "[card.rare for card in pile]", "yes, no"),
        ("Name\nAxe\nBow\nClub\nDart\n7\n", "skip: [2 to 3, dart, '7']", "pile", "Club"),
        ("By,Me,Today\nCard,Cost\nAxe,1\n", "columns: {name: Card}", "pile", "Axe"),
    ],
)
def test_a_key_or_a_heading(load, content, keys, said, log):
    assert load(content, keys, said)[0][0] == log


@pytest.mark.parametrize("content", ["Move,Left,Right\ndodge,x,\ndodge,,x\n", "Name,Cost\nAxe,1\nAxe,2\n"])
def test_the_advice_for_two_cards_with_one_name_works(load, content):
    with pytest.raises(cardforge.RulesetError, match="two different cards") as refused:
        load(content)
    keys = re.findall(r"'((?:name|columns): .+?)'", str(refused.value))
    assert len(set(load(content, "\n                ".join(keys))[0][1].split(", "))) == 2


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("columns: {name: Titel}", "no column is headed 'Titel'; did you mean 'Title'?"),
        ("columns: {name: Title, label: Title}", "is 'name' already"),
        ("skip: [Ax]", "no row starts with 'Ax'; did you mean 'Axe'?"),
        ("flags: [rar]", "did you mean 'rare'?"),
        ("flags: [rare]", "'maybe' is among the deck's 'flags', but is neither yes nor no"),
        ("headings: 9", "that row of the sheet is empty"),
        ("sheet: Cards", "a CSV file has only one sheet"),
    ],
)
def test_a_key_that_does_not_fit_the_sheet_is_refused(load, keys, cause):
    with pytest.raises(cardforge.RulesetError, match=re.escape(cause)):
        load("Title,Rare\nAxe,maybe\n", keys)


def test_a_word_that_no_card_of_the_sheet_has_is_warned_of(load):
    warnings = load("Name,Kind\nAxe,weapon\n", said="where(pile, kind='wepon')")[1]
    assert warnings == ["no card has the kind 'wepon'; did you mean 'weapon'?"]


def test_a_saved_game_keeps_what_the_keys_made_of_one_sheet_for_each_deck(folder):
    sheet = folder.write("cards.csv", "Title,Rare\nAxe,Y\nBow,N\n")
    game = folder.load("""
        decks:
          one: {rows: &file cards.csv, columns: {name: Title}, skip: Bow, flags: rare}
          other: {rows: *file, columns: {name: Title}, skip: Axe, flags: rare}
        """)
    cardforge.save(play(game.start(0), "wait"), folder.path / "saved.json")
    sheet.unlink()
    cards = cardforge.restore(folder.path / "saved.json").game.cards
    assert [(card.name, card.deck, card.rare) for card in cards.values()] == [
        ("Axe", "one", True),
        ("Bow", "other", False),
    ]
