"""Writes a saved game for each included game or example that has none in stored/. One that exists is left alone."""

import random
import sys
import zlib
from pathlib import Path

import cardforge
from cardforge.session.match import Match

STORED = Path(__file__).parent / "stored"
EXAMPLES = {
    name: Path(__file__).parents[2] / "examples" / name / f"{name}.yaml" for name in ("bazaar", "duel", "realm")
}
MOST_MOVES = 250
"""A game that is longer is stored unfinished."""


def included_games():
    return sorted(EXAMPLES) + sorted(
        path.stem for path in (Path(__file__).parents[2] / "rulesets").glob("*.yaml") if "." not in path.stem
    )


def store_missing(folder, names):
    written = []
    for name in names:
        path = folder / f"{name}.json"
        if not path.exists():
            match = _some_game_of(name)
            cardforge.save(match.state, path, [seat.kind for seat in match.seats])
            written.append(path)
    return written


def _some_game_of(name):
    seed = zlib.crc32(name.encode())
    game, chooser = cardforge.load(EXAMPLES.get(name, name)), random.Random(seed)
    match = Match.new(game, ["human", *["random"] * (game.players - 1)], seed)
    expert = cardforge.bot("heuristic", game, seed)
    while match.state.result is None and len(match.history.moves) < MOST_MOVES:
        seat = match.state.to_act[0]
        if chooser.random() < 0.6:
            match.play(expert.choose(match.state.view(seat)), seat)
            continue
        # Choosing the action first gives rare actions their turn among those with many moves.
        moves = match.state.moves(seat)
        action = chooser.choice(sorted({move.action for move in moves}))
        match.play(chooser.choice([move for move in moves if move.action == action]), seat)
    return match


if __name__ == "__main__":
    STORED.mkdir(exist_ok=True)
    for written in store_missing(STORED, sys.argv[1:] or included_games()):
        print(f"wrote {written}")
