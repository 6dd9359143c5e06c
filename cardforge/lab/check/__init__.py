"""Finds a ruleset's mistakes and leaks by playing it."""
