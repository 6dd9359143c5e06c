"""How soon a move shows on a busy server, and how much memory that takes: python benchmarks/server.py [SECONDS]

The tables are of every included game, each at a random moment of a random game, with a page open for every seat. A
move's time runs from its last click until the new position reaches the mover's page, and then every page at the table.
"""

import asyncio
import gc
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from html import unescape
from itertools import cycle, islice
from random import Random
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

import cardforge
from cardforge.saves.history import HUMAN
from cardforge.session.match import Match
from cardforge.web.hosting.records import Record, Records, new_secret
from cardforge.web.hosting.table import listed

TABLES = 200
MOVES_A_SECOND = 40
THINKING_BOTS = 8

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


def saved_table(records: Records, game: cardforge.Game, kind: str) -> Record:
    with Match.new(game, [kind] * game.players, chance.randrange(10**6)) as match:
        while kind == HUMAN and (seat := match.turn) is not None and len(match.history.moves) < 600:
            match.play(chance.choice(match.state.moves(seat)), seat)
        match.history.keep_first(int(len(match.history.moves) * chance.random() * 0.9))
        match.saving.keep_in(None)
        keys: list[str | None] = [new_secret() for _ in match.seats]
        details = {"game": game.name, "title": game.title, "pace": "instant", **listed(match)}
        records.keep(record := Record(save=str(match.saving.path), keys=keys, **details))
    return record


async def open_page(url: str, token: str) -> Page:
    page = Page(await connect(f"ws{url.removeprefix('http')}/socket", proxy=None, max_size=None, compression=None))
    await page.socket.send(json.dumps({"link": token, "kept": []}))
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


def megabytes(server: psutil.Process) -> float:
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


async def measure(url: str, server: psutil.Process, people: list[Record], bots: list[Record], seconds: float) -> None:
    tables = [[await open_page(url, record.token(str(key))) for key in record.keys] for record in people]
    watchers = [await open_page(url, record.token(record.spectator)) for record in bots]
    gc.disable()  # A pause of this process would count against the server.
    await asyncio.sleep(5)
    moves: dict[int, asyncio.Task[tuple[float, float]]] = {}
    started, memory, thoughts, all_moves = time.perf_counter(), 0.0, -sum(page.frames for page in watchers), []
    due, worked = started, sum(server.cpu_times()[:2])
    while (due := due + chance.expovariate(MOVES_A_SECOND)) < started + seconds:
        await asyncio.sleep(due - time.perf_counter())
        idle = [
            at
            for at, pages in enumerate(tables)
            if (at not in moves or moves[at].done()) and any(page.decision for page in pages)
        ]
        assert idle, "the server has fallen so far behind that every table is waiting for it"
        at = chance.choice(idle)
        moves[at] = asyncio.create_task(move_at(tables[at]))
        all_moves.append(moves[at])
        memory = max(memory, megabytes(server)) if len(all_moves) % 200 == 0 else memory
    times = await asyncio.gather(*all_moves)
    thoughts += sum(page.frames for page in watchers)
    print(f"{len(tables)} tables, {sum(map(len, tables))} pages, {len(times) / seconds:.1f} moves a second")
    print(f"{len(bots)} bots thinking all the while, who made {thoughts / seconds:.1f} moves a second")
    for who, own in zip(("the mover", "everyone at the table"), zip(*times, strict=True), strict=True):
        cuts = [1000 * cut for cut in statistics.quantiles(own, n=100)]
        print(f"to {who}, half the moves show in {cuts[49]:.0f} ms, 95% in {cuts[94]:.0f} and 99% in {cuts[98]:.0f}")
    print(f"the server took {(sum(server.cpu_times()[:2]) - worked) / seconds:.0%} of a core")
    print(f"{max(memory, megabytes(server)):.0f} MB at most, with the bots' processes")
    await asyncio.gather(*(page.socket.close() for pages in (*tables, watchers) for page in pages))


def main(seconds: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        records, games = Records(), [*map(cardforge.load, cardforge.games())]
        people = [saved_table(records, game, HUMAN) for game in islice(cycle(games), TABLES)]
        bots = [saved_table(records, cardforge.load("hearts"), "search") for _ in range(THINKING_BOTS)]
        command = [sys.executable, "-m", "cardforge", "serve", "--port", "0", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                assert process.stdout
                listening: dict[str, Any] = json.loads(process.stdout.readline())
                asyncio.run(measure(listening["url"], psutil.Process(process.pid), people, bots, seconds))
            finally:
                process.terminate()


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 60)
