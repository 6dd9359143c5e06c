"""Europe's map and map keys, its secrets, and what the tables show of tunnels, ferries and stations."""

import re
from collections import Counter

import pytest
from rich.console import Console

import cardforge
from cardforge.knowledge.view import with_labels
from cardforge.lab.scenarios.arrange import arrange
from cardforge_games.ticket_to_ride.board import Board
from cardforge_games.ticket_to_ride.cities import city_codes
from cardforge_games.ticket_to_ride.plan import Plan
from cardforge_games.ticket_to_ride.terminal.looks import show_city, show_map
from cardforge_games.ticket_to_ride.terminal.map_drawing import draw_map, fit_map
from support import load, names, play, table_text

EUROPE = "ticket-to-ride-europe"
MAP = """
cities: [{name: Ash, x: 0, y: 0}, {name: Bay, x: 1, y: 0}, {name: Cove, x: 1, y: 1}, {name: Dale, x: 0, y: 1}]
routes:
  - {a: Ash, b: Bay, length: 2, color: red%s}
  - {a: Bay, b: Cove, length: 3, color: blue}
  - {a: Cove, b: Dale, length: 1, color: grey}
tickets: [{a: Ash, b: Cove, points: 9%s}, {a: Ash, b: Dale, points: 8%s}, %s]
"""
EDINBURGH = ["Edinburgh-London 4 black"]
TO_LONDON = ["Dieppe-Paris 1 purple", "Dieppe-London 2 grey ferry 1L"]


def small(folder, game=EUROPE, route="", first="", second="", others=6):
    (path := folder / "map.yaml").write_text(MAP % (route, first, second, "{a: Bay, b: Cove, points: 3}, " * others))
    return cardforge.load(game, 2, {"map": path})


def position(variables=None, **zones):
    return arrange(load(EUROPE, 2), "play", {"tickets": {0: [], 1: []}} | zones, variables)


def table(state):
    return " ".join(table_text(state.game, state.view(0), width=70).split())


def page(thing, height=22):
    console = Console(width=80, height=24)
    return "".join(segment.text for segment in console.render(thing, console.options.update(height=height)))


def test_the_map_has_the_published_parts():
    cards = load(EUROPE, 2).data["atlas"]
    routes, tickets = cards["routes"], cards["tickets"]
    assert (len(cards["cities"]), len(routes), sum(route["length"] for route in routes)) == (47, 101, 300)
    assert [sum(bool(route[kind]) for route in routes) for kind in ("tunnel", "locomotives")] == [18, 13]
    assert Counter(Counter((route["a"], route["b"]) for route in routes).values())[2] == 11
    assert [len(tickets), *(sum(ticket[field] for ticket in tickets) for field in ("points", "long"))] == [46, 444, 6]


def test_tickets_not_kept_at_the_start_leave_the_game_unseen():
    game = load(EUROPE, 2)
    state = game.start(1)
    offers = [names(state, "offer", seat) for seat in (0, 1)]
    assert [sum(game.cards[name].long for name in offer) for offer in offers] == [1, 1]
    assert {len(move.picks["tickets"]) for move in state.moves(0)} == {2, 3, 4}
    play(state, *(f"keep {', '.join(offer[:2])}" for offer in offers))
    assert len(names(state, "ticket_deck")) == 40 - 6
    assert not any(game.cards[name].long for name in names(state, "ticket_deck"))
    seen = str([state.view(1).to_dict(), [event.to_dict() for event in state.view(1).events()]])
    assert not any(name in seen for name in offers[0])


def test_a_map_file_gives_tunnels_ferries_and_long_tickets(tmp_path):
    game = small(tmp_path, route=", tunnel: yes, locomotives: 1", first=", long: true", second=", long: true")
    route = game.cards["Ash-Bay 2 red tunnel ferry 1L"]
    assert (route.tunnel, route.locomotives, game.cards["Bay-Cove 3 blue"].tunnel) == (True, 1, False)
    assert sum(name.startswith("Ash") for name in names(game.start(0), "offer", 0)) == 1


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"route": ", tunnel: maybe"}, "4:53: expected true or false"),
        ({"route": ", locomotives: 3"}, "takes from 0 to 2 locomotives"),
        ({"first": ", long: true"}, "need 2 long tickets or none, but this map has 1"),
        ({"first": ", long: true", "second": ", long: true", "others": 5}, "6 tickets that are not long"),
        ({"game": "ticket-to-ride", "route": ", tunnel: true"}, "no tunnels; play this map in ticket-to-ride-europe"),
        ({"game": "ticket-to-ride", "route": ", locomotives: 1"}, "no ferries"),
        ({"game": "ticket-to-ride", "first": ", long: true", "second": ", long: true"}, "no long tickets"),
    ],
)
def test_a_map_that_would_not_play_as_written_is_refused(tmp_path, change, words):
    with pytest.raises(cardforge.RulesetError, match=words):
        small(tmp_path, **change)


