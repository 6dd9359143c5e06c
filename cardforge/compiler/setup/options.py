"""Settles the number of players and the value of each option."""

import os
import re
from collections.abc import Mapping
from numbers import Integral
from typing import TypeAlias

from ...engine.wording import spell
from ...errors import Problems, SetupError, mistake, suggestion
from ...ruleset.model import Option, Ruleset
from ...ruleset.nodes import MAX_INTEGER, Scalar, flag_of, is_nothing, read_integer, read_value

Setting: TypeAlias = bool | int | str

_NUMBER = re.compile(r"[-+]?[0-9]{1,30}")


class _UnfitList(Exception):
    """What is wrong with the text of a `list_of` option."""


def settle_players(ruleset: Ruleset, wanted: object) -> int:
    players = ruleset.players
    if wanted is None:
        return players.default or players.min
    if isinstance(wanted, bool) or not (isinstance(wanted, Integral) and players.min <= int(wanted) <= players.max):
        raise SetupError(f"{ruleset.name} is for {players} players, not {wanted!r}")
    return int(wanted)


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
        try:
            settled[key] = _converted(options[key], value, settled[key])
        except _UnfitList as unfit:
            raise SetupError(f"the option '{key}' {unfit}") from None
        if objection := _objection(options[key], settled[key], default_of(options[key])):
            raise SetupError(f"the option '{key}' {objection}, not {value!r}")
    return settled


def default_of(option: Option) -> Setting:
    node = option.default.node
    if not isinstance(node, Scalar) or is_nothing(node):
        raise mistake(node, "an option's default is true or false, a whole number, or text")
    _check_list(option)
    try:
        default = _as_written(option, node)
    except _UnfitList as unfit:
        raise mistake(node, f"the default {unfit}") from None
    if objection := _objection(option, default, default):
        raise mistake(node, f"the default {objection}")
    return default


def _check_list(option: Option) -> None:
    if option.list_of and (option.choices or option.min is not None or option.max is not None):
        raise mistake(option, "an option with 'list_of' can have no 'choices', 'min' or 'max'")
    for word in (*option.list_of, *option.synonyms):
        if _words(word) != [word]:
            raise mistake(word, f"'{word}' must be one word, since spaces and commas divide the list")
    for word in option.synonyms.values():
        if word not in option.list_of:
            raise mistake(word, f"'{word}' is not under 'list_of'{suggestion(word, option.list_of)}")


def _as_written(option: Option, node: Scalar) -> Setting:
    """The default's value. Quotes keep `no` and `10` text, unless the option can only be a flag or a number."""
    if option.choices or option.list_of:
        return _converted(option, str(node), str(node))
    if option.min is not None or option.max is not None:
        return read_integer(node)
    if (flag := flag_of(node)) is not None and (not node.quoted or node.lower() in ("true", "false")):
        return flag
    value = read_value(node)
    assert isinstance(value, bool | int | str)
    return value


def choices_of(option: Option) -> list[object]:
    return [read_value(choice.node) for choice in option.choices]


def _converted(option: Option, value: object, like: Setting) -> Setting:
    """The value as the option takes it, perhaps from a command line; anything unfit is left for `_objection`."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if isinstance(value, str) and option.list_of:
        return _list_meant(value, option)
    if isinstance(value, str) and option.choices:
        return _choice_meant(value.strip(), choices_of(option))  # type: ignore[return-value]
    if isinstance(value, str) and isinstance(like, bool) and (flag := flag_of(value)) is not None:
        return flag
    if isinstance(value, str) and type(like) is int and _NUMBER.fullmatch(value.strip()):
        return int(value)
    return value  # type: ignore[return-value]


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _list_meant(text: str, option: Option) -> str:
    """In one spelling, so that equal lists are equal settings."""
    known = {word.casefold(): meant for word, meant in option.synonyms.items()}
    known |= {word.casefold(): word for word in option.list_of}
    listed: list[str] = []
    for word in _words(text):
        if (meant := known.get(word.casefold())) is None:
            raise _UnfitList(f"may name {spell(option.list_of)}, but not {word[:40]!r}")
        if meant in listed:
            raise _UnfitList(f"names '{meant}' twice")
        listed.append(meant)
    return ",".join(map(str, listed))


def _choice_meant(text: str, choices: list[object]) -> object:
    readings = (bool, flag_of(text)), (int, int(text) if _NUMBER.fullmatch(text) else None)
    alike = (one for one in choices if (type(one), one) in readings or str(one).casefold() == text.casefold())
    return text if text in choices else next(alike, text)


def _objection(option: Option, value: object, like: Setting) -> str | None:
    if option.choices and (type(value), value) not in [(type(choice), choice) for choice in choices_of(option)]:
        return f"must be one of: {spell(choices_of(option))}"
    if not option.choices and type(value) is not type(like):
        return "must be " + {bool: "true or false", int: "a whole number", str: "text"}[type(like)]
    if isinstance(value, str) and not value.isprintable():
        return "must have no control characters"
    if type(value) is int:
        if option.min is not None and value < option.min:
            return f"must be at least {option.min}"
        if option.max is not None and value > option.max:
            return f"must be at most {option.max}"
        if abs(value) > MAX_INTEGER:
            return "must be within the limit of 10^15"
    return None
