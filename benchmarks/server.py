"""How soon a move shows on a busy server, and how much memory that takes: python benchmarks/server.py [SECONDS]

The tables are of every included game, each at a random moment of a random game, with a page open for every seat. A
move's time runs from its last click until the new position reaches the mover's page, and then every page at the table.
"""

import asyncio
import gc
import statistics
import sys
import time
from contextlib import suppress
from itertools import cycle, islice

import psutil
from pages import chance, fresh_data_folder, move_at, open_page, saved_table, serving

import cardforge
from cardforge.saves.history import HUMAN
from cardforge.web.hosting.records import Record, Records

TABLES = 200
MOVES_A_SECOND = 40
THINKING_BOTS = 8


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
        if not idle:  # The server has fallen behind, as the rate of moves will show.
            continue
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
    with fresh_data_folder():
        records, games = Records(), [*map(cardforge.load, cardforge.games())]
        people = [saved_table(records, game, HUMAN) for game in islice(cycle(games), TABLES)]
        bots = [saved_table(records, cardforge.load("hearts"), "search") for _ in range(THINKING_BOTS)]
        with serving() as server:
            asyncio.run(measure(server.url, psutil.Process(server.pid), people, bots, seconds))


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 60)
