"""Draws a view as HTML."""
