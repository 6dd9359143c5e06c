import pytest

from cardforge.lab.scenarios.arrange import arrange
from support import load, names, random_play

RANKS = [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]


def suit(letter):
    return [f"{rank}{letter}" for rank in RANKS]


def finish(state):
    list(random_play(state, 0))
    return state.result


def test_random_play_meets_the_published_figures():
    """The rates are OpenSpiel's; the bounds are about three standard errors of this many deals."""
    game, deals = load("hearts", target=0, passing=False), 4_000
    decisions = legal_moves = moons = 0
    for seed in range(deals):
        state = game.start(seed)
        for seat, _ in random_play(state, seed):
            decisions += 1
            legal_moves += len(state.moves(seat))
        assert sum(state.result.scores) in (26, 78)
        moons += sum(state.result.scores) == 78
    assert decisions == 52 * deals
    assert legal_moves / decisions == pytest.approx(3.47, abs=0.02)
    assert moons / deals == pytest.approx(0.0108, abs=0.005)


def test_taking_every_point_shoots_the_moon():
    hands = dict(enumerate(map(suit, "HCDS")))
    result = finish(arrange(load("hearts", target=0, passing=False), "tricks", {"hand": hands}))
    assert (result.scores, result.winners) == ((26, 0, 26, 26), (1,))


def test_a_heart_costs_one_and_the_queen_thirteen_and_the_lowest_wins():
    state = load("hearts", target=0).start(3)
    result = finish(state)
    taken = [names(state, "won", seat) for seat in range(4)]
    expected = tuple(sum(name.endswith("H") for name in cards) + 13 * ("QS" in cards) for cards in taken)
    assert max(expected) < 26
    assert result.scores == expected
    assert result.winners == tuple(seat for seat in range(4) if expected[seat] == min(expected))


def test_cards_go_to_the_next_seat_then_the_previous_then_across_then_nowhere():
    state = load("hearts", target=1000).start(0)
    receivers, passed = [], None
    for seat, move in random_play(state, 0):
        if move.action == "pass" and seat == 0:
            passed = move.picks["cards"][0].name
        elif move.action == "play" and not any(names(state, zone, p) for zone in ("won", "played") for p in range(4)):
            receivers.append(next((p for p in range(4) if passed in names(state, "hand", p)), None))
            passed = None
        if len(receivers) == 5:
            break
    assert receivers == [1, 3, 2, None, 1]


def test_deals_go_on_until_someone_reaches_the_target():
    state = load("hearts").start(1)
    highest_before_the_end = max(max(state.view(0).scores) for _ in random_play(state, 1))
    assert highest_before_the_end < 100 <= max(state.result.scores)
