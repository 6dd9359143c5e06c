"""Turns what was measured of the bots into the rows of tables."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean

from intervals import mean_interval, wilson
from matches import Match, Played
from solved_poker import SolvedGame, by_chance, chips, kuhn_equilibrium, wins

import cardforge
from cardforge import Result

Row = dict[str, object]


def match_row(match: Match, deals: Sequence[Sequence[Played]]) -> Row:
    games = [game for deal in deals for game in deal]
    if match.table == "tickets":
        return _ticket_row([game.result for game in games])
    sides, is_close = len(match.sides), match.opponent != "random"
    by_deal = [fmean(game.share for game in deal) for deal in deals]
    # Near-equal bots split most deals evenly, which an interval over whole deals takes into account.
    won = mean_interval(by_deal, ".0%") if is_close and len(set(by_deal)) > 1 else wilson([g.share for g in games])
    return {
        "Game": match.game,
        "Players": match.players,
        "Bot": f"`{match.bot}`",
        "Against": f"`{match.opponent}`",
        "Games": len(games),
        "Wins": won,
        "Fair share": f"{1 / sides:.0%}",
        "Score": mean_interval([fmean(game.score for game in deal) for deal in deals], ".2f"),
        "Margin": mean_interval([fmean(game.margin for game in deal) for deal in deals], "+.2f"),
        "ms a decision": f"{1000 * sum(g.seconds for g in games) / max(sum(g.decisions for g in games), 1):.1f}",
    }


def best_response_row(name: str) -> Row:
    game = SolvedGame(cardforge.load(name))
    return {
        "Game": name,
        "Most wins": f"{game.expected(wins, None, by_chance):.1%}",
        "Most chips a hand": f"{game.expected(chips, None, by_chance):+.2f}",
    }


def kuhn_row(bot: str) -> Row:
    game = SolvedGame(cardforge.load("kuhn-poker"))
    strategy = kuhn_equilibrium if bot == "equilibrium" else game.strategy_of(bot)
    return {
        "Player": "Kuhn's equilibrium" if bot == "equilibrium" else f"`{bot}`",
        "Wins against random": f"{game.expected(wins, strategy, by_chance):.1%}",
        "Chips a hand against random": f"{game.expected(chips, strategy, by_chance):+.2f}",
        "Chips a hand against its worst rival": f"{-game.expected(chips, None, strategy):+z.2f}",
    }


def _ticket_row(results: Sequence[Result]) -> Row:
    tickets = [[points > 0 for own in result.notes for _, points in own["tickets"]] for result in results]
    rate, held = sum(map(sum, tickets)) / sum(map(len, tickets)), fmean(map(len, tickets))
    # The tickets of one game fail together, so the interval is over games.
    by_game = [rate + (sum(own) - rate * len(own)) / held for own in tickets]
    return {
        "Games": len(results),
        "Mean score": mean_interval([fmean(result.scores) for result in results], ".1f"),
        "Tickets completed": mean_interval(by_game, ".1%"),
    }
