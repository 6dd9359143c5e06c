"""What Ticket to Ride's bots make of rivals, the end and Europe's rules, and how they explain a move."""

import re
from itertools import pairwise

import pytest

import cardforge
from cardforge.lab.scenarios.arrange import arrange
from support import load, play

USA, EUROPE = "ticket-to-ride", "ticket-to-ride-europe"


def line(text, name=USA):
    """The routes through these cities, which are joined by dashes; commas part several lines."""
    links = [{*pair} for part in text.split(", ") for pair in pairwise(part.split("-"))]
    routes = [card for card in load(name, 2).cards.values() if card.deck == "routes"]
    return [next(route for route in routes if {*route.link} == link) for link in links]


def position(hand, tickets, mine="", theirs="", *, name=USA, players=2, trains=None, zones=None, **variables):
    """The first player is to move. Unless `trains` says otherwise, each has those that are not on the board."""
    game, routes = load(name, players), [line(mine, name), line(theirs, name)]
    table = {
        "hand": {0: hand},
        "tickets": {0: tickets},
        "routes": {seat: [route.name for route in own] for seat, own in enumerate(routes)},
        "display": "purple purple purple white white",
    }
    left = {seat: 45 - sum(route.length for route in own) for seat, own in enumerate(routes)} | (trains or {})
    return arrange(game, "play", table | (zones or {}), {"trains": left, **variables})


def choice(state, bot="heuristic"):
    return str(cardforge.bot(bot, state.game).choose(state.view(0)))


def why(state, text):
    view = state.view(0)
    return cardforge.bot("heuristic", state.game).explain(view, view.read_move(text))


def cards(**counts):
    return [color for color, count in counts.items() for _ in range(count)]


ACROSS = "Los Angeles-El Paso-Dallas-Little Rock-Nashville-Pittsburgh"


@pytest.mark.parametrize(("hand", "expected"), [("white white", "claim New York-Pittsburgh"), ("white", "take white")])
def test_finishes_its_ticket_before_it_draws_more_late_in_the_game(hand, expected):
    state = position(hand, ["Los Angeles-New York (21)"], ACROSS, players=4, trains={1: 18, 2: 22, 3: 22})
    assert choice(state).startswith(expected)


@pytest.mark.parametrize(
    ("theirs", "expected"),
    [
        ("Dallas-Houston, New Orleans-Atlanta", "claim Houston-New Orleans 2 grey"),
        ("Little Rock-Nashville, Atlanta-Charleston", "claim Atlanta-Nashville 1 grey"),
    ],
)
def test_first_claims_the_link_that_a_rival_is_after(theirs, expected):
    mine = "Houston-El Paso-Los Angeles-San Francisco, New Orleans-Miami-Atlanta, Nashville-Pittsburgh-New York"
    state = position("red red", ["Atlanta-San Francisco (17)", "Los Angeles-New York (21)"], mine, theirs)
    assert choice(state) == expected


def test_holds_its_cards_while_nothing_is_at_risk():
    state = position(cards(blue=3), ["Montreal-Vancouver (20)", "Los Angeles-Miami (20)"], theirs="Seattle-Portland")
    assert choice(state).split()[0] in ("draw", "take")


@pytest.mark.parametrize(("bot", "blocks"), [("heuristic", True), ("normal", False), ("easy", False)])
def test_only_the_best_bot_blocks_the_gap_in_a_long_line(bot, blocks):
    theirs = "Los Angeles-El Paso-Houston, New Orleans-Miami"
    state = position("red red", ["Montreal-Vancouver (20)"], "Dallas-Houston", theirs)
    assert (choice(state, bot) == "claim Houston-New Orleans 2 grey") == blocks


NORTH = "Seattle-Helena-Duluth-Toronto-Pittsburgh-New York"


def test_ends_the_game_on_a_rival_with_much_left_to_do():
    state = position(cards(red=6, blue=3), ["New York-Seattle (22)"], NORTH, trains={0: 6})
    assert choice(state) in ("claim Miami-New Orleans 6 red", "claim Sault St. Marie-Winnipeg 6 grey")


def test_keeps_a_short_claim_for_the_last_round():
    state = position(cards(red=6, blue=2), ["New York-Seattle (22)"], NORTH, trains={0: 8})
    assert " 6 " in choice(state)


def test_does_not_end_the_game_with_its_own_ticket_open():
    mine = "Seattle-Helena-Duluth-Toronto"
    state = position(cards(red=6), ["New York-Seattle (22)"], mine, trains={0: 8})
    assert " 6 " not in choice(state)


@pytest.mark.parametrize(("rivals_trains", "claims"), [(3, True), (30, False)])
def test_spends_its_cards_when_a_rival_is_about_to_finish(rivals_trains, claims):
    state = position(cards(orange=3, black=3), ["New York-Seattle (22)"], NORTH, trains={0: 12, 1: rivals_trains})
    assert choice(state).startswith("claim") == claims


