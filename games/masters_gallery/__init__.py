"""Masters Gallery: the ranking of the artists, the table display and a bot."""

from pathlib import Path

from cardforge import Plugin

from .bot import GalleryBot
from .display import render
from .market import Market
from .ranking import rank_artists


def register(plugin: Plugin) -> None:
    plugin.function(rank_artists)
    plugin.renderer(render)
    plugin.browser_table(Path(__file__).with_name("table.html"), Path(__file__).with_name("table.css"), helper=Market)
    plugin.bot("heuristic", GalleryBot)
