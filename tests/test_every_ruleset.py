"""What must hold for every installed ruleset, at every player count and with each option, under seeded random play."""

import io
import json
import random
from collections import Counter

import pytest
from rich.console import Console

import cardforge
from cardforge.knowledge.view import builder_of
from cardforge.lab.check.checker import setups_of
from cardforge.saves.history import Seat
from cardforge.terminal.screen.choices import choices_among
from cardforge.terminal.screen.ending import ending_rows
from cardforge.terminal.screen.move_list import MoveList
from cardforge.terminal.screen.names import Names
from cardforge.terminal.screen.news import News
from cardforge.terminal.screen.rows import print_rows
from cardforge.terminal.screen.rules_page import rules_page
from cardforge.terminal.screen.table_view import table_rows
from support import SHORT, VARIED, load, random_play, ruleset_of, twin_differences, watched

MOMENTS = 4
MOVES_TRIED = 25
TWO_DEALS = {
    "cribbage": {"target": 20},
    "euchre": {"target": 3},
    "gin-rummy": {"max_deals": 2},
    "klondike": {"max_moves": 40},
    "hearts": {"target": 27},
    "rummy": {"max_deals": 2},
    "spades": {"max_deals": 2},
    "texas-holdem": {"hands": 2},
    "ticket-to-ride-europe": SHORT["ticket-to-ride-europe"],
}


def setups():
    for name in cardforge.games():
        try:
            ruleset = ruleset_of(name)
        except cardforge.CardforgeError:
            yield name, None, {}  # Its own tests fail, and the others still run.
            continue
        yield from ((name, *setup) for setup in setups_of(ruleset))


SETUPS = list(setups())


def named(setup):
    return "-".join(map(str, [*setup[:2], *setup[2], *setup[2].values()]))


MOST_PLAYERS = {name: players for name, players, _ in SETUPS}


def with_options_together():
    """Each game as it comes, and then with every other value of its options, in as few setups as can hold them."""
    for name, players in MOST_PLAYERS.items():
        together = []
        for options in (options for other, _, options in SETUPS if other == name and options):
            if (free := next((one for one in together if not one.keys() & options.keys()), None)) is None:
                together.append(free := {})
            free |= options
        yield from ((name, players, options) for options in [{}, *together])


@pytest.fixture(params=MOST_PLAYERS)
def game(request):
    """With the most players. That is enough for what the engine does alike whatever the options."""
    return load(request.param, MOST_PLAYERS[request.param])


def moments(game, seed):
    """Copies of one random game: at its start, at its last decision, and at moments between."""
    state = game.start(seed)
    copies = [state.copy() for _ in random_play(state, seed)]
    return [copies[0], *random.Random(seed).choices(copies, k=MOMENTS - 2), copies[-1]]


def zones_of(table):
    for name, zones in table["zones"].items():
        for seat, zone in enumerate(zones if isinstance(zones, list) else [zones]):
            yield (name, seat), zone


def faces(cards):
    return Counter(card["name"] for card in cards)


def every_card(state):
    return faces(card for _, zone in zones_of(state.to_dict()) for card in zone["cards"])


def everything(game, state):
    views = [state.view(seat) for seat in range(game.players)]
    return state.to_dict(), state.result, [(view.log(), view.moves(), view.scores) for view in views]


