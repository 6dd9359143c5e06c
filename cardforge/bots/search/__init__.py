"""A search that plays any ruleset, by trying moves out in deals that fit its view."""
