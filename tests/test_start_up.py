"""What the commands import, which is most of the time that they take to start."""

import subprocess
import sys

import pytest

NAMING_IMPORTS = """
import atexit, sys
from cardforge.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""
NEVER_AT_THE_START = {"prompt_toolkit", "rich.markdown", "rich.syntax", "multiprocessing", "cardforge.lab.simulation"}
NEVER_AT_THE_START |= {"cardforge.web", "starlette", "uvicorn", "jinja2", "cardforge_games.ticket_to_ride.board"}


@pytest.mark.parametrize(
    ("command", "needed", "not_needed"),
    [
        ("list", "cardforge.catalogue", {"attrs", "cattrs", "filelock", "cardforge.engine", "cardforge_games"}),
        ("play hearts", "cardforge.terminal.play.person", {"cardforge.catalogue", "cardforge_games"}),
        ("play ticket-to-ride", "cardforge_games.ticket_to_ride", {"cardforge.catalogue", "cardforge_games.igels"}),
    ],
)
def test_a_command_imports_no_slow_module_that_it_does_not_use(command, needed, not_needed):
    words = [sys.executable, "-c", NAMING_IMPORTS, *command.split()]
    imported = set(subprocess.run(words, input="quit\n", capture_output=True, text=True, check=True).stderr.split())
    assert needed in imported
    assert not imported & (not_needed | NEVER_AT_THE_START)
