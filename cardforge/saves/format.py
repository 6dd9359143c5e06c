"""What a saved game holds, and how it is spelled in JSON. docs/saves.md describes it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

from attrs import frozen

from ..errors import SaveError
from .digest import fingerprint
from .history import Played

FORMAT = 1


@frozen(kw_only=True)
class Setup:
    """All that is settled before the first move."""

    game: str
    cardforge: str
    plugins: dict[str, str | None]
    """The version of each by name; None for a local file."""
    seats: list[str]
    seed: int
    options: dict[str, Any]
    ruleset: dict[str, Any]

    def checksum(self) -> str:
        return fingerprint([self.game, self.seats, self.seed, self.options, self.ruleset])


@frozen(kw_only=True)
class SavedGame:
    setup: Setup
    checksum: str
    moves: list[Played]
    move_count: int
    result: dict[str, Any] | None


class Encoder:
    """Spells the setup once, since the file is written again after every move."""

    def __init__(self, setup: Setup) -> None:
        keys = ("game", "cardforge", "plugins", "seats", "seed", "options")
        self._head = _lines({"format": FORMAT} | {key: getattr(setup, key) for key in keys})
        ruleset = json.dumps(setup.ruleset, separators=(",", ":"))
        self._tail = [*_lines({"checksum": setup.checksum()}), f'"ruleset": {ruleset}']

    def encode(self, moves: list[Played], result: dict[str, Any] | None) -> bytes:
        listed = json.dumps([move._asdict() for move in moves]).replace('{"seat": ', '\n{"seat": ')
        progress = [*_lines({"result": result, "move_count": len(moves)}), f'"moves": {listed}'.replace(", \n", ",\n")]
        return ("{\n" + ",\n".join([*self._head, *progress, *self._tail]) + "\n}\n").encode()


def _lines(values: dict[str, object]) -> list[str]:
    return [f'"{key}": {json.dumps(value)}' for key, value in values.items()]


def decode(content: bytes) -> SavedGame:
    """Checks the form of everything but the ruleset."""
    document = _parsed(content)
    if not (isinstance(document, dict) and _is_whole(document.get("format"))):
        raise SaveError("it is not a saved game, since it has no format number")
    if document["format"] > FORMAT:
        raise SaveError(f"it is in format {document['format']}, from a newer Cardforge; upgrade to open it")
    for key, is_fit in _FORMS.items():
        if key not in document:
            raise SaveError(f"it is damaged: '{key}' is missing")
        if not is_fit(document[key]):
            raise SaveError(f"it is damaged: '{key}' is not in the form that Cardforge writes")
    keys = ("game", "cardforge", "plugins", "seats", "seed", "options", "ruleset")
    return SavedGame(
        setup=Setup(**{key: document[key] for key in keys}),
        checksum=document["checksum"],
        moves=[_played(number, move) for number, move in enumerate(document["moves"], 1)],
        move_count=document["move_count"],
        result=document["result"],
    )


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


def _played(number: int, written: object) -> Played:
    match written:
        case {"seat": seat, "move": str(move), "digest": str(digest)} if _is_whole(seat):
            return Played(seat, move, digest)
    raise SaveError(f"it is damaged: move {number} needs a seat, a move and a digest")


def _is_whole(value: object) -> bool:
    return type(value) is int


def _is_name(value: object) -> bool:
    return isinstance(value, str) and value.isprintable()


_FORMS: dict[str, Callable[[Any], bool]] = {
    "format": lambda value: value >= 1,
    "game": lambda value: isinstance(value, str),
    "cardforge": _is_name,
    "plugins": lambda value: (
        isinstance(value, dict)
        and all(_is_name(name) and (version is None or _is_name(version)) for name, version in value.items())
    ),
    "seats": lambda value: isinstance(value, list) and all(map(_is_name, value)),
    "seed": _is_whole,
    "options": lambda value: isinstance(value, dict) and all(map(_is_name, value)),
    "result": lambda value: value is None or isinstance(value, dict),
    "move_count": _is_whole,
    "moves": lambda value: isinstance(value, list),
    "checksum": _is_name,
    "ruleset": lambda value: isinstance(value, dict),
}
