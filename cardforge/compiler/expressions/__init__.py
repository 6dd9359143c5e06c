"""Compiles expressions and templates, and checks their types."""
