"""Goes through a folder, and plays again each finished game that has the same rules as a given one."""

import os
from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from ....errors import CardforgeError, SaveError, SetupError, cause_of
from ....game import Game, resolved_of
from ....ruleset.nodes import Entries, Items, Node, Scalar
from ....ruleset.resolved import Resolved, from_json
from ....saves.history import History
from ....saves.restoring import Games, is_intact, read_history, read_save
from ..recording import printable

UNFINISHED, DAMAGED, OTHER_GAME, OTHER_VERSION = "unfinished", "damaged", "other_game", "other_version"
OTHER_SETUP, COPY = "other_setup", "copy"

_NO_RULES = {"name", "title", "summary", "credits", "rules", "own_rules", "display", "measures", "strategies"}
_WORDING = {"help", "prompt", "tell"}


@frozen
class LeftOut:
    file: str
    kind: str
    detail: str = ""


def files_in(folder: Path) -> list[Path]:
    """Hidden files are the locks and drafts of games in play."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".") and not os.path.isdir(path)]
    except OSError as error:
        raise SetupError(f"cannot read the folder {folder}: {cause_of(error)}") from None
    return sorted(paths, key=lambda path: (path.stem, path.suffix))


def name_of(path: Path) -> str:
    return printable(path.name).replace("\n", " ")


class Sorter:
    def __init__(self, game: Game, plugins: Sequence[Path]) -> None:
        self._game = game
        self._plugins = plugins
        self._rules = _rules_of(resolved_of(game))
        self._loaded: Games = {}

    def open(self, path: Path) -> History | LeftOut | None:
        """None for a file that neither is a save nor is named like one, such as a page of notes."""
        name, saved = name_of(path), None
        try:
            saved = read_save(path)
            resolved = from_json(saved.ruleset)
            if not is_intact(saved):
                raise SaveError("it has been altered, and does not match its checksum")
            if not self._has_the_rules(resolved, len(saved.seats), saved.options):
                if saved.game == self._game.name:
                    return LeftOut(name, OTHER_VERSION)
                return LeftOut(name, OTHER_GAME, printable(saved.game[:60]))
            if saved.result is None:
                return LeftOut(name, UNFINISHED)
            return read_history(path, self._plugins, games=self._loaded)
        except CardforgeError as error:
            if saved is None and path.suffix.lower() != ".json":
                return None
            reason = str(error).removeprefix(f"cannot open {path}: ").removeprefix(f"cannot read {path}: ")
            return LeftOut(name, DAMAGED, printable(" ".join(reason.split())))

    def _has_the_rules(self, resolved: Resolved, players: int, options: object) -> bool:
        """What a plugin's loader gave, such as a map, may differ fairly between one setup and another."""
        is_same_setup = (players, options) == (self._game.players, dict(self._game.options))
        if is_same_setup and [*resolved.loaded.values()] != [*resolved_of(self._game).loaded.values()]:
            return False
        return _rules_of(resolved) == self._rules


def _rules_of(resolved: Resolved) -> object:
    """All that can change play. A comment, a line's place, a help text or a new measure cannot."""
    sections = {key: _plain(value) for key, value in resolved.rules.items() if key not in _NO_RULES}
    return sections, [*map(_plain, resolved.tables.values())]


def _plain(node: Node) -> object:
    if isinstance(node, Entries):
        pairs = node.items()
        return [(key, _plain(value)) for key, value in pairs if not (key in _WORDING and isinstance(value, Scalar))]
    return [*map(_plain, node)] if isinstance(node, Items) else str(node)
