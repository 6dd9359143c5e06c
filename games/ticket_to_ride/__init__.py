"""Ticket to Ride: map loading, connectivity, the longest path and the table display."""

from cardforge import Plugin

from .bot import HeuristicBot
from .display import render
from .maps import load_map
from .network import connected, longest_path


def register(plugin: Plugin) -> None:
    plugin.loader(load_map)
    plugin.function(connected)
    plugin.function(longest_path)
    plugin.renderer(render)
    plugin.bot("heuristic", HeuristicBot)
