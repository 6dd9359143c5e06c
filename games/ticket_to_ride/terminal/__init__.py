"""The table, the map and the look-only commands in a terminal."""
