"""Measures the bots against each other, and prints the tables of docs/bots.md: python benchmarks/bots.py --help"""

from __future__ import annotations

import functools
import math
import os
import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from statistics import fmean, stdev
from typing import NamedTuple, cast

import click
from reference_players import REFERENCE_PLAYERS, PeekingGoFishPlayer

import cardforge
from cardforge import Bot, Game, Move, Result, State, View
from cardforge.bots.hunches import Hunches
from cardforge.bots.search import SearchBot

ALL_SEEING = "all-seeing"
BY_HAND = "hand-written"
PEEKING = "hand-written-peeking"


class Match(NamedTuple):
    """One side is `bot` and the rest are `opponent`. Each deal is played with that side in every seat."""

    row: str
    game: str
    players: int
    games: int
    bot: str
    opponent: str = "random"


PUBLISHED = {
    "bacchus": (3, 4),
    "igels": (2, 4),
    "masters-gallery": (2, 4),
    "musketeers": (2, 4),
    "ticket-to-ride": (2, 4),
    "ticket-to-ride-cards": (2, 4),
}
TABLES = [(game, players) for game, counts in PUBLISHED.items() for players in counts]
GENERAL = [  # the games with no heuristic of their own: players, games for `heuristic` and for `search`, its budget
    ("crazy-eights", 2, 400, 100, 100),
    ("crazy-eights", 4, 400, 100, 100),
    ("go-fish", 2, 200, 80, 60),
    ("go-fish", 4, 100, 28, 60),
    ("goofspiel", 2, 200, 80, 100),
    ("goofspiel", 4, 100, 200, 100),
    ("hearts", 4, 40, 16, 50),
    ("kuhn-poker", 2, 1000, 600, 100),
    ("leduc-poker", 2, 1000, 400, 100),
    ("rummy", 2, 20, 24, 10),
    ("rummy", 4, 20, 12, 10),
    ("spades", 4, 40, 24, 50),
]
MATCHES = [
    Match("tickets", "ticket-to-ride", 2, 200, "heuristic", "heuristic"),
    *[Match("heuristic", game, n, 2000 if game == "musketeers" else 200, "heuristic") for game, n in TABLES],
    *[Match("general", game, players, games, "heuristic") for game, players, games, _, _ in GENERAL],
    *[Match("search", game, players, 100 if game == "musketeers" else 24, "search:25") for game, players in TABLES],
    *[Match("search", "modern-art-cards", players, 24, "search:25") for players in (2, 4)],
    *[Match("search", game, players, games, f"search:{budget}") for game, players, _, games, budget in GENERAL],
    Match("default", "bacchus", 3, 36, "search", "heuristic"),
    Match("default", "igels", 2, 24, "search", "heuristic"),
    Match("default", "masters-gallery", 2, 36, "search", "heuristic"),
    Match("default", "musketeers", 2, 120, "search", "heuristic"),
    Match("luck", "crazy-eights", 2, 1000, BY_HAND),
    Match("luck", "crazy-eights", 2, 100, "search:400"),
    Match("luck", "crazy-eights", 2, 60, ALL_SEEING),
    Match("luck", "crazy-eights", 4, 1000, BY_HAND),
    Match("luck", "crazy-eights", 4, 60, ALL_SEEING),
    Match("luck", "go-fish", 2, 600, BY_HAND),
    Match("luck", "go-fish", 2, 600, PEEKING),
    Match("luck", "goofspiel", 4, 1000, BY_HAND),
    Match("luck", "goofspiel", 4, 200, "search:400"),
    Match("luck", "musketeers", 2, 160, "search"),
]
SOLVED = ("kuhn-poker", "leduc-poker")
BOT_TITLES = {
    ALL_SEEING: "`search`, seeing every hand",
    BY_HAND: "hand-written, fair",
    PEEKING: "hand-written, seeing every hand",
}
TITLES = {
    "tickets": "Ticket to Ride, two `heuristic` players",
    "heuristic": "`heuristic` against random players",
    "general": "The general `heuristic` against random players",
    "search": "`search` against random players",
    "default": "`search` against `heuristic`",
    "luck": "What luck allows against random players",
}


class Played(NamedTuple):
    result: Result
    share: float
    """Of the win, which sides that tie split."""
    margin: float
    seconds: float
    decisions: int


