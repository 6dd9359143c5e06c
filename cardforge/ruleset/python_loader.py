"""PyYAML's loader in Python, for where its C one is missing, made to accept what that one does."""

from collections.abc import Callable
from typing import Any

import yaml


def _with_tabs_as_spaces(scan: Callable[..., Any]) -> Callable[..., Any]:
    def scanning(loader: "PythonLoader", *arguments: object) -> Any:
        outer, loader.scanning = loader.scanning, scan.__name__
        try:
            return scan(loader, *arguments)
        finally:
            loader.scanning = outer

    return scanning


class PythonLoader(yaml.SafeLoader):
    """Left to itself, it refuses a tab between words, and a '?' in text between brackets."""

    scanning = ""
    scan_to_next_token = _with_tabs_as_spaces(yaml.SafeLoader.scan_to_next_token)
    scan_plain = _with_tabs_as_spaces(yaml.SafeLoader.scan_plain)
    scan_block_scalar_indicators = _with_tabs_as_spaces(yaml.SafeLoader.scan_block_scalar_indicators)
    scan_block_scalar_ignored_line = _with_tabs_as_spaces(yaml.SafeLoader.scan_block_scalar_ignored_line)

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        if character == "?" and self.scanning == "scan_plain":
            return "a"
        return " " if character == "\t" and self.scanning and not self._is_indenting(index) else character

    def _is_indenting(self, index: int) -> bool:
        if self.scanning == "scan_plain":
            return bool(self.column + index <= self.indent)
        return self.scanning == "scan_to_next_token" and self.allow_simple_key and not self.flow_level
