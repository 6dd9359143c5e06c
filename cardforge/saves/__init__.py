"""Saved games: their format, their files, and playing them again."""
