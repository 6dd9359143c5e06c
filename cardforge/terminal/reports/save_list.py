"""The user's saved games."""

import time
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from ...errors import SaveError
from ...saves.folder import save_folder, saved_paths
from ...saves.restoring import read_save


def show_saves(console: Console) -> None:
    paths = saved_paths()
    console.print(f"Saved games, in {save_folder()}:" if paths else "There are no saved games.", soft_wrap=True)
    for path in paths:
        try:
            saved = read_save(path)
        except SaveError as error:
            console.print(Text(f"{error}", "red"), soft_wrap=True)
            continue
        with suppress(OSError):
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
            progress = "finished" if saved.result else f"at move {len(saved.moves) + 1}"
            name = path.stem if path.parent == save_folder() else str(path)
            console.print(Text.assemble((f"{when}  ", "dim"), f"{progress:<12}  ", (name, "bold")), soft_wrap=True)
