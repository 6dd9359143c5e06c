"""Bacchus: what a colour is worth, and the table display."""

from cardforge import Plugin

from .bot import BacchusBot
from .display import render
from .scoring import largest_group


def register(plugin: Plugin) -> None:
    plugin.function(largest_group)
    plugin.renderer(render)
    plugin.bot("heuristic", BacchusBot)
