"""Finds the actions and steps that no random game reached."""

from ...engine.moves import offer_of
from ...errors import Location, Problem
from ...ruleset.model import Ruleset
from .stretches import Watched


class Coverage:
    def __init__(self) -> None:
        self._steps: set[tuple[Location, Location | None]] = set()
        self._reached: set[Location | None] = {None}

    def add(self, end: Watched) -> None:
        """Takes in one stretch."""
        if end.result:
            self._steps.update(end.program.traced_steps)
        self._reached.update(run.step.location for run in end.steps if run.step.remark != "no")
        self._reached.update(offer_of(move).action.location for seat in end.to_act for move in end.legal(seat))

    def untried(self, ruleset: Ruleset, games: int) -> list[Problem]:
        """Of steps that follow or lie inside one another, only the first is named."""
        actions = [name for name in ruleset.actions if name.location not in self._reached]
        steps = {step for step, after in self._steps if step not in self._reached and after in self._reached}
        ending = f"in {games} random games"
        return [
            *(Problem(*name.location, f"the action '{name}' was never a legal move {ending}") for name in actions),
            *(Problem(*step, f"this step never ran {ending}; a scenario can try it") for step in sorted(steps)),
        ]
