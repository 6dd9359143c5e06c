"""Musketeers: the pay at the end of a round, and the table display."""

from cardforge import Plugin

from .bot import MusketeersBot
from .display import render
from .pay import silver


def register(plugin: Plugin) -> None:
    plugin.scoring_hook(silver)
    plugin.renderer(render)
    plugin.bot("heuristic", MusketeersBot)
