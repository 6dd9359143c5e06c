"""The rules of Ticket to Ride: The Card Game that scenarios cannot state, its final sheet and its display."""

import io
import math
from collections import Counter, defaultdict
from itertools import product

import pytest
from rich.console import Console

from cardforge.knowledge.view import builder_of
from cardforge.lab.scenarios.arrange import arrange
from cardforge.terminal.screen.choices import every_move
from cardforge.terminal.screen.move_list import MoveList
from support import legal, load, names, play, random_play, table_text, variable

NAME = "ticket-to-ride-cards"
COLORS = ["red", "white", "yellow", "blue", "green", "purple", "black", "orange"]


def test_the_cards():
    zones = load(NAME).start(1).to_dict()["zones"]
    piles = [zones["deck"], zones["display"], *zones["hand"]]
    colors = Counter(card["color"] for pile in piles for card in pile["cards"])
    assert colors == dict.fromkeys(COLORS, 10) | {"locomotive": 16}
    tickets = [card for pile in [zones["ticket_deck"], *zones["offer"]] for card in pile["cards"]]
    assert len({ticket["name"] for ticket in tickets}) == len(tickets) == 46
    assert {len(ticket["colors"]) for ticket in tickets} == {1, 2, 3, 4, 5}
    assert {color for ticket in tickets for color in ticket["colors"]} == set(COLORS)
    twins = [ticket["colors"] for ticket in tickets if {ticket["a"], ticket["b"]} == {"Chicago", "New York"}]
    assert sorted(twins) == [["blue"], ["yellow"]]


def test_a_ticket_is_worth_its_shortest_way_on_the_board():
    routes = [card for card in load("ticket-to-ride").cards.values() if card.deck == "routes"]
    trains = defaultdict(lambda: math.inf)
    for route in routes:
        trains[route.a, route.b] = trains[route.b, route.a] = route.length
    for via, a, b in product({city for city, _ in trains}, repeat=3):
        trains[a, b] = min(trains[a, b], trains[a, via] + trains[via, b])
    tickets = [card for card in load(NAME).cards.values() if card.deck == "tickets"]
    assert [ticket.points for ticket in tickets] == [trains[ticket.a, ticket.b] for ticket in tickets]


def test_tickets_returned_at_setup_are_shuffled_back():
    state = load(NAME).start(1)
    undealt = names(state, "ticket_deck")
    play(state, *(f"keep {names(state, 'offer', seat)[0]}" for seat in (0, 1)))
    assert len(names(state, "ticket_deck")) == 44
    assert set(names(state, "ticket_deck")[10:]) != set(undealt)
    assert state.to_act == (0,)


def test_tickets_returned_in_play_go_under_the_deck():
    state = arrange(load(NAME), "play")
    before = names(state, "ticket_deck")
    after = names(play(state, "tickets", "keep"), "ticket_deck")
    assert (set(after[:4]), after[4:]) == (set(before[-4:]), before[:-4])


def holding_all_tickets_but(left, **zones):
    game = load(NAME)
    tickets = [card.name for card in game.cards.values() if card.deck == "tickets"]
    layout = {"ticket_deck": tickets[:left], "tickets": {0: tickets[left:], 1: []}}
    return arrange(game, "play", layout | zones, rest="discard")


def test_the_last_tickets_can_be_drawn_and_then_no_more():
    state = play(holding_all_tickets_but(1), "tickets")
    assert legal(state) == ["keep", "keep Chicago-New York yellow"]
    assert legal(play(state, "keep Chicago-New York yellow"), "tickets") == []


def test_only_a_player_with_nothing_to_do_passes():
    state = holding_all_tickets_but(0, deck=[], display=[], hand={0: "red blue", 1: "red red"})
    assert legal(state) == ["pass"]
    assert legal(play(state, "pass")) == ["place red red"]


