"""Watches the best player play itself: what it is offered, what it takes, and who wins."""

import random
import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...bots.learning.bans import Ban, cards_in
from ...bots.learning.bot import LearnedBot
from ...bots.learning.model import Model
from ...bots.learning.outcomes import Stakes
from ...game import Game

_MOVES_LOOKED_AT = 60


class Watched(NamedTuple):
    """One game. Each list has an item for each side."""

    shares: list[float]
    leads: list[float]
    has_ended: bool
    taken: list[dict[Ban, list[float]]]
    """When each thing was done, as a share of the game."""
    offered: list[set[Ban]]
    """What could have been done, at a moment when it could also have been left."""
    first_offers: Counter[str]
    """How often each action was the first to offer a side some card."""


def watch(game: Game, stakes: Stakes, model: Model | None, seconds: float, deals: range) -> list[Watched]:
    """Without a model, the players are random."""
    bot, games, until = model and LearnedBot(game, model), [], time.monotonic() + seconds
    for deal in deals:
        games.append(_watch(game, stakes, bot, deal))
        if time.monotonic() > until:
            break
    return games


def _watch(game: Game, stakes: Stakes, bot: LearnedBot | None, deal: int) -> Watched:
    state, chance, sides = game.start(deal), random.Random(deal), range(stakes.sides)
    made: list[tuple[int, int, Ban]] = []
    offered: list[set[Ban]] = [set() for _ in sides]
    first: dict[tuple[int, str], str] = {}
    length = 0
    for _ in stakes.decisions(state):
        moves, side = state.moves(seat := state.to_act[0]), stakes.teams[state.to_act[0]]
        move = bot.choose(state.view(seat)) if bot else chance.choice(moves)
        if len(moves) > 1:
            if len(actions := {one.action for one in moves}) > 1:
                offered[side].update(map(Ban, actions))
            for one in moves if len(moves) <= _MOVES_LOOKED_AT else [move, *chance.sample(moves, _MOVES_LOOKED_AT)]:
                for card in cards_in(one):
                    offered[side].add(Ban(one.action, card))
                    first.setdefault((side, card), one.action)
            made += [(side, length, Ban(move.action, card)) for card in ("", *cards_in(move))]
        state.apply(move, seat)
        length += 1
    taken: list[dict[Ban, list[float]]] = [{} for _ in sides]
    for side, moment, thing in made:
        taken[side].setdefault(thing, []).append(moment / length)
    seats = [*map(stakes.teams.index, sides)]
    shares, leads = stakes.shares(state.result), stakes.leads(state.view(0).scores)
    by_side = [shares[seat] for seat in seats], [leads[seat] for seat in seats]
    return Watched(*by_side, state.result is not None, taken, offered, Counter(first.values()))


def subjects_in(game: Game, games: Sequence[Watched]) -> list[Ban]:
    """Each card with the action that brings it into a player's game, and each action that can be refused."""
    offered = {thing for one in games for side in one.offered for thing in side}
    first_offers = sum((one.first_offers for one in games), Counter[str]())
    actions = sorted({thing.action for thing in offered}, key=lambda action: (-first_offers[action], action))
    ways = ([thing for action in actions if (thing := Ban(action, card)) in offered] for card in game.cards)
    return [own[0] for own in ways if own] + [Ban(action) for action in game.spec.actions if Ban(action) in offered]
