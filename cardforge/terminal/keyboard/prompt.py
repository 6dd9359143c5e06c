"""Reads lines: with editing, completion and history on a terminal, and plainly from anything else."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, TypeAlias

from rich.console import Console
from rich.text import Text

from ...session.match import Presence
from ..screen.rows import print_rows
from .held_keys import keys_held

if TYPE_CHECKING:
    from .line_editor import LineEditor

Complete: TypeAlias = Callable[[str], Iterable[tuple[str, int]]]
"""For the text before the cursor: each completion, with how many characters it replaces."""

LEAVING = ("q", "quit", "exit")
"""The words that leave from any question."""

_CLEAR_SCREEN = "\x1b[H\x1b[J"
_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_BLANK_ROWS = 200


class Left(Exception):
    """The person quit, or their input ended."""


class Prompt:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.has_keyboard = sys.stdin is not None and sys.stdin.isatty()
        self.has_screen = (
            self.has_keyboard
            and console.file.isatty()
            and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
        )
        self.after_first_prompt: Callable[[], list[Text]] = list
        """On a screen, work that can wait until the first prompt is up. It gives the warnings to show."""
        self._editors: dict[Hashable, LineEditor] = {}
        self._has_cleared = False

    @property
    def presence(self) -> Presence:
        return Presence.SCREEN if self.has_screen else Presence.KEYBOARD if self.has_keyboard else Presence.PROGRAM

    def read(self, message: str, owner: Hashable = None, complete: Complete | None = None) -> str:
        """Each owner has a history of their own, or Up would show the last player's secret move."""
        try:
            typed = self._edit(message, owner, complete) if self.has_screen else input(message)
        except (EOFError, RuntimeError):
            self.console.print()
            raise Left from None
        typed = "".join(character if character.isprintable() else " " for character in typed).strip()
        if not (self.has_keyboard and self.console.file.isatty()):
            self.console.print(Text(typed), soft_wrap=True)
        return typed

    def has_line_waiting(self, owner: Hashable) -> bool:
        """Whether a line was typed ahead, so that the next screen will be gone before it can be read."""
        return self.has_screen and self._editor(owner).has_line_waiting()

    def confirm(self, question: str) -> bool:
        return self.read(f"{question} (y/N) ").casefold() in ("y", "yes")

    def clear_screen(self) -> None:
        """The first time, what was there is scrolled away, so that the shell's output is not lost."""
        if self.has_screen:
            self._write("" if self._has_cleared else "\n" * self.console.height)
            self._erase(_CLEAR_SCREEN)

    def clear_secrets(self) -> None:
        """Keys pressed ahead go too, or a double Enter would open the next player's hand."""
        if self.has_screen:
            self._editor(None).drop_keys_typed_ahead()
            if self.console.legacy_windows:  # Should its buffer outlast the erasing, the last hand is far up in it.
                self._write("\n" * _BLANK_ROWS)
            self._erase(_CLEAR_SCREEN_AND_SCROLLBACK)
        elif self.has_keyboard:
            self._write("\n" * _BLANK_ROWS)

    def _edit(self, message: str, owner: Hashable, complete: Complete | None) -> str:
        """The first editor is slow to load, so the prompt goes up without it, and it then takes the keys typed."""
        if self._editors:
            return self._editor(owner).read(message, complete)
        with keys_held():
            if len(message) < self.console.width:
                self.console.print(Text(message, "bold"), end="", soft_wrap=True)
            warnings = self.after_first_prompt()
            editor = self._editor(owner)
            self._write("\r")
            print_rows(self.console, warnings)
            return editor.read(message, complete)

    def _erase(self, codes: str) -> None:
        if self.console.legacy_windows:
            self._editor(None).erase_screen()
        else:
            self._write(codes)
        self._has_cleared = True

    def _write(self, text: str) -> None:
        self.console.file.write(text)
        self.console.file.flush()

    def _editor(self, owner: Hashable) -> LineEditor:
        from .line_editor import LineEditor

        if owner is None:
            return LineEditor()
        if owner not in self._editors:
            self._editors[owner] = LineEditor()
        return self._editors[owner]
