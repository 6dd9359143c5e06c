"""What Ticket to Ride's table, map and look-only commands show."""

import io
import re
from pathlib import Path

import pytest
from rich.console import Console
from rich.text import Text

import cardforge
from cardforge.game import reader_for
from cardforge.knowledge.view import builder_of
from cardforge.lab.scenarios.arrange import arrange
from cardforge_games.phrases import Row, wrapped
from cardforge_games.ticket_to_ride.cities import city_codes, codes_for, find_two_cities
from cardforge_games.ticket_to_ride.plan import Plan
from cardforge_games.ticket_to_ride.terminal.display import render
from cardforge_games.ticket_to_ride.terminal.looks import show_city, show_map, show_path
from cardforge_games.ticket_to_ride.terminal.map_drawing import draw_map, fit_map
from support import load

LAKELAND = str(Path(__file__).parents[3] / "examples" / "maps" / "lakeland.yaml")
BRAILLE = re.compile("[\u2801-\u28ff]")
SQUARE = "[{name: Ash, x: 0, y: 0}, {name: Brook, x: 1, y: 0}, {name: Cove, x: 1, y: 1}, {name: Dale, x: 0, y: 1}]"
HUDDLE = ", ".join(f"{{name: Town {number}, x: 0.5, y: 0.5}}" for number in range(60))


def usa(players=2):
    return load("ticket-to-ride", players)


def position(players=2, variables=None, game=None, **zones):
    game = game or usa(players)
    return game, arrange(game, "play", zones, variables).view(0)


def four_towns(folder, cities=SQUARE, players=4):
    path = folder / "towns.yaml"
    path.write_text(
        f"cities: {cities}\n"
        "routes:\n"
        "  - {a: Ash, b: Brook, length: 3, color: red}\n"
        "  - {a: Ash, b: Brook, length: 3, color: black}\n"
        "  - {a: Brook, b: Cove, length: 2, color: grey}\n"
        "  - {a: Cove, b: Dale, length: 4, color: blue}\n"
        "  - {a: Cove, b: Dale, length: 5, color: green}\n"
        "tickets:\n" + "".join(f"  - {{a: Brook, b: Cove, points: {points}}}\n" for points in range(1, 13))
    )
    return cardforge.load("ticket-to-ride", players, {"map": str(path)})


def lines(thing, width=80, window=24, height=None, encoding="utf-8"):
    console = Console(file=io.TextIOWrapper(io.BytesIO(), encoding), width=width, height=window)
    segments = console.render(thing, console.options.update(height=height))
    return "".join(segment.text for segment in segments).splitlines()


def shown(game, view):
    """The lists in full, by label."""
    rows, found = {}, lines(render(game, view), width=1000)
    indent = next(len(line) - len(line.removeprefix("Hand").lstrip()) for line in found if line.startswith("Hand"))
    for line in found:
        rows.setdefault(line[:indent].strip() or list(rows)[-1], []).append(line[indent:].strip())
    return rows


def test_the_lists_show_what_each_ticket_still_needs():
    rows = shown(
        *position(
            routes={0: ["Dallas-Oklahoma City 2 grey", "Denver-Santa Fe 2 grey", "El Paso-Santa Fe 2 grey"]},
            tickets={0: ["Denver-El Paso (4)", "Houston-Kansas City (5)", "New York-Seattle (22)"]},
            hand={0: "red"},
            variables={"trains": {0: 10}},
        )
    )
    assert rows["P1 (you)"] == [
        "0 points, 10 trains, 1 card, 3 tickets, longest path 4",
        "Denver-Santa Fe-El Paso, Dallas-Oklahoma City",
    ]
    assert rows["Done"] == ["Denver-El Paso (4)"]
    assert rows["Lost"] == ["New York-Seattle (22) too far"]
    assert rows["To do"] == [
        "Houston-Kansas City (5), 3 trains: Houston [1 grey] Dallas; Oklahoma City [2 grey] Kansas City"
    ]
    assert rows["Ready"] == ["Dallas-Houston 1 grey"]


