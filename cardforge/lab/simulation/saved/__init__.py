"""Sums up a folder of saved games in place of games that bots play."""
