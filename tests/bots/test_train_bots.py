"""The heuristic bots of the train games: positions worked out by hand, and whole games."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

import cardforge
from cardforge.lab.scenarios.arrange import arrange
from cardforge_games.ticket_to_ride.network import connected
from support import MAX_DECISIONS, load, play, random_play

LAKELAND = str(Path(__file__).parents[2] / "examples" / "maps" / "lakeland.yaml")
BOARD_GAME, EUROPE, CARD_GAME = "ticket-to-ride", "ticket-to-ride-europe", "ticket-to-ride-cards"
NO_USE = "black black black white white"


def choice(game, state):
    return cardforge.bot("heuristic", game).choose(state.view(state.to_act[0]))


def finish(game, state, names, seed=0):
    bots = [cardforge.bot(name, game, seed + seat) for seat, name in enumerate(names)]
    for _ in range(MAX_DECISIONS):
        if state.result is not None:
            return state
        seat = state.to_act[0]
        state.apply(bots[seat].choose(state.view(seat)), seat)
    raise AssertionError("the game did not end")


def board_position(hand, tickets, display=NO_USE, mine=(), theirs=(), players=2, **variables):
    game = load(BOARD_GAME, players, map=LAKELAND)
    zones = {"hand": {0: hand}, "tickets": {0: tickets}, "display": display, "routes": {0: mine, 1: theirs}}
    return game, arrange(game, "play", zones, variables)


def test_claims_the_route_that_its_ticket_needs_rather_than_a_longer_one():
    game, state = board_position(
        "orange orange green green green green", ["Alder-Gorse (4)"], mine=["Alder-Dunmoor 2 grey"]
    )
    assert str(choice(game, state)) == "claim Dunmoor-Gorse 2 orange"


def test_takes_the_colour_that_its_ticket_lacks():
    game, state = board_position(
        "yellow", ["Alder-Gorse (4)"], "black black yellow white white", mine=["Alder-Dunmoor 2 grey"]
    )
    assert str(choice(game, state)) == "take yellow"


@pytest.mark.parametrize(
    ("players", "expected"), [(2, "claim Eel Island-Heron 3 grey"), (4, "claim Gorse-Heron 3 red")]
)
def test_goes_round_a_double_only_where_a_rival_has_closed_it(players, expected):
    game, state = board_position(
        "red red red",
        ["Dunmoor-Heron (5)"],
        mine=["Dunmoor-Gorse 2 orange", *(["Dunmoor-Eel Island 3 purple"] if players == 2 else [])],
        theirs=["Gorse-Heron 3 white"],
        players=players,
    )
    assert str(choice(game, state)) == expected


@pytest.mark.parametrize(("needed", "spare"), [("orange", "red"), ("yellow", "purple")])
def test_pays_for_a_grey_route_without_locomotives_or_the_colour_that_it_needs_next(needed, spare):
    game, state = board_position(f"{needed} {needed} {spare} {spare} locomotive", ["Alder-Gorse (4)"])
    play(state, "claim Alder-Dunmoor 2 grey")
    assert str(choice(game, state)) == f"pay {spare} {spare}"


@pytest.mark.parametrize(
    ("mine", "expected"),
    [
        (["Cairn-Fell 2 purple"], "claim Fell-Heron 1 grey"),  # 1 point, and the ticket goes from -3 to 3: 7 against 4
        ([], "claim Eel Island-Heron 3 grey"),  # the ticket is two claims away, so 4 points are the most
    ],
)
def test_last_turn_scores_the_most_that_it_can(mine, expected):
    theirs = ["Alder-Eel Island 4 green", "Alder-Birch Bay 3 red", "Birch Bay-Cairn 3 black", "Gorse-Heron 3 white"]
    game, state = board_position("red red red", ["Cairn-Heron (3)"], mine=mine, theirs=theirs, last_player=1)
    assert str(choice(game, state)) == expected


def test_gives_up_the_ticket_that_its_trains_cannot_reach():
    game, state = board_position(
        "purple purple", ["Birch Bay-Gorse (6)", "Cairn-Heron (3)"], mine=["Fell-Heron 1 grey"], trains={0: 3, 1: 14}
    )
    assert str(choice(game, state)) == "claim Cairn-Fell 2 purple"


def test_keeps_a_ticket_that_is_done_and_none_that_is_out_of_reach():
    game = load(BOARD_GAME, 2, map=LAKELAND)
    offered = ["Alder-Fell (7)", "Cairn-Heron (3)", "Birch Bay-Dunmoor (5)"]
    zones = {
        "tickets": {0: []},
        "routes": {0: ["Cairn-Fell 2 green", "Fell-Heron 1 grey"]},
        "ticket_deck": ["...", *offered],
    }
    state = play(arrange(game, "play", zones, {"trains": {0: 2, 1: 14}}), "tickets")
    assert str(choice(game, state)) == "keep Cairn-Heron (3)"


@pytest.mark.parametrize(("rivals_trains", "draws"), [(45, True), (4, False)])
def test_draws_tickets_when_its_own_are_done_unless_the_end_is_near(rivals_trains, draws):
    game = load(BOARD_GAME, 2)
    joined = ["Denver", "Santa Fe", "El Paso", "Dallas", "Little Rock", "Nashville", "Pittsburgh", "New York"]
    links = [{*pair} for pair in pairwise(joined)]
    mine = [next(name for name, card in game.cards.items() if {*(card.link or ())} == link) for link in links]
    zones = {"tickets": {0: ["Denver-El Paso (4)"]}, "routes": {0: mine}}
    state = arrange(game, "play", zones, {"trains": {0: 26, 1: rivals_trains}})
    assert (choice(game, state).action == "tickets") == draws


@pytest.mark.parametrize("trains", [1, 6, 100])
def test_plays_a_map_with_islands_and_uneven_doubles(tmp_path, trains):
    routes = [("A", "B", 1, "red"), ("A", "B", 4, "grey"), ("B", "C", 2, "blue"), ("D", "E", 6, "grey")]
    atlas = {
        "trains": trains,
        "cities": [{"name": name} for name in "ABCDEF"],
        "routes": [dict(zip(["a", "b", "length", "color"], route, strict=True)) for route in routes],
        "tickets": [{"a": a, "b": b, "points": 5} for a in "ABCDEF" for b in "ABCDEF" if a < b],
    }
    (tmp_path / "islands.yaml").write_text(json.dumps(atlas))
    for name, players in [(BOARD_GAME, 2), (EUROPE, 5)]:
        game = cardforge.load(name, players, {"map": str(tmp_path / "islands.yaml")})
        state = finish(game, game.start(trains), ["heuristic", "easy", "normal", "heuristic", "heuristic"])
        assert any(lines["routes"] for lines in state.result.lines)


def card_position(hand, tickets, display=NO_USE, zones=None, settle="best", **variables):
    game = load(CARD_GAME, 2, settle=settle)
    zones = {"hand": {0: hand}, "tickets": {0: tickets}, "display": display, **(zones or {})}
    return game, arrange(game, "play", zones, variables, rest="discard" if "deck" in zones else None)


def ticket(a, b):
    return next(name for name, card in load(CARD_GAME).cards.items() if (card.a, card.b) == (a, b))


def test_card_game_takes_the_colour_that_its_ticket_lacks():
    game, state = card_position("red", [ticket("Dallas", "Miami")], "black black green white white")
    assert str(choice(game, state)) == "take green"


def test_card_game_robs_the_colour_that_it_needs_while_the_row_has_time_to_arrive():
    tickets = [ticket("Los Angeles", "New York"), ticket("Los Angeles", "Miami")]
    zones = {"railyard_white": {1: "white white"}, "deck": "green green green green green green"}
    game, state = card_position("white white white black black", tickets, "red red red red red", zones)
    assert str(choice(game, state)) == "place white white white"


def test_card_game_places_three_colours_when_only_one_card_a_row_has_time_to_arrive():
    game, state = card_position(
        "black yellow purple purple purple", [ticket("Chicago", "Calgary")], zones={"deck": "red"}
    )
    assert sorted(card.color for card in choice(game, state).picks["cards"]) == ["black", "purple", "yellow"]


def test_card_game_spends_its_last_turn_on_the_tickets_that_its_stack_can_pay_for():
    offered = [ticket("Dallas", "Miami"), ticket("Seattle", "Miami"), ticket("Chicago", "Montreal")]
    zones = {"railyard_green": {0: "green"}, "railyard_red": {0: "red"}, "ticket_deck": ["...", *offered]}
    zones["ticket_deck"].append(ticket("Los Angeles", "New York"))
    game, state = card_position("black black", [], zones=zones, last_player=1)
    assert str(choice(game, state)) == "tickets"
    play(state, "tickets")
    assert [card.name for card in choice(game, state).picks["tickets"]] == offered[:1]


def test_card_game_settles_for_the_best_set_rather_than_the_best_ticket():
    # Yellow, blue, green and red pay for 9 + 7, or for the 10 alone.
    tickets = [ticket("Dallas", "Miami"), ticket("Chicago", "Montreal"), ticket("New York", "Miami")]
    zones = {"stack": {0: "yellow blue green red"}}
    game, state = card_position("black", tickets, zones=zones, settle="choose", last_player=0)
    state = finish(game, play(state, "draw", "draw"), ["heuristic"] * 2)
    assert state.result.lines[0]["tickets"] == 9 + 7 - 10


def test_two_bots_average_a_hundred_points_and_complete_nine_tickets_in_ten():
    game, scores, done = load(BOARD_GAME, 2), [], []
    for seed in range(8):
        state = finish(game, game.start(seed), ["heuristic"] * 2)
        scores += state.result.scores
        for view in map(state.view, range(2)):
            done += [connected(view.zone("routes").cards, card.a, card.b) for card in view.zone("tickets").cards]
    assert sum(scores) / len(scores) >= 100
    assert sum(done) / len(done) >= 0.9


@pytest.mark.parametrize("name", [BOARD_GAME, CARD_GAME])
@pytest.mark.parametrize(("players", "share"), [(2, 0.85), (4, 0.5)])
def test_beats_random_players(name, players, share):
    game, games, wins = load(name, players), 8 // players, 0
    for seed in range(games):
        seat = seed % players
        names = ["heuristic" if other == seat else "random" for other in range(players)]
        wins += finish(game, game.start(seed), names, seed).result.winners == (seat,)
    assert wins >= share * games


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        (EUROPE, 3, {}),
        (BOARD_GAME, 4, {"map": LAKELAND}),
        (CARD_GAME, 3, {"memory_aid": True}),
        (CARD_GAME, 4, {"settle": "choose"}),
    ],
)
def test_one_bot_plays_every_seat_of_real_and_sampled_games_as_a_new_one_would(name, players, options):
    game = load(name, players, **options)
    veteran, state = cardforge.bot("heuristic", game, 1), game.start(1)
    for number, (seat, _) in enumerate(random_play(state, 1)):
        if number % 50 == 0:
            for view in (state.view(seat), state.view((seat + 1) % players).sample(number).view(seat)):
                assert veteran.choose(view) == cardforge.bot("heuristic", game, 1).choose(view)
                assert veteran.choose(view) in view.moves()
    assert finish(game, game.start(2).view(0).sample(2), ["heuristic"] * players).result.winners
