"""How cost grows with ten times the cards, routes, moves and games: python benchmarks/growth.py"""

from __future__ import annotations

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import cycle, product
from pathlib import Path

from measuring import Sample, alternate, random_games, repeated

import cardforge

SHEDDING = """
format: 1
players: 4
decks:
  pack:
    each:
      suit: [a, b, c, d]
      rank: range({ranks})
zones:
  deck: {{starts_with: pack, seen_by: nobody}}
  hand: {{per_player: true, seen_by: owner}}
  pile: {{seen_by: all}}
flow:
  - shuffle: deck
  - {{deal: 7, from: deck, to: hand}}
  - {{turns: first_player, until: not deck, do: [choose: play]}}
actions:
  play:
    pick:
      card: {{from: me.hand, if_able: {{Follow suit: not pile or card.suit == top(pile).suit}}}}
    do: [{{move: card, to: pile}}, {{deal: 1, from: deck, to: me.hand}}]
"""
SKIRMISH = """
format: 1
players: 2
decks:
  troops:
    each:
      number: range({cards})
    state: {{damage: 0}}
    {listening}
zones:
  deck: {{starts_with: troops, seen_by: nobody}}
  board: {{per_player: true, seen_by: all, in_play: true}}
flow:
  - shuffle: deck
  - {{deal: {cards} // 2, from: deck, to: board}}
  - repeat: 100
    do: [{{each_player: players, do: [{{phase: turn, choose: strike}}]}}]
actions:
  strike:
    pick:
      card: {{from: after(me).board}}
    do: [{{add: 1, to: card.damage}}]
"""
HEALING = "when: {turn starts: [{if: card.damage > 1, add: -1, to: card.damage}]}"
COLORS = ["red", "white", "yellow", "blue", "green", "purple", "black", "orange", "grey"]

_Row = tuple[str, float, float, str, float]


def grid_map(routes: int) -> str:
    """Cities in a square, each joined to the next across and down, until there are enough routes."""
    side = int((routes / 2) ** 0.5) + 2
    cities = [f"C{x}x{y}" for x, y in product(range(side), repeat=2)]
    pairs = [(index, index + step) for index in range(len(cities) - side) for step in (1, side)][:routes]
    kinds = zip(pairs, cycle([2, 3, 1, 4, 2, 5, 3, 6]), cycle(COLORS), strict=False)
    listed = {
        "cities": [{"name": name} for name in cities],
        "routes": [{"a": cities[a], "b": cities[b], "length": size, "color": color} for (a, b), size, color in kinds],
        "tickets": [{"a": cities[index], "b": cities[index + side + 1], "points": 5} for index in range(30)],
    }
    return json.dumps(listed, indent=1)


def compare(name: str, make: Callable[[int], Sample]) -> _Row:
    compared = alternate(make(10), make(1))
    return name, compared.theirs * 1e6, compared.ours * 1e6, "us", compared.ratio


def engine_rows(folder: Path) -> Iterator[_Row]:
    for scale in (1, 10):
        (folder / f"cards{scale}.yaml").write_text(SHEDDING.format(ranks=25 * scale))
        (folder / f"map{scale}.yaml").write_text(grid_map(100 * scale))
        for name, listening in (("state", ""), ("triggers", HEALING)):
            (folder / f"{name}{scale}.yaml").write_text(SKIRMISH.format(cards=20 * scale, listening=listening))

    def cards(scale: int) -> cardforge.Game:
        return cardforge.load(folder / f"cards{scale}.yaml")

    def in_play(name: str, scale: int) -> cardforge.Game:
        return cardforge.load(folder / f"{name}{scale}.yaml")

    def trains(scale: int) -> cardforge.Game:
        return cardforge.load("ticket-to-ride", 2, {"map": folder / f"map{scale}.yaml"})

    def hearts(scale: int) -> cardforge.Game:
        return cardforge.load("hearts", options={"target": 100 * scale, "passing": False})

    def sampling(scale: int) -> Sample:
        view = cards(scale).start(0).view(0)
        return repeated(lambda: view.sample(1), 50)

    yield compare("100 cards, 1,000: loading", lambda scale: repeated(lambda: cards(scale), 3))
    yield compare("100 cards, 1,000: a decision", lambda scale: random_games(cards(scale), 100 // scale))
    yield compare("100 cards, 1,000: `copy()`", lambda scale: repeated(cards(scale).start(0).copy, 2000))
    yield compare("100 cards, 1,000: `sample()`", sampling)
    yield compare("100 routes, 1,000: loading", lambda scale: repeated(lambda: trains(scale), 1))
    yield compare("100 routes, 1,000: a decision", lambda scale: random_games(trains(scale), 10))
    yield compare("20 cards with state, 200: a decision", lambda scale: random_games(in_play("state", scale), 1))
    yield compare(
        "20 cards with state, 200: `copy()`", lambda scale: repeated(in_play("state", scale).start(0).copy, 2000)
    )
    yield compare("20 triggers a turn, 200: a decision", lambda scale: random_games(in_play("triggers", scale), 1))
    for collector, threshold in (("Python's", gc.get_threshold()[0]), ("the commands'", 100_000)):
        gc.set_threshold(threshold)
        name = f"Hearts to 100, to 1,000: a decision, at {collector} rate of garbage collection"
        yield compare(name, lambda scale: random_games(hearts(scale), 30 // scale))


def simulation(games: int) -> tuple[float, float]:
    """Seconds, and the most megabytes that the process held."""
    words = ["simulate", "hearts", "--option", "target=0", "--option", "passing=false", "--skill-games", "0"]
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "cardforge", *words, "--games", str(games), "--jobs", "1", "--json"],
        stdout=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("the simulation failed")
    return time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def simulation_rows() -> Iterator[_Row]:
    few, many = simulation(5_000), simulation(50_000)
    yield "5,000 simulated deals, 50,000: time", few[0], many[0], "s", many[0] / few[0]
    yield "5,000 simulated deals, 50,000: peak memory", few[1], many[1], "MB", many[1] / few[1]


def main() -> None:
    print("| Size | Small | Ten times | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        # Simulations come first: a child's peak memory counts what this process held when it started it.
        for name, small, large, unit, ratio in (*simulation_rows(), *engine_rows(Path(folder))):
            print(f"| {name} | {small:,.1f} {unit} | {large:,.1f} {unit} | {ratio:.1f}x |")


if __name__ == "__main__":
    main()
