"""The user's folder of saved games, which also notes those saved elsewhere."""

import os
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from ..errors import SaveError, cause_of
from .digest import fingerprint
from .file import read_bytes
from .restoring import read_save


def save_folder() -> Path:
    return user_data_path("cardforge", appauthor=False) / "saves"


def new_path(game_name: str) -> Path:
    folder = save_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(f"cannot save in {folder}: {cause_of(error)}") from None
    name = re.sub(r"[^\w-]+", "-", game_name)[:40].strip("-") or "game"
    return folder / f"{name}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(4)}.json"


def note_elsewhere(target: Path) -> None:
    """So that `resume` finds it without its name. The game is safe even if this fails."""
    if target.parent != Path(os.path.realpath(save_folder())):
        with suppress(OSError):
            _notes().mkdir(parents=True, exist_ok=True)
            (_notes() / fingerprint(str(target))).write_bytes(os.fsencode(target))


def forget_elsewhere(target: Path) -> None:
    with suppress(OSError):
        (_notes() / fingerprint(str(target))).unlink()


def saved_paths() -> list[Path]:
    """The one last played comes first."""
    paths = list(save_folder().glob("*.json"))
    for note in _notes().glob("*"):
        with suppress(SaveError):
            paths.append(Path(os.fsdecode(read_bytes(note))))
    times = {}
    for path in paths:
        with suppress(OSError, ValueError):
            times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def find_save(name: str | None, *, unfinished: bool) -> Path:
    """A file, a file in the user's folder, or else the latest save of the game so named, or of any game."""
    if name is not None:
        for path in (Path(name), save_folder() / name, save_folder() / f"{name}.json"):
            if os.path.isfile(path):
                return path
        if Path(name).suffix or len(Path(name).parts) != 1:
            return Path(name)
    for path in saved_paths():
        try:
            saved = read_save(path)
        except SaveError as error:
            if name is not None and not path.name.startswith(name):
                continue
            # Going on to an older game would pass it off as the latest.
            raise SaveError(f"{error}\nMove that file away, or name another: 'cardforge resume --list'") from None
        if name in (None, saved.game) and not (unfinished and saved.result):
            return path
    kind = "unfinished" if unfinished else "saved"
    if name is None:
        raise SaveError(f"there is no {kind} game; start one with 'cardforge play'")
    raise SaveError(f"there is no file '{name}', and no {kind} game of it; see 'cardforge resume --list'")


def _notes() -> Path:
    return save_folder() / "elsewhere"
