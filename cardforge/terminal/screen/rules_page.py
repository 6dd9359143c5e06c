"""The page of a game's rules."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ...display.rules import introduction, sections
from ...game import Game, ruleset_of
from .rows import labelled


def rules_page(game: Game) -> RenderableType:
    return Group(*_parts(game))


def _parts(game: Game) -> Iterator[RenderableType]:
    yield Text.assemble((game.title, "bold"), f", for {ruleset_of(game).players} players")
    yield from map(Text, introduction(game))
    for heading, body in sections(game, "Options, set with --option KEY=VALUE"):
        yield Text(f"\n{heading}", "bold")
        yield Padding(Text(body) if isinstance(body, str) else labelled(body, "cyan"), (0, 0, 0, 2), expand=False)
