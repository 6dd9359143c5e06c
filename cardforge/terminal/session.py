"""A whole game in the terminal, from its title to its score sheet."""

from __future__ import annotations

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ..engine.state import State
from ..engine.wording import player_name
from ..game import Game
from ..table.seats import HUMAN, BotSeat, Seat
from ..table.sitting import play_out
from .person import Keyboard, Left
from .score_sheet import show_score_sheet


def play_in_terminal(console: Console, game: Game, seat_kinds: Sequence[str], seed: int) -> None:
    people = [seat for seat, kind in enumerate(seat_kinds) if kind == HUMAN]
    keyboard = Keyboard(console, game, people)
    seats: list[Seat] = [
        keyboard if kind == HUMAN else BotSeat(kind, game, seat, seed) for seat, kind in enumerate(seat_kinds)
    ]
    state = game.start(seed)
    table = ", ".join(f"{player_name(seat)} {kind}" for seat, kind in enumerate(seat_kinds))
    console.print(Text.assemble((game.title, "bold"), f": {table}"))
    if people:
        console.print("Type a move or its number; 'rules' teaches the game, and 'help' lists the rest.")
    try:
        result = play_out(state, seats)
    except (Left, KeyboardInterrupt):
        keyboard.clear_secrets()
        console.print("\nYou left the game.")
        return
    _show_ending(console, keyboard, state, people)
    show_score_sheet(console, result, seat_kinds)
    # The seed gives away every card, so it is shown only now.
    console.print(Text(f"The same deal again: --seed {seed}", "dim"))


def _show_ending(console: Console, keyboard: Keyboard, state: State, people: Sequence[int]) -> None:
    keyboard.clear_secrets()
    if not people:
        console.print(f"The game as {player_name(0)} saw it:\n" + "\n".join(state.view(0).log()))
    console.print()
    console.rule(Text("Game over", "bold"), align="left", style="dim")
    if people:
        keyboard.show_news(state.view(people[-1]))
