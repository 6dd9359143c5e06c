"""Loosely typed moves."""

import pytest

from cardforge import IllegalMove
from cardforge.errors import UnreadableMove
from cardforge.game import reader_for
from cardforge.knowledge.view import builder_of
from cardforge.lab.scenarios.arrange import arrange
from cardforge.moves.line import read_line
from cardforge.moves.reading import AmbiguousMove
from cardforge.terminal.play.completion import completions
from support import load

SHOP = """
    decks:
      goods:
        rows:
          - {name: Monet}
          - {name: Monet award}
          - {name: Christin P.}
          - {name: Z\u00fcrich}
          - {name: 1-3}
          - {name: 3-1}
          - {name: 10-2}
    zones:
      shelf: {starts_with: goods, seen_by: all}
    flow: [{choose: [buy, bet, bid, swap], by: first_player}]
    actions:
      buy: {pick: {card: {from: shelf, require: {Not for sale: "card.name not in ['Monet', '1-3']"}}}}
      bet: {}
      bid: {pick: {amount: {from: "[10, 12]"}}}
      swap:
        pick:
          old: {from: "[1, 2]"}
          new: {from: "[1, 2]", require: {Only upwards: new > old}}
"""


def reading(game, state):
    reader, builder = reader_for(game), builder_of(state.view(0))
    return lambda text: [str(move) for move in read_line(reader, builder, text)]


@pytest.fixture
def shop(make_game):
    game = make_game(SHOP)
    return reading(game, game.start(0))


@pytest.fixture(scope="module")
def position():
    game = load("ticket-to-ride", 2)
    hand = "red red red blue blue locomotive"
    return game, arrange(game, "play", {"hand": {0: hand}, "display": "green green white white locomotive"})


@pytest.fixture
def railway(position):
    return reading(*position)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("BUY christin p", "buy Christin P."),
        ("bu chr", "buy Christin P."),
        ("zurich", "buy Z\u00fcrich"),
        ("award mon", "buy Monet award"),
        ("buy 3 1", "buy 3-1"),
        ("be", "bet"),
        ("bi 12", "bid 12"),
        ("s 1 2", "swap 1 2"),
    ],
)
def test_an_abbreviation_that_fits_one_move_is_that_move(shop, typed, meant):
    assert shop(typed) == [meant]


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("buy Monet", "Not for sale."),
        ("monet", "Not for sale."),
        ("bu 1 3", "Not for sale."),
        ("swap 2 1", "Only upwards."),
        ("sw 2 1", "Only upwards."),
    ],
)
def test_an_illegal_move_is_never_bent_into_a_legal_one(shop, typed, rule):
    with pytest.raises(IllegalMove) as refused:
        shop(typed)
    assert (type(refused.value), str(refused.value)) == (IllegalMove, rule)


def test_a_number_is_never_an_abbreviation(shop):
    with pytest.raises(IllegalMove, match="1 is not a choice for the amount"):
        shop("bid 1")


def test_an_ambiguous_action_names_every_candidate(shop):
    with pytest.raises(AmbiguousMove) as refused:
        shop("b")
    assert {move.action for move in refused.value.moves} == {"buy", "bet", "bid"}


@pytest.mark.parametrize("typed", ["dance", "buy gold", "[/]", ",", "- -", "buy " * 5000, "\u0301"], ids=len)
def test_nonsense_is_unreadable(shop, typed):
    with pytest.raises(UnreadableMove, match=r"not a move|no move|nothing called"):
        shop(typed)


@pytest.mark.parametrize(
    "typed",
    ["claim chi dul", "claim Duluth-Chicago", "CLAIM dul chi 3 red", "cl chic dulu", "duluth chicago", "chi to dul"],
)
def test_cities_come_in_either_order(railway, typed):
    assert railway(typed) == ["claim Chicago-Duluth 3 red"]


