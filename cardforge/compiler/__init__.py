"""Turns a checked ruleset and its plugins into Python functions that drive the engine."""
