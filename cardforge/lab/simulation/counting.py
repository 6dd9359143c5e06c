"""Turns a batch's games into a tally. For speed it counts columns, which have an item for each side of each game."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import chain, compress, starmap
from operator import mul
from typing import Any

from ...game import Game
from .plan import sides_of
from .playing import Failure, FinishedGame, Played
from .tallies import RunningStats, StatsByKey, Sums, Tally

_flat = chain.from_iterable


def count_games(game: Game, played: Played) -> Tally:
    games, sides = [one for one in played if isinstance(one, FinishedGame)], len(sides_of(game))
    won, winner_counts = [*_flat(one.won for one in games)], [sum(one.won) for one in games]
    actions, scores = [*_flat(one.actions for one in games)], [*_flat(one.scores for one in games)]
    tally = Tally(
        failed=Counter(one.kind for one in played if isinstance(one, Failure)),
        winner_counts=Counter(winner_counts),
        tie_breaks=Counter(str(one.result.tie_break) for one in games if one.result.tie_break is not None),
        taken=_count_members([*map(set, actions)], won, sides),
        picked=_count_members([*_flat(one.picked for one in games)], won, sides),
        held=_count_members([*_flat(one.held for one in games)], won, sides),
    )

    for side in range(sides):
        tally.wins[side] = sum(won[side::sides])
        tally.stats["score", side] = RunningStats.of(scores[side::sides])
    tally.stats["score"] = RunningStats.of(scores)
    tally.stats["winning score"] = RunningStats.of(compress(scores, won))
    tally.stats["decisions"] = RunningStats.of(one.decisions for one in games)
    tally.stats["gap"] = RunningStats.of(map(_gap, games))

    def add(sums: Sums, name: str, amounts: list[int]) -> None:
        sums.games[name] = sum(map(any, _by_game(amounts, sides)))
        sums.sides[name], sums.winners[name] = sum(amounts), sum(compress(amounts, won))

    for line in game.spec.scoring:
        add(tally.points, line, [own[line] for one in games for own in one.points])
    for action in game.spec.actions:
        add(tally.times, action, times := [own.count(action) for own in actions])
        # Sides are set against each other within a game, so that long games and ties are no evidence.
        totals, squares = [*map(sum, _by_game(times, sides))], map(sum, _by_game(map(mul, times, times), sides))
        tally.excess[action] = sides * tally.times.winners[action] - sum(map(mul, winner_counts, totals))
        tally.excess_variance[action] = sum(
            count * (sides - count) * (sides * square - total * total)
            for count, square, total in zip(winner_counts, squares, totals, strict=True)
        )
    return tally


def count_skill(first: int, played: Played) -> Tally:
    """Counts the stronger bot's wins in consecutive games from the number `first`. It takes each side in turn."""
    finished = [(number, one.won) for number, one in enumerate(played, first) if isinstance(one, FinishedGame)]
    return Tally(skill=Counter(won[number % len(won)] for number, won in finished))


def count_changes(game: Game, first: Played, played: Played) -> StatsByKey:
    """Compares a variant with the first, on the seeds that both finished. The two may have different teams."""
    changes, sides = defaultdict[object, list[int]](list), sides_of(game)
    for old, new in zip(first, played, strict=True):
        if isinstance(old, FinishedGame) and isinstance(new, FinishedGame):
            changes["decisions"].append(new.decisions - old.decisions)
            changes["gap"].append(_gap(new) - _gap(old))
            changes["tie"].append((sum(new.won) > 1) - (sum(old.won) > 1))
            # A change in the mean score is a whole number once it is multiplied by both counts of sides.
            changes["score"].append(sum(new.scores) * len(old.scores) - sum(old.scores) * len(new.scores))
            for side, seats in enumerate(sides):
                changes["win", side].append(new.won[side] - (seats[0] in old.result.winners))
    return StatsByKey({key: RunningStats.of(column) for key, column in changes.items()})


def _gap(game: FinishedGame) -> int:
    return max(game.scores) - min(game.scores)


def _by_game(column: Iterable[Any], sides: int) -> Iterable[tuple[Any, ...]]:
    return zip(*[iter(column)] * sides, strict=True)


def _count_members(sets: list[set[Any]], won: list[bool], sides: int) -> Sums:
    return Sums(_by_name(starmap(set.union, _by_game(sets, sides))), _by_name(sets), _by_name(compress(sets, won)))


def _by_name(groups: Iterable[Collection[object]]) -> Counter[str]:
    return Counter({f"{thing}": times for thing, times in Counter(_flat(groups)).items()})