@pytest.mark.parametrize(
    ("typed", "route", "payment"),
    [
        ("claim chi dul red red red", "Chicago-Duluth 3 red", "red red red"),
        ("claim chi dul pay red", "Chicago-Duluth 3 red", "red red red"),
        ("claim chi dul 2 red 1 loco", "Chicago-Duluth 3 red", "locomotive red red"),
        ("claim chi dul red loco", "Chicago-Duluth 3 red", "locomotive red red"),
        ("claim from dul to chi with red and loco", "Chicago-Duluth 3 red", "locomotive red red"),
        ("claim nash atl blue", "Atlanta-Nashville 1 grey", "blue"),
        ("claim Atlanta-Raleigh 2 grey pay blue locomotive", "Atlanta-Raleigh 2 grey", "blue locomotive"),
    ],
)
def test_a_claim_and_its_payment_go_on_one_line(railway, typed, route, payment):
    assert railway(typed) == [f"claim {route}", f"pay {payment}"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("claim chi dul blue blue loco", "Nothing was played.*takes red cards or locomotives"),
        ("claim chi dul pay red red", "Nothing was played.*exactly 3 cards"),
        ("claim atl mia", "You do not have the cards"),
        ("claim atl mia blue blue loco", "You do not have the cards"),
        ("claim seattle miami", "nothing called 'seattle miami'"),
        ("claim atl nash bleu", "Nothing was played.*did you mean 'blue'"),
        ("draw green", "Did you mean 'take green'"),
        ("draw tickets", "Did you mean 'tickets'"),
        ("draw draw draw", "^Nothing was played. After 'draw': After 'draw': It is no longer"),
        ("take loco draw", "no longer your turn"),
        ("tickets keep den", "depends on cards that you have not seen"),
    ],
)
def test_a_line_with_a_wrong_part_is_refused_whole(railway, typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        railway(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("draw 2", ["draw", "draw"]),
        ("draw two cards", ["draw", "draw"]),
        ("build dul chi", ["claim Chicago-Duluth 3 red"]),
        ("buy nash atl blue", ["claim Atlanta-Nashville 1 grey", "pay blue"]),
    ],
)
def test_what_players_say_is_understood(railway, typed, meant):
    assert railway(typed) == meant


def test_all_is_every_card_on_offer():
    game = load("ticket-to-ride", 2)
    state = game.start(0)
    assert reading(game, state)("keep all") == [str(max(state.moves(0), key=lambda move: len(str(move))))]


GIFTS = """
    decks: {marks: {rows: [A+, A-, B]}}
    zones: {shelf: {starts_with: marks, seen_by: all}}
    flow:
      - {choose: [give, grade], by: first_player}
      - {choose: [shift, stay, drop], by: first_player}
    actions:
      give:
        pick:
          card: shelf
          to: {from: players, require: {Not to yourself: to != me}}
      grade: {pick: {card: {from: shelf, require: {Too good: card.name != 'A+'}}}}
      shift: {pick: {by: 1 to 3}}
      stay: {}
      drop: {pick: {card: "top(shelf, 1)"}}
"""


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        ("give p2 b", "give B P2"),
        ("give b to me", "Not to yourself."),
        ("give me b", "Not to yourself."),
        ("grade a-", "grade A-"),
        ("gr a+", "Too good."),
        ("grade b shift 2", "grade B, shift 2"),
        ("grade b 2", "Nothing was played. After 'grade B': Say which move '2' is for: shift or stay or drop."),
        ("grade b drop", "Nothing was played. After 'grade B': 'drop' needs more after it. It could be 'drop B'."),
    ],
)
def test_a_line_is_played_as_it_is_or_refused_in_its_own_terms(make_game, typed, outcome):
    game = make_game(GIFTS)
    try:
        found = ", ".join(reading(game, game.start(0))(typed))
    except IllegalMove as refusal:
        found = str(refusal)
    assert found == outcome


def test_two_draws_go_on_one_line(railway):
    assert railway("take gr draw") == ["take green", "draw"]
    assert railway("draw take gr") == ["draw", "take green"]
    assert railway("take 2 green") == ["take green", "take green"]


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("t", ["take", "tickets", "table"]),
        ("take ", ["take green", "take locomotive", "take white"]),
        ("take l", ["take locomotive"]),
        ("claim duluth chic", ["claim Chicago-Duluth 3 red"]),
        ("path pittsb", ["path Pittsburgh"]),
        ("claim miami atlanta", []),
    ],
)
def test_completion_offers_only_what_can_come_next(position, typed, completed):
    game, state = position
    offered = completions(reader_for(game), builder_of(state.view(0)), ["table", "path"], ["path"], typed)
    assert sorted(typed[: len(typed) - replaced] + text for text, replaced in offered) == sorted(completed)
