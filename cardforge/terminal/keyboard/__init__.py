"""Reads what is typed."""
