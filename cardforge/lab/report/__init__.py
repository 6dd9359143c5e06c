"""Puts a simulation's findings into words, tables, charts and an HTML page."""
