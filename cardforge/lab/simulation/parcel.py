"""A loaded game, packed so that a worker can load it with none of its files at hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...compiler.setup.options import Setting
from ...game import Game, load_resolved
from ...ruleset.resolved import Resolved


class Unpacked(NamedTuple):
    game: Game
    copies: Mapping[str, str]
    """For each plugin that was run from a temporary copy: that path, and the one that the user gave."""


class Parcel(NamedTuple):
    rules: Resolved
    players: int
    options: dict[str, Setting]
    plugin_names: list[str]
    plugin_files: dict[str, bytes]

    @classmethod
    def of(cls, game: Game, plugin_files: Sequence[Path]) -> Parcel:
        sources = {str(path): path.read_bytes() for path in plugin_files}
        return cls(game._resolved, game.players, dict(game.options), list(game._registry.plugin_names), sources)

    def unpack(self) -> Unpacked:
        """A plugin is run from its own place where it is there unchanged, since it may read the files beside it."""
        paths = [Path(name) for name in self.plugin_files]
        if all(map(_holds, paths, self.plugin_files.values())):
            return Unpacked(self._load(paths), {})
        with TemporaryDirectory() as folder:
            copies = [Path(folder, str(number), path.name) for number, path in enumerate(paths)]
            for copy, source in zip(copies, self.plugin_files.values(), strict=True):
                copy.parent.mkdir()
                copy.write_bytes(source)
            return Unpacked(self._load(copies), dict(zip(map(str, copies), self.plugin_files, strict=True)))

    def _load(self, plugin_files: Sequence[Path]) -> Game:
        return load_resolved(self.rules, self.players, self.options, self.plugin_names, plugin_files)


def _holds(path: Path, source: bytes) -> bool:
    try:
        return path.is_file() and path.read_bytes() == source
    except OSError:
        return False
