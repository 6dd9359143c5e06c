"""Ticket to Ride's board in the browser."""

from itertools import combinations

import pytest

import cardforge
from cardforge_games.ticket_to_ride.board import Board
from cardforge_games.ticket_to_ride.network import routes_of_longest_path
from support import load, play

MAP = """
trains: 6
cities: [{name: A%s}, {name: B%s}, {name: C%s}, {name: D%s}]
routes:
  - {a: A, b: B, length: 1, color: grey}
  - {a: A, b: B, length: 1, color: grey}
  - {a: C, b: B, length: 2, color: grey%s}
  - {a: B, b: D, length: 3, color: grey}
tickets: [%s]
"""
PLACED = (", x: 0, y: 0", ", x: 1, y: 0, label: left", ", x: 1, y: 1", ", x: 0, y: 1")


def small_game(tmp_path, players=2, cities=PLACED, route="", more=""):
    (path := tmp_path / "map.yaml").write_text(MAP % (*cities, route, "{a: A, b: C, points: 3}, " * 12) + more)
    return cardforge.load("ticket-to-ride", players, {"map": path})


def test_on_the_usa_map_no_name_covers_another_or_a_city_and_no_route_runs_over_a_city():
    board = Board(load("ticket-to-ride"))
    labels, cities = board.labels.values(), board.canvas.cities
    assert not any(one.covers(other.middle, other.size / 2) for one, other in combinations(labels, 2))
    assert not any(label.covers(city, 5 + 5j) for label in labels for city in cities.values())
    cars = [(lane.route, car.middle) for lane in board.lanes for car in lane.carriages]
    assert len(cars) == 309
    assert min(abs(car - at) for route, car in cars for name, at in cities.items() if name not in route.link) > 15


def test_a_map_with_no_positions_is_laid_out_on_the_board(tmp_path):
    canvas = Board(small_game(tmp_path, cities=[""] * 4)).canvas
    assert all(0 < at.real < canvas.size.real and 0 < at.imag < canvas.size.imag for at in canvas.cities.values())
    assert min(abs(one - other) for one, other in combinations(canvas.cities.values(), 2)) > 100


def test_a_map_may_bend_a_route_place_a_name_and_draw_land(tmp_path):
    board = Board(small_game(tmp_path, route=", bend: 0.1", more="land: [[[0, 0], [1, 0], [1, 1]]]"))
    b = board.canvas.cities["B"]
    assert all(car.middle.real > b.real + 10 for car in board.lanes[2].carriages), "going north, the right is east"
    assert (board.labels["B"].middle.real < b.real, len(board.land)) == (True, 1)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"route": ", bend: 4"}, "from -1 to 1"),
        ({"cities": [", label: lift"] * 4}, "did you mean 'left'"),
        ({"more": "land: [[[0, 0], [1, 1]]]"}, "three or more points"),
        ({"more": "lakes: [[[0, 0], [1, 1], [2]]]"}, "two numbers"),
    ],
)
def test_a_mistake_in_the_drawing_is_named(tmp_path, change, words):
    with pytest.raises(cardforge.RulesetError, match=words):
        small_game(tmp_path, **change)


def test_the_halves_of_a_grey_double_go_by_order_of_claim(tmp_path):
    game = small_game(tmp_path, 4)
    board, state = Board(game), game.start(0)
    while len(state.to_act) > 1 or state.view(0).phase == "setup":
        play(state, state.moves(state.to_act[0])[0])
    assert {(ticket.state, ticket.words) for ticket in board.tickets(state.view(0))} == {("open", "3 trains to go")}
    play(state, "draw", "draw", "claim A-B 1 grey")
    play(state, state.moves(1)[0], *["draw"] * 4)
    assert board.owners(state.view(None)) == {0: 1}
    play(play(state, "claim A-B 1 grey"), state.moves(0)[0])
    assert board.owners(state.view(None)) == {0: 1, 1: 0}


def test_the_longest_path_leaves_out_the_shortest_spur(tmp_path):
    routes = [card for card in small_game(tmp_path).cards.values() if card.deck == "routes"]
    assert [route.length for route in routes_of_longest_path(routes)] == [2, 3]
