"""How fast the engine is, as ratios measured in one run: python benchmarks/speed.py

The peer is OpenSpiel's C++ Hearts, driven by the same loop. Cardforge runs through its public API, log and secrets on.
"""

from __future__ import annotations

import os
import platform
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pexpect
import pyspiel
from measuring import Comparison, Sample, after_moves, alternate, random_games, repeated, seconds_each

import cardforge

MID_DEAL = 26
DUEL = Path(__file__).parent.parent / "examples" / "duel" / "duel.yaml"
COMMAND = str(Path(sys.executable).with_name("cardforge"))
IMPORTS = [sys.executable, "-c", "import click, rich.console, yaml, cattrs"]

_Row = tuple[str, str, str, str]


class Peer:
    def __init__(self) -> None:
        self._game = pyspiel.load_game("hearts", {"pass_cards": False})
        self._random = random.Random(0)

    def dealt(self) -> Any:
        state, cards = self._game.new_initial_state(), list(range(52))
        state.apply_action(0)  # The direction of passing: none.
        self._random.shuffle(cards)
        for card in cards:
            state.apply_action(card)
        return state

    def random_games(self, games: int) -> Sample:
        choose = self._random.choice

        def play() -> int:
            decisions = 0
            for _ in range(games):
                state = self.dealt()
                while not state.is_terminal():
                    seat = state.current_player()
                    state.apply_action(choose(state.legal_actions(seat)))
                    decisions += 1
            return decisions

        return seconds_each(play)

    def mid_deal(self) -> Any:
        state = self.dealt()
        for _ in range(MID_DEAL):
            state.apply_action(self._random.choice(state.legal_actions()))
        return state


def rate_row(name: str, compared: Comparison) -> _Row:
    return name, f"{1 / compared.ours:,.0f}/s", f"{1 / compared.theirs:,.0f}/s", f"{1 / compared.ratio:.2f}x"


def time_row(name: str, compared: Comparison) -> _Row:
    unit, scale = ("ms", 1e3) if compared.theirs > 1e-3 else ("us", 1e6)
    return (
        name,
        f"{compared.ours * scale:,.1f} {unit}",
        f"{compared.theirs * scale:,.1f} {unit}",
        f"{compared.ratio:.2f}x",
    )


def engine_rows() -> Iterator[_Row]:
    peer = Peer()
    hearts = cardforge.load("hearts", options={"target": 0, "passing": False})
    trains = cardforge.load("ticket-to-ride", players=2)
    yield rate_row("Hearts decisions : OpenSpiel's", alternate(random_games(hearts, 100), peer.random_games(200), 41))
    yield rate_row(
        "Ticket to Ride decisions : OpenSpiel's Hearts", alternate(random_games(trains, 10), peer.random_games(200), 41)
    )
    state = after_moves(hearts, MID_DEAL)
    yield time_row(
        "`copy()` : OpenSpiel's `clone()`", alternate(repeated(state.copy, 5000), repeated(peer.mid_deal().clone, 5000))
    )
    long_game = cardforge.load("hearts", options={"passing": False})
    late = after_moves(long_game, 8 * 52 + MID_DEAL)
    yield time_row("`copy()` in deal 9 : in deal 1", alternate(repeated(late.copy, 5000), repeated(state.copy, 5000)))
    duel = after_moves(cardforge.load(DUEL), 40)
    yield time_row(
        "`copy()` in Duel, with cards in play : in Hearts",
        alternate(repeated(duel.copy, 5000), repeated(state.copy, 5000)),
    )
    view, decision = state.view(state.to_act[0]), random_games(hearts, 50)
    yield time_row("`sample()` : a decision", alternate(repeated(lambda: view.sample(1), 500), decision))
    untouched = after_moves(hearts, MID_DEAL)
    first = repeated(lambda: untouched.copy().view(0).sample(1), 200)
    yield time_row("The first `sample()` of a game, its whole log unread : a decision", alternate(first, decision))
    endless = cardforge.load("hearts", options={"target": 1000})
    compared = alternate(news(endless, 0, 40 * 56), news(endless, 0, 0))
    yield time_row("A view with its new events and lines, from deal 41 : from deal 1", compared)


def news(game: cardforge.Game, seat: int, decisions: int) -> Sample:
    """Seconds for a view with its new events as JSON and their lines, at each of a seat's turns from there on."""
    late = after_moves(game, decisions)
    count = len(late.view(seat).events())

    def sample() -> float:
        state, read, seconds, turns = late.copy(), count, 0.0, 0
        for _ in range(4 * 52):
            if (mover := state.to_act[0]) == seat:
                started = time.perf_counter()
                events = state.view(seat).events(read)
                read += len([(event.to_dict(), event.text) for event in events])
                seconds, turns = seconds + time.perf_counter() - started, turns + 1
            state.apply(state.moves(mover)[0], mover)
        return seconds / turns

    return sample


def wall_time(run: Callable[[], object]) -> Sample:
    def sample() -> float:
        started = time.perf_counter()
        run()
        return time.perf_counter() - started

    return sample


def command(*words: str) -> Sample:
    return wall_time(lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))


def first_prompt(game: str, with_editor: bool) -> Sample:
    """In a pseudo-terminal, as a person gets it. The line editor loads behind the prompt, and then draws it again."""

    def sample() -> float:
        with tempfile.TemporaryDirectory() as folder:
            settings = os.environ | {"XDG_DATA_HOME": folder, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
            started = time.perf_counter()
            child = pexpect.spawn(COMMAND, ["play", game], env=settings, dimensions=(40, 120))
            for _ in range(2 if with_editor else 1):
                child.expect("P1>")
            taken = time.perf_counter() - started
            child.close(force=True)
        return taken

    return sample


def command_rows() -> Iterator[_Row]:
    imports = command(*IMPORTS)
    yield time_row("`cardforge list` : importing the libraries", alternate(command(COMMAND, "list"), imports))
    for game in ("hearts", "ticket-to-ride", "igels"):
        for moment, with_editor in (("its first prompt", False), ("line editing", True)):
            yield time_row(f"`play {game}` to {moment} : the same", alternate(first_prompt(game, with_editor), imports))
    for games, rounds in (("2", 5), ("8000", 3)):
        simulate = COMMAND, "simulate", "ticket-to-ride", "--games", games, "--skill-games", "0", "--json", "--jobs"
        compared = alternate(command(*simulate, "1"), command(*simulate, "2"), rounds)
        yield time_row(f"`simulate`, {games} games, on one core : on two", compared)


def main() -> None:
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| A : B | A | B | Ratio |\n|---|--:|--:|--:|")
    for rows in (engine_rows, command_rows):
        for row in rows():
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
