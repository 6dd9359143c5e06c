"""Ticket to Ride's figures and names, and the rules whose positions are too large for a scenario."""

import itertools
from collections import Counter

import pytest

from cardforge.lab.scenarios.arrange import arrange
from cardforge_games.ticket_to_ride.ways import chains, cheapest_way
from support import legal, load, names, play, random_play, refusal, variable

COLORS = ["red", "white", "yellow", "blue", "green", "purple", "black", "orange"]
TRAIN_CARDS = Counter(dict.fromkeys(COLORS, 12) | {"locomotive": 14})
POINTS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}


def usa(players=2):
    return load("ticket-to-ride", players)


def cards_of(deck):
    if deck == "routes":
        return usa().start(0).view(0).zone("board").cards
    return [card for card in usa().cards.values() if card.deck == deck]


def position(players=2, variables=None, **zones):
    return arrange(usa(players), "play", zones, variables)


def scarce(deck="", discard="", display="", hand="", variables=None, seed=0, **zones):
    """Two players, of whom the second holds every train card that is not listed."""
    piles = {"deck": deck.split(), "discard": discard.split(), "display": display.split()}
    hoard = TRAIN_CARDS - Counter(f"{deck} {discard} {display} {hand}".split())
    hands = {0: hand.split(), 1: list(hoard.elements())}
    return arrange(usa(), "play", {**piles, "hand": hands, **zones}, variables, seed=seed)


def renewals(state):
    return sum("dealt anew" in line for line in state.view(0).log())


def test_the_train_cards():
    state = usa().start(0)
    piles = [names(state, zone) for zone in ("deck", "discard", "display")]
    assert Counter(sum(piles, names(state, "hand", 0) + names(state, "hand", 1))) == TRAIN_CARDS


def test_the_figures_of_the_usa_map():
    routes, tickets = cards_of("routes"), cards_of("tickets")
    assert len({city for route in routes for city in (route.a, route.b)}) == 36
    assert Counter(Counter(frozenset([route.a, route.b]) for route in routes).values()) == {1: 56, 2: 22}
    assert (len(routes), sum(route.length for route in routes)) == (100, 309)
    assert (len(tickets), sum(ticket.points for ticket in tickets)) == (30, 349)


def test_five_tickets_differ_from_their_shortest_path():
    routes = cards_of("routes")
    ways = {ticket: cheapest_way([], routes, ticket.a, ticket.b) for ticket in cards_of("tickets")}
    assert sum(ticket.points != sum(leg.route.length for leg in way) for ticket, way in ways.items()) == 5


def test_the_names_of_zones_and_fields():
    table = position(routes={0: ["Atlanta-Miami 5 blue"]}, tickets={0: ["Boston-Miami (12)"]}, hand={0: "locomotive"})
    zones = table.to_dict()["zones"]
    assert {name: isinstance(zone, list) for name, zone in zones.items()} == {
        **dict.fromkeys(["deck", "discard", "display", "ticket_deck", "board"], False),
        **dict.fromkeys(["hand", "routes", "tickets", "offer"], True),
    }
    card, route, ticket = (zones[name][0]["cards"][0] for name in ("hand", "routes", "tickets"))
    assert card["color"] == "locomotive"
    assert route.items() >= {"a": "Atlanta", "b": "Miami", "length": 5, "color": "blue"}.items()
    assert ticket.items() >= {"a": "Boston", "b": "Miami", "points": 12}.items()
    assert variable(table, "trains") == [45, 45]


def test_who_sees_each_zone():
    state = play(position(discard="red", routes={0: ["Atlanta-Miami 5 blue"]}), "tickets")
    seen = [
        {name for name, zone in zones.items() if (zone[0] if isinstance(zone, list) else zone)["cards"]}
        for zones in (state.view(seat).to_dict()["zones"] for seat in (0, 1))
    ]
    assert seen[1] == {"discard", "display", "board", "routes"}
    assert seen[0] == seen[1] | {"hand", "tickets", "offer"}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_whole_game_has_the_named_moves_and_adds_up(players):
    state = usa(players).start(players)
    moves = [move.to_dict() for _, move in random_play(state, players)]
    forms = {(move["action"], *((pick, type(value)) for pick, value in move["picks"].items())) for move in moves}
    assert forms - {("pass",)} == {
        ("draw",),
        ("take", ("card", dict)),
        ("claim", ("route", dict)),
        ("pay", ("cards", list)),
        ("tickets",),
        ("keep", ("tickets", list)),
    }
    for seat, lines in enumerate(state.result.lines):
        lengths = [route.length for route in state.view(0).zone("routes", seat).cards]
        assert list(lines) == ["routes", "tickets", "longest_path"]
        assert lines["routes"] == sum(POINTS[length] for length in lengths)
        assert variable(state, "trains")[seat] == 45 - sum(lengths) >= 0


def test_at_setup_everyone_keeps_at_least_two_tickets_and_the_rest_go_under():
    state = usa().start(0)
    offers, deck = [names(state, "offer", seat) for seat in (0, 1)], names(state, "ticket_deck")
    assert sorted(len(move.picks["tickets"]) for move in state.moves(0)) == [2, 2, 2, 3]
    assert "at least 2" in refusal(state, f"keep {offers[0][0]}")
    state.apply("keep " + ", ".join(offers[1]), 1)
    assert (state.to_act, state.view(0).zone("tickets", 1).size) == ((0,), 0)
    state.apply("keep " + ", ".join(offers[0][:2]), 0)
    assert [names(state, "tickets", seat) for seat in (0, 1)] == [offers[0][:2], offers[1]]
    assert names(state, "ticket_deck") == [offers[0][2], *deck]
    assert state.to_act == (0,)


