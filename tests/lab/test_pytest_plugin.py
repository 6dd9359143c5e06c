"""pytest runs Cardforge's scenarios, and leaves other people's files alone."""

import runpy
import subprocess
import sys

import pytest

from cardforge.lab import pytest_plugin

SCENARIO = "scenarios: [{name: Someone starts, steps: [to_act: 0]}]\n"


def test_only_files_that_name_a_game_are_collected(folder):
    folder.write("test_theirs.py", "def test_sum():\n    assert 1 + 1 == 2\n")
    folder.write("load.scenarios.yaml", "scenarios: {checkout: {executor: ramping}}")
    folder.write("arcade.scenarios.yaml", "game: pinball\n" + SCENARIO)
    folder.write("broken.scenarios.yaml", b"\x00\xff{{")
    folder.write("installed.scenarios.yaml", "game: kuhn-poker\n" + SCENARIO)
    folder.write("own.yaml", folder.completed(""))
    folder.write("own.scenarios.yaml", "game: 'own.yaml'  # beside this file\n" + SCENARIO)
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=folder.path, capture_output=True, text=True)
    assert (done.returncode, done.stdout.splitlines()[-1][:9]) == (0, "3 passed "), done.stdout


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_a_pytest_before_7_is_given_no_hook_that_it_would_refuse(monkeypatch):
    assert "pytest_collect_file" in runpy.run_module(pytest_plugin.__name__)
    monkeypatch.delattr(pytest, "version_tuple")
    assert not [name for name in runpy.run_module(pytest_plugin.__name__) if name.startswith("pytest_")]