@pytest.mark.parametrize(("loose", "dealt", "face_up"), [(22, 4, 5), (18, 4, 2), (15, 3, 3), (3, 0, 3), (0, 0, 0)])
def test_a_short_second_deck_is_dealt_equally(loose, dealt, face_up):
    held = (COLORS * 10 + ["locomotive"] * 16)[loose:]
    zones = {"hand": {0: held, 1: [], 2: [], 3: []}, "tickets": {seat: [] for seat in range(4)}}
    empty = {f"railyard_{color}": {seat: [] for seat in range(4)} for color in COLORS}
    empty |= {"stack": {seat: [] for seat in range(4)}, "display": [], "deck": [], "discard": (COLORS * 10)[:loose]}
    state = arrange(load(NAME, 4), "settlement", zones | empty)
    assert [len(names(state, "hand", seat)) for seat in range(4)] == [len(held) + dealt, dealt, dealt, dealt]
    assert len(names(state, "display")) == face_up


@pytest.mark.parametrize(("players", "passes"), [(2, 1), (3, 1), (4, 2)])
def test_only_four_players_go_through_the_deck_twice(players, passes):
    state = load(NAME, players).start(3)
    list(random_play(state, 3))
    assert sum("one more turn" in line for line in state.view(0).log()) == passes == variable(state, "this_pass")


def test_the_move_list_says_whom_a_placement_robs_and_of_what():
    zones = {"hand": {0: "red red red blue blue"}, "railyard_red": {2: "red locomotive"}}
    view = arrange(load(NAME, 3), "play", zones).view(0)
    notes = {str(move): view.note(move) for move in view.moves() if move.action == "place"}
    assert notes == {"place red red red": "robs P3 of 1 red, 1 locomotive", "place blue blue": ""}
    console = Console(file=io.StringIO(), width=80)
    console.print(MoveList(view, every_move(builder_of(view))))
    assert "robs P3 of 1 red, 1 locomotive" in console.file.getvalue()


def test_the_final_sheet_explains_each_ticket_and_city():
    zones = {
        "tickets": {0: ["Seattle-Chicago", "Dallas-Miami"], 1: ["Chicago-Dallas", "Miami-Boston"]},
        "stack": {0: "black yellow locomotive green", 1: "locomotive"},
    }
    first, second = arrange(load(NAME), "settlement", zones).result.notes
    assert first["tickets"] == [
        ("Seattle-Chicago: completed with 1 yellow, 1 black, 1 locomotive", 15),
        ("Dallas-Miami: missing 1 red", -9),
    ]
    assert first["big_cities"] == [
        ("Big city: Chicago, with 1 completed", 12),
        ("Big city: Seattle, with 1 completed", 8),
    ]
    assert second == {
        "tickets": [
            ("Chicago-Dallas: missing any 1 of 1 yellow, 1 green", -6),
            ("Miami-Boston: missing any 2 of 1 blue, 1 red, 1 orange", -12),
        ]
    }


def test_the_final_sheet_says_when_a_player_left_a_ticket_that_they_could_pay_for():
    zones = {"tickets": {0: ["Dallas-Miami"]}, "stack": {0: "green red"}}
    state = play(arrange(load(NAME, settle="choose"), "settlement", zones), "done", "done")
    assert state.result.notes[0]["tickets"] == [("Dallas-Miami: not completed, though the cards were there", -9)]


@pytest.mark.parametrize("memory_aid", [False, True])
def test_the_table_lists_a_stack_only_with_the_memory_aid(memory_aid):
    game = load(NAME, memory_aid=memory_aid)
    zones = {
        "hand": {0: "blue"},
        "display": "blue",
        "tickets": {0: ["Dallas-Miami"]},
        "railyard_purple": {0: "purple"},
        "railyard_green": {0: "green"},
    }
    state = arrange(game, "play", zones)
    shown = table_text(game, state.view(0))
    assert "stack 2" in shown
    assert ("1 purple" in shown, "missing 1 red" in shown) == (memory_aid, memory_aid)


def test_the_table_shows_your_stack_while_you_choose_tickets_to_complete():
    game = load(NAME, settle="choose")
    state = arrange(game, "settlement", {"tickets": {0: ["Dallas-Miami"]}, "stack": {0: "purple purple green"}})
    shown = table_text(game, state.view(0))
    assert "2 purple" in shown
    assert "missing 1 red" in shown