@pytest.mark.parametrize("setup", SETUPS, ids=named)
def test_the_game_ends_with_all_its_cards_and_a_result_that_adds_up(setup):
    game = load(*setup[:2], **setup[2])
    state = game.start(0)
    at_first = Counter(card for zone in game._program.layout.zones for card in zone.start)
    for _ in random_play(state, 0):
        assert [seat for seat in range(game.players) if state.moves(seat)] == list(state.to_act)
        assert Counter(card for zone in state._position.zones for card in zone) == at_first
    assert every_card(state) == {card.name: count for card, count in at_first.items()}
    result = state.result
    assert state.to_act == ()
    assert [sum(lines.values()) for lines in result.lines] == list(result.scores)
    assert len(result.scores) == game.players
    assert set(result.winners) <= set(range(game.players))
    assert (state.view(0).result, state.view(0).scores) == (result, result.scores)
    with pytest.raises(cardforge.IllegalMove, match="over"):
        state.apply("pass")


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if setup[1] == MOST_PLAYERS[setup[0]]], ids=named)
def test_every_listed_move_applies_and_its_text_reads_back(setup):
    game = load(*setup[:2], **setup[2])
    for state in moments(game, 2):
        for seat in state.to_act:
            moves = state.moves(seat)
            assert len(set(map(str, moves))) == len(moves)
            for move in moves[:MOVES_TRIED]:
                assert state.view(seat).read_move(str(move)) is move
                assert state.view(seat).read_move(f" {move} ".upper().replace(" ", "  ")) is move
                assert json.loads(json.dumps(move.to_dict()))["action"] == str(move).split()[0] == move.action
            for move in moves if len(moves) < 300 else moves[:: len(moves) // 100]:
                state.copy().apply(move, seat)
            by_move, by_text = state.copy(), state.copy()
            by_move.apply(moves[-1], seat)
            by_text.apply(str(moves[-1]), seat)
            assert by_move.to_dict() == by_text.to_dict()


@pytest.mark.parametrize("name", VARIED)
def test_an_illegal_move_is_refused_and_changes_nothing(name):
    game = load(name, MOST_PLAYERS[name], **SHORT.get(name, {}))
    states = moments(game, 3)
    seen = {str(move): move for state in states for move in state.moves(state.to_act[0])[:MOVES_TRIED]}
    for state in states:
        before, seat = everything(game, state), state.to_act[0]
        wrong = [move for move in seen.values() if move not in state.moves(seat)]
        for move in [*wrong[:MOVES_TRIED], *map(str, wrong[-MOVES_TRIED:]), "", "dance", f"{state.moves(seat)[0]} ??"]:
            with pytest.raises(cardforge.IllegalMove, match=r"\w"):
                state.apply(move, seat)
        for waiting in {*range(game.players + 1)} - {*state.to_act}:
            with pytest.raises(cardforge.IllegalMove, match=f"Seat {waiting} has no move to make"):
                state.apply(state.moves(seat)[0], waiting)
        assert everything(game, state) == before


@pytest.mark.parametrize("name", VARIED)
def test_a_copy_is_independent_and_a_view_is_a_snapshot(name):
    game = load(name)
    state = moments(game, 4)[1]
    before, view = everything(game, state), state.view(0)
    copy = state.copy()
    moves = list(random_play(copy, 4))
    assert everything(game, state) == before
    untouched = state.copy()
    for seat, move in moves:
        state.apply(move, seat)
    assert everything(game, state) == everything(game, copy)
    assert (view.to_dict(), view.log()) == (untouched.view(0).to_dict(), untouched.view(0).log())


def test_what_a_seat_knows_is_true(game):
    for state in moments(game, 5):
        truth = dict(zones_of(state.to_dict()))
        for seat in range(game.players):
            for key, zone in zones_of(json.loads(json.dumps(state.view(seat).to_dict()))):
                assert zone["count"] == len(truth[key]["cards"])
                assert zone["cards"] in ([], truth[key]["cards"]) or game.spec.zones[key[0]]["face_up"]
                assert faces(zone["cards"] + zone["known"]) <= faces(truth[key]["cards"])


def test_a_sample_agrees_with_its_view_and_can_be_played(game):
    for index, state in enumerate(moments(game, 6)):
        seat = index % game.players
        view = state.view(seat)
        sample = view.sample(index)
        assert sample.view(seat).to_dict()["zones"] == view.to_dict()["zones"]
        assert sample.view(seat).moves() == view.moves()
        assert sample.view(seat).log() == []
        assert every_card(sample) == every_card(state)
        assert sample.to_dict() == view.sample(index).to_dict()
        assert list(random_play(sample, index))


@pytest.mark.parametrize("setup", list(with_options_together()), ids=named)
def test_the_twin_test_finds_no_leak(setup):
    name, players, options = setup
    assert set(twin_differences(watched(name, players, TWO_DEALS.get(name, {}) | options), seed=0, whole=3)) == {None}


@pytest.mark.parametrize("name", MOST_PLAYERS)
def test_it_can_be_shown_in_a_terminal(name):
    game = load(name, MOST_PLAYERS[name], **SHORT.get(name, {}))
    console = Console(file=io.StringIO(), width=80, markup=False)
    for index, state in enumerate(moments(game, 7)):
        print_rows(console, table_rows(console, game, state.view(index % game.players)))
        view = state.view(state.to_act[0])
        console.print(MoveList(view, choices_among(builder_of(view))), height=6)
    list(random_play(state, 7))
    seats = [Seat("random")] * game.players
    print_rows(console, ending_rows(console, game, state.view(0), seats, [], News(Names.of(game, seats), []), None))
    console.print(rules_page(game))
    assert game.title in console.file.getvalue()
    assert "\u2026" not in console.file.getvalue(), "something was cut short"
