"""A few random games, to learn what a ruleset does not say, such as how large its zones grow."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from ..engine.position import Position
from ..errors import RulesetError
from ..game import Game
from ..knowledge.state import position_of

_GAMES = 3
_MOVES = 300


def trial_positions(game: Game) -> Iterator[Position]:
    """Each is good only until the next is asked for. They are always the same, so they tell of no real game."""
    for seed in range(_GAMES):
        with suppress(RulesetError):
            state, chance = game.start(seed), Random(seed)
            yield position_of(state)
            for _ in range(_MOVES):
                if state.to_act:
                    state.apply(chance.choice(state.moves(state.to_act[0])), state.to_act[0])
                    yield position_of(state)
