"""Shows a match in the terminal, from its title to its score sheet, and passes the keyboard from person to person."""

from __future__ import annotations

import time
from collections.abc import Sequence
from contextlib import nullcontext

from rich.text import Text

from ...engine.moves import Move
from ...errors import IllegalMove
from ...game import plugins_of
from ...knowledge.view import lines_in
from ...saves.folder import save_folder, saved_paths
from ...session.match import Match
from ...shell import command_line, own_command
from ..keyboard.held_keys import ctrl_d_held
from ..keyboard.prompt import LEAVING, Left, Prompt
from ..screen.ending import ending_rows
from ..screen.names import Names
from ..screen.news import News
from ..screen.rows import print_rows
from ..screen.turn import heading
from .person import HOW_TO_MOVE, Person
from .thinking import thinking

_SECONDS_BETWEEN_REPORTS = 0.2
_ROWS_AFTER_THE_ENDING = 3


class PlayLoop:
    """The loop that asks each person and bot in turn.

    With `clears` off, each screen follows the last, so that other output stays in sight.
    """

    def __init__(self, prompt: Prompt, match: Match, clears: bool = True) -> None:
        self._console = prompt.console
        self._prompt = prompt
        self._match = match
        self._clears = clears
        self._people = {seat: Person(prompt, match, seat, clears) for seat in match.people}
        self._is_shared = len(self._people) > 1 and prompt.has_keyboard
        self._is_watched = bool(self._people) and prompt.has_screen
        self._at_keyboard: int | None = None
        self._last_person = next(iter(self._people), 0)
        self._events_reported = self._moves_when_asked = 0
        self._reported_at = time.monotonic()

    @property
    def _names(self) -> Names:
        return Names.of(self._match.game, self._match.seats)

    def keep_saved_by_default(self) -> None:
        """Where the game opens with one person's screen, that is shown first."""

        def save_and_warn() -> list[Text]:
            self._match.saving.keep_if_possible()
            return self._warning_rows()

        if self._is_watched and not self._is_shared and self._match.waits_for_person:
            self._prompt.after_first_prompt = save_and_warn
        elif self._people:
            self._match.saving.keep_if_possible()

    def play(self) -> None:
        try:
            with ctrl_d_held() if self._prompt.has_screen else nullcontext():
                self._greet()
                while (seat := self._match.turn) is not None:
                    if seat != self._at_keyboard:
                        self._show_what_was_drawn()
                        self._hide_secrets()
                    if self._match.waits_for_person:
                        self._ask(seat)
                    else:
                        self._advance(seat)
            self._show_ending()
        except (Left, KeyboardInterrupt):
            self._say_goodbye()
        except Exception:
            self._hide_secrets()
            raise

    def _greet(self) -> None:
        seats = ", ".join(f"{self._names[number]} {seat.kind}" for number, seat in enumerate(self._match.seats))
        if not self._is_watched:
            self._console.print(Text.assemble((self._match.game.title, "bold"), f": {seats}"))
        for person in self._people.values():
            if self._match.history.moves:
                person.skip_old_news()
                person.tell(f"The game goes on from where it was left ({seats}).")
            else:
                person.tell(HOW_TO_MOVE)
            for warning in self._match.warnings() if self._is_watched else ():
                person.tell(warning, "yellow")

    def _advance(self, seat: int) -> None:
        with thinking(self._console, self._names.all[seat], self._report) if self._is_watched else nullcontext():
            move = self._match.advance()
        if seat in self._people:
            self._people[seat].tell_forced(str(move))
        if not self._people and time.monotonic() - self._reported_at > _SECONDS_BETWEEN_REPORTS:
            self._report()

    def _ask(self, seat: int) -> None:
        self._hand_over(seat)
        self._moves_when_asked = len(self._match.history.moves)
        for warning in self._match.saving.take_warnings():
            self._people[seat].tell(warning, "bold red")
        if moves := self._people[seat].decide():
            self._make(moves, seat)
        else:
            for person in self._people.values():
                person.skip_old_news()
        self._events_reported = self._people[seat].events_read

    def _make(self, moves: Sequence[Move], seat: int) -> None:
        for move in moves:
            try:
                self._match.play(move, seat)
            except IllegalMove:
                self._people[seat].tell(f"As the cards fell, '{move}' could not follow.", "red")
                return

    def _report(self) -> None:
        """What has happened meanwhile, unless the wrong person might read it."""
        events = [] if self._is_shared else self._match.view(self._last_person).events(self._events_reported)
        if lines := lines_in(events):
            if not self._people and not self._events_reported:
                self._console.print(Text(f"The game as {self._names[self._last_person]} saw it:"))
            print_rows(self._console, News(self._names, lines).lines)
            self._events_reported += len(events)
        self._reported_at = time.monotonic()

    def _show_what_was_drawn(self) -> None:
        seat = self._at_keyboard
        if self._is_shared and seat is not None and self._match.has_seen_cards(seat, self._moves_when_asked):
            self._people[seat].show_what_was_drawn()

    def _hide_secrets(self) -> None:
        if self._is_shared and self._at_keyboard is not None:
            self._prompt.clear_secrets()
        self._at_keyboard = None

    def _hand_over(self, seat: int) -> None:
        if self._is_shared and seat != self._at_keyboard:
            self._prompt.clear_secrets()
            print_rows(self._console, [heading(self._console, self._match.game.title), Text()])
            typed = self._prompt.read(f"{self._names[seat]}, press Enter when only you can see the screen. ")
            if typed.casefold() in LEAVING:
                raise Left
        self._at_keyboard = self._last_person = seat

    def _warning_rows(self) -> list[Text]:
        return [Text(warning, "bold red") for warning in self._match.saving.take_warnings()]

    def _say_goodbye(self) -> None:
        self._hide_secrets()
        print_rows(self._console, self._warning_rows())
        self._console.print("You left the game." if self._people else "\nThe game was stopped.")
        if self._match.saving.is_current:
            self._console.print(Text(f"It is saved. To go on:\n  {self._command('resume')}"), soft_wrap=True)

    def _command(self, *words: str) -> str:
        """A save never loads code by path, so local plugins must be given again."""
        plugins = [word for path, _ in plugins_of(self._match.game).files.values() for word in ("--plugin", str(path))]
        path = self._match.saving.path
        file = [str(path)]
        if path is not None and path.parent == save_folder():
            file = [] if saved_paths()[:1] == [path] else [path.stem]
        return command_line([own_command(), *words, *file, *plugins])

    def _show_ending(self) -> None:
        console, match, view = self._console, self._match, self._names.label(self._match.view(self._last_person))
        self._hide_secrets()
        if not self._people:
            self._report()
        if self._is_watched and self._clears:
            self._prompt.clear_screen()
        else:
            console.print()
        top = [heading(console, f"{match.game.title}: Game over")]
        news = self._people[self._last_person].read_news(view) if self._people else News(self._names, [])
        height = console.height - _ROWS_AFTER_THE_ENDING if self._is_watched else None
        rows = ending_rows(console, match.game, view, match.seats, top, news, height)
        print_rows(console, [*rows, *self._warning_rows()])
        # The seed gives away every card, so it is shown only now.
        console.print(Text(f"The same deal again: --seed {match.history.seed}", "dim"))
        if match.saving.is_current:
            console.print(Text(f"With every card open: {self._command('replay', '--open')}", "dim"), soft_wrap=True)
