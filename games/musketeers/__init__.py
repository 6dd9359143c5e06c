"""Musketeers: the pay at the end of a round, the table display and a bot."""

from cardforge import Plugin

from .bot import MusketeersBot
from .display import render
from .pay import silver


def register(plugin: Plugin) -> None:
    plugin.scoring_hook(silver)
    plugin.renderer(render)
    plugin.bot("heuristic", MusketeersBot)
