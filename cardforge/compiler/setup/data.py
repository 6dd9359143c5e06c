"""Works out the entries under `data`: written out, read from CSV, or made by a plugin's loader."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ...errors import Location, Problems, RulesetError, mistake
from ...plugins.failures import describe_failure
from ...plugins.loading import Loading
from ...plugins.table import frozen_value
from ...ruleset.files import CSV_SUFFIXES
from ...ruleset.nodes import Items, Node, Scalar, is_nothing, read_value
from ...ruleset.reader import RulesetReader
from ...ruleset.resolved import Resolved
from ..expressions.expressions import Expressions
from ..expressions.fixed import fixed_value
from ..expressions.plugin_calls import check_arguments
from ..expressions.syntax import DATE, parse

_SPREADSHEET = re.compile(r"[\w ./\\-]+\.(xlsx?|xlsm|ods|gsheet)", re.IGNORECASE)


def as_meant(node: Node) -> Node:
    """The node, or an expression where it is one that YAML reads as a list, such as `[c for c in colors]`."""
    return Scalar(node.source or "", node.location) if isinstance(node, Items) and node.is_comprehension else node


class DataReader:
    """Reads files and runs loaders, and keeps what they give in the resolved ruleset, which a saved game has instead.

    `typed_paths` are the values that the user gave to options; as files, they start from the working folder.
    """

    def __init__(self, resolved: Resolved, reader: RulesetReader | None, typed_paths: Collection[object]) -> None:
        self._resolved = resolved
        self._reader = reader
        self._typed_paths = typed_paths

    def value(self, expressions: Expressions, node: Node) -> Any:
        node = as_meant(node)
        if not isinstance(node, Scalar) or is_nothing(node) or DATE.fullmatch(node):
            return read_value(node)
        if node.location in self._resolved.loaded:
            return self._resolved.loaded[node.location]
        if (sheet := self.csv_file(node)) is not None:
            return read_value(sheet)
        parsed = parse(node)
        loaders = expressions.world.registry.loaders
        match parsed.tree:
            case ast.Call(ast.Name(name), given, []) if name in loaders:
                check_arguments(expressions.at(node), name, loaders[name], len(given) + 1)
                arguments = [fixed_value(expressions, parsed.part(argument)) for argument in given]
                value = self._resolved.loaded[node.location] = self._load(expressions, name, arguments, node.location)
                return value
        return fixed_value(expressions, parsed)

    def csv_file(self, node: Node) -> Node | None:
        if isinstance(node, Scalar) and node.lower().endswith(CSV_SUFFIXES):
            if node.location not in self._resolved.tables:
                if self._reader is None:
                    raise mistake(node, f"the saved game lacks its copy of '{node}'")
                path = self._reader.beside(node, node.location)
                self._resolved.tables[node.location] = self._reader.data_file(path, node.location)
            return self._resolved.tables[node.location]
        if isinstance(node, Scalar) and _SPREADSHEET.fullmatch(node):
            raise mistake(node, f"save '{node}' as CSV, and name that file here")
        return None

    def _load(self, expressions: Expressions, name: str, arguments: list[Any], location: Location) -> Any:
        if (reader := self._reader) is None:
            raise mistake(location, f"the saved game lacks the result of '{name}'")
        world, problems = expressions.world, Problems()
        loader = world.registry.loaders[name]

        def read(file: str | Path) -> Node:
            if isinstance(file, Path):
                return reader.data_file(file, location)
            if file in self._typed_paths:
                return reader.data_file(Path(file).expanduser(), None)
            defaults = [option.default.node for option in world.ruleset.options.values()]
            named_at = next((default.location for default in defaults if default == file), location)
            return reader.data_file(reader.beside(file, named_at), named_at)

        try:
            value = frozen_value(loader(Loading(world.players, read, problems), *arguments))
        except RulesetError as error:
            raise RulesetError([*problems.found, *error.problems]) from None
        except (Exception, SystemExit) as error:
            problems.raise_any()
            raise mistake(location, f"the plugin's '{name}' failed: {describe_failure(error)}") from error
        problems.raise_any()
        return value
