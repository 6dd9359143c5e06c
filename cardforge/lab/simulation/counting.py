"""Turns a batch's games into a tally. For speed it counts columns, which have an item for each side of each game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, compress, starmap
from typing import Any

from ...game import Game
from .measured import count_measures
from .measures import Measures
from .playing import Failure, Played
from .recording import FinishedGame, card_of, sides_of
from .tallies import ActionCounts, RunningStats, Sums, Tally

_flat = chain.from_iterable


def count_games(game: Game, measures: Measures, played: Played) -> Tally:
    games, sides = [one for one in played if isinstance(one, FinishedGame)], len(sides_of(game))
    won, winner_counts = [*_flat(one.won for one in games)], [sum(one.won) for one in games]
    uses, scores = _count_actions([(one.uses, one.won) for one in games], sides), [*_flat(one.scores for one in games)]
    cards = {use: card_of(use) for use in uses.taken.sides}
    tally = Tally(
        failed=Counter(one.kind for one in played if isinstance(one, Failure)),
        winner_counts=Counter(winner_counts),
        tie_breaks=Counter(str(one.result.tie_break) for one in games if one.result.tie_break is not None),
        actions=_count_actions([(one.actions, one.won) for one in games], sides),
        uses=uses,
        picked=_count_members([set(map(cards.__getitem__, own)) for one in games for own in one.uses], won, sides),
        held=_count_members([*_flat(one.held for one in games)], won, sides),
    )

    for side in range(sides):
        tally.wins[side] = sum(won[side::sides])
        tally.stats["score", side] = RunningStats.of(scores[side::sides])
    tally.stats["score"] = RunningStats.of(scores)
    tally.stats["winning score"] = RunningStats.of(compress(scores, won))
    tally.stats["decisions"] = RunningStats.of(one.decisions for one in games)
    tally.stats["gap"] = RunningStats.of(one.gap for one in games)

    for line in game.spec.scoring:
        points = [own[line] for one in games for own in one.points]
        tally.points.games[line] = sum(map(any, _by_game(points, sides)))
        tally.points.sides[line], tally.points.winners[line] = sum(points), sum(compress(points, won))
    count_measures(tally, measures, games)
    return tally


def count_skill(first: int, played: Played) -> Tally:
    """Counts the stronger bot's wins in consecutive games from the number `first`. It takes each side in turn."""
    finished = [(number, one.won) for number, one in enumerate(played, first) if isinstance(one, FinishedGame)]
    return Tally(skill=Counter(won[number % len(won)] for number, won in finished))


def _count_actions(games: Sequence[tuple[list[list[str]], list[bool]]], sides: int) -> ActionCounts:
    """Each game is what its sides did, and which won. They are set against each other within a game, so that long
    games and ties are no evidence. Cases are gathered by name and number of times, which leaves few to add up."""
    found = ActionCounts()
    for winners in {sum(won) for _, won in games}:
        alike, weight = [game for game in games if sum(game[1]) == winners], winners * (sides - winners)
        by_side = [Counter(own).items() for done, _ in alike for own in done]
        for (name, times), cases in Counter(_flat(by_side)).items():
            found.taken.sides[name] += cases
            found.times.sides[name] += cases * times
            found.excess_variance[name] += cases * weight * sides * times * times
        for (name, times), cases in Counter(_flat(compress(by_side, _flat(won for _, won in alike)))).items():
            found.taken.winners[name] += cases
            found.times.winners[name] += cases * times
            found.excess[name] += cases * sides * times
        for (name, times), cases in Counter(_flat(Counter(_flat(done)).items() for done, _ in alike)).items():
            found.taken.games[name] += cases
            found.excess[name] -= cases * winners * times
            found.excess_variance[name] -= cases * weight * times * times
    return found


def _by_game(column: Iterable[Any], sides: int) -> Iterable[tuple[Any, ...]]:
    return zip(*[iter(column)] * sides, strict=True)


def _count_members(sets: list[set[str]], won: list[bool], sides: int) -> Sums:
    by_game = starmap(set.union, _by_game(sets, sides))
    return Sums(Counter(_flat(by_game)), Counter(_flat(sets)), Counter(_flat(compress(sets, won))))
