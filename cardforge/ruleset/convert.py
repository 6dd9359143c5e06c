"""Turns nodes into the model with cattrs, reporting every mistake at its line."""

import functools
import re
import types
from typing import Any, TypeVar, get_args, get_origin

import attrs
import cattrs

from ..errors import Location, Problems, mistake, suggestion
from .model import MAX_PLAYERS, Players
from .nodes import (
    Entries,
    Items,
    Node,
    Scalar,
    describe,
    is_nothing,
    listed,
    player_range,
    read_flag,
    read_integer,
    read_text,
    refuse_cuts,
    under,
)
from .schema import Calls, Caption, Expr, Part, Raw, Text, Word, is_part, keys_of
from .steps import VERBS, Do, Step

T = TypeVar("T")

_VERBS_MEANT = {"then": "do", "draw": "deal", "discard": "move", "ask": "choose"}


def structure(node: Node, kind: type[T]) -> T:
    return _converter().structure(node, kind)


@functools.cache
def _converter() -> cattrs.BaseConverter:
    converter = cattrs.BaseConverter()
    converter.register_structure_hook_func(is_part, _part)
    converter.register_structure_hook_func(lambda kind: _is_a(kind, tuple), _tuple)
    converter.register_structure_hook_func(lambda kind: _is_a(kind, dict), _dict)
    converter.register_structure_hook_func(
        lambda kind: isinstance(kind, types.UnionType), lambda node, kind: structure(node, get_args(kind)[0])
    )
    # By class, the hook for Step would be that of each kind of step too.
    converter.register_structure_hook_func(lambda kind: kind is Step, _step)
    converter.register_structure_hook(Players, _players)
    converter.register_structure_hook(int, lambda node, _: read_integer(node))
    converter.register_structure_hook(bool, lambda node, _: read_flag(node))
    converter.register_structure_hook(Raw, lambda node, _: Raw(node))
    converter.register_structure_hook(Word, lambda node, _: Word(read_text(node).strip(), node.location))
    converter.register_structure_hook(Expr, _expression)
    converter.register_structure_hook(Calls, _expression)
    converter.register_structure_hook(Text, _text)
    converter.register_structure_hook(Caption, _caption)
    return converter


def _is_a(kind: object, container: type) -> bool:
    return get_origin(kind) is container


def _expression(node: Node, kind: type[Scalar]) -> Scalar:
    """YAML takes `[c for c in hand]` for a list, so a list is read back as it was written."""
    if isinstance(node, Scalar):
        if not node.strip():
            hint = """; for an empty text, write "''\"""" if node.quoted and kind is Expr else ""
            raise mistake(node, f"this needs a value{hint}")
        return kind(node, node.location, node.quoted)
    if node.source is not None:
        return kind(node.source, node.location)
    if isinstance(node, Items):
        return kind("[" + ", ".join(_expression(item, Expr) for item in node) + "]", node.location)
    raise mistake(node, "expected an expression here, but found keys and values; quote any ': ' in it")


def _text(node: Node, _: object) -> Text:
    if isinstance(node, Scalar):
        return Text(read_text(node).strip(), node.location, node.quoted)
    if node.source is not None:
        return Text(node.source, node.location)
    raise mistake(node, f"expected text here, but found {describe(node)}; quote text that has ': ' in it")


def _caption(node: Node, _: object) -> Text:
    is_empty = isinstance(node, Scalar) and node.quoted and not node.strip()
    return Text("", node.location, True) if is_empty else _text(node, _)


def _tuple(node: Node, kind: Any) -> tuple[object, ...]:
    problems, converted = Problems(), []
    for item in listed(node):
        with problems.gathering():
            converted.append(structure(item, get_args(kind)[0]))
    problems.raise_any()
    return tuple(converted)


def _dict(node: Node, kind: Any) -> dict[object, object]:
    key_kind, value_kind = get_args(kind)
    if is_nothing(node):
        return {}
    if not isinstance(node, Entries):
        shape = "label: condition" if (key_kind, value_kind) == (Text, Expr) else "name: value"
        raise mistake(node, f"expected lines of '{shape}' here, but found {describe(node)}")
    if any(name.is_cut for name, _ in node.pairs()):
        refuse_cuts(node)
    problems, converted = Problems(), {}
    for name, value in node.pairs():
        with problems.gathering():
            converted[structure(name, key_kind)] = structure(value, value_kind)
    problems.raise_any()
    return converted


