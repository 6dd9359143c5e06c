"""A whole game in the terminal, from its title to its score sheet."""

from __future__ import annotations

import shlex
import time
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

from rich.console import Console
from rich.text import Text

from ...bots.seat import HUMAN
from ...engine.moves import Move
from ...engine.wording import player_name
from ...errors import IllegalMove, SaveError
from ...knowledge.view import View
from ...saves.folder import save_folder, saved_paths
from ...session.match import Sitting
from ..keyboard.held_keys import ctrl_d_held
from ..keyboard.prompt import Left, Prompt
from ..screen.ending import ending_rows
from ..screen.news import folded
from ..screen.rows import print_rows
from ..screen.turn import heading
from .person import Person
from .thinking import thinking

_SECONDS_BETWEEN_REPORTS = 0.2
_ROWS_AFTER_THE_ENDING = 3


def play_in_terminal(console: Console, sitting: Sitting) -> None:
    Session(console, sitting).play()


class Session:
    """With `clears` off, each screen follows the last, so that other output stays in sight."""

    def __init__(self, console: Console, sitting: Sitting, clears: bool = True) -> None:
        self._console = console
        self._sitting = sitting
        self._prompt = Prompt(console)
        self._clears = clears
        kinds = dict(enumerate(sitting.seat_kinds))
        self._bots = {seat: sitting.bot_seat(seat, self._prompt.has_keyboard) for seat in kinds if kinds[seat] != HUMAN}
        self._people = {
            seat: Person(console, self._prompt, sitting, seat, clears) for seat in kinds if seat not in self._bots
        }
        self._is_shared = len(self._people) > 1 and self._prompt.has_keyboard
        self._at_keyboard: int | None = None
        self._last_person = next(iter(self._people), 0)
        self._lines_reported = 0
        self._reported_at = time.monotonic()
        self._warnings: list[str] = []

    def keep_saved_by_default(self) -> None:
        """Where the game opens with one person's screen, that is shown first."""

        def save_and_warn() -> list[Text]:
            self._save_in_data_folder()
            return self._warning_rows()

        to_act = self._sitting.state.to_act
        if self._prompt.has_screen and not self._is_shared and to_act and to_act[0] in self._people:
            self._prompt.after_first_prompt = save_and_warn
        elif self._people:
            self._save_in_data_folder()

    def _save_in_data_folder(self) -> None:
        """A folder that cannot be written is no reason not to play."""
        try:
            self._sitting.keep_saved(None)
        except SaveError as error:
            self._warnings.append(f"This game is not being saved: {error}")

    def play(self) -> None:
        try:
            with ctrl_d_held() if self._prompt.has_screen else nullcontext():
                self._greet()
                while self._sitting.state.result is None:
                    self._next_decision()
            self._show_ending()
        except (Left, KeyboardInterrupt):
            self._say_goodbye()
        except Exception:
            self._hide_secrets()
            raise

    def _greet(self) -> None:
        kinds = self._sitting.seat_kinds
        seats = ", ".join(f"{player_name(seat)} {kind}" for seat, kind in enumerate(kinds))
        if not (self._people and self._prompt.has_screen):
            self._console.print(Text.assemble((self._sitting.game.title, "bold"), f": {seats}"))
        for person in self._people.values():
            if len(self._sitting.history.states) > 1:
                person.skip_old_news()
                person.tell(f"The game goes on from where it was left ({seats}).")
            else:
                person.tell("Type a move or its number. 'rules' teaches the game, and 'help' lists the rest.")

    def _next_decision(self) -> None:
        to_act = self._sitting.state.to_act
        seat = to_act[0]
        if seat != self._at_keyboard:
            self._hide_secrets()
        if seat in self._bots:
            self._sitting.apply(self._ask_bot(seat), seat)
            if not self._people and time.monotonic() - self._reported_at > _SECONDS_BETWEEN_REPORTS:
                self._report(self._sitting.state.view(0))
            return
        self._hand_over(seat)
        for warning in self._take_warnings():
            self._people[seat].tell(warning, "bold red")
        if moves := self._people[seat].decide():
            self._make(moves, seat)
        else:
            for person in self._people.values():
                person.skip_old_news()
        if self._prompt.has_screen:
            self._lines_reported = self._people[seat].lines_read

    def _make(self, moves: Sequence[Move], seat: int) -> None:
        self._sitting.apply(moves[0], seat)
        for move in moves[1:]:
            try:
                self._sitting.apply(str(move), seat)
            except IllegalMove:
                self._people[seat].tell(f"As the cards fell, '{move}' could not follow.", "red")
                return

    def _ask_bot(self, seat: int) -> Move:
        state = self._sitting.state
        is_watched = self._prompt.has_screen and bool(self._people)
        catch_up = (lambda: None) if self._is_shared else partial(self._report, state.view(self._last_person))
        with thinking(self._console, player_name(seat), catch_up) if is_watched else nullcontext():
            return self._bots[seat].choose(state.view(seat))

    def _report(self, view: View) -> None:
        log = view.log()
        if not self._people and not self._lines_reported and log:
            self._console.print(f"The game as {player_name(view.seat)} saw it:")
        print_rows(self._console, folded(log[self._lines_reported :]))
        self._lines_reported, self._reported_at = len(log), time.monotonic()

    def _hide_secrets(self) -> None:
        if self._is_shared and self._at_keyboard is not None:
            self._prompt.clear_secrets()
        self._at_keyboard = None

    def _hand_over(self, seat: int) -> None:
        if self._is_shared and seat != self._at_keyboard:
            self._prompt.clear_secrets()
            print_rows(self._console, [heading(self._console, self._sitting.game.title), Text()])
            typed = self._prompt.read(f"{player_name(seat)}, press Enter when only you can see the screen. ")
            if typed.casefold() in ("quit", "exit"):
                raise Left
        self._at_keyboard = self._last_person = seat

    def _take_warnings(self) -> list[str]:
        warnings, self._warnings = [*self._warnings, *self._sitting.take_warnings()], []
        return warnings

    def _warning_rows(self) -> list[Text]:
        return [Text(warning, "bold red") for warning in self._take_warnings()]

    def _show_warnings(self) -> None:
        print_rows(self._console, self._warning_rows())

    def _say_goodbye(self) -> None:
        self._hide_secrets()
        self._show_warnings()
        self._console.print("You left the game." if self._people else "\nThe game was stopped.")
        if self._sitting.is_saved:
            self._console.print(Text(f"It is saved. To go on:\n  {self._command('resume')}"), soft_wrap=True)

    def _command(self, *words: str) -> str:
        """A save never loads code by path, so local plugins must be given again."""
        plugins = [word for file in self._sitting.game._local_plugins.values() for word in ("--plugin", str(file))]
        path = self._sitting.save_path
        file = [str(path)]
        if path is not None and path.parent == save_folder():
            file = [] if saved_paths()[:1] == [path] else [path.stem]
        return shlex.join(["cardforge", *words, *file, *plugins])

    def _show_ending(self) -> None:
        console, game = self._console, self._sitting.game
        view = self._sitting.state.view(self._last_person)
        self._hide_secrets()
        if not self._people:
            self._report(view)
        if self._people and self._clears and self._prompt.has_screen:
            self._prompt.clear_screen()
        else:
            console.print()
        top = [heading(console, f"{game.title}: Game over")]
        news = self._people[self._last_person].unread(view) if self._people else []
        height = console.height - _ROWS_AFTER_THE_ENDING if self._people and self._prompt.has_screen else None
        print_rows(console, ending_rows(console, game, view, self._sitting.seat_kinds, top, news, height))
        self._show_warnings()
        # The seed gives away every card, so it is shown only now.
        console.print(Text(f"The same deal again: --seed {self._sitting.seed}", "dim"))
        if self._sitting.is_saved:
            console.print(Text(f"With every card open: {self._command('replay', '--open')}", "dim"), soft_wrap=True)
