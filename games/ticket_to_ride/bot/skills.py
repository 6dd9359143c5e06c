"""What sets the three bots apart."""

from typing import NamedTuple


class Skills(NamedTuple):
    joins_tickets: bool
    """Plans one network for all its tickets, and not one ticket at a time."""
    values_long_routes: bool
    """Goes out of its way for them, and not by the fewest trains."""
    watches_rivals: bool
    """Claims contested routes first, holds its cards while none is, and blocks."""
    plans_ahead: bool
    """Plans for all its trains, for the longest path and for ending the game."""
    counts_turns: bool
    """Sees the end coming by the others' trains and hands."""


BEGINNER = Skills(False, False, False, False, False)
CASUAL = Skills(True, True, False, False, True)
EXPERT = Skills(True, True, True, True, True)
