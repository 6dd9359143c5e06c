"""The `cardforge` command."""

import atexit
import errno
import gc
from importlib import import_module
from typing import Any

import click

from ..errors import CardforgeError, RulesetError, SetupError
from ..shell import harmless

_COMMANDS = (
    "list",
    "rules",
    "play",
    "serve",
    "resume",
    "replay",
    "new",
    "check",
    "test",
    "schema",
    "simulate",
    "train",
    "balance",
    "print",
)


class _Commands(click.Group):
    """Each command is in the module of its name, which is imported only when it is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS]  # Here `list` may be the module of that command.

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        members = vars(import_module(f".{cmd_name}", __name__)).values()
        return next(member for member in members if isinstance(member, click.Command) and member.name == cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        # Importing and compiling make many objects and almost no garbage, so collecting at the usual rate is waste.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)  # Likewise the searches that Python makes on its way out.
        try:
            return super().invoke(ctx)
        except RulesetError as error:
            from ..terminal.console import open_console
            from ..terminal.reports.problems import ProblemPrinter

            ProblemPrinter(open_console(stderr=True)).show_all(error.problems)
            ctx.exit(1)
        except CardforgeError as error:
            click.echo(harmless(f"Error: {error}"), err=True)
            ctx.exit(2 if isinstance(error, SetupError) else 1)
        except click.ClickException as error:
            vars(error)["message"] = harmless(error.message)  # Its own class and exit status stay.
            raise
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
            click.echo("Error: cannot write the output: there is no space left on the device", err=True)
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardforge")
def main() -> None:
    """Card games whose rules are written in YAML."""
