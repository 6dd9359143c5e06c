"""Igels: the tables and a bot. Its rules and cards need no algorithm, and are all in the ruleset."""

from pathlib import Path

from cardforge import Plugin

from . import fight
from .bot import IgelsBot
from .display import render


def register(plugin: Plugin) -> None:
    plugin.renderer(render)
    here = Path(__file__)
    plugin.browser_table(here.with_name("table.html"), here.with_name("table.css"), helper=lambda _: fight)
    plugin.bot("heuristic", IgelsBot)
