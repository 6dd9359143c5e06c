"""The rulesets of the included games."""
