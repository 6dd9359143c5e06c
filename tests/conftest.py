import functools
import gc
import os
import shutil
import tempfile
import textwrap
from pathlib import Path

import pytest

import cardforge
from cardforge.compiler.emit import module
from cardforge.lab.scenarios import runner
from support import load_shared

pytest_plugins = ["fixtures.folders", "fixtures.turns"]

SMALL_TABLE = """\
format: 1
players: 3
decks:
  pack:
    each: {suit: [C, H], rank: [2, 3, J, A]}
    name: "{rank}{suit}"
    fields:
      value: 10 if rank in ['J', 'A'] else rank
zones:
  deck: {starts_with: pack, seen_by: nobody}
  pile: {seen_by: all}
  hand: {per_player: true, seen_by: owner}
flow: []
"""

BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
"""The first is the same engine without the windows around it, and takes far less time."""
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]


def pytest_configure():
    """Spares the run what it would otherwise do again and again."""
    gc.set_threshold(100_000)  # As in the commands. Otherwise a quarter of the time goes on looking for garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its idle threads spin in each process that imports numpy.
    module.compile = functools.cache(compile)  # Python's own, which makes the same of the same generated text.
    runner.load = load_shared


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture
def make_game(tmp_path):
    """Loads rules laid over a small table: three players, and a deck of 2C 3C JC AC 2H 3H JH AH with AH on top."""

    def make(rules, load=cardforge.load, **settings):
        (tmp_path / "table.yaml").write_text(SMALL_TABLE)
        path = tmp_path / "game.yaml"
        path.write_text(textwrap.dedent(rules).lstrip("\n") + "\nextends: table.yaml\n", encoding="utf-8")
        return load(path, **settings)

    return make


@pytest.fixture
def problems(make_game):
    """The mistakes found by loading such rules and starting a game."""

    def find(rules, **settings):
        with pytest.raises(cardforge.RulesetError) as raised:
            make_game(rules, **settings).start(0)
        return raised.value.problems

    return find


@pytest.fixture(scope="session")
def folders(tmp_path_factory):
    return tmp_path_factory.mktemp("folders")


@pytest.fixture
def tmp_path(folders):
    """Pytest's own lists every earlier folder to number the next, which is slow when there are thousands."""
    return Path(tempfile.mkdtemp(dir=folders))


@pytest.fixture(autouse=True)
def data_folder(folders, monkeypatch):
    """Keeps saved games out of the real data folder."""
    folder = Path(tempfile.mkdtemp(dir=folders))
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder


@pytest.fixture(scope="module")
def chromium():
    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    if found is None:
        pytest.skip("the tests in a real browser need chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET)
