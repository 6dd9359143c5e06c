"""What the plugins of one loaded game registered."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import PluginError, suggestion
from .api import BotFactory, BrowserTable, Look, Plugin, Renderer, ScoringHook
from .discovery import installed_plugins
from .failures import blaming

if TYPE_CHECKING:
    from ..game import Game

_module_numbers = count()


class PluginFile(NamedTuple):
    """A local plugin. Its source goes with it, so that it can be run where the file is not."""

    path: Path
    source: bytes

    @classmethod
    def read(cls, path: Path) -> PluginFile:
        if not path.is_file():
            raise PluginError(f"there is no plugin file {path}")
        with blaming(f"the plugin '{path.stem}' failed to load"):
            return cls(path, path.read_bytes())

    def run(self) -> ModuleType:
        name = f"cardforge_local_plugin_{next(_module_numbers)}"
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(self.path)
        exec(compile(self.source, self.path, "exec", dont_inherit=True), module.__dict__)
        return module


class Registry:
    """Of the things that have no name, such as renderers, the last one registered counts."""

    def __init__(self) -> None:
        self.loaders: dict[str, Callable[..., object]] = {}
        self.functions: dict[str, Callable[..., Any]] = {}
        self.steps: dict[str, Callable[..., None]] = {}
        self.scoring_hooks: dict[str, ScoringHook] = {}
        self.looks: dict[str, tuple[Look, str]] = {}
        self.bots: dict[str, BotFactory] = {}
        self.levels: dict[str, BotFactory] = {}
        self.default_bot: str | None = None
        self.renderer: Renderer | None = None
        self.browser_table: BrowserTable | None = None
        self.short_names: Callable[[Game], Mapping[str, str]] | None = None
        self.plugin_names: list[str] = []
        self.files: dict[str, PluginFile] = {}
        self._owners: dict[str, str] = {}

    def add_file(self, file: PluginFile) -> None:
        """A local plugin goes by its file's name, and stands in for an installed one of that name."""
        if file.path.stem in self.plugin_names:
            raise PluginError(f"two plugins are called '{file.path.stem}'; rename {file.path}")
        self._register(file.path.stem, file.run)
        self.files[file.path.stem] = file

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
        with blaming(f"the plugin '{name}' failed to load", PluginError):
            register = getattr(load(), "register", None)
            if not callable(register):
                raise PluginError(f"the plugin '{name}' has no function register(plugin)")
            register(Plugin(self, partial(self._claim, name)))
        self.plugin_names.append(name)

    def _claim(self, plugin: str, kind: str, name: str) -> str:
        thing = f"the {kind} '{name}'"
        if self._owners.get(thing) == plugin:
            raise PluginError(f"the plugin '{plugin}' registers {thing} twice")
        if self._owners.setdefault(thing, plugin) != plugin:
            raise PluginError(f"the plugins '{self._owners[thing]}' and '{plugin}' both register {thing}")
        return name
