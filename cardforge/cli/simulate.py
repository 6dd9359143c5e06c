"""`cardforge simulate`."""

import os
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from ..plugins.discovery import installed_games
from . import flags

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_FOR_BOTS = ("games", "seats", "seed", "compare", "matchups", "skill_bot", "skill_games", "max_decisions")


def _comparison(given: tuple[str, ...]) -> dict[str, Any]:
    """Either one option with its values, or other rulesets."""
    if all(os.path.isfile(one) or "=" not in one for one in given):
        for one in given:
            if not (Path(one).suffix or os.path.isfile(one) or one in installed_games()):
                raise click.UsageError(f"--compare takes KEY=A,B or another version of the ruleset, not {one!r}")
        return {"versions": given}
    if len(given) > 1:
        raise click.UsageError("--compare takes one option at a time, or else only rulesets")
    key, _, values = given[0].partition("=")
    if not key.strip() or len(_listed(values)) < 2:
        raise click.UsageError(f"--compare takes an option and two or more values, as KEY=A,B, not {given[0]!r}")
    return {"compare": (key.strip(), _listed(values))}


def _matchups(context: click.Context, flag: click.Parameter, given: str | None) -> tuple[list[str], list[str]] | None:
    if given is None:
        return None
    keys, has_lists, lists = given.partition("=")
    if not len(_listed(keys)) == len(set(_listed(keys))) == 2:
        raise click.BadParameter(f"name the option that chooses each side's deck, as list1,list2, not {given!r}")
    return _listed(keys), _listed(lists) if has_lists else []


def _measures(context: click.Context, flag: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    measures = {}
    for one in given:
        if not (found := re.fullmatch(r"\s*([^=]*[^=<>!\s])\s*=(?!=)\s*(\S.*)", one)) or not one.isprintable():
            raise click.BadParameter(f"write NAME=EXPRESSION on one line, not {one!r}")
        if found[1] in measures:
            raise click.BadParameter(f"two measures are named {found[1]!r}")
        measures[found[1]] = found[2]
    return measures


def _listed(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


@click.command()
@flags.game
@click.option("--games", type=click.IntRange(1), metavar="N", help="How many to play; 1000, or fewer if they are long.")
@flags.players
@flags.bot_seats
@flags.seed
@flags.options
@flags.plugins
@click.option(
    "--compare",
    multiple=True,
    metavar="KEY=A,B|FILE",
    help="Play each value of an option or of a CARD.FIELD in turn, or another version of the ruleset.",
)
@click.option(
    "--matchups", callback=_matchups, metavar="KEY,KEY", help="Pair off the deck lists that these two options choose."
)
@click.option(
    "--measure",
    "measures",
    multiple=True,
    callback=_measures,
    metavar="NAME=EXPR",
    help="Work this out at the end of each game; with 'me', for each player.",
)
@click.option("--saves", type=_FOLDER, metavar="FOLDER", help="Report on the saved games there, and play none.")
@click.option("--skill-bot", metavar="BOT", help="The stronger bot that tests whether skill matters.")
@click.option("--skill-games", type=click.IntRange(0), metavar="N", help="Further games for that test; 0 for none.")
@flags.max_decisions
@flags.jobs
@flags.cluster
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the tables.")
@flags.output("--csv", help="Write a row for each game.")
@click.option("--excel", is_flag=True, help="Start the CSV file with the mark that Excel needs to show its accents.")
@flags.report
def simulate(as_json: bool, players: int | None, compare: tuple[str, ...], saves: Path | None, **given: Any) -> None:
    """Playtest GAME with bots: seats, length, ties, scores, actions, cards and skill. Seats are random by default."""
    from ..lab.simulation.plan import Plan, Request
    from ..lab.simulation.saved.survey import Survey
    from ..terminal.reports.simulating import simulate_in_terminal

    request, source = Request(**given, **_comparison(compare)), click.get_current_context().get_parameter_source
    if saves and (typed := [name for name in _FOR_BOTS if source(name) is not ParameterSource.DEFAULT]):
        raise click.UsageError(f"--saves plays no games, so it cannot go with --{typed[0].replace('_', '-')}")
    if compare and request.matchups:
        raise click.UsageError("give --compare or --matchups, not both")
    if request.matchups and (both := [key for key in request.matchups[0] if key in request.options]):
        raise click.UsageError(f"'{both[0]}' is in both --option and --matchups")
    flags.check_workers(request.jobs, request.cluster)
    if request.compare and request.compare[0] in request.options:
        raise click.UsageError(f"'{request.compare[0]}' is in both --option and --compare")
    if request.excel and not request.csv:
        raise click.UsageError("--excel changes the file that --csv writes; give that too")
    if request.csv and request.report and os.path.realpath(request.csv) == os.path.realpath(request.report):
        raise click.UsageError("--csv and --report each need a file of their own")
    with redirect_stdout(sys.stderr):  # What a plugin prints must stay out of the JSON.
        request = request._replace(players=flags.player_count(players, request.seats))
        plan = Survey(request, saves) if saves else Plan(request)
    outcome = simulate_in_terminal(plan, as_json)
    raise outcome.error or click.exceptions.Exit(outcome.exit_status)
