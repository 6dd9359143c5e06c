"""Bacchus: what a colour is worth, the table display and a bot."""

from pathlib import Path

from cardforge import Plugin

from .bot import BacchusBot
from .display import render
from .scoring import largest_group, worth


def register(plugin: Plugin) -> None:
    plugin.function(largest_group)
    plugin.renderer(render)
    plugin.browser_table(
        Path(__file__).with_name("table.html"), Path(__file__).with_name("table.css"), helper=lambda _: worth
    )
    plugin.bot("heuristic", BacchusBot)
