"""Reads a ruleset with everything that it extends and includes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from ..errors import Place, mistake, suggestion
from .convert import structure
from .csv_reader import SUFFIXES, read_csv
from .files import FileReader
from .merge import merge, replace_phases
from .model import FORMAT, Ruleset
from .nodes import Entries, Node, Scalar, describe, read_integer
from .schema import Word
from .yaml_reader import read_yaml

YAML_SUFFIXES = (".yaml", ".yml")
MAX_INCLUDE_DEPTH = 32


class RulesetReader:
    """`installed` gives the rulesets and parts that may be named without a path."""

    def __init__(self, installed: Callable[[], Mapping[str, Path]]) -> None:
        self._installed = installed
        self._files = FileReader()
        self._resolved: dict[Path, Entries] = {}

    def ruleset(self, path: Path) -> Ruleset:
        entries = self._resolve(path, None, ())
        entries.setdefault(Scalar("name", entries.place), Scalar(path.stem, entries.place))
        return structure(entries, Ruleset)

    def data_file(self, path: Path, named_at: Place | None) -> Node:
        read = read_csv if path.suffix.lower() in SUFFIXES else read_yaml
        return read(self._files.read(path, named_at), str(path))

    def _resolve(self, path: Path, named_at: Place | None, within: tuple[Path, ...]) -> Entries:
        own = read_yaml(self._files.read(path, named_at), str(path))
        if not isinstance(own, Entries):
            raise mistake(own.place, f"a ruleset is keys and values such as 'players: 2', not {describe(own)}")
        if "format" in own and read_integer(own["format"]) != FORMAT:
            raise mistake(own["format"].place, f"this Cardforge reads format {FORMAT} only; a newer one may read this")
        names = list(structure(own.pop("include"), tuple[Word, ...])) if "include" in own else []
        if "extends" in own:
            names.insert(0, structure(own.pop("extends"), Word))
        base = Entries(own.place)
        for name in names:
            base = merge(base, self._named(name, (*within, path.resolve())))
        base.pop("name", None)
        if "replace" in own:
            base = replace_phases(base, own.pop("replace"))
        return merge(base, own)

    def _named(self, name: Word, within: tuple[Path, ...]) -> Entries:
        if name.lower().endswith(YAML_SUFFIXES):
            path = beside(name, name.place)
        elif name in self._installed():
            path = self._installed()[name]
        else:
            hint = suggestion(name, self._installed())
            raise mistake(name.place, f"'{name}' is not installed, and a file's name must end in .yaml{hint}")
        if path.resolve() in within:
            raise mistake(name.place, f"'{name}' leads back to this file, in a circle")
        if len(within) >= MAX_INCLUDE_DEPTH:
            raise mistake(name.place, f"files include each other past the limit of {MAX_INCLUDE_DEPTH} levels")
        if path not in self._resolved:
            self._resolved[path] = self._resolve(path, name.place, within)
        return self._resolved[path]


def beside(name: str, named_at: Place) -> Path:
    """A file that a ruleset names. It must be inside that ruleset's folder."""
    folder = Path(named_at.file).parent
    path = folder / name.replace("\\", "/")
    try:
        is_inside = path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError) as error:
        raise mistake(named_at, f"cannot read {path}: {error}") from None
    if not is_inside:
        raise mistake(named_at, f"'{name}' is outside the ruleset's folder; move the file into it")
    return path