def test_a_route_that_two_tickets_need_counts_once():
    rows = shown(*position(tickets={0: ["Duluth-Houston (8)", "Houston-Kansas City (5)"]}))
    assert rows["Need"] == ["8 of your 45 trains: 8 for grey"]


@pytest.mark.parametrize(("players", "label", "ending"), [(3, "Lost", " cut off"), (4, "To do", ", 13 trains")])
def test_the_lists_know_when_a_double_is_closed(players, label, ending):
    taken = ["Seattle-Vancouver 1 grey", "Calgary-Vancouver 3 grey"]
    rows = shown(*position(players, routes={1: taken}, tickets={0: ["Santa Fe-Vancouver (13)"]}))
    assert rows[label][0].startswith(f"Santa Fe-Vancouver (13){ending}")


@pytest.mark.parametrize(("trains", "warning"), [(9, None), (8, ["One claim by P2 can start the last round."])])
def test_the_last_round_is_seen_coming(trains, warning):
    assert shown(*position(variables={"trains": {1: trains}})).get("End near") == warning


@pytest.mark.parametrize(
    ("brief", "expected"), [(False, ["Salt Lake City, El Paso,", "Santa Fe"]), (True, ["Salt Lake City (+2 more)"])]
)
def test_lines_break_between_phrases(brief, expected):
    row = Row("", map(Text, ["Salt Lake City", "El Paso", "Santa Fe"]), brief=brief)
    assert [line.plain for line in wrapped(Console(), row, 30)] == expected


@pytest.mark.parametrize(("width", "window", "height", "has_map"), [(120, 40, 27, 1), (80, 60, 47, 1), (80, 24, 13, 0)])
def test_the_table_has_the_map_where_there_is_room(width, window, height, has_map):
    found = lines(render(*position(5)), width, window, height)
    text = "\n".join(found)
    assert bool(BRAILLE.search(text)) == has_map
    assert len(found) <= height
    assert all(word in text for word in ("P2", "P5", "P1 (you)", "To do", "Hand", "Face up", "path A B"))


@pytest.mark.parametrize(("width", "height"), [(80, 22), (120, 38), (200, 60)])
@pytest.mark.parametrize(("name", "links"), [("usa", 78), (LAKELAND, 14)])
def test_the_map_names_every_city_and_tags_every_link(name, links, width, height):
    game, view = position(game=load("ticket-to-ride", 2, map=name))
    text = "\n".join(row.plain for row in draw_map(game, view, Plan(game, view), fit_map(game, width, height), False))
    assert sorted(re.findall("[A-Z]+", text)) == sorted(city_codes(game).values())
    assert len(re.findall("[1-6]", text)) == links


def test_the_map_shows_lengths_colours_and_the_way(tmp_path):
    top, *middle, bottom = lines(show_map(*position(game=four_towns(tmp_path)), ""))[:9]
    assert BRAILLE.sub("", top).strip() == "ASH3rkBRO"
    assert BRAILLE.sub("", "".join(middle)).split() == ["[2]"]
    assert BRAILLE.sub("", bottom).strip() == "DAL4b/5gCOV"


@pytest.mark.parametrize(
    ("players", "routes", "pattern"),
    [
        (4, {0: ["Ash-Brook 3 red"]}, "ASH#+BRO"),
        (3, {1: ["Ash-Brook 3 red"]}, r"ASH\++BRO"),
        (4, {1: ["Ash-Brook 3 red"]}, r"ASH\++3k\++BRO"),
        (4, {1: ["Ash-Brook 3 red"], 2: ["Ash-Brook 3 black"]}, r"ASH(\+=)+\+?BRO"),
    ],
)
def test_owners_differ_by_their_marks_in_ascii(tmp_path, players, routes, pattern):
    game, view = position(game=four_towns(tmp_path, players=players), routes=routes)
    found = lines(show_map(game, view, ""), encoding="ascii")
    assert re.fullmatch(pattern, found[0].strip())
    assert "".join(found + lines(render(game, view), 120, 40, 27, "ascii")).isascii()


