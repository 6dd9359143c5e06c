"""Ticket to Ride: The Card Game: the exact settlement of tickets, the final sheet, the table display and a bot."""

from cardforge import Plugin

from ..trains import table_files
from .bot import HeuristicBot
from .display import render
from .settlement import best_tickets
from .sheet import by_color, unfinished_tickets
from .standings import Standings


def register(plugin: Plugin) -> None:
    plugin.function(best_tickets)
    plugin.function(by_color)
    plugin.scoring_hook(unfinished_tickets)
    plugin.renderer(render)
    plugin.browser_table(*table_files(__file__), helper=Standings)
    plugin.bot("heuristic", HeuristicBot)
