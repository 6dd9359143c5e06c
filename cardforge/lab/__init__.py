"""Tools for testing a ruleset."""
