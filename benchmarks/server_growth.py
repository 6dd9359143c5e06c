"""How a page's cost grows with ten times the tables, or the moves: python benchmarks/server_growth.py"""

import asyncio
import statistics
import time

from pages import Page, Served, fresh_data_folder, move_at, open_page, saved_table, serving

import cardforge
from cardforge.web.hosting.records import Record, Records

ROUNDS = 9
SETTLING_SECONDS = 0.1
"""For the server to make any forced moves, and to draw them."""


async def seconds_to_open(url: str, token: str) -> float:
    started = time.perf_counter()
    page = await open_page(url, token)
    taken = time.perf_counter() - started
    await page.socket.close()
    return taken


async def seconds_to_move(pages: list[Page]) -> float:
    await asyncio.sleep(SETTLING_SECONDS)
    while not any(page.decision for page in pages):
        await asyncio.sleep(SETTLING_SECONDS)
    return (await move_at(pages))[0]


async def timings(server: Served, table: Record) -> dict[str, float]:
    pages = [await open_page(server.url, table.token(str(key))) for key in table.keys]
    seat = table.token(str(table.keys[0]))
    rounds = {
        "opening the lobby": [await seconds_to_open(server.url, server.token) for _ in range(ROUNDS)],
        "opening a table's page": [await seconds_to_open(server.url, seat) for _ in range(ROUNDS)],
        "a move": [await seconds_to_move(pages) for _ in range(3 * ROUNDS)],
    }
    await asyncio.gather(*(page.socket.close() for page in pages))
    return {name: statistics.median(own) for name, own in rounds.items()}


def measured(tables: int, moves: int) -> dict[str, float]:
    """The tables are saved games of Hearts, and one is open."""
    hearts = cardforge.load("hearts", options={"target": 1000, "passing": False})
    with fresh_data_folder():
        records = Records()
        *_, table = [saved_table(records, hearts, "human", moves) for _ in range(tables)]
        with serving() as server:
            return asyncio.run(timings(server, table))


def main() -> None:
    print("| Size | Small | Ten times | Ratio |\n|---|--:|--:|--:|")
    sizes = {"100 tables, 1,000": ((100, 5), (1000, 5)), "deal 10, deal 100": ((1, 9 * 52), (1, 99 * 52))}
    for size, (small, large) in sizes.items():
        before, after = measured(*small), measured(*large)
        for name, seconds in before.items():
            times = f"{1e3 * seconds:.1f} ms | {1e3 * after[name]:.1f} ms"
            print(f"| {size}: {name} | {times} | {after[name] / seconds:.1f}x |")


if __name__ == "__main__":
    main()
