"""Finds what a ruleset seems to have left out, from how all its random games went."""

from collections.abc import Iterator

from ...engine.position import Position
from ...errors import Problem
from ...ruleset.model import Ruleset

_FEWEST_GAMES = 20


class Oversights:
    def __init__(self) -> None:
        self._games = 0
        self._has_chance = self._has_loser = False
        self._stock: str | None = None

    def add(self, end: Position) -> None:
        """Takes in a game that is over."""
        assert end.result
        layout = end.program.layout
        self._games += 1
        self._has_chance |= end.shuffles > 0
        self._has_loser |= len(end.result.winners) < layout.players or len({*layout.team_of_seat}) == 1
        stocks = (zone.family for zone in layout.zones if zone.ordered and not zone.viewers and len({*zone.start}) > 1)
        self._stock = self._stock or next(stocks, None)

    def found(self, ruleset: Ruleset) -> Iterator[Problem]:
        if self._games < _FEWEST_GAMES:
            return
        for name in ruleset.zones if not self._has_chance else ():
            if name == self._stock:
                advice = f"start the flow with '- shuffle: {name}'"
                yield Problem(*name.location, f"nothing is ever shuffled, so everyone knows these cards; {advice}")
        scoring = ruleset.scoring
        if not self._has_loser and not (scoring and scoring.wins):
            advice = "see that a line counts a player's own things, such as me.hand" if scoring else "add 'scoring'"
            yield Problem(*(scoring or ruleset).location, f"all {self._games} random games were ties; {advice}")
