"""The two learners, on games whose best play is known."""

import pickle
from itertools import islice

import numpy as np
import pytest

import cardforge
from cardforge.bots.learning import self_play
from cardforge.bots.learning.bot import LearnedBot
from cardforge.bots.learning.evolution import Population, evolve
from cardforge.bots.learning.features import features_of
from cardforge.bots.learning.move_features import pieces_of
from cardforge.bots.learning.network import WEIGHTS, Network, new_network
from cardforge.bots.learning.outcomes import Stakes
from cardforge.bots.learning.preferences import no_preferences
from support import MODERN, SHORT, load, random_play

GUESS = """
players: 2
flow:
  - repeat: 10
    do:
      - shuffle: deck
      - {deal: 1, from: deck, to: hand}
      - {each_player: players, do: [choose: name]}
      - {move: hand, to: deck}
actions:
  name:
    pick: {suit: "['C', 'H']"}
    do: [{if: "me.hand[0].suit == suit", score: right, points: 1}]
scoring: {lines: {right: {}}}
"""
SHOP = """
players: 2
flow: [{each_player: players, do: [choose: take]}]
actions: {take: {pick: {card: "where(pack, suit='C')"}, do: [{score: taken, points: "%s"}]}}
scoring: {lines: {taken: {}}}
"""


@pytest.fixture(autouse=True)
def short_surveys(monkeypatch):
    monkeypatch.setattr("cardforge.bots.learning.features._SURVEYED", 60)
    monkeypatch.setattr("cardforge.bots.learning.preferences._SURVEYED", 60)


def test_a_network_learns_to_act_on_its_own_card(make_game):
    game = make_game(GUESS)
    stakes, learner = Stakes.of(game), self_play.Learner.of(new_network(game, 0))
    for seed in range(60):
        learner = self_play.practise(game, stakes, learner, 0, 1, seed)
    bot, state = LearnedBot(game, learner.model), game.start(99)
    while state.result is None:
        state.apply(bot.choose(state.view(state.to_act[0])))
    assert state.result.scores == (10, 10)


@pytest.mark.parametrize(("wins", "best"), [("highest", "take JC"), ("lowest", "take 2C")])
def test_preferences_learn_which_card_is_best(make_game, wins, best):
    game = make_game((SHOP % "card.value + (card.rank == 'J')").replace("{lines", f"{{wins: {wins}, lines"))
    stakes, population = Stakes.of(game), Population.of(no_preferences(game, 0))
    for seed in range(4):
        population = evolve(game, stakes, population, 0, seed)
    assert str(LearnedBot(game, population.model).choose(game.start(0).view(0))) == best


def test_the_gradient_is_that_of_the_objective(make_game):
    """With no clipping and no pull to uniform, against finite differences of the objective written out plainly."""
    game, chance = make_game(GUESS), np.random.default_rng(0)
    network = Network(game, new_network(game, 0))
    network.weights = {name: chance.normal(0, 0.2, array.shape) for name, array in network.weights.items()}
    lessons = self_play._play(game, Stakes.of(game), network, chance)
    mean = np.mean([lesson.advantage for lesson in lessons])

    def objective():
        total = 0
        for choice, advantage in lessons:
            scores, value = network.forward(choice.table, choice.moves)
            total += np.exp(scores[choice.chosen]) / np.exp(scores).sum() / choice.chance * (advantage - mean)
            total -= (choice.value + advantage - value) ** 2 / 2
        return total / len(lessons)

    gradients, before = self_play._gradients(network.weights, lessons, 1, 0), objective()
    for name in WEIGHTS:
        network.weights[name] += (step := chance.normal(0, 1e-6, gradients[name].shape))
        assert objective() - before == pytest.approx((gradients[name] * step).sum(), rel=0.01)
        network.weights[name] -= step


@pytest.mark.parametrize("name", [*cardforge.games(), *MODERN])
def test_features_are_the_same_in_a_game_with_other_hidden_cards(name):
    game = load(name, **SHORT.get(name, {}))
    state = game.start(1)
    for seat, move in islice(random_play(state, 1), 1, 30, 14):
        table, moves = features_of(game)[seat]
        found = []
        for view in (state.view(seat), pickle.loads(pickle.dumps(state.view(seat)))):
            sight = table.look(view)
            numbers = moves.numbers(view, sight, [*map(moves.parts, pieces_of(move))])
            assert (len(sight.numbers), numbers.shape[1]) == (len(table.number_names), len(moves.number_names))
            found.append((sight.numbers.tolist(), sight.facts, numbers.tolist()))
        assert found[0] == found[1]


def test_preferences_count_no_card_that_their_seat_cannot_know():
    assert no_preferences(load("hanabi"), 0).names["held in"] == []
    assert "hand" in no_preferences(load("kuhn-poker"), 0).names["held in"]


def test_a_network_that_goes_on_under_new_rules_starts_by_playing_as_it_did(make_game):
    old = new_network(make_game(GUESS), 0)
    new = new_network(game := make_game(GUESS.replace("['C', 'H']", "['C', 'H', 'X']")), 1, old)
    view = game.start(0).view(0)
    assert len(new.names["move"]) > len(old.names["move"])
    assert Network(game, new).scores(view, view.moves()) == pytest.approx(
        Network(game, old).scores(view, view.moves()), abs=1e-6
    )
