"""Igels: the table display and a bot. Its rules and cards need no algorithm, and are all in the ruleset."""

from cardforge import Plugin

from .bot import IgelsBot
from .display import render


def register(plugin: Plugin) -> None:
    plugin.renderer(render)
    plugin.bot("heuristic", IgelsBot)