class _OpenTable:
    """A view whose samples keep everyone's true hand, and shuffle only the zones that nobody sees."""

    def __init__(self, state: State, seat: int) -> None:
        self.seat = seat
        self._state = state

    def moves(self) -> list[Move]:
        return self._state.moves(self.seat)

    def sample(self, seed: int) -> State:
        state, chance = self._state.copy(), random.Random(seed)
        position = state._position
        position.seed = b"open %d" % seed
        for zone, cards in zip(position.program.layout.zones, position.zones, strict=True):
            if not zone.viewers:
                chance.shuffle(cards)
        return state


class _NoHunches(Hunches):
    def catch_up(self, view: View) -> None:
        """There is nothing to infer about hands that are seen."""


class _AllSeeing(SearchBot):
    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self._hunches = _NoHunches(seed)


@functools.cache
def load(name: str, players: int) -> Game:
    return cardforge.load(name, players)


def teams_of(match: Match) -> Sequence[int]:
    return load(match.game, match.players)._program.layout.team_of_seat


def play_deal(match: Match, deal: int) -> list[Played]:
    sides = [0] if match.bot == match.opponent else sorted(set(teams_of(match)))
    return [play_game(match, deal, side) for side in sides]


def make_bot(name: str, game: Game, seed: int) -> Bot:
    if name == PEEKING:
        return PeekingGoFishPlayer()
    if name == BY_HAND:
        return REFERENCE_PLAYERS[game.name](game, seed)
    return _AllSeeing(game, seed) if name == ALL_SEEING else cardforge.bot(name, game, seed)


def play_game(match: Match, deal: int, side: int) -> Played:
    game, teams = load(match.game, match.players), teams_of(match)
    seeds = random.Random(deal)
    bots = [make_bot(match.bot if team == side else match.opponent, game, seeds.getrandbits(48)) for team in teams]
    state, seconds, decisions = game.start(deal), 0.0, 0
    while state.result is None:
        seat, started = state.to_act[0], time.process_time()
        peeks = match.bot in (ALL_SEEING, PEEKING) and teams[seat] == side
        move = bots[seat].choose(cast(View, _OpenTable(state, seat)) if peeks else state.view(seat))
        if teams[seat] == side and len(state.moves(seat)) > 1:
            seconds, decisions = seconds + time.process_time() - started, decisions + 1
        state.apply(move, seat)
    scores, winning = state.result.scores, {teams[seat] for seat in state.result.winners}
    margin = scores[side] - fmean(score for score, team in zip(scores, teams, strict=True) if team != side)
    return Played(state.result, 1 / len(winning) if side in winning else 0, margin, seconds, decisions)


def best_response(game: Game, seat: int, gain: Callable[[Result, int], float]) -> float:
    """The most that any player can expect against random play, in a game of one card each and at most one more."""
    deals = {}
    for seed in range(3_000):
        state = game.start(seed)
        zones = state.to_dict()["zones"]
        deals[str([zones["hand"], zones["deck"]["cards"][-1]])] = state

    def value(cases: Sequence[tuple[float, State]]) -> float:
        alike = defaultdict(list)
        for chance, state in cases:
            view = state.view(seat)
            alike[str([view.to_dict(), view.log(), view.result])].append((chance, state))
        return sum(map(value_when_alike, alike.values()))

    def value_when_alike(cases: Sequence[tuple[float, State]]) -> float:
        first = cases[0][1]
        if first.result is not None:
            return sum(chance for chance, _ in cases) * gain(first.result, seat)
        mover = first.to_act[0]
        values = [value([(chance, after(state, move)) for chance, state in cases]) for move in first.moves(mover)]
        return max(values) if mover == seat else fmean(values)

    return value([(1 / len(deals), state) for state in deals.values()])


def after(state: State, move: Move) -> State:
    state = state.copy()
    state.apply(move)
    return state


def wilson(shares: Sequence[float]) -> str:
    rate, slack = fmean(shares), 1.96**2 / len(shares)
    reach = math.sqrt(slack * rate * (1 - rate) + slack**2 / 4)
    low, high = ((rate + slack / 2 + sign * reach) / (1 + slack) for sign in (-1, 1))
    return f"{rate:.0%} ({max(low, 0):.0%} to {high:.0%})"


def mean_interval(values: Sequence[float], form: str) -> str:
    if len(values) < 2:
        return format(fmean(values), form)
    freedom = len(values) - 1
    student = {1: 12.71, 2: 4.30, 3: 3.18}.get(freedom, 1.96 + 2.37 / freedom + 3.5 / freedom**2)
    mean, reach = fmean(values), student * stdev(values) / math.sqrt(len(values))
    low, high = (max(mean - reach, 0), min(mean + reach, 1)) if "%" in form else (mean - reach, mean + reach)
    return f"{mean:{form}} ({low:{form}} to {high:{form}})"


