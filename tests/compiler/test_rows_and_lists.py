import pytest

from support import names

SHEET = """
decks:
  spells:
    rows: spells.csv
    defaults: {power: 1}
    define: {effect: "'fizzles'"}
    rules_for:
      kind == 'fire' and power > 1: {define: {effect: "'burns'"}}
      Old Flame: {define: {effect: "'smokes'"}}
"""


@pytest.fixture(autouse=True)
def sheets(tmp_path):
    (tmp_path / "spells.csv").write_text("Name,Kind,Power\nSpark,fire,\nBlaze,fire,3\nOld Flame,fire,2\nMist,water,0\n")
    (tmp_path / "lists.csv").write_text("Card,Hot Deck,wet\nBlaze,2,\nMist,1,3\n")


def test_rows_get_defaults_and_rules_by_a_column_or_a_name(make_game):
    state = make_game(
        SHEET + "flow: [say: '{[card.effect for card in spells]} {[card.power for card in spells]}']"
    ).start(0)
    assert state.view(0).log() == ["fizzles, burns, smokes, fizzles 1, 3, 2, 0"]


def test_rules_for_a_card_that_is_not_there_are_refused(problems):
    assert "no card 'Old Flam'; did you mean 'Old Flame'?" in problems(SHEET.replace("Flame:", "Flam:"))[0].message


def with_lists(lists):
    starts = "deck_list(lists, ['Hot Deck', 'wet', 'wet'][me])"
    return f'{SHEET}data: {{lists: {lists}}}\nzones: {{hand: {{starts_with: "{starts}"}}}}'


@pytest.mark.parametrize("lists", ["lists.csv", "{Hot Deck: {Blaze: 2, Mist: 1}, wet: {Mist: 3}}"])
def test_each_seat_has_its_deck_list(make_game, lists):
    state = make_game(with_lists(lists)).start(0)
    assert [names(state, "hand", seat) for seat in range(2)] == [["Blaze", "Blaze", "Mist"], ["Mist"] * 3]


@pytest.mark.parametrize(
    ("lists", "message"),
    [
        ("{Hot Deck: {Blase: 2}}", "has 'Blase', but no card is named so; did you mean 'Blaze'?"),
        ("{Hot Deck: {Blaze: two}}", "needs a whole number, 0 or more, for 'Blaze'"),
        ("{Hot Deck: {Blaze: 999999999}}", "past the limit"),
        ("{Hot Deck: {Blaze: 1}}", "there is no deck list 'wet'"),
        ("[Blaze]", "deck lists are a sheet, or a table"),
    ],
)
def test_a_wrong_deck_list_is_explained(problems, lists, message):
    assert message in problems(with_lists(lists))[0].message
