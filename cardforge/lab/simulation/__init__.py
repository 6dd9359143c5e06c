"""Plays many games with bots, and sums them up for a designer."""
