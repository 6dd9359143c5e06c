"""What the plugins of one loaded game registered."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from itertools import count
from pathlib import Path
from typing import Any

from ..errors import PluginError, suggestion
from .api import Plugin
from .discovery import installed_plugins

_module_numbers = count()


class Registry:
    def __init__(self) -> None:
        self._things: dict[str, dict[str, Any]] = defaultdict(dict)
        self._owners: dict[tuple[str, str], str] = {}
        self.plugin_names: list[str] = []

    def all(self, kind: str) -> dict[str, Any]:
        return self._things[kind]

    def add_file(self, path: Path) -> None:
        """A local plugin goes by its file's name, and stands in for an installed one of that name."""
        if not path.is_file():
            raise PluginError(f"there is no plugin file {path}")
        self._register(path.stem, partial(_import_file, path))

    def add_installed(self, name: str) -> None:
        if name in self.plugin_names:
            return
        installed = installed_plugins()
        if name not in installed:
            hint = suggestion(name, installed)
            raise PluginError(f"the plugin '{name}' is not installed, nor given with --plugin {name}.py{hint}")
        if len(installed[name]) > 1:
            modules = " and ".join(entry.value for entry in installed[name])
            raise PluginError(f"two installed plugins are called '{name}': {modules}")
        self._register(name, installed[name][0].load)

    def _register(self, name: str, load: Callable[[], object]) -> None:
        try:
            register = getattr(load(), "register", None)
            if not callable(register):
                raise PluginError(f"the plugin '{name}' has no function register(plugin)")
            register(Plugin(partial(self._add, name)))
        except PluginError:
            raise
        except (Exception, SystemExit) as error:
            raise PluginError(f"the plugin '{name}' failed to load: {describe_failure(error)}") from error
        self.plugin_names.append(name)

    def _add(self, plugin: str, kind: str, name: str, thing: object) -> None:
        """Of the things that have no name, such as renderers, the last one counts."""
        if name and name in self._things[kind]:
            raise PluginError(
                f"the plugins '{self._owners[kind, name]}' and '{plugin}' both register the {kind} '{name}'"
            )
        self._things[kind][name] = thing
        self._owners[kind, name] = plugin


def describe_failure(error: BaseException) -> str:
    """An exception in one line, with the Python line that raised it."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    file = trace.tb_frame.f_code.co_filename if trace else "<"
    where = f" ({file}:{trace.tb_lineno})" if trace and not file.startswith("<") else ""
    return f"{type(error).__name__}: {error}{where}"


def _import_file(path: Path) -> object:
    name = f"cardforge_local_plugin_{next(_module_numbers)}"
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    exec(loader.source_to_code(path.read_bytes(), str(path)), module.__dict__)
    return module
