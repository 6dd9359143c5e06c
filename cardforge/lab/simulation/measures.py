"""A designer's own measures: expressions that are worked out at the end of each game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

from ...compiler.formulas import Measure
from ...errors import Location, Problem, Problems, RulesetError, SetupError
from ...game import Game, program_of, ruleset_of
from ...ruleset.schema import Expr

FLAG = "--measure"


class Measures(dict[str, Measure]):
    """Those of one game, by name. A pickle holds their text, and compiles it again."""

    def __init__(self, game: Game, sources: Mapping[str, Expr]) -> None:
        self._game, problems = game, Problems()
        for name, source in sources.items():
            with problems.gathering():
                self[name] = program_of(game).formulas.measure(source)
        problems.raise_any()

    def __reduce__(self) -> tuple[Any, ...]:
        return Measures, (self._game, self.sources)

    def with_any_of(self, sources: Mapping[str, Expr]) -> Self:
        """Adds those that it lacks, as far as its game has what they name."""
        for name in [name for name in sources if name not in self]:
            with suppress(RulesetError):
                self.update(Measures(self._game, {name: sources[name]}))
        return self

    @property
    def sources(self) -> dict[str, Expr]:
        return {name: measure.source for name, measure in self.items()}


def own_measures(game: Game) -> Measures:
    return Measures(game, {str(name): source for name, source in ruleset_of(game).measures.items()})


def measures_for(games: Sequence[Game], typed: Mapping[str, str]) -> list[Measures]:
    """Each game's own measures, with those of the other games and those typed, as far as it has what they name."""
    measured = [*map(own_measures, games)]
    shared = {name: source for measures in reversed(measured) for name, source in measures.sources.items()}
    measured = [measures.with_any_of(shared) for measures in measured]
    for name, text in typed.items():
        problems = Problems()
        for game, measures in zip(games, measured, strict=True):
            with problems.gathering():
                measures.update(Measures(game, {name: Expr(text, Location(FLAG))}))
        if not any(name in measures and measures[name].source.location.file == FLAG for measures in measured):
            raise SetupError(f"{FLAG} '{name}': {problem_text(problems.found[0])}")
    return measured


def problem_text(problem: Problem) -> str:
    """A typed measure has no line to point at."""
    return problem.message if problem.file == FLAG else str(problem)