def test_last_turn_takes_the_longest_path_over_more_points():
    # 2 points and a path of 14 against 13, rather than 7 points for a route of four in red.
    state = position(
        cards(red=4), [], "Seattle-Helena-Duluth", "Los Angeles-El Paso-Houston-Dallas", trains={0: 4}, last_player=1
    )
    assert re.fullmatch(r"claim .*(Duluth|Seattle).* [234] \w+", choice(state))


def europe(hand, tickets, mine="", theirs="", **more):
    return position(hand, tickets, mine, theirs, name=EUROPE, **more)


def test_takes_a_locomotive_for_a_ferry():
    zones = {"display": "locomotive red red white white"}
    state = europe("red", ["Edinburgh-Paris (7)"], "Edinburgh-London, Dieppe-Paris", zones=zones, trains={0: 2})
    assert choice(state) == "take locomotive"
    assert why(state, "take locomotive") == "gets a locomotive, which Dieppe-London needs for Edinburgh-Paris"


TUNNEL = "claim Angora-Constantinople 2 grey tunnel"


def before_the_tunnel(hand, deck=()):
    mine = "Athína-Sofia-Constantinople"
    return europe(hand, ["Angora-Athína (5)"], mine, trains={0: 2}, zones={"deck": ["...", *deck]})


@pytest.mark.parametrize(("reds", "tries"), [(2, False), (3, True)])
def test_tries_a_tunnel_with_a_card_to_spare(reds, tries):
    assert (choice(before_the_tunnel(cards(red=reds))) == TUNNEL) == tries


def test_pays_for_a_tunnel_in_the_colour_that_has_cards_to_spare_and_then_pays_the_extra():
    state = play(before_the_tunnel(cards(red=2, blue=3), ["blue", "green", "green"]), TUNNEL)
    assert choice(state) == "pay blue blue"
    assert choice(play(state, "pay blue blue")) == "extra blue"
    assert why(state, "extra blue").startswith("completes Angora-Athína")


def cut_off(**more):
    """Both ways into Lisboa are the rival's."""
    mine = "Madrid-Pamplona-Paris-Frankfurt-Berlin-Danzig"
    return europe("red", ["Danzig-Lisboa (20)"], mine, "Cádiz-Lisboa-Madrid", **more)


@pytest.mark.parametrize("variables", [{}, {"last_player": 1}])
def test_builds_a_station_for_a_ticket_that_is_cut_off(variables):
    state = cut_off(trains={0: 3}, **variables)
    assert choice(state) in ("station Lisboa", "station Madrid")
    assert why(state, "station Madrid") == "completes Danzig-Lisboa over another player's route"
    assert why(state, "station Roma") == ""


def test_builds_no_second_station_for_the_same_gap():
    assert not choice(cut_off(zones={"stations": {0: ["Madrid"]}})).startswith("station")


def test_goes_round_where_that_is_cheaper_than_a_station():
    state = europe(cards(green=2), ["Edinburgh-Paris (7)"], "Edinburgh-London-Dieppe, Bruxelles-Paris", "Dieppe-Paris")
    assert not choice(state).startswith("station")
    assert why(state, "claim Bruxelles-Dieppe 2 green").startswith("completes Edinburgh-Paris")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("claim El Paso-Santa Fe 2 grey", "completes Denver-El Paso"),
        ("claim Houston-New Orleans 2 grey", "blocks P2's way between Houston and New Orleans"),
        ("claim Atlanta-Charleston 2 grey", "scores 2 points"),
        ("take purple", "gets purple, which Denver-Omaha needs for Denver-Pittsburgh"),
    ],
)
def test_explains_whichever_move_it_is_given(move, words):
    tickets, mine = ["Denver-El Paso (4)", "Denver-Pittsburgh (11)"], "Denver-Santa Fe, Omaha-Chicago-Pittsburgh"
    state = position("red red", tickets, mine, "Dallas-Houston, New Orleans-Miami")
    assert why(state, move) == words


def test_does_not_call_it_a_block_when_the_double_stays_open():
    theirs, move = "El Paso-Dallas, Houston-New Orleans", "claim Dallas-Houston 1 grey"
    assert why(position("red", [], theirs=theirs), move) == "blocks P2's way between Dallas and Houston"
    assert why(position("red", [], theirs=theirs, players=4), move) == "scores 1 point"


@pytest.mark.parametrize(("name", "players", "level"), [(USA, 2, "normal"), (EUROPE, 4, "easy")])
def test_has_plain_words_or_none_for_every_kind_of_move_in_a_game(name, players, level):
    game = load(name, players)
    bots, state, said = [cardforge.bot(bot, game) for bot in ["heuristic", *[level] * 3]], game.start(3), set()
    while state.result is None:
        view = state.view(seat := state.to_act[0])
        for action, move in {move.action: move for move in view.moves() if seat == 0}.items():
            if words := bots[0].explain(view, move):
                assert re.fullmatch(r"[a-z]+s .*[^.]", words)
                said.add(action)
        state.apply(bots[seat].choose(view), seat)
    assert said >= {"keep", "draw", "take", "claim", "pay", "tickets"}
