"""Cards, zones, moves, secrets and chance: what runs a compiled ruleset."""
