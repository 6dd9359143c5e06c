"""Lays one ruleset over another, for `extends` and `include`."""

from __future__ import annotations

from ..errors import mistake, suggestion
from .nodes import Entries, Items, Node, Scalar

_WITH_PARAMETERS = ("define", "procedures", "actions")


def merge(base: Entries, over: Entries, section: str = "") -> Entries:
    """Mappings merge by key, `null` removes a key, and anything else replaces what was there."""
    merged = Entries(over.place)
    merged.source = over.source

    def identity(key: str) -> str:
        return key.partition("(")[0].strip() if section in _WITH_PARAMETERS else key

    replacements = {identity(key): (key, value) for key, value in over.pairs()}
    replaced: set[str] = set()
    for key, old in base.pairs():
        if identity(key) not in replacements:
            merged[key] = old
            continue
        new_key, new = replacements[identity(key)]
        replaced.add(new_key)
        if isinstance(old, Entries) and isinstance(new, Entries):
            merged[new_key] = merge(old, new, key)
        elif key == "plugins" and not section:
            merged[new_key] = _joined(old, new)
        elif not (isinstance(new, Scalar) and not new.quoted and new in ("null", "~")):
            merged[new_key] = new
    merged.update({key: value for key, value in over.items() if key not in replaced})
    return merged


def replace_phases(ruleset: Entries, replacements: Node) -> Entries:
    if not isinstance(replacements, Entries):
        raise mistake(replacements.place, "'replace' takes the names of phases, each with its new step")
    for name, step in replacements.pairs():
        seen: list[str] = []
        for section in ("flow", "procedures", "actions"):
            if section in ruleset:
                ruleset[section] = _with_phase(ruleset[section], name, _as_phase(name, step), seen)
        if name not in seen:
            raise mistake(name.place, f"there is no phase '{name}' to replace{suggestion(name, seen)}")
    return ruleset


def _joined(first: Node, second: Node) -> Items:
    joined = Items(second.place)
    for node in (first, second):
        joined += [item for item in (node if isinstance(node, Items) else [node]) if item not in joined]
    return joined


def _as_phase(name: Scalar, step: Node) -> Entries:
    phase = Entries(step.place)
    phase[Scalar("phase", name.place)] = name
    phase.update(step if isinstance(step, Entries) else {Scalar("do", step.place): step})
    return phase


def _with_phase(node: Node, name: str, phase: Entries, seen: list[str]) -> Node:
    if isinstance(node, Scalar):
        return node
    copy: Items | Entries
    if isinstance(node, Items):
        copy = Items(node.place)
        copy += [_with_phase(item, name, phase, seen) for item in node]
    else:
        if isinstance(found := node.get("phase"), Scalar):
            seen.append(found)
            if found == name:
                return phase
        copy = Entries(node.place)
        copy.update({key: _with_phase(value, name, phase, seen) for key, value in node.items()})
    copy.source = node.source
    return copy
