"""Measures the bots against each other, and prints the results as tables: python benchmarks/bots.py --help"""

from __future__ import annotations

import functools
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

import click
from bot_tables import Row, best_response_row, kuhn_row, match_row
from matches import Match, play_deal

import cardforge

PUBLISHED = [  # players, and the games for `heuristic` and for `search` against random players, and against each other
    ("bacchus", 3, 200, 24, 90),
    ("bacchus", 4, 200, 24, 60),
    ("igels", 2, 200, 24, 200),
    ("igels", 4, 200, 24, 200),
    ("masters-gallery", 2, 200, 40, 200),
    ("masters-gallery", 4, 200, 24, 200),
    ("musketeers", 2, 4000, 400, 400),
    ("musketeers", 4, 4000, 100, 400),
    ("ticket-to-ride-cards", 2, 200, 24, 120),
    ("ticket-to-ride-cards", 4, 200, 12, 60),
]
WITHOUT_PLUGINS = [  # players, and the games for `heuristic` and for `search` against random players
    ("crazy-eights", 2, 400, 600),
    ("crazy-eights", 4, 400, 600),
    ("go-fish", 2, 600, 400),
    ("go-fish", 4, 200, 60),
    ("goofspiel", 2, 200, 600),
    ("goofspiel", 4, 200, 600),
    ("hearts", 4, 40, 24),
    ("kuhn-poker", 2, 1000, 1000),
    ("leduc-poker", 2, 1000, 1000),
    ("rummy", 2, 20, 22),
    ("rummy", 4, 20, 12),
    ("spades", 4, 40, 24),
]
LEVELS = [  # players, and the games for `easy`, `normal` and `hard`, each against the one below
    ("bacchus", 3, 30, 120, 18),
    ("igels", 2, 30, 120, 30),
    ("masters-gallery", 2, 40, 200, 40),
    ("musketeers", 2, 300, 1000, 100),
    ("ticket-to-ride-cards", 2, 20, 60, 8),
    ("crazy-eights", 3, 300, 900, 90),
    ("crazy-eights", 4, 1000, 2000, 200),
    ("cribbage", 2, 60, 100, 40),
    ("go-fish", 2, 100, 100, 30),
    ("goofspiel", 2, 200, 200, 60),
    ("hearts", 4, 200, 600, 200),
    ("rummy", 2, 40, 300, 60),
]
ONE_DEAL = {"hearts": (("target", 0),), "rummy": (("max_deals", 1),)}
LADDER = ("random", "easy", "normal", "hard")
TRAINED = [  # players, games, and the bot that the included `learned` plays against
    ("hearts", 4, 3000, "random"),
    ("hearts", 4, 120, "search"),
    ("crazy-eights", 4, 3000, "random"),
    ("crazy-eights", 4, 200, "search:25"),
    ("crazy-eights", 3, 900, "random"),
    ("cribbage", 2, 120, "search:25"),
    ("rummy", 2, 60, "search:25"),
]
MATCHES = [
    *[
        Match("levels", game, players, games, level, below, ONE_DEAL.get(game, ()))
        for game, players, *counts in LEVELS
        for games, (below, level) in zip(counts, pairwise(LADDER), strict=True)
    ],
    *[
        Match("trained", game, players, games, "learned", rival, ONE_DEAL.get(game, ()))
        for game, players, games, rival in TRAINED
    ],
    Match("tickets", "ticket-to-ride", 2, 200, "heuristic", "heuristic"),
    *[Match("heuristic", game, players, games, "heuristic") for game, players, games, _, _ in PUBLISHED],
    *[Match("general", game, players, games, "heuristic") for game, players, games, _ in WITHOUT_PLUGINS],
    *[Match("search", game, players, games, "search") for game, players, _, games, _ in PUBLISHED],
    *[Match("search", game, players, games, "search") for game, players, _, games in WITHOUT_PLUGINS],
    *[Match("default", game, players, games, "search", "heuristic") for game, players, _, _, games in PUBLISHED],
]
SOLVED = ("kuhn-poker", "leduc-poker")
KUHN_PLAYERS = ("equilibrium", "search", "search:400", "heuristic")
TITLES = {
    "trained": "The trained opponents that are included",
    "levels": "Each level against the one below",
    "tickets": "Ticket to Ride, two `heuristic` players",
    "heuristic": "A plugin's `heuristic` against random players",
    "general": "The general `heuristic` against random players",
    "search": "`search` against random players",
    "default": "`search` against `heuristic`",
    "solved": "The most that anyone can expect against a random player",
    "kuhn": "Kuhn poker: winning hands, and being safe",
}


@click.command()
@click.option("--table", "tables", multiple=True, type=click.Choice(list(TITLES)), help="Only this; may be repeated.")
@click.option("--game", "names", multiple=True, type=click.Choice(cardforge.games()), metavar="NAME", help="Likewise.")
@click.option("--players", type=int, help="Only matches with this many players.")
@click.option("--games", type=click.IntRange(1), help="Games in each match, rounded up to whole rotations.")
@click.option("--bot", help="Measure this bot, such as search:400, in place of each match's own.")
@click.option("--seed", default=0, help="The first deal's seed.")
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count(), help="Processes to use.")
def main(
    tables: Sequence[str], names: Sequence[str], players: int | None, games: int | None, bot: str, seed: int, jobs: int
) -> None:
    """Prints Markdown. Intervals are 95%, and all but the times depend on the seed alone."""

    def is_wanted(table: str, game: str, count: int) -> bool:
        return table in (tables or TITLES) and game in (names or [game]) and players in (None, count)

    def rows_of(table: str) -> Iterator[Row]:
        yield from (match_row(match, list(deals)) for match, deals in running.items() if match.table == table)
        if table == "solved":
            yield from (best_response_row(name) for name in SOLVED if is_wanted(table, name, 2))
        if table == "kuhn" and is_wanted(table, "kuhn-poker", 2):
            yield from map(kuhn_row, [bot] if bot else KUHN_PLAYERS)

    matches = [m._replace(bot=bot or m.bot, games=games or m.games) for m in MATCHES if is_wanted(*m[:3])]
    with ProcessPoolExecutor(jobs) as pool:
        running = {
            m: pool.map(functools.partial(play_deal, m), range(seed, seed + m.deals)) for m in dict.fromkeys(matches)
        }
        for table, title in TITLES.items():
            for number, row in enumerate(rows_of(table)):
                if number == 0:
                    print(f"\n### {title}\n\n| {' | '.join(row)} |\n{'|---' * len(row)}|")
                print(f"| {' | '.join(map(str, row.values()))} |", flush=True)


if __name__ == "__main__":
    main()