def test_the_usa_game_takes_the_keys_where_they_say_no(tmp_path):
    game = small(tmp_path, "ticket-to-ride", route=", tunnel: false, locomotives: 0", first=", long: no")
    assert not hasattr(game.cards["Ash-Bay 2 red"], "tunnel")


def test_the_score_sheet_and_the_board_name_the_routes_lent():
    zones = {"routes": {0: TO_LONDON, 1: EDINBURGH}, "tickets": {0: ["Edinburgh-Paris (7)"], 1: []}}
    state = position({"last_player": 0}, stations={0: ["London", "Roma"]}, **zones)
    board = Board(state.game)
    assert board.lendings(state.view(1), board.owners(state.view(1))) == [], "they would give a ticket away"
    assert play(state, "draw", "draw").result.notes[0]["stations"] == [
        ("station in London lends Edinburgh-London", 0),
        ("station in Roma, of no use", 0),
        ("stations not built", 4),
    ]
    (lending,) = board.lendings(state.view(None), board.owners(state.view(None)))
    assert (lending.seat, lending.city, lending.lane.route.name) == (0, "London", EDINBURGH[0])


@pytest.mark.parametrize(
    ("own", "stations", "words", "in_the_browser"),
    [
        (TO_LONDON, {0: ["London"]}, "Done Edinburgh-Paris (7)", "Complete"),
        (TO_LONDON[1:], {0: ["London"]}, "Edinburgh [by @London] London; Dieppe [1 purple] Paris", "1 train to go"),
        (TO_LONDON, {1: ["London"]}, "Ready station Edinburgh", "1 station to go"),
        (
            [],
            {1: ["Edinburgh"]},
            "trains: 1 locomotive, 1 purple, 1 for grey, a station in London",
            "3 trains, 1 station",
        ),
        (TO_LONDON, {1: ["London", "Edinburgh"]}, "Lost Edinburgh-Paris (7) cut off", "Cut off"),
        (TO_LONDON, {0: ["Riga", "Roma", "Sofia"]}, "Lost Edinburgh-Paris (7) cut off", "Cut off"),
    ],
)
def test_the_way_left_knows_what_stations_can_do(own, stations, words, in_the_browser):
    zones = {"routes": {0: own, 1: EDINBURGH}, "tickets": {0: ["Edinburgh-Paris (7)"]}, "hand": {0: "red"}}
    state = position(stations=stations, **zones)
    assert words in table(state)
    assert [ticket.words for ticket in Board(state.game).tickets(state.view(0))] == [in_the_browser]


def test_a_station_lends_no_second_route_to_another_ticket():
    routes = {0: ["Essen-Frankfurt 2 green"], 1: ["Essen-København 3 grey ferry 1L", "Berlin-Essen 2 blue"]}
    state = position(routes=routes, stations={0: ["Essen"]}, tickets={0: ["Frankfurt-København (5)"]})
    way = Plan(state.game, state.view(0)).way("Essen", "Berlin")
    assert [(leg.route.link, leg.loan) for leg in way] == [(("Berlin", "Frankfurt"), None)]


def test_the_table_shows_why_a_tunnel_costs_more():
    state = position(hand={0: "red red"}, deck="... red blue locomotive")
    play(state, "claim Barcelona-Pamplona 2 grey tunnel", "pay red, red")
    assert "Barcelona-Pamplona 2 grey tunnel, paid 2 red, turned locomotive blue red, 2 more" in table(state)
    assert "You withdrew when the tunnel turned up locomotive, blue, red." in table(
        play(state, "withdraw", "draw", "draw")
    )
    assert "withdrew" not in table(play(state, "draw"))


def test_the_map_fits_a_small_page_with_its_tunnels_ferries_and_stations():
    state = position(stations={1: ["Kyïv"]})
    game, view = state.game, state.view(0)
    *rows, _, _ = page(show_map(game, view, "")).splitlines()
    text = "\n".join(rows)
    assert sorted(re.findall("[A-Z]+", text)) == sorted(city_codes(game).values())
    assert re.search(r"KYI@\+|@\+KYI", text)
    assert "8^" in text
    assert "6**" in text
    assert "Station  P2" in page(show_city(game, view, "kyiv"), 10)


@pytest.mark.parametrize(("colors", "claimed"), [(["", ""], "dark_cyan"), (["cyan", "hot_pink"], "hot_pink")])
def test_a_route_has_its_own_colour_until_it_has_its_owners(tmp_path, colors, claimed):
    game = small(tmp_path)
    view = with_labels(
        arrange(game, "play", {"routes": {1: ["Cove-Dale 1 grey"]}, "tickets": {0: []}}).view(0), "AB", colors
    )
    top, *_, bottom = draw_map(game, view, Plan(game, view), fit_map(game, 80, 22), False)

    def styles(row, pattern):
        return {span.style for span in row.spans if re.search(pattern, row.plain[span.start : span.end])}

    assert "red" in styles(top, "[\u2801-\u28ff]{3}")
    assert styles(bottom, r"\+") == {claimed}
