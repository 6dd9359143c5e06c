"""A match: its seats, turns, undo, hints and saving, with no screen, keyboard or socket."""
