"""A real server, tables saved for it, and pages that click at random."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from html import unescape
from random import Random
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect

import cardforge
from cardforge.saves.history import HUMAN
from cardforge.session.match import Match
from cardforge.web.hosting.records import Record, Records, new_secret
from cardforge.web.hosting.table import listed

_GLOWING = re.compile(r'data-spot="([^"]*)"(?=[^>]*data-lit)')

chance = Random(0)


class Page:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.parts: dict[str, str] = {}
        self.decision: int | None = None
        self.sent = self.answered = self.frames = 0
        self.arrived = asyncio.Event()
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for message in self.socket:
            frame = json.loads(message)
            self.parts |= frame["parts"] | {"drawings": ""}
            self.decision, self.answered, self.frames = frame.get("decision"), frame["answered"], self.frames + 1
            self.arrived.set()

    async def next_frame(self) -> None:
        self.arrived.clear()
        await self.arrived.wait()

    async def click_anything(self) -> None:
        spot = unescape(chance.choice(_GLOWING.findall("".join(self.parts.values()))))
        self.sent += 1
        await self.socket.send(json.dumps({"do": "click", "spots": [spot], "decision": self.decision}))
        while self.answered < self.sent:
            await self.next_frame()


def saved_table(records: Records, game: cardforge.Game, kind: str, moves: int | None = None) -> Record:
    """After so many random moves, or else at any moment."""
    with Match.new(game, [kind] * game.players, chance.randrange(10**6)) as match:
        while kind == HUMAN and (seat := match.turn) is not None and len(match.history.moves) < (moves or 600):
            match.play(chance.choice(match.state.moves(seat)), seat)
        match.history.keep_first(moves or int(len(match.history.moves) * chance.random() * 0.9))
        match.saving.keep_in(None)
        keys: list[str | None] = [new_secret() for _ in match.seats]
        details = {"game": game.name, "title": game.title, "pace": "instant", **listed(match)}
        records.keep(record := Record(save=str(match.saving.path), keys=keys, **details))
    return record


async def open_page(url: str, token: str) -> Page:
    """A table's page; or with the host's token, the lobby."""
    page = Page(await connect(f"ws{url.removeprefix('http')}/socket", proxy=None, max_size=None, compression=None))
    await page.socket.send(json.dumps({"link": "" if token.startswith("host.") else token, "kept": [token]}))
    await page.next_frame()
    return page


async def move_at(pages: list[Page]) -> tuple[float, float]:
    mover = next(page for page in pages if page.decision)
    decision = mover.decision
    while mover.decision == decision:
        started, frames = time.perf_counter(), [page.frames for page in pages]
        await mover.click_anything()
    shown = time.perf_counter()
    for page, count in zip(pages, frames, strict=True):
        if page.frames == count:
            await page.next_frame()
    return shown - started, time.perf_counter() - started


class Served(NamedTuple):
    url: str
    token: str
    pid: int


@contextmanager
def fresh_data_folder() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        yield


@contextmanager
def serving() -> Iterator[Served]:
    command = [sys.executable, "-m", "cardforge", "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Served(**json.loads(process.stdout.readline()), pid=process.pid)
        finally:
            process.terminate()
