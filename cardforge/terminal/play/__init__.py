"""Plays and replays games at a prompt."""
