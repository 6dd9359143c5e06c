"""What a release promised is still there. Running this file adds new names to the list, and drops none."""

import inspect
import re
from pathlib import Path
from types import SimpleNamespace

import click

import cardforge
from cardforge import research
from cardforge.cli import main
from cardforge.compiler.expressions.functions import BUILT_INS
from cardforge.compiler.expressions.names import BUILT_IN_NAMES, PLAYER_ATTRIBUTES
from cardforge.game import read_ruleset
from cardforge.lab.json_schema import json_schema
from cardforge.lab.scenarios.model import ScenarioFile
from cardforge.ruleset.model import Ruleset
from cardforge.web.api import Api
from support import random_play

PROMISED = Path(__file__).with_name("promised.txt")


def parameters(function):
    """Each with its position, unless it can only be given by name."""
    found = inspect.signature(function).parameters.values()
    return {one.name if one.kind is one.KEYWORD_ONLY else f"{at}={one.name}" for at, one in enumerate(found)}


def python_names():
    state = cardforge.load("kuhn-poker").start(0)
    made = {"Game": cardforge.load("kuhn-poker"), "ZoneView": state.view(0).zone("hand")}
    list(random_play(state, 0))
    made["Result"] = state.result
    exported = {name: getattr(cardforge, name) for name in cardforge.__all__}
    yield "cardforge", set(exported)
    yield "cardforge.research", set(research.__all__)
    exported |= {name: getattr(research, name) for name in research.__all__}
    for name, thing in (exported | {"ZoneView": type(made["ZoneView"])}).items():
        if inspect.isfunction(thing):
            yield f"{name}()", parameters(thing)
        elif inspect.isclass(thing) and not issubclass(thing, Exception):
            members = {member for member in dir(made.get(name, thing)) if not member.startswith("_")}
            yield name, members
            for member in members:
                if inspect.isfunction(method := getattr(thing, member, None)):
                    yield f"{name}.{member}()", {one for one in parameters(method) if one != "0=self"}


def command_names():
    context = click.Context(main)
    for name in main.list_commands(context):
        yield f"cardforge {name}", {word for flag in main.get_command(context, name).params for word in flag.opts}


def route_names():
    routes = Api(SimpleNamespace(limits=None)).routes()
    yield "http", {f"{method}:{route.path}" for route in routes for method in route.methods - {"HEAD"}}


def keys_in(schema, path):
    if isinstance(schema, list):
        for part in schema:
            yield from keys_in(part, path)
    elif isinstance(schema, dict):
        yield path, set(schema.get("properties", ()))
        for key, part in schema.items():
            if key in ("properties", "definitions"):
                yield from (found for name, inner in part.items() for found in keys_in(inner, f"{path}.{name}"))
            else:
                yield from keys_in(part, path)


def language_names():
    yield from keys_in(json_schema(Ruleset, ""), "ruleset")
    yield from keys_in(json_schema(ScenarioFile, ""), "scenarios")
    yield "expressions", {*BUILT_INS, *BUILT_IN_NAMES, *(f"player.{name}" for name in PLAYER_ATTRIBUTES)}


def game_names():
    for game in cardforge.games():
        ruleset = read_ruleset(game)
        for section in ("options", "data", "decks", "zones", "vars", "define", "procedures", "actions"):
            yield f"{game} {section}", {re.sub(r"\s", "", name) for name in getattr(ruleset, section)}
        yield f"{game} scoring", set(map(str, ruleset.scoring.lines))


def present():
    sources = (python_names, command_names, route_names, language_names, game_names)
    return {(group, name) for source in sources for group, names in source() for name in names}


def promised():
    lines = (line.partition(": ") for line in PROMISED.read_text().splitlines())
    return {(group, name) for group, _, names in lines for name in names.split()}


def test_every_promised_name_is_still_there_and_every_new_one_is_promised_on_purpose():
    now, before = present(), promised()
    assert before - now == set()
    assert now - before == set()


if __name__ == "__main__":
    groups = {}
    for group, name in sorted(present() | promised()):
        groups.setdefault(group, []).append(name)
    PROMISED.write_text("".join(f"{group}: {' '.join(names)}\n" for group, names in groups.items()))
