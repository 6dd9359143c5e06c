"""Finds, reads and runs scenario files."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ...errors import SetupError, mistake
from ...game import Game, load
from ...knowledge.state import State
from ...plugins.discovery import installed_games
from ...ruleset.convert import structure
from ...ruleset.files import FileReader
from ...ruleset.nodes import read_value
from ...ruleset.reader import YAML_SUFFIXES
from ...ruleset.schema import Word
from ...ruleset.yaml_reader import read_yaml
from .. import SCENARIO_SUFFIXES
from .arrange import arrange
from .expectations import card_names, run_step, variable_value
from .model import Scenario, ScenarioFile


def find_scenario_files(paths: Iterable[Path]) -> list[Path]:
    """Each file as it is, the scenario files anywhere in each folder, and those that come with an installed game."""
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            found += sorted(file for suffix in SCENARIO_SUFFIXES for file in path.rglob(f"*{suffix}"))
        elif not path.exists() and (ruleset := installed_games().get(str(path))):
            found += (file for suffix in SCENARIO_SUFFIXES for file in ruleset.parent.rglob(f"{path}{suffix}"))
        else:
            found.append(path)
    return list(dict.fromkeys(found))


class ScenarioRunner:
    """A scenario that fails raises a RulesetError at the line that did not hold."""

    def __init__(self, path: Path, plugins: Sequence[Path] = ()) -> None:
        self._folder = path.parent
        self._plugins = plugins
        self._file = structure(read_yaml(FileReader().read(path), str(path)), ScenarioFile)
        self._games: dict[object, Game] = {}
        self.scenarios = self._file.scenarios

    def run(self, scenario: Scenario) -> None:
        if not scenario.steps:
            raise mistake(scenario, "this scenario has no steps, so it shows nothing")
        try:
            game = self._game(scenario.players or self._file.players, {**self._file.options, **scenario.options})
            state = self._start(game, scenario)
        except SetupError as error:
            raise mistake((scenario.given or scenario).location, str(error)) from None
        for step in scenario.steps:
            run_step(game, state, step)

    def _game(self, players: int | None, options: Mapping[Word, Word]) -> Game:
        key = players, *options.items()
        if key not in self._games:
            settings = {str(name): self._from_here(value) for name, value in options.items()}
            self._games[key] = load(self._from_here(self._file.game), players, settings, self._plugins)
        return self._games[key]

    def _from_here(self, name: str) -> str:
        return str(self._folder / name if name.lower().endswith((*YAML_SUFFIXES, ".csv")) else name)

    def _start(self, game: Game, scenario: Scenario) -> State:
        seed = (self._file.seed if scenario.seed is None else scenario.seed) or 0
        if (given := scenario.given) is None:
            return game.start(seed)
        zones = {str(name): card_names(raw.node) for name, raw in given.zones.items()}
        variables = {str(name): variable_value(game, name, raw.node) for name, raw in given.vars.items()}
        return arrange(
            game, given.at, zones, variables, given.rest, seed, given.scores and read_value(given.scores.node)
        )
