"""Pictures and style sheets, by the hash of their content, so that no request names a file."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ...display.images import MEDIA_TYPES


class Asset(NamedTuple):
    content: bytes
    media_type: str


class Assets:
    def __init__(self) -> None:
        self._known: dict[str, Path | bytes] = {}

    def add(self, source: Path | bytes, suffix: str) -> str:
        """Gives its address. A file is read again when it is asked for, so that pictures take no memory."""
        name = _name(source.read_bytes() if isinstance(source, Path) else source, suffix)
        self._known[name] = source
        return f"assets/{name}"

    def get(self, name: str) -> Asset | None:
        try:
            source = self._known[name]
            content = source.read_bytes() if isinstance(source, Path) else source
        except (KeyError, OSError):
            return None
        suffix = Path(name).suffix
        return Asset(content, MEDIA_TYPES.get(suffix, "text/css")) if _name(content, suffix) == name else None


def _name(content: bytes, suffix: str) -> str:
    return f"{sha256(content).hexdigest()[:24]}{suffix.lower()}"
