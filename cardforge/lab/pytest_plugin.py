"""Lets pytest collect scenario files, a test for each scenario."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from ..errors import CardforgeError
from . import SCENARIO_SUFFIXES

if TYPE_CHECKING:
    from .scenarios.model import Scenario
    from .scenarios.runner import ScenarioRunner


# An older pytest would stop at this hook's arguments, in any project that has Cardforge installed.
if getattr(pytest, "version_tuple", (0,)) >= (7,):

    def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        is_ours = file_path.name.endswith(SCENARIO_SUFFIXES) and _names_a_game(file_path)
        return _File.from_parent(parent, path=file_path) if is_ours else None


def _names_a_game(path: Path) -> bool:
    """Other tools have files of such names too. Cardforge's name an installed game, or a ruleset that is there."""
    from ..plugins.discovery import installed_games
    from ..ruleset.files import FileReader

    try:
        text = FileReader().read(path)
    except CardforgeError:
        return False
    game = re.search(r"""(?m)(?:^|[{,]) *['"]?game['"]? *: *['"]?([^'"#,}\n]+)""", text)
    name = game[1].strip().replace("\\", "/") if game else ""
    return name in installed_games() or (name.endswith((".yaml", ".yml")) and os.path.isfile(path.parent / name))


class _File(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from .scenarios.runner import (
            ScenarioRunner,  # Every pytest run imports this plugin, and most have no scenarios.
        )

        try:
            runner = ScenarioRunner(self.path)
        except CardforgeError as error:
            raise self.CollectError(str(error)) from None
        for scenario in runner.scenarios:
            yield _Item.from_parent(self, name=str(scenario.name), runner=runner, scenario=scenario)


class _Item(pytest.Item):
    def __init__(self, *, runner: ScenarioRunner, scenario: Scenario, **settings: Any) -> None:
        super().__init__(**settings)
        self._runner = runner
        self._scenario = scenario

    def runtest(self) -> None:
        try:
            self._runner.run(self._scenario)
        except CardforgeError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._scenario.location.line - 1, self.name
