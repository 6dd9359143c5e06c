"""Writes a saved game for each included game that has none in stored/. One that exists is never touched."""

import random
import sys
import zlib
from pathlib import Path

import cardforge
from cardforge.saves.format import Encoder
from cardforge.saves.restoring import setup_of
from cardforge.session.match import Sitting

STORED = Path(__file__).parent / "stored"
MOST_MOVES = 250
"""A game that is longer is stored unfinished."""


def included_games():
    return sorted(path.stem for path in (Path(__file__).parents[2] / "rulesets").glob("*.yaml") if "." not in path.stem)


def store_missing(folder, names):
    written = []
    for name in names:
        path = folder / f"{name}.json"
        if not path.exists():
            content = _some_game_of(name)
            with path.open("xb") as file:
                file.write(content)
            written.append(path)
    return written


def _some_game_of(name):
    seed = zlib.crc32(name.encode())
    game, chooser = cardforge.load(name), random.Random(seed)
    sitting = Sitting.new(game, ["human", *["random"] * (game.players - 1)], seed)
    expert = cardforge.bot("heuristic", game, seed)
    while sitting.state.result is None and len(sitting.history.moves) < MOST_MOVES:
        seat = sitting.state.to_act[0]
        if chooser.random() < 0.6:
            sitting.apply(expert.choose(sitting.state.view(seat)), seat)
            continue
        # Choosing the action first gives rare actions their turn among those with many moves.
        moves = sitting.state.moves(seat)
        action = chooser.choice(sorted({move.action for move in moves}))
        sitting.apply(chooser.choice([move for move in moves if move.action == action]), seat)
    history = sitting.history
    return Encoder(setup_of(history)).encode(history.moves, history.outcome())


if __name__ == "__main__":
    STORED.mkdir(exist_ok=True)
    for written in store_missing(STORED, sys.argv[1:] or included_games()):
        print(f"wrote {written}")
