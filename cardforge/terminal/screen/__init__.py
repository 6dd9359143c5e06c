"""Draws the table, the news, the moves and the scores, fitted to the window."""
