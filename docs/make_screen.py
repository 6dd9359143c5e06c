"""Draws the README's screen: `python docs/make_screen.py [FILE]`.

Bots play the first turns of a game, and the screen is what the first seat would then see at 120x40.
"""

from __future__ import annotations

import io
import re
import sys
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

import cardforge
from cardforge.game import reader_for
from cardforge.knowledge.view import builder_of
from cardforge.saves.history import Seat
from cardforge.terminal.screen.choices import choices_among
from cardforge.terminal.screen.move_list import MoveList
from cardforge.terminal.screen.names import Names
from cardforge.terminal.screen.news import News
from cardforge.terminal.screen.rows import print_rows
from cardforge.terminal.screen.table_view import table_rows
from cardforge.terminal.screen.turn import decision_rows

GAME, PLAYERS, SEED, DECISIONS = "ticket-to-ride", 3, 7, 120


def middle_of_a_game(game: cardforge.Game) -> tuple[cardforge.View, list[str]]:
    """The first seat's view at the start of a turn, and the news since its last."""
    state, lines_read, decisions = game.start(SEED), 0, 0
    bots = [cardforge.bot("heuristic", game, seed=seat) for seat in range(game.players)]
    while decisions < DECISIONS or not any(move.action == "claim" for move in state.moves(0)):
        seat = state.to_act[0]
        if seat == 0:
            lines_read = len(state.view(0).log())
        state.apply(bots[seat].choose(state.view(seat)), seat)
        decisions += 1
    return state.view(0), state.view(0).log()[lines_read:]


def screen_as_svg() -> str:
    game = cardforge.load(GAME, PLAYERS)
    view, news = middle_of_a_game(game)
    console = Console(file=io.StringIO(), width=120, height=40, record=True, color_system="truecolor", markup=False)
    names = Names.of(game, [Seat()] * PLAYERS)
    table = partial(table_rows, console, game, names.label(view))
    moves = MoveList(view, choices_among(builder_of(view)), short_names=reader_for(game).short_names)
    rows = decision_rows(console, f"{game.title}: P1 to move", table, News(names, news), moves, Text())
    print_rows(console, [*rows, Text("P1> ", "bold")])
    svg = console.export_svg(title=f"cardforge play {GAME} --players {PLAYERS}", theme=MONOKAI, unique_id="screen")
    # The picture must not fetch a font.
    return re.sub(r"@font-face \{.*?\}\s*", "", svg, flags=re.DOTALL)


if __name__ == "__main__":
    target = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_name("screen.svg")
    target.write_text(screen_as_svg(), encoding="utf-8")
