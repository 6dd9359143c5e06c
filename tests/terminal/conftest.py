import os
import signal
import sys
import time

import pexpect
import pyte
import pytest
from click.testing import CliRunner

from cardforge.cli import main

PATIENCE = 60


class Terminal:
    """The command in a pseudo-terminal, and the screen and scrollback that a person would see."""

    def __init__(self, arguments, columns, rows, environment):
        self._screen = pyte.HistoryScreen(columns, rows, history=10_000)
        self._stream = pyte.ByteStream(self._screen)
        self.raw = b""
        unset = ("COLUMNS", "LINES", "NO_COLOR", "FORCE_COLOR")
        settings = {name: value for name, value in os.environ.items() if name not in unset}
        self.process = pexpect.spawn(
            sys.executable,
            ["-m", "cardforge", *arguments],
            dimensions=(rows, columns),
            env=settings | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | environment,
            # A run that a shell put in the background ignores Ctrl-C, and so would its children.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.process.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self._screen.display).rstrip()

    @property
    def scrollback(self):
        return "\n".join("".join(row[x].data for x in sorted(row)) for row in self._screen.history.top)

    def wait(self, shown="", prompt="P1>"):
        """Until the screen holds this text and ends with this prompt."""
        deadline = time.monotonic() + PATIENCE
        while not (shown in self.text and self.text.endswith(prompt)):
            assert time.monotonic() < deadline, f"waited for {shown!r} and {prompt!r}:\n{self.text}"
            assert self._read(), f"it ended before {shown!r} and {prompt!r}:\n{self.text}"
        return self.text

    def press(self, keys, shown="", prompt="P1>"):
        self.process.send(keys)
        return self.wait(shown, prompt)

    def enter(self, line, shown, prompt="P1>"):
        return self.press(f"{line}\r", shown, prompt)

    def exit_status(self, keys=""):
        self.process.send(keys)
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, f"it did not end:\n{self.text}"
        return self.process.wait()

    def _read(self):
        try:
            data = self.process.read_nonblocking(65_536, timeout=0.2)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True


@pytest.fixture
def terminal():
    opened = []

    def start(command, columns=80, rows=24, **environment):
        opened.append(Terminal(command.split(), columns, rows, environment))
        return opened[-1]

    yield start
    for each in opened:
        each.process.close(force=True)


@pytest.fixture
def piped():
    """Runs the command in this process, with each further argument as a line of input."""

    def run(command, *lines):
        typed = "".join(f"{line}\n" for line in lines)
        return CliRunner().invoke(main, command.split(), input=typed, catch_exceptions=False, env={"COLUMNS": "200"})

    return run


@pytest.fixture
def duel(tmp_path):
    """Nothing is shuffled: P1 holds ruby, opal and jade, and P2 holds flint, slate and chalk."""
    path = tmp_path / "duel.yaml"
    path.write_text(DUEL, encoding="utf-8")
    return path


DUEL = """\
format: 1
title: Duel [/]
players: 2
rules: {Aim: Lay the heaviest stones.}
decks:
  gems: {rows: [{name: ruby, weight: 6}, {name: opal, weight: 4}, {name: jade, weight: 2}]}
  rocks: {rows: [{name: flint, weight: 5}, {name: slate, weight: 3}, {name: chalk, weight: 1}]}
  spares: {rows: [{name: \u00e9meri, weight: 7}, {name: quartz, weight: 8}]}
zones:
  gem_box: {starts_with: gems, seen_by: nobody}
  rock_box: {starts_with: rocks, seen_by: nobody}
  bag: {starts_with: spares, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  laid: {per_player: true, seen_by: owner}
flow:
  - {move: gem_box, to: first_player.hand, quiet: true}
  - {move: rock_box, to: "after(first_player, 1).hand", quiet: true}
  - {shuffle: bag, quiet: true}
  - repeat: 2
    do: [{each_player: players, do: [choose: [lay, dig]]}]
actions:
  lay:
    help: Lay a stone face down.
    pick: {card: {from: me.hand, require: {Jade is too precious: card.name != 'jade'}}}
    tell: "{me} lays {card}."
    do: [{move: card, to: me.laid}]
  dig:
    help: Take a stone from the bag.
    require: {The bag is empty: bag}
    do: [{deal: 1, from: bag, to: me.hand}]
scoring:
  lines: {weight_laid: sum(c.weight for c in me.laid)}
"""
