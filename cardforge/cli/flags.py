"""The arguments and flags that several commands share."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from ..lab import MAX_DECISIONS
from ..plugins.discovery import installed_games


def _settings(context: click.Context, flag: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    for setting in given:
        if "=" not in setting:
            raise click.BadParameter(f"write KEY=VALUE, not {setting!r}")
    return {key.strip(): value for key, _, value in (setting.partition("=") for setting in given)}


def _listed(context: click.Context, flag: click.Parameter, given: str | None) -> list[str] | None:
    return None if given is None else [word.strip() for word in given.split(",")]


def _minutes(context: click.Context, flag: click.Parameter, given: float) -> float:
    if not 0 < given <= 10_000:
        raise click.BadParameter("give a number above 0, and at most 10000")
    return given


def _output(context: click.Context, flag: click.Parameter, given: str | None) -> Path | None:
    if given is not None and (given.startswith("-") or not os.path.basename(given)):
        raise click.BadParameter(f"name a file to write, not {given!r}")
    return None if given is None else Path(given)


def complete_game(context: click.Context, argument: click.Parameter, begun: str) -> list[CompletionItem]:
    """Installed games by name; failing those, the shell's own completion of paths."""
    names = [CompletionItem(name) for name in installed_games() if name.startswith(begun)]
    return names or [CompletionItem(begun, type="file")]


game = click.argument("game", shell_complete=complete_game)
players = click.option("--players", type=int, metavar="N", help="How many play.")
_seats = partial(click.option, "--seats", callback=_listed)
seats = _seats(metavar="KIND,KIND", help="Who is in every seat, in order: human, easy, normal, hard or another bot.")
bot_seats = _seats(metavar="BOT,BOT", help="The bot in every seat, in order, such as random, heuristic or search.")
names = click.option("--names", callback=_listed, metavar="NAME,NAME", help="What the players are called, by seat.")
colors = click.option("--colors", callback=_listed, metavar="COLOR,COLOR", help="The players' colours, by seat.")
seed = click.option("--seed", type=int, metavar="N", help="The same seed gives the same cards.")
options = click.option(
    "--option", "options", multiple=True, callback=_settings, metavar="KEY=VALUE", help="Set an option, or CARD.FIELD."
)
plugins = click.option(
    "--plugin", "plugins", multiple=True, type=click.Path(path_type=Path), metavar="FILE", help="Load a plugin file."
)
jobs = click.option("--jobs", type=click.IntRange(1, 512), metavar="N", help="Processes; by default, one a core.")
cluster = click.option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
output = partial(click.option, type=click.Path(dir_okay=False, readable=False), callback=_output, metavar="FILE")
report = output("--report", help="Write an HTML page with charts.")
minutes = click.option(
    "--minutes", type=float, default=2, callback=_minutes, metavar="M", help="How long to take, on all cores."
)
max_decisions = click.option(
    "--max-decisions", type=click.IntRange(1), default=MAX_DECISIONS, metavar="N", help="When to call a game endless."
)


def check_workers(jobs: int | None, cluster: str | None) -> None:
    if jobs is not None and cluster is not None:
        raise click.UsageError("--jobs is for this computer and --cluster for others; give one of them")


def player_count(count: int | None, seat_kinds: Sequence[str] | None) -> int | None:
    if seat_kinds is not None and count not in (None, len(seat_kinds)):
        raise click.UsageError(f"--players is {count}, but --seats names {len(seat_kinds)}")
    return count if seat_kinds is None else len(seat_kinds)
