"""`cardforge test`."""

from pathlib import Path

import click

from ..lab.scenarios.runner import find_scenario_files
from ..terminal.console import open_console
from ..terminal.reports.scenarios import report_scenarios
from . import flags


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="PATH...")
@flags.plugins
def test(paths: tuple[Path, ...], plugins: tuple[Path, ...]) -> None:
    """Run scenario files, every *.scenarios.yaml in a folder, or an installed game's own."""
    files = find_scenario_files(paths)
    if not files:
        raise click.ClickException("found no file whose name ends in .scenarios.yaml")
    if not report_scenarios(open_console(), files, plugins):
        raise click.exceptions.Exit(1)
