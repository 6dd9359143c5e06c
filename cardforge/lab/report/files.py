"""The files that a simulation writes."""

from __future__ import annotations

from pathlib import Path
from typing import TextIO

from ...errors import CardforgeError, SetupError


class OutputFile:
    """It is checked at once, and left alone until there is something to write.

    It replaces only a file with the same `opening`, so that a slip cannot destroy a ruleset or its card list.
    A later failure is kept in `trouble` and not raised, so that the figures are still shown.
    """

    def __init__(self, path: Path, opening: str) -> None:
        self.trouble: CardforgeError | None = None
        self._path = path
        self._file: TextIO | None = None
        try:
            self._check(opening.encode())
        except OSError as error:
            raise self._failure(error) from None

    def write(self, text: str) -> None:
        if self.trouble is None:
            try:
                self._file = self._file or self._path.open("w", encoding="utf-8", errors="replace", newline="")
                self._file.write(text)
            except OSError as error:
                self.trouble = self._failure(error)

    def close(self) -> None:
        try:
            if self._file:
                self._file.close()
        except OSError as error:
            self.trouble = self.trouble or self._failure(error)

    def _check(self, opening: bytes) -> None:
        path = self._path
        if not path.exists():
            path.open("a").close()
            path.resolve().unlink()
        elif path.is_file():
            with path.open("r+b") as file:
                if file.read(len(opening)) not in (b"", opening):
                    raise SetupError(
                        f"{path} holds something else, which would be lost; remove it, or name another file"
                    )

    def _failure(self, error: OSError) -> CardforgeError:
        return CardforgeError(f"cannot write {self._path}: {error.strerror}")
