"""Opponents that teach themselves. Importing any of it loads NumPy."""
