"""The time that `search` takes to decide, beside the release's: python benchmarks/search_speed.py

Both are asked about the same positions of random games, at the usual budget, each in a process of its own.
"""

import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import count

from measuring import Row, Sample, alternate, print_rows, rate_row
from release import released

import cardforge

GAMES = {"hearts": 4, "crazy-eights": 4, "go-fish": 3, "goofspiel": 2, "rummy": 2, "musketeers": 2}
DECISIONS = 12


def seconds_a_decision(game: cardforge.Game, seed: int) -> float:
    state, chance, bot = game.start(seed), random.Random(seed), cardforge.bot("search", game, seed)
    times: list[float] = []
    while state.result is None and len(times) < DECISIONS:
        if (seat := state.to_act[0]) == 0:
            started = time.process_time()
            bot.choose(state.view(seat))
            times.append(time.process_time() - started)
        state.apply(chance.choice(sorted(state.moves(seat), key=str)), seat)
    return sum(times) / len(times)


def worker(name: str, path: str) -> subprocess.Popen[str]:
    command, settings = [sys.executable, __file__, name], os.environ | {"PYTHONPATH": path}
    return subprocess.Popen(command, env=settings, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def asking(process: subprocess.Popen[str]) -> Sample:
    seeds = count()

    def sample() -> float:
        assert process.stdin
        assert process.stdout
        print(next(seeds), file=process.stdin, flush=True)
        return float(process.stdout.readline())

    return sample


def rows() -> Iterator[Row]:
    release = released(cardforge="cardforge", cardforge_games="games", cardforge_rulesets="rulesets")
    for name in GAMES:
        with worker(name, "") as ours, worker(name, release.name) as theirs:
            yield rate_row(f"`search` in {name} : the release's", alternate(asking(ours), asking(theirs), 9))


if __name__ == "__main__" and sys.argv[1:]:
    loaded = cardforge.load(sys.argv[1], GAMES[sys.argv[1]])
    for line in sys.stdin:
        print(seconds_a_decision(loaded, int(line)), flush=True)
elif __name__ == "__main__":
    print_rows(rows())
