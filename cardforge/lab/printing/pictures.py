"""Pictures inside the page. Each is there once, however many cards show it."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from ...display.images import MEDIA_TYPES


class Pictures:
    """A picture's address is that of an empty image, which `style` replaces."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.addresses: dict[Path, str] = {}
        self._rules: dict[str, str] = {}
        for path in sorted(paths):
            content, kind = path.read_bytes(), MEDIA_TYPES["." + path.name.lower().rpartition(".")[2]]
            name = f"picture-{sha256(content).hexdigest()[:16]}"
            self.addresses[path] = f"data:image/svg+xml,%3Csvg%20xmlns=%22http://www.w3.org/2000/svg%22/%3E#{name}"
            self._rules[name] = (
                f'img[src$="{name}"] {{ content: url(data:{kind};base64,{b64encode(content).decode()}); }}'
            )

    def style(self, html: str) -> str:
        """For those that are in this HTML."""
        return "\n".join(rule for name, rule in self._rules.items() if name in html)