@pytest.mark.parametrize(
    ("cities", "why"),
    [
        ("[{name: Ash}, {name: Brook}, {name: Cove}, {name: Dale}]", "its cities have no positions"),
        (SQUARE.replace("Cove, x: 1,", "Cove,"), "Cove has no position"),
        (f"{SQUARE[:-1]}, {HUDDLE}]", "it is too dense for this window"),
    ],
)
def test_a_map_that_cannot_be_drawn_says_why_and_is_listed(tmp_path, cities, why):
    game, view = position(game=four_towns(tmp_path, cities), routes={1: ["Brook-Cove 2 grey"]})
    page = " ".join(" ".join(lines(show_map(game, view, ""))).split())
    assert page.startswith(f"No map: {why}.")
    assert "Cove: Brook 2 grey (P2), Dale 4 blue, Dale 5 green" in page
    assert f"No map: {why}." in " ".join(" ".join(lines(render(game, view))).split())


def test_city_lists_the_routes_out_of_a_city():
    game, view = position(routes={1: ["Seattle-Vancouver 1 grey"]}, hand={0: "red red red"}, tickets={0: []})
    assert lines(show_city(game, view, "VANC"), height=10) == [
        "City     Vancouver (VAN)",
        "Can pay  Calgary 3 grey",
        "Taken    Seattle 1 grey (closed), Seattle 1 grey (P2)",
    ]


def test_path_goes_round_taken_routes_and_through_your_own():
    routes = {0: ["Calgary-Seattle 4 grey"], 1: ["Seattle-Vancouver 1 grey"]}
    assert lines(show_path(*position(routes=routes), "van-por"), width=100, height=10)[:2] == [
        "Path  Vancouver-Portland, 4 trains: Vancouver [3 grey] Calgary; Seattle [1 grey] Portland",
        "Need  4 of your 45 trains: 4 for grey",
    ]


@pytest.mark.parametrize("typed", ["slc ny", "Salt Lake City New York", "salt new y", "SLC, new york"])
def test_two_cities_are_parted_where_they_make_sense(typed):
    assert find_two_cities(usa(), typed) == ("Salt Lake City", "New York")


@pytest.mark.parametrize("typed", ["stl", "st louis", "St. Louis", "saint louis"])
def test_a_saint_may_be_shortened(typed):
    game, view = position(hand={0: "blue blue"})
    assert find_two_cities(game, f"kc {typed}") == ("Kansas City", "Saint Louis")
    assert str(reader_for(game).read(builder_of(view), f"claim kc {typed}")) == "claim Kansas City-Saint Louis 2 blue"


@pytest.mark.parametrize(
    ("show", "typed", "answer"),
    [
        (show_city, "new", "'new' could be New Orleans or New York."),
        (show_city, "[/]", "There is no city '[/]'."),
        (show_path, "den paris", "There is no city 'paris'."),
        (show_path, "den", "Name two cities"),
        (show_path, "den denver", "Both ends are Denver."),
    ],
)
def test_a_look_answers_what_it_cannot_read(show, typed, answer):
    with pytest.raises(cardforge.IllegalMove, match=re.escape(answer)):
        show(*position(), typed)


def test_short_names_are_distinct_and_take_no_other_name():
    names = ["Ashford", "Ash", "Redding", "San Francisco", "Santa Fe", "Sandy", "Zürich", "東京"]
    assert list(codes_for(names, avoid=["red"]).values()) == ["ASF", "ASH", "REI", "SF", "SFE", "SAD", "ZUR", "C1"]


def test_every_short_name_can_be_typed_in_a_claim():
    game, view = position(hand={0: ["locomotive"] * 6})
    reader, codes = reader_for(game), city_codes(game)
    claims = [move for move in view.moves() if move.action == "claim"]
    one_for_each_city = {city: move for move in claims for city in move.picks["route"].link}
    assert len(one_for_each_city) == 36
    for move in one_for_each_city.values():
        route = move.picks["route"]
        assert reader.read(builder_of(view), f"claim {codes[route.b]} {codes[route.a]} {route.color}") == move