def _part(node: Node, kind: type[Part]) -> Part:
    keys = keys_of(kind)
    entries = _as_entries(node, kind)
    problems, values, suggested = Problems(), {}, ""
    for name, value in entries.pairs():
        if name not in keys:
            suggested += (hint := _key_hint(name, value, entries, list(keys)))
            problems.add(name, f"unknown key '{name}'{hint}")
            continue
        field = keys[name]
        if isinstance(value, Scalar) and value.is_null and field.default is not attrs.NOTHING:
            continue
        with problems.gathering():
            values[field.name] = structure(value, field.type)  # type: ignore[arg-type]
            choices = field.metadata["choices"]
            if choices and value not in choices:
                problems.add(value, f"'{name}' cannot be '{value}'{suggestion(str(value), choices)}")
    for name_needed, field in keys.items():
        if field.default is attrs.NOTHING and name_needed not in entries and f"'{name_needed}'" not in suggested:
            problems.add(node, f"'{name_needed}' is missing. {field.metadata['doc']}")
    problems.raise_any()
    return kind(location=node.location, **values)


def _key_hint(name: Scalar, value: Node, entries: Entries, known: list[str]) -> str:
    if entries.source is not None and is_nothing(value):
        if ":" in name:
            return "; put a space after the colon"
        return "; inside { } YAML cuts text at each comma, so put the text before it in quotes"
    return suggestion(name, known)


def short_key(kind: type[Part]) -> str | None:
    """The key whose value may stand for the whole mapping."""
    return next((name for name, field in keys_of(kind).items() if field.metadata["short"]), None)


def _as_entries(node: Node, kind: type[Part]) -> Entries:
    if isinstance(node, Entries):
        return node
    if isinstance(node, Scalar) and node.is_blank:
        return Entries(node.location)
    if not (short := short_key(kind)):
        raise mistake(node, f"expected keys and values here, but found {describe(node)}")
    return under(short, node)


def _step(node: Node, _: object) -> Part:
    if isinstance(node, Scalar) and re.match(r"\w+:\S", node):
        raise mistake(node, f"put a space after the colon in {describe(node)}")
    if not isinstance(node, Entries):
        raise mistake(node, f"expected a step such as 'shuffle: deck' here, but found {describe(node)}")
    verbs = [name for name, _ in node.pairs() if name in VERBS]
    if len(verbs) > 1:
        raise mistake(
            verbs[1],
            f"a step has one verb, but this has '{verbs[0]}' and '{verbs[1]}'; start a new step with '-'",
        )
    if verbs:
        return _part(node, VERBS[verbs[0]])
    modifiers = {name for step in VERBS.values() for name in keys_of(step)}
    for name, value in node.pairs():
        if name in _VERBS_MEANT:
            raise mistake(name, f"write '{_VERBS_MEANT[name]}' for '{name}'")
        if name not in modifiers:
            raise mistake(name, f"unknown step '{name}'{_key_hint(name, value, node, [*VERBS, *keys_of(Do)])}")
    raise mistake(node, f"this step has no verb; it needs one of: {', '.join(VERBS)}")


def _players(node: Node, _: object) -> Players:
    if isinstance(node, Entries):
        players = _part(node, Players)
        assert isinstance(players, Players)
    else:
        fewest, most = player_range(node)
        players = Players(location=node.location, min=fewest, max=most)
    _check_players(players, node.location)
    return players


def _check_players(players: Players, location: Location) -> None:
    if players.max > MAX_PLAYERS:
        raise mistake(location, f"this is past the limit of {MAX_PLAYERS} players")
    if not 1 <= players.min <= players.max:
        raise mistake(location, "the fewest players must be at least 1, and no more than the most")
    if players.default is not None and not players.min <= players.default <= players.max:
        raise mistake(location, f"the default must be from {players.min} to {players.max}")
