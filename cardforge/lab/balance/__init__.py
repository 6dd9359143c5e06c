"""Measures what each card and each action is worth to a trained player."""
