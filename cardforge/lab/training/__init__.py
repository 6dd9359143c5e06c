"""Trains an opponent on all cores, and measures it."""
