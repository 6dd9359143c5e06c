import contextlib
import csv
import json
import pickle
import subprocess
import sys
import textwrap
import time

import psutil
import pytest
from click.testing import CliRunner

from cardforge.cli import main
from cardforge.lab.simulation.batches import play_batch

# Each player is dealt one of the cards 1 to 4, and keeps it to score its value, or drops it to score nothing.
DUEL = """\
format: 1
players: 2
options:
  head_start: {default: 0}
decks:
  pack:
    each: {value: [1, 2, 3, 4]}
    name: c{value}
zones:
  deck: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  kept: {per_player: true, seen_by: all}
flow:
  - shuffle: deck
  - {deal: 1, from: deck, to: hand}
  - each_player: players
    do:
      - choose: keep, drop
actions:
  keep:
    pick: {card: me.hand}
    do:
      - {move: card, to: me.kept}
  drop:
    do:
      - {move: me.hand, to: deck}
scoring:
  lines:
    cards:
      points: sum(card.value for card in me.kept)
    bonus:
      points: head_start if me.seat == 0 else 0
"""
# No choice and no chance. P1 has 6 coins and P2 has 3. Each buys all the Gems they can, and with several drops one.
SHOP = """\
format: 1
players: 2 to 3
decks:
  goods:
    rows: [{name: Gem, cost: 2, copies: 12}, {name: Rock, cost: 99}]
zones:
  shop: {starts_with: goods, seen_by: all}
  hand: {per_player: true, seen_by: all}
  bin: {seen_by: all}
vars:
  purse: {per_player: true, start: 0}
flow:
  - each_player: players
    do:
      - {set: me.purse, to: 6 - 3 * me.seat}
      - {while: "me.purse >= named('Gem').cost", do: [choose: buy]}
      - {if: len(me.hand) > 1, choose: drop}
actions:
  buy:
    pick: {card: "where(shop, name='Gem')"}
    do: [{move: card, to: me.hand}, {add: -card.cost, to: me.purse}]
  drop:
    pick: {cards: {from: me.hand, count: 1}}
    do: [{move: cards, to: bin}]
scoring:
  lines:
    gems: len(me.hand)
measures:
  Coins: me.purse
  Unsold: len(shop)
"""


class InProcess:
    """Workers for a test that is not about them, since a process takes a second to start."""

    size, batch_seconds = 1, 0.2

    def __init__(self, plan, size):
        self.plan, self.waiting = pickle.loads(pickle.dumps(plan)), []
        self.submit = self.waiting.append

    @property
    def has_room(self):
        return not self.waiting

    def collect(self, timeout):
        batches, self.waiting[:] = [*self.waiting], []
        return [(batch, play_batch(self.plan, batch)) for batch in batches]

    def close(self):
        pass


@pytest.fixture
def in_process(monkeypatch):
    monkeypatch.setattr("cardforge.lab.simulation.simulation.Processes", InProcess)


def read_rows(name):
    with open(name, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def by_name(things):
    return {thing["name"]: thing for thing in things}


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in the working folder, which has duel.yaml and shop.yaml."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    write("duel.yaml", DUEL)
    write("shop.yaml", SHOP)
    return write


@pytest.fixture
def simulate(write):
    """Runs the command in this process; its workers are processes of their own."""

    def run(*arguments, status=0):
        workers = [] if {"--jobs", "--cluster"} & set(arguments) else ["--jobs", "1"]
        result = CliRunner().invoke(main, ["simulate", *map(str, arguments), *workers], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return run


@pytest.fixture
def spawn(write):
    """Starts a Python module in a process of its own, and ends it and its children after the test."""
    started = []

    def start(*arguments, **settings):
        settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **settings}
        started.append(psutil.Popen([sys.executable, "-m", *map(str, arguments)], start_new_session=True, **settings))
        return started[-1]

    yield start
    for process in started:
        if process.poll() is None and process.is_running():
            for one in [*process.children(recursive=True), process]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    one.kill()
        process.communicate()


@pytest.fixture
def wait_for():
    def wait(condition):
        deadline = time.monotonic() + 90
        while not (found := condition()):
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.02)
        return found

    return wait
