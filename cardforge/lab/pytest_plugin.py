"""Lets pytest collect scenario files, a test for each scenario."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from ..errors import CardforgeError
from . import SCENARIO_SUFFIXES

if TYPE_CHECKING:
    from .scenarios.model import Scenario
    from .scenarios.runner import ScenarioRunner


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    return _File.from_parent(parent, path=file_path) if file_path.name.endswith(SCENARIO_SUFFIXES) else None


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