def match_cells(match: Match, deals: Sequence[Sequence[Played]]) -> dict[str, object]:
    games = [game for deal in deals for game in deal]
    if match.row == "tickets":
        return ticket_cells([game.result for game in games])
    sides, shares = len(set(teams_of(match))), [game.share for game in games]
    by_deal = [fmean(game.share for game in deal) for deal in deals]
    # Near-equal bots split most deals evenly, which an interval over whole deals takes into account.
    wins = mean_interval(by_deal, ".0%") if match.row == "default" and len(set(by_deal)) > 1 else wilson(shares)
    return {
        "Game": match.game,
        "Players": match.players,
        "Bot": BOT_TITLES.get(match.bot, f"`{match.bot}`"),
        "Games": len(games),
        "Wins": wins,
        "Target": f"over {1 / sides:.0%}" if match.row == "default" else f"{min(0.85, 2 / sides):.0%}",
        "Margin": mean_interval([fmean(game.margin for game in deal) for deal in deals], "+.2f"),
        "ms a decision": f"{1000 * sum(g.seconds for g in games) / max(sum(g.decisions for g in games), 1):.1f}",
    }


def ticket_cells(results: Sequence[Result]) -> dict[str, object]:
    tickets = [[points > 0 for own in result.notes for _, points in own["tickets"]] for result in results]
    rate, held = sum(map(sum, tickets)) / sum(map(len, tickets)), fmean(map(len, tickets))
    # The tickets of one game fail together, so the interval is over games.
    by_game = [rate + (sum(own) - rate * len(own)) / held for own in tickets]
    return {
        "Games": len(results),
        "Mean score (target 100)": mean_interval([fmean(result.scores) for result in results], ".1f"),
        "Tickets completed (target 90%)": mean_interval(by_game, ".1%"),
    }


def solved_cells(name: str) -> dict[str, object]:
    game = load(name, 2)
    wins = fmean(best_response(game, s, lambda end, s: (s in end.winners) / len(end.winners)) for s in (0, 1))
    margin = fmean(best_response(game, s, lambda end, s: end.scores[s] - end.scores[1 - s]) for s in (0, 1))
    cells = {"Game": name, "Players": 2, "Bot": "the exact best response", "Games": "all", "Wins": f"{wins:.1%}"}
    return cells | {"Target": "85%", "Margin": f"{margin:+.2f}", "ms a decision": ""}


@click.command()
@click.option("--row", "rows", multiple=True, type=click.Choice(list(TITLES)), help="Only this table; may be repeated.")
@click.option("--game", "names", multiple=True, type=click.Choice(cardforge.games()), metavar="NAME", help="Likewise.")
@click.option("--players", type=int, help="Only matches with this many players.")
@click.option("--games", type=click.IntRange(1), help="Games in each match, rounded up to whole rotations.")
@click.option("--bot", help="Measure this bot, such as search:400, in place of each match's own.")
@click.option("--seed", default=0, help="The first deal's seed.")
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count(), help="Processes to use.")
def main(
    rows: Sequence[str], names: Sequence[str], players: int | None, games: int | None, bot: str, seed: int, jobs: int
) -> None:
    """Prints Markdown. Intervals are 95%, and all but the times depend on the seed alone."""

    def is_wanted(row: str, game: str, count: int) -> bool:
        return row in (rows or TITLES) and game in (names or [game]) and players in (None, count)

    matches = [m._replace(bot=bot or m.bot, games=games or m.games) for m in MATCHES if is_wanted(*m[:3])]
    with ProcessPoolExecutor(jobs) as pool:
        running = {}
        for match in matches:
            rotation = 1 if match.bot == match.opponent else len(set(teams_of(match)))
            deals = range(seed, seed + math.ceil(match.games / rotation))
            running[match] = pool.map(functools.partial(play_deal, match), deals)
        for row, title in TITLES.items():
            measured = (match_cells(match, list(deals)) for match, deals in running.items() if match.row == row)
            solved = (solved_cells(name) for name in SOLVED if row == "luck" and is_wanted(row, name, 2))
            for number, line in enumerate(chain(measured, solved)):
                if number == 0:
                    print(f"\n### {title}\n\n| {' | '.join(line)} |\n{'|---' * len(line)}|")
                print(f"| {' | '.join(map(str, line.values()))} |", flush=True)


if __name__ == "__main__":
    main()
