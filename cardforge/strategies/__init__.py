"""Plays the strategies that a ruleset gives."""
