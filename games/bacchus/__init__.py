"""Bacchus: what a colour is worth, the table display and a bot."""

from cardforge import Plugin

from .bot import BacchusBot
from .display import render
from .scoring import largest_group


def register(plugin: Plugin) -> None:
    plugin.function(largest_group)
    plugin.renderer(render)
    plugin.bot("heuristic", BacchusBot)
