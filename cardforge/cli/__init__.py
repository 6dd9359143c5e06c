"""The `cardforge` command."""

from __future__ import annotations

from typing import Any

import click

from ..errors import CardforgeError, RulesetError, SetupError
from ..terminal.console import open_console
from ..terminal.problems import ProblemPrinter
from .check import check
from .list import list_games
from .new import new
from .play import play
from .replay import replay
from .resume import resume
from .rules import rules
from .schema import schema
from .test import test


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RulesetError as error:
            ProblemPrinter(open_console(stderr=True)).show_all(error.problems)
            ctx.exit(1)
        except CardforgeError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2 if isinstance(error, SetupError) else 1)


@click.group(
    cls=_Commands,
    commands=[list_games, rules, play, resume, replay, new, check, test, schema],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="cardforge")
def main() -> None:
    """Card games whose rules are written in YAML."""
