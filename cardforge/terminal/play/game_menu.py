"""Asks which game to play."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from ...bots.lookup import LEVELS
from ...catalogue import Listing
from ...moves.words import words_fit, words_of
from ..keyboard.prompt import LEAVING, Left, Prompt
from ..screen.rows import print_rows


def ask_for_game(console: Console, listings: Sequence[Listing]) -> str | None:
    """Its name, or None if the person leaves."""
    games = [listing for listing in listings if listing.problem is None]
    prompt = Prompt(console)

    def complete(text: str) -> list[tuple[str, int]]:
        return [(game.name, len(text)) for game in games if game.name.startswith(text.casefold())]

    print_rows(console, _rows(console, games))
    try:
        while (typed := prompt.read("Which game? ", "menu", complete)).casefold() not in LEAVING:
            meant = _games_meant(games, typed)
            if len(meant) == 1:
                return meant[0].name
            could_be = f"That could be {' or '.join(game.name for game in meant)}. " if meant else ""
            console.print(Text(f"{could_be}Type a number from 1 to {len(games)}, a name, or 'quit'."))
    except (Left, KeyboardInterrupt):
        pass
    return None


def ask_for_level(console: Console) -> str | None:
    """None if the person leaves."""
    prompt = Prompt(console)
    with suppress(Left, KeyboardInterrupt):
        while (typed := prompt.read("Opponents: easy, normal or hard? [normal] ").casefold()) not in LEAVING:
            if meant := [level for level in LEVELS if level.startswith(typed or "normal")]:
                return meant[0]
    return None


def _games_meant(games: Sequence[Listing], typed: str) -> list[Listing]:
    words = words_of(typed)
    exact = [
        game
        for number, game in enumerate(games, start=1)
        if words in ((str(number),), words_of(game.name), words_of(game.title))
    ]
    begun = [game for game in games if any(words_fit(words, words_of(name)) for name in (game.name, game.title))]
    return exact or (begun if words else [])


def _rows(console: Console, games: Sequence[Listing]) -> list[Text]:
    """A row each, so that all fit on the screen. A summary that is too long ends at a whole word."""
    width = max((len(game.name) for game in games), default=0)
    rows = [Text(f"{'':4}{'Game':{width}}  Players", "bold")]
    for number, game in enumerate(games, start=1):
        row = Text.assemble((f"{number:>2}) ", "cyan"), (f"{game.name:{width}}", "bold"), f"  {game.players:7}  ")
        room = console.width - row.cell_len
        summary = game.summary if len(game.summary) <= room else game.summary[: max(room - 3, 0)].rpartition(" ")[0]
        rows.append(row.append(summary if summary in (game.summary, "") else f"{summary.rstrip(',.')}...", "dim"))
    return rows
