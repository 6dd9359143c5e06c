"""One person at the keyboard: their screen, their prompt and their commands."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rich.console import Console, RenderableType
from rich.text import Text

from ...bots import default_opponent
from ...bots.seat import HUMAN, BotSeat
from ...engine.moves import Move
from ...engine.wording import player_name
from ...errors import IllegalMove, PluginError, SaveError, UnreadableMove
from ...knowledge.view import View
from ...session.match import Sitting
from ..keyboard.prompt import Left, Prompt
from ..screen.general_table import sorting_fields
from ..screen.move_list import MoveList
from ..screen.news import folded
from ..screen.rows import Flow, print_rows, rows_of
from ..screen.rules_page import rules_page
from ..screen.table_view import has_renderer, look_rows, table_rows
from ..screen.turn import decision_rows
from .commands import Commands
from .completion import completions
from .decision import Decision
from .reading import MoveReader

_LINES_AFTER_A_BREAK = 8
_MOST_REFUSALS_KEPT = 2


class _TookBack(Exception):
    """The position is no longer the one that was being decided."""


class Person:
    def __init__(self, console: Console, prompt: Prompt, sitting: Sitting, seat: int, clears: bool) -> None:
        self._console = console
        self._prompt = prompt
        self._sitting = sitting
        self._game = sitting.game
        self._seat = seat
        self._clears = clears
        self._reader = MoveReader(self._game)
        self._commands = Commands(self._game, self._reader)
        self._sorted_by: str | None = None
        self._news: list[str] = []
        self.lines_read = 0
        self._answers: list[Text] = []
        self._unseen_refusals: list[Text] = []
        self._rest_of_page: list[Text] = []
        self._is_table_stale = self._is_table_hidden = False

    def tell(self, text: str, style: str = "") -> None:
        """Shown just above the next prompt."""
        self._answers.append(Text(text, style))

    def unread(self, view: View) -> list[str]:
        return view.log()[self.lines_read :]

    def skip_old_news(self) -> None:
        self.lines_read = max(len(self._sitting.state.view(self._seat).log()) - _LINES_AFTER_A_BREAK, 0)

    def decide(self) -> list[Move]:
        """The moves that one line of typing gave; none after an undo."""
        view = self._sitting.state.view(self._seat)
        self._news = self.unread(view)
        self.lines_read += len(self._news)
        decision = Decision(self._game, self._reader, view, self._prompt.has_screen)
        complete = partial(completions, self._reader, view, self._commands.all, self._commands.looks)
        self._is_table_stale, self._is_table_hidden = True, False
        while True:
            self._show(decision)
            typed = self._prompt.read(f"{player_name(self._seat)}> ", self._seat, complete)
            try:
                if moves := self._take(decision, typed):
                    return moves
            except _TookBack:
                return []
            except UnreadableMove as unreadable:
                self._refuse(typed, self._commands.explain(typed, unreadable))
            except (IllegalMove, SaveError, PluginError) as refusal:
                self._refuse(typed, str(refusal))

    def _refuse(self, typed: str, reason: str) -> None:
        if self._prompt.has_line_waiting(self._seat):
            self._unseen_refusals.append(Text(f"{typed[:40]!r} was refused. {reason}", "red"))
        else:
            self.tell(reason, "red")

    def _take(self, decision: Decision, typed: str) -> list[Move]:
        was_hidden, self._is_table_hidden = self._is_table_hidden, False
        if command := self._commands.find(decision.view, typed):
            self._obey(decision, *command)
            return []
        if not typed and was_hidden:
            if self._rest_of_page:
                self._page(self._rest_of_page)
            return []
        moves = decision.take(typed)
        if not typed and not moves and not decision.is_narrowed:
            self.tell("Type a move or its number. 'rules' teaches the game, and 'help' lists the rest.")
        return moves

    def _show(self, decision: Decision) -> None:
        """A screen is drawn afresh for every line typed. Other output only goes on, so there it is drawn once."""
        has_screen = self._prompt.has_screen
        answers, self._answers = [*self._unseen_refusals[-_MOST_REFUSALS_KEPT:], *self._answers], []
        if self._unseen_refusals and not self._prompt.has_line_waiting(self._seat):
            self._unseen_refusals = []
        if self._is_table_hidden or not (has_screen or self._is_table_stale):
            print_rows(self._console, rows_of(self._console, Text("\n").join(answers)))
            return
        rows = decision_rows(
            self._console,
            f"{self._game.title}: {player_name(self._seat)} to move",
            partial(table_rows, self._console, self._game, decision.view, sorted_by=self._sorted_by),
            self._news,
            MoveList(
                decision.view,
                decision.choices,
                explains_cards=not has_renderer(self._game),
                short_names=self._reader.short_names if has_screen else None,
            ),
            Flow(filter(None, [*answers, decision.guidance(self._can_go_back())])),
            fitted=has_screen,
        )
        self._start_page()
        print_rows(self._console, rows)
        self._is_table_stale = False

    def _start_page(self) -> None:
        if self._clears and self._prompt.has_screen:
            self._prompt.clear_screen()
        else:
            self._console.print()

    def _obey(self, decision: Decision, command: str, argument: str) -> None:
        view = decision.view
        if command in self._commands.looks:
            name, height = self._commands.looks[command], self._console.height - 2
            self._page(look_rows(self._console, self._game, view, name, argument, height))
            return
        built_in: dict[str, Callable[[], None]] = {
            "help": lambda: self._page_of(self._commands.help_page(view)),
            "rules": lambda: self._page_of(rules_page(self._game)),
            "log": lambda: self._log(view),
            "moves": lambda: self._page_of(MoveList(view, decision.choices, in_full=True, explains_cards=True)),
            "table": self._redraw,
            "back": lambda: self._back(decision),
            "sort": lambda: self._sort(argument),
            "hint": lambda: self._hint(view),
            "undo": self._undo,
            "save": lambda: self._save(argument),
            "quit": _leave,
        }
        built_in[command]()

    def _page_of(self, thing: RenderableType) -> None:
        self._page(rows_of(self._console, thing))

    def _page(self, rows: list[Text], in_one_piece: bool = False) -> None:
        """On a screen, what does not fit waits for Enter, and the prompt stays the usual one."""
        if not self._prompt.has_screen:
            print_rows(self._console, rows)
            return
        size = len(rows) if in_one_piece else max(self._console.height - 2, 1)
        self._rest_of_page, self._is_table_hidden = rows[size:], True
        more = f"{len(self._rest_of_page)} more lines ('table' goes back)" if self._rest_of_page else "the table"
        self._start_page()
        print_rows(self._console, [*rows[:size], Text(f"Type a move, or press Enter for {more}.", "dim")])

    def _log(self, view: View) -> None:
        """In one piece, since the end matters most."""
        lines = folded(view.log()) or [Text("Nothing has happened yet.")]
        self._page(rows_of(self._console, Text("\n").join(lines)), in_one_piece=True)

    def _redraw(self) -> None:
        self._is_table_stale = True

    def _can_go_back(self) -> bool:
        """Whether this decision follows straight from one of this person's that showed them nothing."""
        moves = self._sitting.history.moves
        return bool(moves) and moves[-1].seat == self._seat and not self._sitting.undo_reveals(self._seat)

    def _back(self, decision: Decision) -> None:
        if decision.is_narrowed:
            decision.start_again()
        elif self._can_go_back():
            self._take_back()
        else:
            self.tell("Nothing is half chosen. 'undo' takes back your last move.")

    def _sort(self, typed: str) -> None:
        fields = sorting_fields(self._game)
        following = fields[(fields.index(self._sorted_by or fields[0]) + 1) % len(fields)]
        named = [field for field in fields if field.casefold().startswith(typed.casefold())] if typed else [following]
        if not named:
            raise IllegalMove(f"You can sort by {' or '.join(fields)}.")
        self._sorted_by = named[0]
        self.tell(f"Your cards are grouped by {self._sorted_by}.")
        self._redraw()

    def _hint(self, view: View) -> None:
        name = default_opponent(self._game)
        adviser = BotSeat(name, self._game, self._seat, self._sitting.seed, by_the_clock=self._prompt.has_keyboard)
        move = adviser.choose(view)
        self.tell(f"Hint: the {name} bot would choose '{move}'.", "bold")

    def _undo(self) -> None:
        sitting, seat = self._sitting, self._seat
        if not sitting.can_undo(seat):
            raise IllegalMove("There is no move of yours to take back.")
        if sitting.undo_reveals(seat):
            question = "Cards have been seen since your last move. Take it back anyway?"
        elif sitting.seat_kinds.count(HUMAN) > 1:
            question = "Take back your last move, and any that others have made since?"
        else:
            question = ""
        if question and not self._prompt.confirm(question):
            self.tell("Nothing was taken back.")
            return
        self._take_back()

    def _take_back(self) -> None:
        self._sitting.undo(self._seat)
        self.tell("Your last move was taken back.")
        raise _TookBack

    def _save(self, file: str) -> None:
        if file or not self._sitting.is_saved:
            self._sitting.keep_saved(_path(file) if file else self._sitting.save_path)
        self.tell(f"The game is saved after every move, in {self._sitting.save_path}")


def _path(typed: str) -> Path:
    path = Path(typed.strip("'\""))
    try:
        return path.expanduser()
    except RuntimeError:
        return path


def _leave() -> None:
    raise Left
