"""A JSON Schema made from the model, for completion and hints in editors."""

import types
from typing import Any, get_args, get_origin

import attrs

from ..ruleset import model, steps
from ..ruleset.nodes import FLAGS
from ..ruleset.schema import Calls, Caption, Expr, Part, Raw, Text, Word, keys_of

_Schema = dict[str, Any]

_FLAG_WORDS = "|".join("".join(f"[{one}{one.upper()}]" for one in word) for word in FLAGS)
# An editor's YAML reader turns `3`, `true`, `[a, b]` and `{me}` into values of their own kinds wherever they stand.
_SCALAR = ["string", "number", "boolean"]
_LEAVES: dict[object, _Schema] = {
    int: {"anyOf": [{"type": "integer"}, {"type": "string", "pattern": r"^ *[-+]?[0-9]+ *$"}]},
    bool: {"anyOf": [{"type": "boolean"}, {"type": "string", "pattern": f"^ *({_FLAG_WORDS}) *$"}]},
    Word: {"type": _SCALAR},
    Text: {"type": [*_SCALAR, "array", "object"]},
    Caption: {"type": [*_SCALAR, "array", "object"]},
    Expr: {"type": [*_SCALAR, "array"]},
    Calls: {"type": [*_SCALAR, "array"]},
    Raw: {},
}
_NOTHING = {"type": "null"}


def json_schema(root: type[Part], title: str) -> _Schema:
    writer = _SchemaWriter()
    top = writer.part(root)
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **top, "definitions": writer.shared}


class _SchemaWriter:
    def __init__(self) -> None:
        self.shared: dict[str, _Schema] = {}

    def part(self, part: type[Part]) -> _Schema:
        """No key is required, since a ruleset may inherit any of them, and `null` removes an inherited one."""
        attrs.resolve_types(part)
        properties = {}
        for name, field in keys_of(part).items():
            choices = field.metadata["choices"]
            shape = {"enum": list(choices)} if choices else self._of(field.type)
            if name == "replace":
                shape = {
                    "type": "object",
                    "additionalProperties": {"anyOf": [self._of(tuple[steps.Step, ...]), _NOTHING]},
                }
            properties[name] = {"description": field.metadata["doc"], "anyOf": [shape, _NOTHING]}
            if get_origin(field.type) is tuple or name in ("rows", "keys"):
                properties[f"{name}+"] = {
                    "description": f"More for the inherited `{name}`.",
                    "anyOf": [shape, _NOTHING],
                }
        return {"type": "object", "properties": properties, "additionalProperties": False}

    def _of(self, kind: Any) -> _Schema:
        container: object = get_origin(kind)
        if isinstance(kind, types.UnionType):
            return self._of(get_args(kind)[0])
        if container is tuple:
            item = self._of(get_args(kind)[0])
            return {"anyOf": [{"type": "array", "items": item}, item]}
        if container is dict:
            return {"type": "object", "additionalProperties": {"anyOf": [self._of(get_args(kind)[1]), _NOTHING]}}
        if kind in _LEAVES:
            return _LEAVES[kind]
        if kind.__name__ not in self.shared:
            self.shared[kind.__name__] = {}
            self.shared[kind.__name__] = self._forms(kind)
        return {"$ref": f"#/definitions/{kind.__name__}"}

    def _forms(self, part: type[Part]) -> _Schema:
        if part is steps.Step:
            return {"anyOf": [self.part(step) | {"required": [verb]} for verb, step in steps.VERBS.items()]}
        whole = self.part(part)
        if part is model.Players:
            return {"anyOf": [{"type": ["integer", "string"]}, whole]}
        has_short_form = any(field.metadata["short"] for field in keys_of(part).values())
        return {"anyOf": [whole, _LEAVES[Expr]]} if has_short_form else whole
