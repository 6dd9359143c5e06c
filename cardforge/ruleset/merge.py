"""Lays one ruleset over another, for `extends` and `include`."""

from __future__ import annotations

import re
import types
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args, get_origin

import attrs

from ..errors import Location, mistake, suggestion
from .convert import short_key
from .model import Option, Ruleset, Variable
from .nodes import Entries, Items, Node, Scalar, is_nothing, listed, under
from .schema import Raw, Word, is_part, keys_of

_WITH_STEPS = ("flow", "procedures", "when", "actions")
_WITH_NAMES = ("data", "decks", "zones", "vars", "define")


def merged(layers: Iterable[Entries], path: Path) -> Entries:
    """The ruleset at `path`, from its layers. It inherits everything but a name."""
    entries = Entries(Location(str(path)))
    for layer in layers:
        entries.pop("name", None)
        entries = _lay_over(entries, layer)
    entries.setdefault(Scalar("name", entries.location), Scalar(path.stem, entries.location))
    return entries


def _lay_over(base: Entries, own: Entries) -> Entries:
    """Mappings merge by key, `null` removes a key, `key+` adds to a list, and anything else replaces."""
    replacements = own.pop("replace", None)
    if replacements is None or is_nothing(replacements):
        replacements = Entries(own.location)
    if not isinstance(replacements, Entries):
        raise mistake(replacements, "'replace' takes the names of phases, each with its new step")
    if "plugins" in base and "plugins" in own and not is_nothing(own["plugins"]):
        own["plugins"] = _joined(base["plugins"], own["plugins"])
    result = _merge(_replace_phases(_giving_way(base, own), replacements), own, Ruleset)
    for name, _ in replacements.pairs():
        if not any(phase is name for section in _WITH_STEPS for phase in _phases(result.get(section))):
            raise mistake(name, f"this has no effect: the steps around the phase '{name}' are replaced too")
    return result


def _giving_way(base: Entries, own: Entries) -> Entries:
    """An option gets a '_' after its name if the later file has something else of that name, which may be older."""
    options = base.get("options")
    declared = (own.get(section) for section in _WITH_NAMES)
    taken = {name.partition("(")[0].strip() for names in declared if isinstance(names, Entries) for name in names}
    if not isinstance(options, Entries) or not (clashing := taken & options.keys()):
        return base
    names = re.compile(rf"(?<![\w.'\"])({'|'.join(map(re.escape, clashing))})(?![\w'\"]|=[^=])")
    for section in base.keys() & {*_WITH_NAMES, *_WITH_STEPS, "scoring", "players", "teams"}:
        base[section] = _renamed(base[section], names)
    base["options"] = Entries(options.location, ((_renamed_text(key, names), one) for key, one in options.pairs()))
    return base


def _renamed(node: Node, names: re.Pattern[str]) -> Node:
    if isinstance(node, Scalar):
        return _renamed_text(node, names)
    source = node.source and names.sub(r"\1_", node.source)
    if isinstance(node, Items):
        return Items(node.location, [_renamed(item, names) for item in node], source)
    return Entries(node.location, ((key, _renamed(value, names)) for key, value in node.items()), source)


def _renamed_text(text: Scalar, names: re.Pattern[str]) -> Scalar:
    return Scalar(names.sub(r"\1_", text), text.location, text.quoted) if names.search(text) else text


def _merge(base: Entries, over: Entries, kind: Any) -> Entries:
    """`kind` is what the model expects here. A step or a `{template}` looks like a mapping, but is replaced whole."""

    def identity(key: str) -> str:
        return key.partition("(")[0].strip() if get_args(kind)[:1] == (Word,) else key

    result = Entries(over.location, source=over.source)
    additions = {key: value for key, value in over.pairs() if _is_addition(key, base, kind)}
    changes = {identity(key): (key, value) for key, value in over.pairs() if key not in additions}
    used = set(additions)
    for key, old in base.pairs():
        if identity(key) not in changes:
            result[key] = old
            continue
        new_key, new = changes[identity(key)]
        used.add(new_key)
        if not (isinstance(new, Scalar) and new.is_null):
            keeps_parameters = "(" in key and "(" not in new_key and not isinstance(new, Items | Scalar)
            result[key if keeps_parameters else new_key] = _combined(old, new, _kind_under(kind, key))
    for key, new in over.pairs():
        if key in used:
            continue
        if not (isinstance(new, Scalar) and new.is_null):
            result[key] = new
        elif not (is_part(kind) and key in keys_of(kind)):
            raise mistake(key, f"there is no '{key}' to remove{suggestion(key, base)}")
    for key, more in additions.items():
        name = identity(key[:-1].strip())
        if (found := next((own for own in result if identity(own) == name), None)) is None:
            raise mistake(key, f"there is no '{name}' to add to{suggestion(name, result)}")
        result[found] = _appended(key, result[found], more, _kind_under(kind, found))
    return result


