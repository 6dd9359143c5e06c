"""Settles the number of players and the value of each option."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from typing import TypeAlias

from ..engine.wording import spell
from ..errors import Problems, SetupError, mistake, suggestion
from ..ruleset.model import Option, Ruleset
from ..ruleset.nodes import MAX_INTEGER, Scalar, flag_of, read_value

Setting: TypeAlias = bool | int | str


def settle_players(ruleset: Ruleset, wanted: int | None) -> int:
    players = ruleset.players
    if wanted is None:
        return players.default or players.min
    if type(wanted) is not int or not players.min <= wanted <= players.max:
        raise SetupError(f"{ruleset.name} is for {player_range(ruleset)} players, not {wanted!r}")
    return wanted


def player_range(ruleset: Ruleset) -> str:
    players = ruleset.players
    return str(players.min) if players.min == players.max else f"{players.min} to {players.max}"


def settle_options(ruleset: Ruleset, wanted: Mapping[str, object]) -> dict[str, Setting]:
    problems, settled = Problems(), {}
    for name, option in ruleset.options.items():
        with problems.gathering():
            settled[str(name)] = default_of(option)
    problems.raise_any()
    options = {str(name): option for name, option in ruleset.options.items()}
    for key, value in wanted.items():
        if key not in options:
            raise SetupError(f"{ruleset.name} has no option '{key}'{suggestion(str(key), options)}")
        settled[key] = _converted(value, settled[key])
        if objection := _objection(options[key], settled[key], default_of(options[key])):
            raise SetupError(f"the option '{key}' {objection}, not {value!r}")
    return settled


def default_of(option: Option) -> Setting:
    node = option.default.node
    if not isinstance(node, Scalar) or node.is_blank:
        raise mistake(node.place, "an option's default is true or false, a whole number, or text")
    flag = None if node.quoted or option.choices else flag_of(node)
    default = read_value(node) if flag is None else flag
    assert isinstance(default, bool | int | str)
    if objection := _objection(option, default, default):
        raise mistake(node.place, f"the default {objection}")
    return default


def choices_of(option: Option) -> list[object]:
    return [read_value(choice.node) for choice in option.choices]


def _converted(value: object, like: Setting) -> Setting:
    """Text from a command line becomes what the option takes; anything unfit is left for `_objection`."""
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if isinstance(value, str) and isinstance(like, bool) and (flag := flag_of(value)) is not None:
        return flag
    if isinstance(value, str) and type(like) is int and re.fullmatch(r"\s*[-+]?[0-9]{1,30}\s*", value):
        return int(value)
    return value  # type: ignore[return-value]


def _objection(option: Option, value: object, like: Setting) -> str | None:
    if type(value) is not type(like):
        return "must be " + {bool: "true or false", int: "a whole number", str: "text"}[type(like)]
    if option.choices and value not in choices_of(option):
        return f"must be one of: {spell(choices_of(option))}"
    if isinstance(value, str) and not value.isprintable():
        return "must have no control characters"
    if type(value) is int:
        lowest = -MAX_INTEGER if option.min is None else option.min
        highest = MAX_INTEGER if option.max is None else option.max
        if value < lowest or value > highest:
            return f"must be at least {lowest}" if value < lowest else f"must be at most {highest}"
    return None
