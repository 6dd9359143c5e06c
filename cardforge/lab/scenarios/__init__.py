"""Tests of a ruleset, written in YAML."""
