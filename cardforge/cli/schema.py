"""`cardforge schema`."""

import json

import click

from ..lab.json_schema import json_schema
from ..lab.scenarios.model import ScenarioFile
from ..ruleset.model import Ruleset


@click.command()
@click.option("--scenarios", is_flag=True, help="The schema of scenario files instead.")
def schema(scenarios: bool) -> None:
    """Print the JSON Schema of rulesets, for completion in editors."""
    made = json_schema(ScenarioFile, "Cardforge scenarios") if scenarios else json_schema(Ruleset, "Cardforge ruleset")
    click.echo(json.dumps(made, indent=2))
