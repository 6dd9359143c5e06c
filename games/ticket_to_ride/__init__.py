"""Ticket to Ride: map loading, connectivity, the longest path, stations, the table display and a bot."""

from functools import partial

from cardforge import Bot, Game, Plugin

from ..trains import table_files
from .bot.skills import BEGINNER, CASUAL, EXPERT, Skills
from .cities import short_names
from .maps import load_europe_map, load_map
from .network import connected, longest_path
from .stations import lent_routes
from .terminal.display import render
from .terminal.looks import show_city, show_map, show_path


def register(plugin: Plugin) -> None:
    plugin.loader(load_map)
    plugin.loader(load_europe_map)
    plugin.function(connected)
    plugin.function(lent_routes)
    plugin.function(longest_path)
    plugin.renderer(render)
    plugin.browser_table(*table_files(__file__), helper=_board)
    plugin.short_names(short_names)
    plugin.look("map", show_map, "The map, as large as the window allows.")
    plugin.look("city", show_city, "'city NAME': the routes out of a city. Alone, it lists the cities.")
    plugin.look("path", show_path, "'path A B': your cheapest way left between two cities.")
    plugin.bot("heuristic", partial(_bot, EXPERT))
    plugin.level("normal", partial(_bot, CASUAL))
    plugin.level("easy", partial(_bot, BEGINNER))


def _bot(skills: Skills, game: Game, seed: int) -> Bot:
    from .bot.player import Player  # A game's first screen does not need it.

    return Player(skills, game, seed)


def _board(game: Game) -> object:
    from .board import Board  # Only a browser needs it.

    return Board(game)
