"""Counts the values of a designer's measures, and works out what they show."""

from collections.abc import Sequence
from math import lcm

from attrs import frozen

from ...compiler.formulas import Measure
from .estimates import Distribution, Mean, distribution, lean_of, mean, ratio, share
from .measures import Measures
from .recording import FinishedGame
from .tallies import RunningStats, Tally


@frozen
class MeasureFailure:
    """The games in which a measure had no value. The details are those of the first."""

    count: int
    message: str
    game: str


@frozen
class PlayerFigures:
    seats: list[Mean]
    winners: float | None
    others: float | None
    lead: Mean | None
    """The winners' mean less the others', in the games that have both."""
    lean: int


@frozen
class Measured:
    name: str
    expression: str
    is_flag: bool
    """It is true or false, so its means are shares."""
    games: int
    mean: Mean | None
    spread: Distribution | None
    players: PlayerFigures | None
    """None for a measure of the whole table."""
    failed: MeasureFailure | None


def count_measures(tally: Tally, measures: Measures, games: Sequence[FinishedGame]) -> None:
    for name, measure in measures.items():
        for failure in (game.unmeasured[name] for game in games if name in game.unmeasured):
            tally.unmeasured[name] += 1
            tally.first_unmeasured.setdefault(name, failure)
        known = [(game.measured[name], game.result.winners) for game in games if name in game.measured]
        columns: dict[object, Sequence[int]] = {
            "game": [sum(values) for values, _ in known],
            "each": [value for values, _ in known for value in values],
        }
        if measure.is_per_player:
            columns |= enumerate(zip(*(values for values, _ in known), strict=True))
            columns["winners"] = [values[seat] for values, winners in known for seat in winners]
            columns["lead"] = [_lead(values, winners) for values, winners in known if 0 < len(winners) < len(values)]
        for key, column in columns.items():
            tally.measures[name, key] = RunningStats.of(column)


def measured(tally: Tally, measures: Measures, players: int) -> list[Measured]:
    tested = sum(measure.is_per_player for measure in measures.values())
    return [_figures(tally, name, measure, players, tested) for name, measure in measures.items()]


def _figures(tally: Tally, name: str, measure: Measure, players: int, tested: int) -> Measured:
    games, each, winners, lead = (tally.measures[name, key] for key in ("game", "each", "winners", "lead"))
    failed = MeasureFailure(tally.unmeasured[name], *tally.first_unmeasured[name]) if tally.unmeasured[name] else None
    about = name, " ".join(measure.source.split()), measure.is_flag
    if not games.count:
        return Measured(*about, 0, None, None, None, failed)
    # The players of one game are not independent, so an interval goes by games.
    estimate, by_player = share if measure.is_flag else mean, None
    if measure.is_per_player:
        ahead, others = mean(lead, _lead_scale(players)) if lead.count else None, each.count - winners.count
        by_player = PlayerFigures(
            seats=[estimate(tally.measures[name, seat]) for seat in range(players)],
            winners=ratio(winners.total, winners.count) if winners.count else None,
            others=ratio(each.total - winners.total, others) if others else None,
            lead=ahead,
            lean=lean_of(ahead, tested, lead.count) if ahead else 0,
        )
    overall = estimate(games, players if measure.is_per_player else 1)
    return Measured(*about, games.count, overall, distribution(each), by_player, failed)


def _lead(values: Sequence[int], winners: Sequence[int]) -> int:
    scale, own = _lead_scale(len(values)), sum(values[seat] for seat in winners)
    return scale // len(winners) * own - scale // (len(values) - len(winners)) * (sum(values) - own)


def _lead_scale(players: int) -> int:
    """What makes a whole number of the mean of any few of the players."""
    return lcm(*range(1, players))
