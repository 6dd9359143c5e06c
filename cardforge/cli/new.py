"""`cardforge new`."""

from pathlib import Path

import click

from ..lab.scaffold import write_new_game
from ..shell import command_line, harmless


@click.command()
@click.argument("name", type=click.Path(path_type=Path))
@click.option("--with-plugin", is_flag=True, help="Make it an installable package, with a plugin.")
def new(name: Path, with_plugin: bool) -> None:
    """Write a small, playable ruleset called NAME, with a scenario file. Nothing is overwritten."""
    files = write_new_game(name, with_plugin)
    ruleset, scenarios = (harmless(command_line([str(path)])) for path in files[:2])
    click.echo("\n".join(harmless(f"Wrote {path}") for path in files) + "\n\nNext:")
    if with_plugin:
        click.echo(f"  pip install --editable {harmless(command_line([str(files[-1].parent.absolute())]))}")
    click.echo(f"  cardforge play {ruleset}\n  cardforge check {ruleset}\n  cardforge test {scenarios}")
