"""How long the commands take to start, beside importing their libraries: python benchmarks/commands.py"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pexpect
from measuring import Row, Sample, alternate, print_rows, time_row
from pages import Served, fresh_data_folder, open_page, serving

COMMAND = str(Path(sys.executable).with_name("cardforge"))
LIBRARIES = "import click, rich.console, yaml, cattrs"
IMPORTS = [sys.executable, "-c", LIBRARIES]
SERVER_IMPORTS = [sys.executable, "-c", f"{LIBRARIES}, jinja2, starlette.applications, uvicorn, websockets.server"]


def wall_time(run: Callable[[], object]) -> Sample:
    def sample() -> float:
        started = time.perf_counter()
        run()
        return time.perf_counter() - started

    return sample


def command(*words: str) -> Sample:
    return wall_time(lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))


def first_prompt(game: str, with_editor: bool) -> Sample:
    """In a pseudo-terminal, as a person gets it. The line editor loads behind the prompt, and then draws it again."""

    def sample() -> float:
        with tempfile.TemporaryDirectory() as folder:
            settings = os.environ | {"XDG_DATA_HOME": folder, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
            started = time.perf_counter()
            child = pexpect.spawn(COMMAND, ["play", game], env=settings, dimensions=(40, 120))
            for _ in range(2 if with_editor else 1):
                child.expect("P1>")
            taken = time.perf_counter() - started
            child.close(force=True)
        return taken

    return sample


def first_page() -> float:
    """Until the lobby has been drawn and sent."""

    async def arrival(server: Served) -> float:
        page = await open_page(server.url, server.token)
        arrived = time.perf_counter()
        await page.socket.close()
        return arrived

    started = time.perf_counter()
    with fresh_data_folder(), serving() as server:
        return asyncio.run(arrival(server)) - started


def command_rows() -> Iterator[Row]:
    imports = command(*IMPORTS)
    yield time_row("`cardforge list` : importing the libraries", alternate(command(COMMAND, "list"), imports))
    for game in ("hearts", "ticket-to-ride", "igels"):
        for moment, with_editor in (("its first prompt", False), ("line editing", True)):
            yield time_row(f"`play {game}` to {moment} : the same", alternate(first_prompt(game, with_editor), imports))
    compared = alternate(first_page, command(*SERVER_IMPORTS))
    yield time_row("`serve` to its first page : importing those and the server's libraries", compared)
    for games, rounds in (("2", 5), ("8000", 3)):
        simulate = COMMAND, "simulate", "ticket-to-ride", "--games", games, "--skill-games", "0", "--json", "--jobs"
        compared = alternate(command(*simulate, "1"), command(*simulate, "2"), rounds)
        yield time_row(f"`simulate`, {games} games, on one core : on two", compared)


if __name__ == "__main__":
    print_rows(command_rows())
