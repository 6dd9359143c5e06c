"""One file that holds a saved game: locked while it is in play, and only ever replaced whole."""

from __future__ import annotations

import glob
import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import SaveError, cause_of

if TYPE_CHECKING:
    from filelock import BaseFileLock

MAX_BYTES = 20_000_000


class InUse(SaveError):
    """Another program is playing the game."""


def read_bytes(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise SaveError(f"cannot read {path}: it is not an ordinary file")
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise SaveError(f"cannot read {path}: there is no such file") from None
    except (OSError, ValueError) as error:
        raise SaveError(f"cannot read {path}: {cause_of(error)}") from None
    if len(content) > MAX_BYTES:
        raise SaveError(f"{path} is past the limit of 20 MB for a saved game")
    return content


def write_whole(path: Path, content: bytes) -> None:
    """Replaces a file in one step, once its new content is on the disk. A new file is for its owner's eyes only."""
    handle, temporary = tempfile.mkstemp(".part", _helper_prefix(path), path.parent)
    try:
        with open(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        with suppress(OSError):
            os.chmod(temporary, stat.S_IMODE(path.stat().st_mode))
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


class SaveFile:
    """A saved game's file. It replaces only what it has itself read or written, so nothing else is ever lost."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.target = Path(os.path.realpath(path))
        """The file itself, where `path` is a link."""
        self._lock: BaseFileLock | None = None
        self._own_contents = [b""]
        self._helper_prefix = _helper_prefix(self.target)

    def take_over(self) -> bytes:
        """Reads the game that is there, to go on with it."""
        read_bytes(self.path)
        # A folder that cannot be written to is reported at the first write, and play goes on.
        with suppress(OSError):
            self._acquire()
        self._own_contents = [read_bytes(self.path)]
        return self._own_contents[0]

    def write(self, content: bytes) -> None:
        if len(content) > MAX_BYTES:
            raise self._failure("the game is past the limit of 20 MB")
        try:
            self._check_target()
            if self._lock is None:
                self._acquire()
                self._check_target()
            # Noted first, since Ctrl-C may come on either side of the replacement.
            self._own_contents = [self._own_contents[0], content]
            write_whole(self.target, content)
        except (OSError, ValueError) as error:
            raise self._failure(cause_of(error)) from None

    def remove(self) -> None:
        with suppress(OSError, SaveError):
            self._check_target()
            self.target.unlink()

    def close(self) -> None:
        if self._lock is not None:
            with suppress(OSError):
                os.unlink(self._lock.lock_file)
            self._lock.release()
            self._lock = None

    def _acquire(self) -> None:
        from filelock import FileLock, Timeout  # Slow to import, and a game's first screen does not need it.

        lock = FileLock(self.target.with_name(f"{self._helper_prefix}lock"), blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise InUse(f"{self.path} is being played in another terminal or a browser; leave it there first") from None
        self._lock = lock
        for left_by_a_kill in self.target.parent.glob(f"{glob.escape(self._helper_prefix)}{'?' * 8}.part"):
            with suppress(OSError):
                left_by_a_kill.unlink()

    def _check_target(self) -> None:
        if not self.target.parent.is_dir():
            raise self._failure("there is no such folder")
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return
        if not stat.S_ISREG(status.st_mode):
            raise self._failure("it is not an ordinary file")
        if status.st_size > MAX_BYTES or (found := read_bytes(self.target)) not in self._own_contents:
            if self._own_contents == [b""]:
                raise self._failure("it exists already; choose another name, or use 'cardforge resume' if it is a game")
            raise self._failure("something else has changed the file, so it is left alone")
        self._own_contents = [found]
        if not os.access(self.target, os.W_OK):
            raise self._failure("the file is read-only")

    def _failure(self, cause: str) -> SaveError:
        return SaveError(f"cannot save to {self.path}: {cause}")


def _helper_prefix(path: Path) -> str:
    return f".{path.name[:200]}."
