"""Where a random decision's Python instructions go: python benchmarks/instructions.py

Unlike a time, the count is the same on every run, so it shows a change of a few percent on a busy machine.
"""

from __future__ import annotations

import re
import sys
from collections import Counter
from types import FrameType
from typing import Any

from measuring import random_games

import cardforge

ROWS = 8


def count(game: cardforge.Game, games: int) -> tuple[Counter[str], int]:
    """Instructions by function, and the number of decisions."""
    instructions: Counter[str] = Counter()
    decisions = 0

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal decisions
        frame.f_trace_opcodes = True
        name = re.sub(r"_\d+$", "", frame.f_code.co_qualname)
        instructions[name] += event == "opcode"
        decisions += event == "call" and name == "State.apply"
        return trace

    play = random_games(game, games)
    play()
    sys.settrace(trace)
    play()
    sys.settrace(None)
    return instructions, decisions


def main() -> None:
    hearts = cardforge.load("hearts", options={"target": 0, "passing": False})
    for game, games in ((hearts, 100), (cardforge.load("ticket-to-ride", players=2), 30)):
        instructions, decisions = count(game, games)
        print(f"\n{game.title}: {instructions.total() / decisions:,.0f} instructions a decision")
        for name, own in instructions.most_common(ROWS):
            print(f"{own / decisions:7.0f}  {name}")


if __name__ == "__main__":
    main()
