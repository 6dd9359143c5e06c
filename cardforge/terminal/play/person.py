"""One person at the keyboard: their screen, their prompt and their commands."""

from collections.abc import Callable
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from ...display.sorting import sorting_fields
from ...engine.moves import Move
from ...errors import IllegalMove, PluginError, SaveError, SetupError, UnreadableMove, sentence
from ...game import reader_for
from ...knowledge.view import View
from ...moves.reading import picks_a_player
from ...session.match import Match
from ...session.seating import COLORS, named
from ..keyboard.prompt import LEAVING, Left, Prompt
from ..screen.move_list import MoveList
from ..screen.names import Names
from ..screen.news import News
from ..screen.rows import Flow, print_rows, rows_of
from ..screen.rules_page import rules_page
from ..screen.table_view import has_renderer, look_rows, table_rows
from ..screen.turn import decision_rows, parting_rows
from .commands import Commands
from .completion import completions
from .decision import Decision

HOW_TO_MOVE = "Type a move or its number. 'rules' teaches the game, and 'help' lists the rest."

_LINES_AFTER_A_BREAK = 8
_MOST_REFUSALS_KEPT = 2
_FORCED_NAMED = 3


class _TookBack(Exception):
    """The position is no longer the one that was being decided."""


class Person:
    def __init__(self, prompt: Prompt, match: Match, seat: int, clears: bool) -> None:
        self._console = prompt.console
        self._prompt = prompt
        self._match = match
        self._game = match.game
        self._seat = seat
        self._clears = clears
        self._reader = reader_for(self._game)
        self._commands = Commands(self._game, self._reader)
        self._sorted_by: str | None = None
        self._news = News(self._names, [])
        self.events_read = 0
        self._forced: list[str] = []
        self._answers: list[Text] = []
        self._unseen_refusals: list[Text] = []
        self._rest_of_page: list[Text] = []
        self._is_table_stale = self._is_table_hidden = False

    @property
    def _names(self) -> Names:
        return Names.of(self._game, self._match.seats)

    def tell(self, text: str, style: str = "") -> None:
        """Shown just above the next prompt."""
        self._answers.append(self._names.put_in(text, style))

    def tell_forced(self, move: str) -> None:
        self._forced.append(f"'{move}'")

    def read_news(self, view: View) -> News:
        events = view.events(self.events_read)
        self.events_read += len(events)
        return News.of(self._names, events, self._seat)

    def show_what_was_drawn(self) -> None:
        """A last look, before the screen is cleared for someone else."""
        view = self._names.label(self._match.view(self._seat))
        table = partial(table_rows, self._console, self._game, view, sorted_by=self._sorted_by)
        self._start_page()
        print_rows(self._console, parting_rows(self._console, self._game.title, table, self.read_news(view)))
        if self._prompt.read(f"{self._names[self._seat]}, press Enter to hide your cards. ").casefold() in LEAVING:
            raise Left

    def skip_old_news(self) -> None:
        told = [at for at, event in enumerate(self._match.view(self._seat).events()) if event.text is not None]
        self.events_read = min(told[-_LINES_AFTER_A_BREAK:], default=0)

    def decide(self) -> list[Move]:
        """The moves that one line of typing gave; none after an undo."""
        view = self._match.view(self._seat)
        self._news = self.read_news(view)
        if self._forced:
            self.tell(f"You had no choice, so this was played for you: {', '.join(self._forced[-_FORCED_NAMED:])}.")
            self._forced = []
        decision = Decision(self._reader, view, self._prompt.has_screen)
        complete = partial(completions, self._reader, decision.whole, self._commands.all, self._commands.looks)
        self._is_table_stale, self._is_table_hidden = True, False
        while True:
            self._show(decision)
            typed = self._prompt.read(f"{self._names[self._seat]}> ", self._seat, complete)
            try:
                if moves := self._take(decision, typed):
                    return moves
            except _TookBack:
                return []
            except UnreadableMove as unreadable:
                self._refuse(typed, self._commands.explain(typed, unreadable))
            except (IllegalMove, SaveError, PluginError) as refusal:
                self._refuse(typed, str(refusal))
            except SetupError as refusal:
                self._refuse(typed, sentence(refusal))

    def _refuse(self, typed: str, reason: str) -> None:
        if self._prompt.has_line_waiting(self._seat):
            self._unseen_refusals.append(Text(f"{typed[:40]!r} was refused. {reason}", "red"))
        else:
            self.tell(reason, "red")

    def _take(self, decision: Decision, typed: str) -> list[Move]:
        was_hidden, self._is_table_hidden = self._is_table_hidden, False
        if command := self._commands.find(decision.whole, typed):
            self._obey(decision, *command)
            return []
        if not typed and was_hidden:
            if self._rest_of_page:
                self._page(self._rest_of_page)
            return []
        moves = self._read_moves(decision, typed)
        if not typed and not moves and not decision.is_narrowed:
            self.tell(HOW_TO_MOVE)
        return moves

    def _read_moves(self, decision: Decision, typed: str) -> list[Move]:
        """A word means a player's name only if the line makes no move as it stands."""
        try:
            return decision.take(typed)
        except IllegalMove:
            if (unnamed := self._names.taken_out(typed)) == typed or not picks_a_player(decision.whole):
                raise
        return decision.take(unnamed)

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
            f"{self._game.title}: {self._names[self._seat]} to move",
            partial(table_rows, self._console, self._game, self._names.label(decision.view), sorted_by=self._sorted_by),
            self._news,
            MoveList(
                decision.view,
                decision.choices,
                self._names,
                explains_cards=not has_renderer(self._game),
                short_names=self._reader.short_names if has_screen else None,
            ),
            Flow(filter(None, [*answers, decision.guidance(self._names, self._match.can_go_back(self._seat))])),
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
        view = self._names.label(decision.view)
        if command in self._commands.looks:
            name, height = self._commands.looks[command], self._console.height - 2
            self._page(look_rows(self._console, self._game, view, name, argument, height))
            return
        built_in: dict[str, Callable[[], None]] = {
            "help": lambda: self._page_of(self._commands.help_page(decision.whole)),
            "rules": lambda: self._page_of(rules_page(self._game)),
            "log": lambda: self._log(view),
            "moves": lambda: self._page_of(
                MoveList(view, decision.choices, self._names, in_full=True, explains_cards=True)
            ),
            "table": self._redraw,
            "back": lambda: self._back(decision),
            "sort": lambda: self._sort(argument),
            "name": lambda: self._reseat(name=argument),
            "color": lambda: self._reseat(color=argument),
            "hint": self._hint,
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
        lines = News(self._names, view.log()).lines or [Text("Nothing has happened yet.")]
        self._page(rows_of(self._console, Text("\n").join(lines)), in_one_piece=True)

    def _redraw(self) -> None:
        self._is_table_stale = True

    def _back(self, decision: Decision) -> None:
        if decision.is_narrowed:
            decision.start_again()
        elif self._match.can_go_back(self._seat):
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

    def _hint(self) -> None:
        hint = self._match.hint(self._seat)
        self.tell(f"Hint: '{hint.move}'. {hint.reason}".rstrip(), "bold")

    def _reseat(self, name: str = "", color: str = "") -> None:
        if not (name or color):
            raise IllegalMove(f"Type 'name' and your name, or 'color' and one of: {', '.join(COLORS)}.")
        others = [""] * self._seat
        self._match.reseat(self._seat, named(self._match.seats, [*others, name], [*others, color])[self._seat])
        self._news.names = self._names
        self._redraw()

    def _undo(self) -> None:
        if (question := self._match.undo_question(self._seat)) and not self._prompt.confirm(question):
            self.tell("Nothing was taken back.")
        else:
            self._take_back()

    def _take_back(self) -> None:
        self._match.undo(self._seat)
        self.tell("Your last move was taken back.")
        raise _TookBack

    def _save(self, file: str) -> None:
        if file or not self._match.saving.is_current:
            self._match.saving.keep_in(file.strip("'\"") if file else None)
        self._answers.append(Text(f"The game is saved after every move, in {self._match.saving.path}"))


def _leave() -> None:
    raise Left
