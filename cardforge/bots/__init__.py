"""The bots that can play any game, and the lookup of bots by name."""

from .lookup import available_bots, bot, default_opponent, table_bot

__all__ = ["available_bots", "bot", "default_opponent", "table_bot"]