def _is_addition(key: str, base: Entries, kind: Any) -> bool:
    """In a table or a label, a last '+' may be part of the text."""
    holds_names = is_part(kind) or get_args(kind)[:1] == (Word,)
    return key.endswith("+") and key not in base and (holds_names or isinstance(base.get(key[:-1]), Items))


def _appended(key: Scalar, old: Node, more: Node, kind: Any) -> Items:
    if not (get_origin(kind) is tuple or (kind is Raw and isinstance(old, Items) and not old.is_comprehension)):
        raise mistake(key, f"'+' adds to a list that is written out, and '{key[:-1]}' is not one")
    if kind is Raw and not (is_nothing(more) or (isinstance(more, Items) and not more.is_comprehension)):
        raise mistake(more, f"'{key}' takes a list that is written out")
    return Items(old.location, [*listed(old), *listed(more)])


def _combined(old: Node, new: Node, kind: Any) -> Node:
    if not (kind is Raw or get_origin(kind) is dict or is_part(kind)):
        return new
    if isinstance(old, Entries) and is_nothing(new):
        return old
    if is_part(kind) and (short := short_key(kind)):
        if isinstance(new, Entries) and not isinstance(old, Entries):
            old = under(short, old)
        elif kind in (Option, Variable) and not isinstance(new, Entries):
            new = under(short, new)
    return _merge(old, new, kind) if isinstance(old, Entries) and isinstance(new, Entries) else new


def _kind_under(kind: Any, key: str) -> Any:
    if not is_part(kind):
        return Raw if kind is Raw else get_args(kind)[1]
    field = keys_of(attrs.resolve_types(kind)).get(key)
    inner = field.type if field else None
    return get_args(inner)[0] if isinstance(inner, types.UnionType) else inner


def _replace_phases(ruleset: Entries, replacements: Entries) -> Entries:
    sections = [section for section in _WITH_STEPS if section in ruleset]
    for name, step in replacements.pairs():
        phases = [phase for section in sections for phase in _phases(ruleset[section])]
        if name not in phases:
            raise mistake(name, f"there is no phase '{name}' to replace{suggestion(name, phases)}")
        for section in sections:
            ruleset[section] = _with_phase(ruleset[section], name, _as_phase(name, step))
    return ruleset


def _phases(node: Node | None) -> Iterator[Scalar]:
    if isinstance(node, Entries) and isinstance(name := node.get("phase"), Scalar):
        yield name
    if isinstance(node, Entries | Items):
        for child in node.values() if isinstance(node, Entries) else node:
            yield from _phases(child)


def _joined(first: Node, second: Node) -> Items:
    joined = Items(second.location)
    for node in (first, second):
        items = node if isinstance(node, Items) else [node]
        joined += [item for item in items if item not in joined and not is_nothing(item)]
    return joined


def _as_phase(name: Scalar, step: Node) -> Entries:
    if isinstance(step, Entries) and step.get("phase", name) == name:
        phase = Entries(step.location, step.items())
    else:
        phase = under("do", Items(step.location) if is_nothing(step) else step)
    phase[Scalar("phase", name.location)] = name
    return phase


def _with_phase(node: Node, name: str, phase: Entries) -> Node:
    if isinstance(node, Scalar):
        return node
    if isinstance(node, Items):
        return Items(node.location, [_with_phase(item, name, phase) for item in node], node.source)
    pairs = ((key, _with_phase(value, name, phase)) for key, value in node.items())
    return phase if node.get("phase") == name else Entries(node.location, pairs, node.source)
