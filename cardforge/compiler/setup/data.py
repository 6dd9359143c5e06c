"""Works out the entries under `data`: written out, read from a sheet, or made by a plugin's loader."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...errors import Location, Problems, RulesetError, mistake
from ...plugins.failures import describe_failure
from ...plugins.loading import Loading
from ...plugins.table import frozen_value
from ...ruleset.files import CSV_SUFFIXES
from ...ruleset.model import Deck
from ...ruleset.nodes import Items, Node, Scalar, is_nothing, read_value
from ...ruleset.reader import RulesetReader, is_sheet
from ...ruleset.resolved import Resolved
from ..expressions.expressions import Expressions
from ..expressions.fixed import fixed_value
from ..expressions.plugin_calls import check_arguments
from ..expressions.syntax import DATE, parse

if TYPE_CHECKING:
    from ...ruleset.sheets.table import Sheet

_OTHER_SPREADSHEET = re.compile(r"[\w ./\\-]+\.(xls|gsheet)", re.IGNORECASE)


def _names_a_sheet(node: Node) -> bool:
    if isinstance(node, Scalar) and _OTHER_SPREADSHEET.fullmatch(node):
        raise mistake(node, f"save '{node}' as .xlsx, .ods or CSV, and name that file here")
    return isinstance(node, Scalar) and is_sheet(node)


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
        if _names_a_sheet(node):
            return read_value(self._table(node))
        parsed = parse(node)
        loaders = expressions.world.registry.loaders
        match parsed.tree:
            case ast.Call(ast.Name(name), given, []) if name in loaders:
                check_arguments(expressions.at(node), name, loaders[name], len(given) + 1)
                arguments = [fixed_value(expressions, parsed.part(argument)) for argument in given]
                value = self._resolved.loaded[node.location] = self._load(expressions, name, arguments, node.location)
                return value
        return fixed_value(expressions, parsed)

    def deck_sheet(self, node: Node, deck: Deck) -> Sheet | Node | None:
        """A deck's sheet, if it has one. A saved game has only its table."""
        if not _names_a_sheet(node):
            if deck.has_sheet_keys:
                raise mistake(deck, "'sheet', 'headings', 'columns', 'skip' and 'flags' are for 'rows' in a sheet")
            return None
        assert isinstance(node, Scalar)
        kept_at = deck.location if deck.has_sheet_keys else node.location
        if self._reader is None:
            return self._saved_table(node, kept_at)
        from ...ruleset.sheets.table import read_sheet  # Most games have no sheet, and start sooner without it.

        if deck.sheet and node.lower().endswith(CSV_SUFFIXES):
            raise mistake(deck.sheet, "a CSV file has only one sheet, so leave 'sheet' out")
        path, chosen = self._reader.beside(node, node.location), deck.sheet and str(deck.sheet)
        sheet = read_sheet(
            self._reader.sheet_rows(path, chosen, node.location, "name one with the deck's 'sheet'"), deck
        )
        self._resolved.tables[kept_at] = sheet.table
        return sheet

    def _table(self, node: Scalar) -> Node:
        if self._reader is not None:
            path = self._reader.beside(node, node.location)
            self._resolved.tables[node.location] = self._reader.data_file(path, node.location)
        return self._saved_table(node, node.location)

    def _saved_table(self, node: Scalar, kept_at: Location) -> Node:
        if kept_at not in self._resolved.tables:
            raise mistake(node, f"the saved game lacks its copy of '{node}'")
        return self._resolved.tables[kept_at]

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
