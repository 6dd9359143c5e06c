"""The bots that can play any game, and the lookup of bots by name."""
