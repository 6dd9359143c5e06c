"""Compiles a ruleset for one number of players and one set of options."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..engine.layout import Layout
from ..engine.program import OnStep, Program
from ..errors import Location, mistake
from ..plugins.registry import Registry
from ..ruleset.model import Ruleset
from ..ruleset.schema import Word
from .expressions.expressions import Expressions
from .expressions.syntax import identifier
from .expressions.types import Kind, Type
from .setup.card_changes import CardChanges, is_card_change
from .setup.data import DataReader
from .setup.decks import build_decks
from .setup.layout import LayoutBuilder, settle_teams
from .setup.options import Setting
from .steps.flow import Flow
from .world import World, state_key

_MAX_PASSES = 8
_MAX_DATA_VALUES = 250_000


def compile_game(
    ruleset: Ruleset,
    players: int,
    options: Mapping[str, Setting],
    registry: Registry,
    reader: DataReader,
    on_step: OnStep | None,
    save_format: int,
) -> Program:
    """The ruleset as a Program. It takes another pass where the steps give an empty variable its type."""
    data: dict[str, Any] = {}

    def write(assumed: dict[str, Type], is_guessing: bool) -> tuple[World, Flow, Layout]:
        world = World(ruleset, players, registry, save_format)
        world.variable_types = dict(assumed)
        expressions = Expressions(world)
        layout = _set_up(expressions, options, data, reader)
        assumed |= world.variable_types
        world.is_guessing = is_guessing
        flow = Flow(expressions, on_step)
        flow.write()
        return world, flow, layout

    variable_types: dict[str, Type] = {}
    try:
        for _ in range(_MAX_PASSES):
            assumed = variable_types
            world, flow, layout = write(assumed, is_guessing=False)
            variable_types = world.variable_types
            # A rule that reads an empty variable may be what kept the step that sets it from being compiled.
            has_empty = any(held.innermost is Kind.NONE for held in assumed.values())
            if variable_types == assumed and world.problems.found and has_empty:
                variable_types = write(assumed, is_guessing=True)[0].variable_types
            if variable_types == assumed:
                world.problems.raise_any()
                return flow.program(layout, options, data)
    except RecursionError:
        raise mistake(ruleset, "the steps, definitions and expressions are nested too deeply") from None
    declared = {name: name for name in ruleset.vars}
    declared |= {Word(state_key(name), name.location): name for deck in ruleset.decks.values() for name in deck.state}
    name = next(name for key, name in declared.items() if variable_types[key] != assumed[key])
    raise mistake(name, f"'{name}' is set to ever deeper lists; a variable must keep one shape")


def _set_up(
    expressions: Expressions, options: Mapping[str, Setting], data: dict[str, Any], reader: DataReader
) -> Layout:
    world = expressions.world
    _check_names(world)
    world.constants |= {name: world.fixed(value) for name, value in options.items() if not is_card_change(name)}
    for name, raw in world.ruleset.data.items():
        if name not in data:
            data[str(name)] = reader.value(expressions, raw.node)
        _check_size(data[name], name.location)
        world.constants[identifier(name)] = world.fixed(data[name], name)
    settle_teams(expressions)
    build_decks(expressions, reader, CardChanges(options))
    # Now that there are cards, a list of words in the data may turn out to be values of one of their fields.
    world.constants = {name: world.fixed(code.value, name) for name, code in world.constants.items()}
    return LayoutBuilder(expressions).build()


def _check_names(world: World) -> None:
    """Refuses a name that is two of: an option, data, a zone, a variable and a definition."""
    ruleset = world.ruleset
    sections: dict[str, Iterable[Word]] = {
        "an option": ruleset.options,
        "data": ruleset.data,
        "a zone": ruleset.zones,
        "a variable": ruleset.vars,
    }
    declared = [(what, name, name.location) for what, section in sections.items() for name in section]
    taken: dict[str, tuple[str, Location]] = {
        name: ("a definition", one.location) for name, one in world.defines.items()
    }
    for what, name, location in declared:
        with world.problems.gathering():
            other, first = taken.setdefault(identifier(name), (what, location))
            if first != location:
                raise mistake(location, f"'{name}' is {what} here, and {other} on line {first.line}; rename one")
    world.problems.raise_any()


def _check_size(value: object, location: Location) -> None:
    """Refuses too much data, since what is made of earlier data can double at every line."""
    waiting = [value]
    for item in waiting:
        if isinstance(item, tuple | dict):
            waiting += item.values() if isinstance(item, dict) else item
        if len(waiting) > _MAX_DATA_VALUES:
            raise mistake(location, f"this data is past the limit of {_MAX_DATA_VALUES:,} values")
