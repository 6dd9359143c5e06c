"""A game on paper: its cards to cut out, a player aid and the rules."""
