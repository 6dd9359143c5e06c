"""The image files that hints name."""

import os
from pathlib import Path

from ..errors import mistake
from ..ruleset.files import why_unreadable
from ..ruleset.nodes import Scalar

MEDIA_TYPES = {
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".gif": "image/gif",
}
SUFFIXES = tuple(MEDIA_TYPES)

_MOST_BYTES = 5_000_000


class Images:
    def __init__(self) -> None:
        self.wanted: set[Path] = set()
        """Whether or not they are there."""

    def named(self, name: str, named_at: Scalar) -> Path:
        ruleset = Path(named_at.location.file)
        path = ruleset.parent / name.replace("\\", "/")
        if not os.path.isfile(ruleset):
            raise mistake(named_at, "a saved game has no pictures of its own")
        if not name.lower().endswith(SUFFIXES):
            raise mistake(named_at, f"'{name}' is no image; its name must end in one of: {', '.join(SUFFIXES)}")
        if not Path(os.path.realpath(path)).is_relative_to(ruleset.parent.resolve()):
            raise mistake(named_at, f"'{name}' is outside the ruleset's folder; move the file into it")
        self.wanted.add(path)
        if not (os.path.isfile(path) and os.access(path, os.R_OK)):
            raise mistake(named_at, f"cannot read {path}: {why_unreadable(path)}")
        if path.stat().st_size > _MOST_BYTES:
            raise mistake(named_at, f"'{name}' is past the limit of 5 MB for a picture")
        return path