def test_no_game_starts_with_three_locomotives_face_up():
    states = [usa().start(seed) for seed in range(400)]
    assert max(names(state, "display").count("locomotive") for state in states) == 2
    assert any(names(state, "discard") for state in states), "about one deal in seventy has to be made anew"


@pytest.mark.parametrize(("length", "points"), POINTS.items())
def test_points_by_length(length, points):
    route = next(route for route in cards_of("routes") if route.length == length)
    cards = " ".join(["locomotive"] * length)
    assert play(position(hand={0: cards}), f"claim {route}", f"pay {cards}").view(0).scores == (points, 0)


def test_a_refused_claim_or_payment_costs_nothing():
    state = position(hand={0: "red red blue"})
    assert "do not have the cards" in refusal(state, "claim Atlanta-Miami 5 blue")
    play(state, "claim Boston-New York 2 red")
    refusal(state, "pay red blue")
    assert (state.to_act, legal(state)) == ((0,), ["pay red red"])


def test_the_discards_are_shuffled_into_the_deck_only_when_a_card_is_needed_and_only_once():
    state = play(scarce(deck="red", discard="green white black", display="blue blue blue blue blue"), "draw")
    assert (names(state, "deck"), len(names(state, "discard"))) == ([], 3)
    play(state, "draw")
    assert names(state, "discard") == []
    assert sorted(names(state, "deck") + names(state, "hand", 0)) == ["black", "green", "red", "white"]


def test_the_reshuffled_deck_is_in_random_order():
    states = [play(scarce(discard="green white black", seed=seed), "draw") for seed in range(20)]
    assert {names(state, "hand", 0)[0] for state in states} == {"green", "white", "black"}


def test_the_display_is_refilled_from_the_discards():
    state = play(scarce(discard="green", display="red blue blue blue blue"), "take red")
    assert names(state, "display") == ["blue", "blue", "blue", "blue", "green"]


@pytest.mark.parametrize(
    ("move", "cause"),
    [("draw", "no train cards left"), ("take red", "discards empty"), ("take locomotive", "discards empty")],
)
def test_with_deck_and_discards_empty_nobody_chooses_to_draw(move, cause):
    state = scarce(display="red locomotive blue blue blue")
    assert legal(state) == ["tickets"]
    assert cause in refusal(state, move)


def test_after_the_last_card_of_the_deck_the_second_comes_from_the_display():
    state = play(scarce(deck="green", display="red locomotive blue blue blue"), "draw")
    assert legal(state) == ["take blue", "take red"]
    play(state, "take red")
    assert (state.to_act, names(state, "display")) == ((1,), ["locomotive", "blue", "blue", "blue"])


@pytest.mark.parametrize("display", ["", "locomotive locomotive"])
def test_with_no_legal_second_card_the_turn_ends_after_one(display):
    state = play(scarce(deck="green", display=display), "draw")
    assert (state.to_act, names(state, "hand", 0)) == ((1,), ["green"])


def test_a_claim_tops_up_a_short_display():
    state = play(scarce(display="blue blue blue blue", hand="red red"), "claim Boston-New York 2 red", "pay red red")
    assert (names(state, "display"), names(state, "deck")) == (["blue", "blue", "blue", "blue", "red"], ["red"])


@pytest.mark.parametrize(("others", "is_renewed"), [("blue blue", False), ("blue blue blue", True)])
def test_the_display_is_dealt_anew_only_if_three_other_cards_are_about(others, is_renewed):
    state = scarce(deck=others, display="locomotive locomotive locomotive", hand="locomotive")
    play(state, "claim Atlanta-Nashville 1 grey", "pay locomotive")
    assert (renewals(state) > 0) == is_renewed
    assert len(names(state, "display")) == 5


def test_the_display_is_dealt_anew_at_most_five_times_running():
    """With twelve locomotives to three other cards, a deal is spoilt about 49 times in 50."""
    piles = {"deck": "blue " + "locomotive " * 10, "display": "red blue blue locomotive locomotive"}
    states = [play(scarce(**piles, seed=seed), "take red") for seed in range(10)]
    assert max(map(renewals, states)) == 5


def test_when_all_pass_in_a_row_the_game_ends():
    tickets = [ticket.name for ticket in cards_of("tickets")]
    short = [route.name for route in cards_of("routes") if route.length <= 3]
    state = scarce(tickets={0: tickets, 1: []}, ticket_deck=[], routes={0: short}, variables={"trains": {1: 3}})
    assert legal(state) == ["pass"]
    assert play(state, "pass").result is None
    assert play(state, "pass").result is not None


def test_another_move_ends_a_run_of_passes():
    tickets = [ticket.name for ticket in cards_of("tickets")]
    state = scarce(tickets={0: tickets, 1: []}, ticket_deck=[])
    play(state, "pass", "claim Atlanta-Nashville 1 grey", "pay red")
    assert legal(state) == ["pass"], "the one discard went to the display"
    assert play(state, "pass").result is None


def test_a_hand_of_a_hundred_cards_is_playable():
    state = play(scarce(deck="red red red red red", display="blue blue blue blue blue"), "draw", "draw")
    assert len(names(state, "hand", 1)) == 100
    assert len(legal(state, "claim")) == len(set(cards_of("routes")))
    play(state, "claim Sault St. Marie-Winnipeg 6 grey")
    assert len(legal(state)) == 8 * 6 + 1  # one to six cards of a colour, or locomotives alone


def test_chains_use_each_route_once():
    routes = cards_of("routes")
    pairs = [frozenset(pair) for chain in chains(routes) for pair in itertools.pairwise(chain)]
    assert Counter(pairs) == Counter(frozenset([route.a, route.b]) for route in routes)
