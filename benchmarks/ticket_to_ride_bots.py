"""Measures Ticket to Ride's bots against each other and the released one: python benchmarks/ticket_to_ride_bots.py"""

from __future__ import annotations

import functools
import sys
from pathlib import Path
from statistics import fmean

import click
from bot_tables import Row, match_row
from matches import Match, play_deal
from release import released

import cardforge
from cardforge import Game

USA, EUROPE = "ticket-to-ride", "ticket-to-ride-europe"
MATCHES = [
    ("released", USA, 2, 400, "heuristic", "released"),
    ("released", USA, 4, 400, "heuristic", "released"),
    *[
        ("levels", game, 2, 200, *pair)
        for game in (USA, EUROPE)
        for pair in [("heuristic", "normal"), ("normal", "easy")]
    ],
    *[
        ("alone", game, players, 200 // players, "heuristic", "heuristic")
        for game in (USA, EUROPE)
        for players in (2, 4)
    ],
]
PLUGIN = """
from released_games.ticket_to_ride.bot import HeuristicBot

def register(plugin):
    plugin.bot("released", HeuristicBot)
"""


class TrainMatch(Match):
    def load(self) -> Game:
        return _load(self.game, self.players, "released" in (self.bot, self.opponent))


@functools.cache
def _load(game: str, players: int, with_released: bool) -> Game:
    return cardforge.load(game, players, plugins=[_released_plugin()] if with_released else [])


@functools.cache
def _released_plugin() -> Path:
    """It names the release's bot `released`."""
    sys.path.append(folder := released(released_games="games").name)
    (plugin := Path(folder) / "released.py").write_text(PLUGIN)
    return plugin


def _row(match: Match, seed: int) -> Row:
    deals = [play_deal(match, deal) for deal in range(seed, seed + match.deals)]
    is_alone = match.bot == match.opponent
    seats = [
        (game.result, seat)
        for deal in deals
        for side, game in enumerate(deal)
        for seat in (range(match.players) if is_alone else [side])
    ]
    completed = [points > 0 for result, seat in seats for _, points in result.notes[seat]["tickets"]]
    row = match_row(match, deals)
    return {key: row[key] for key in ("Game", "Players", "Bot")} | {
        "Against": f"`{match.opponent}`",
        "Games": row["Games"],
        "Wins": "" if is_alone else row["Wins"],
        "Mean score": f"{fmean(result.scores[seat] for result, seat in seats):.0f}",
        "Tickets completed": f"{fmean(completed):.0%}",
        "ms a decision": row["ms a decision"],
    }


@click.command()
@click.option("--table", type=click.Choice(["released", "levels", "alone"]), help="Only these matches.")
@click.option("--games", type=click.IntRange(1), help="Games in each match, rounded up to whole rotations.")
@click.option("--seed", default=1_000_000, help="The first deal's seed. The bots were tuned on seeds below 100,000.")
def main(table: str | None, games: int | None, seed: int) -> None:
    """Prints Markdown. Intervals are 95%, and all but the times depend on the seed alone."""
    matches = [TrainMatch(*match) for match in MATCHES if table in (None, match[0])]
    for number, match in enumerate(matches):
        row = _row(match._replace(games=games or match.games), seed)
        if number == 0:
            print(f"| {' | '.join(row)} |\n{'|---' * len(row)}|")
        print(f"| {' | '.join(map(str, row.values()))} |", flush=True)


if __name__ == "__main__":
    main()
