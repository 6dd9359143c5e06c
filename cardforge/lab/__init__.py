"""Tools for testing a ruleset."""

MAX_DECISIONS = 10_000
"""A random game that is longer than this counts as endless."""

SCENARIO_SUFFIXES = (".scenarios.yaml", ".scenarios.yml")
