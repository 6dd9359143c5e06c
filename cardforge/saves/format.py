"""What a saved game holds, and how it is spelled in JSON. docs/save-format.md describes it."""

from __future__ import annotations

import json
import re
from functools import cache
from typing import Any, NamedTuple, NewType

import cattrs
from attrs import Factory, frozen
from cattrs.cols import namedtuple_dict_structure_factory

from ..engine.program import SAVE_FORMAT
from ..errors import SaveError
from .digest import canonical, hashed
from .history import Played, is_name

Name = NewType("Name", str)
"""Text that is safe to print as it is."""


@frozen(kw_only=True)
class SavedGame:
    """The keys of the file, in its order."""

    format: int
    game: str
    cardforge: Name
    plugins: dict[Name, Name | None]
    """The version of each by name; None for a local file."""
    seats: list[Name]
    names: list[Name | None] = Factory(list)
    colors: list[Name | None] = Factory(list)
    seed: int
    options: dict[Name, Any]
    result: dict[str, Any] | None
    move_count: int
    moves: list[Played]
    checksum: Name
    ruleset: dict[str, Any]


class SpeltRuleset(NamedTuple):
    """A ruleset's JSON, kept for use again. It is most of a save, and the same in every save of its game."""

    line: str
    for_checksum: str

    @classmethod
    def of(cls, ruleset: object) -> SpeltRuleset:
        return cls(f'"ruleset": {json.dumps(ruleset, separators=(",", ":"))}', canonical(ruleset))


class Encoder:
    """Spells what is settled before the first move once, since the file is written again after every move."""

    def __init__(self, setup: dict[str, Any], ruleset: SpeltRuleset) -> None:
        self._head = _lines(setup)
        sealed = checksum(setup["game"], setup["seats"], setup["seed"], setup["options"], ruleset.for_checksum)
        self._tail = [*_lines({"checksum": sealed}), ruleset.line]

    def encode(self, moves: list[Played], result: dict[str, Any] | None) -> bytes:
        listed = ",".join(map(_move_line, moves))
        progress = [*_lines({"result": result, "move_count": len(moves)}), f'"moves": [{listed}]']
        return ("{\n" + ",\n".join([*self._head, *progress, *self._tail]) + "\n}\n").encode()


def checksum(game: str, seats: object, seed: int, options: object, canonical_ruleset: str) -> str:
    """The fingerprint of the list of all five."""
    return hashed(f"{canonical([game, seats, seed, options])[:-1]},{canonical_ruleset}]")


def _move_line(move: Played) -> str:
    return f'\n{{"seat": {move.seat}, "move": {json.dumps(move.move)}, "digest": "{move.digest}"}}'


def _lines(values: dict[str, object]) -> list[str]:
    return [f'"{key}": {json.dumps(value)}' for key, value in values.items()]


def decode(content: bytes) -> SavedGame:
    """Checks the form of everything but the ruleset."""
    document = _parsed(content)
    if not (isinstance(document, dict) and type(document.get("format")) is int and document["format"] >= 1):
        raise SaveError("it is not a saved game, since it has no format number")
    if document["format"] > SAVE_FORMAT:
        raise SaveError(f"it is in format {document['format']}, from a newer Cardforge; upgrade to open it")
    try:
        return _converter().structure(document, SavedGame)
    except cattrs.BaseValidationError as error:
        fault, key, number = re.split(r" @ \$\.(\w+)(?:\[(\d+))?", cattrs.transform_error(error)[0])[:3]
    if key == "moves" and number:
        raise SaveError(f"it is damaged: move {int(number) + 1} needs a seat, a move and a digest")
    problem = "missing" if "missing" in fault else "not in the form that Cardforge writes"
    raise SaveError(f"it is damaged: '{key}' is {problem}")


@cache
def _converter() -> cattrs.Converter:
    def exactly(value: Any, kind: Any) -> Any:
        if not (is_name(value) if kind is Name else type(value) is kind):
            raise TypeError(kind)
        return value

    converter = cattrs.Converter()
    for kind in (int, str, Name):
        converter.register_structure_hook(kind, exactly)
    converter.register_structure_hook(Played, namedtuple_dict_structure_factory(Played, converter))
    return converter


def _parsed(content: bytes) -> object:
    if not content.strip():
        raise SaveError("it is empty")
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise SaveError("it is not a saved game, which is JSON") from None
        if not re.search(r"\n}\s*$", error.doc) and "\n" not in error.doc[error.pos :].rstrip():
            raise SaveError("it is cut short: the end of the file is missing") from None
        raise SaveError(f"it is damaged: the JSON breaks at line {error.lineno}, column {error.colno}") from None
    except UnicodeDecodeError:
        raise SaveError("it is not a saved game, which is text") from None
    except (ValueError, RecursionError):
        raise SaveError("it is damaged: a number or the nesting is past the limit") from None
