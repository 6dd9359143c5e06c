"""Masters Gallery: the ranking of the artists, the table display and a bot."""

from cardforge import Plugin

from .bot import GalleryBot
from .display import render
from .ranking import rank_artists


def register(plugin: Plugin) -> None:
    plugin.function(rank_artists)
    plugin.renderer(render)
    plugin.bot("heuristic", GalleryBot)
