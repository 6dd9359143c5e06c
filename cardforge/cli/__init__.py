"""The `cardforge` command."""

from __future__ import annotations

from typing import Any

import click

from ..errors import CardforgeError, RulesetError, SetupError
from .list import list_games
from .play import play
from .rules import rules
from .test import test


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CardforgeError as error:
            click.echo(str(error) if isinstance(error, RulesetError) else f"Error: {error}", err=True)
            ctx.exit(2 if isinstance(error, SetupError) else 1)


@click.group(
    cls=_Commands, commands=[list_games, rules, play, test], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="cardforge")
def main() -> None:
    """Card games whose rules are written in YAML."""
