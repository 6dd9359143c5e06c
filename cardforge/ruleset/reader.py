"""Finds and reads the files of a ruleset: its own, those that it extends and includes, and its data."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import Location, mistake, suggestion
from .files import CSV_SUFFIXES, FileReader
from .nodes import Entries, Items, Node, Scalar, describe, listed, read_integer, read_text
from .yaml_reader import read_yaml

if TYPE_CHECKING:
    from .sheets.rows import Rows

FORMAT = 1
YAML_SUFFIXES = (".yaml", ".yml")
MAX_INCLUDE_DEPTH = 32

_WORKBOOK = re.compile(r"([^'\"]*?\.(?:xlsx|xlsm|ods))(?:#(.+))?", re.IGNORECASE)


def is_sheet(name: str) -> bool:
    return name.lower().endswith(CSV_SUFFIXES) or bool(_WORKBOOK.fullmatch(name))


class RulesetReader:
    """The reader of all the files for one load.

    `installed` gives the rulesets and parts that may be named without a path.
    """

    def __init__(self, installed: Callable[[], Mapping[str, Path]]) -> None:
        self._installed = installed
        self._files = FileReader()
        self._data: dict[Path, Node] = {}
        self._rows: dict[tuple[Path, str | None], Rows] = {}
        self._seen: set[Path] = set()
        self._folder: Path | None = None
        self._only: Collection[str] = ()

    @property
    def paths(self) -> set[Path]:
        return self._files.paths

    def layers(self, path: Path, only: Collection[str] = ()) -> Iterator[Entries]:
        """The files that a ruleset builds on, and then its own; with `only`, just those keys of each."""
        self._folder, self._seen = path.parent, set()
        self._only = only and {*only, "format", "extends", "include"}
        return self._layers(path, None, ())

    def data_file(self, path: Path, named_at: Location | None) -> Node:
        """A workbook's sheet is named after a '#'."""
        if path not in self._data:
            if is_sheet(path.name):
                from .sheets.table import plain_table  # Most games have no sheet, and start sooner without it.

                self._data[path] = plain_table(self.sheet_rows(path, None, named_at, "put '#' and one's name after it"))
            else:
                self._data[path] = read_yaml(self._files.read(path, named_at), str(path))
        return self._data[path]

    def sheet_rows(self, path: Path, sheet: str | None, named_at: Location | None, how_to_choose: str) -> Rows:
        from .sheets.csv_rows import csv_rows

        if (found := _WORKBOOK.fullmatch(path.name)) and found[2]:
            path, sheet = path.with_name(found[1]), sheet or found[2]
        if (path, sheet) not in self._rows:
            if found:
                from .sheets.workbook_rows import workbook_rows

                self.paths.add(path)
                rows = workbook_rows(path, sheet, named_at or Location(str(path)), self._files, how_to_choose)
            else:
                rows = csv_rows(self._files.read(path, named_at), str(path))
            self._rows[path, sheet] = rows
        return self._rows[path, sheet]

    def beside(self, name: str, named_at: Location) -> Path:
        """A file that another names. It must be inside the ruleset's folder, or that of an installed file."""
        folder = Path(named_at.file).parent
        path = folder / name.replace("\\", "/")
        try:
            is_inside = any(path.resolve().is_relative_to(one.resolve()) for one in (folder, self._folder or folder))
        except (OSError, RuntimeError) as error:
            raise mistake(named_at, f"cannot read {path}: {error}") from None
        if not is_inside:
            raise mistake(named_at, f"'{name}' is outside the ruleset's folder; move the file into it")
        return path

    def _layers(self, path: Path, named_at: Location | None, within: tuple[Path, ...]) -> Iterator[Entries]:
        """What a file builds on, and then the file. Each comes once, so a second mention undoes no change."""
        own = read_yaml(self._files.read(path, named_at), str(path), self._only)
        if not isinstance(own, Entries):
            raise mistake(own, f"a ruleset is keys and values such as 'players: 2', not {describe(own)}")
        if "format" in own and read_integer(own["format"]) != FORMAT:
            raise mistake(own["format"], f"this Cardforge reads format {FORMAT} only; a newer one may read this")
        within = (*within, path.resolve())
        for name in _take_bases(own):
            base = self._named(name)
            if base.resolve() in within:
                raise mistake(name, f"'{name}' leads back to this file, in a circle")
            if len(within) >= MAX_INCLUDE_DEPTH:
                raise mistake(name, f"files include each other past the limit of {MAX_INCLUDE_DEPTH} levels")
            if base.resolve() not in self._seen:
                self._seen.add(base.resolve())
                yield from self._layers(base, name.location, within)
        yield own

    def _named(self, name: Scalar) -> Path:
        if name.lower().endswith(YAML_SUFFIXES):
            path = self.beside(name, name.location)
            self.paths.add(path)
            if not os.path.exists(path) and path.stem in self._installed():
                raise mistake(name, f"there is no file {path}; for the installed one, write '{path.stem}'")
            return path
        if name in (installed := self._installed()):
            return installed[name]
        folder = Path(name.location.file).parent
        files = [f"{name}{suffix}" for suffix in YAML_SUFFIXES if os.path.isfile(folder / f"{name}{suffix}")]
        hint = suggestion(name, installed) if not files else f"; did you mean '{files[0]}'?"
        raise mistake(name, f"'{name}' is not installed, and a file's name must end in .yaml{hint}")


def _take_bases(own: Entries) -> list[Scalar]:
    extends, include = own.pop("extends", None), own.pop("include", None)
    if isinstance(extends, Items):
        raise mistake(extends, "a ruleset extends only one other; name the rest under 'include'")
    names = [name for node in (extends, include) if node is not None for name in listed(node)]
    return [Scalar(read_text(name).strip(), name.location) for name in names]
