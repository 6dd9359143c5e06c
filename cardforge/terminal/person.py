"""The people at the keyboard."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from ..engine.moves import Move
from ..engine.view import View
from ..engine.wording import player_name
from ..errors import IllegalMove
from ..game import Game
from .move_list import move_list
from .rules_page import rules_page
from .table_view import show_table

_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_HELP = """Type a move, or its number. You can also type:
  moves   every legal move        table   the table again
  log     the whole game so far   rules   how to play
  quit    leave the game"""


class Left(Exception):
    """The person quit, or their input ended."""


class Keyboard:
    """The Seat of every person in the game, since they share one screen."""

    def __init__(self, console: Console, game: Game, seats: Sequence[int]) -> None:
        self._console = console
        self._game = game
        self._lines_read = dict.fromkeys(seats, 0)
        self._is_interactive = sys.stdin is not None and sys.stdin.isatty() and console.is_terminal
        self._sitting: int | None = None
        if self._is_interactive and len(seats) == 1:
            # Importing it gives input() line editing. Its one history would show a second person the first's moves.
            with suppress(ImportError):
                import readline  # noqa: F401

    def choose(self, view: View) -> Move:
        self._hand_over(view.seat)
        self._console.print()
        self._console.rule(Text(f"{player_name(view.seat)} to move", "bold"), align="left", style="dim")
        self.show_news(view)
        self._show_position(view)
        while True:
            typed = self._read(f"{player_name(view.seat)}> ")
            try:
                if (move := self._understand(typed, view)) is not None:
                    return move
            except IllegalMove as refusal:
                self._console.print(Text(str(refusal), "red"))

    def show_news(self, view: View) -> None:
        """What happened since this seat last looked."""
        log = view.log()
        if news := log[self._lines_read[view.seat] :]:
            self._console.print("\n".join(news), end="\n\n")
        self._lines_read[view.seat] = len(log)

    def clear_secrets(self) -> None:
        if self._is_interactive and len(self._lines_read) > 1:
            self._console.file.write(_CLEAR_SCREEN_AND_SCROLLBACK)

    def _show_position(self, view: View) -> None:
        show_table(self._console, self._game, view)
        self._console.print()
        self._console.print(move_list(view))

    def _hand_over(self, seat: int) -> None:
        if self._is_interactive and len(self._lines_read) > 1 and seat != self._sitting:
            self.clear_secrets()
            self._read(f"{player_name(seat)}, press Enter when only you can see the screen. ")
        self._sitting = seat

    def _read(self, prompt: str) -> str:
        try:
            typed = input(prompt)
        except (EOFError, RuntimeError):
            raise Left from None
        typed = "".join(character if character.isprintable() else " " for character in typed).strip()
        if not self._is_interactive:
            self._console.print(typed)
        return typed

    def _understand(self, typed: str, view: View) -> Move | None:
        """A move, or None after a command. A game's action comes before a command of the same name."""
        moves, word = view.moves(), typed.lower()
        if typed.isdecimal():
            if len(typed) > 9 or not 1 <= int(typed) <= len(moves):
                raise IllegalMove(f"There is no move {typed[:20]}; the numbers go from 1 to {len(moves)}.")
            return moves[int(typed) - 1]
        if any(move.action.lower() == word for move in moves):
            return view.read_move(typed)
        if word in ("quit", "exit"):
            raise Left
        if word in ("", "help", "?"):
            self._console.print(_HELP)
        elif word == "moves":
            self._console.print(move_list(view, in_full=True))
        elif word == "table":
            self._show_position(view)
        elif word == "log":
            self._console.print("\n".join(view.log()))
        elif word == "rules":
            self._console.print(rules_page(self._game))
        else:
            return view.read_move(typed)
        return None
