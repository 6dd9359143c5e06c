"""A file that a report is written to."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ...errors import CardforgeError, SetupError


class OutputFile:
    """A file that is checked at once, and left alone until there is something to write. With no path, it does nothing.

    It replaces only a file with the same `opening`, so that a slip cannot destroy a ruleset or its card list.
    A later failure is kept in `error` and not raised, so that the figures are still shown.
    """

    def __init__(self, path: Path | None, opening: str, heading: str = "") -> None:
        self.error: CardforgeError | None = None
        self._path = path
        self._heading = heading
        self._file: TextIO | None = None
        with self._keeping_errors():
            if path:
                _check_replaceable(path, opening.encode())
        if self.error:
            raise self.error

    def write(self, text: str) -> None:
        if self._path and not self.error:
            with self._keeping_errors():
                if not self._file:
                    self._file = self._path.open("w", encoding="utf-8", errors="replace", newline="")
                    self._file.write(self._heading)
                self._file.write(text)

    def close(self) -> None:
        if self._file:
            with self._keeping_errors():
                self._file.close()

    @contextmanager
    def _keeping_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.error = self.error or CardforgeError(f"cannot write {self._path}: {error.strerror}")


def _check_replaceable(path: Path, opening: bytes) -> None:
    if not path.exists():
        path.open("a").close()
        path.resolve().unlink()
    elif path.is_file():
        with path.open("r+b") as file:
            start = file.read(len(BOM_UTF8 + opening))
            if start and not start.removeprefix(BOM_UTF8).startswith(opening):
                raise SetupError(f"{path} holds something else, which would be lost; remove it, or name another file")
