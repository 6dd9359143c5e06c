"""Musketeers: the pay at the end of a round, the table display and a bot."""

from pathlib import Path

from cardforge import Plugin

from .bot import MusketeersBot
from .display import render
from .pay import silver


def register(plugin: Plugin) -> None:
    plugin.scoring_hook(silver)
    plugin.renderer(render)
    plugin.browser_table(Path(__file__).with_name("table.html"), Path(__file__).with_name("table.css"))
    plugin.bot("heuristic", MusketeersBot)
