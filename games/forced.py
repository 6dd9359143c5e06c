"""What the games' bots share."""

from __future__ import annotations

from cardforge import Move, View


def forced_move(view: View) -> Move:
    """For a seat with no choice. If it has no move at all, reading one raises the error that says why."""
    moves = view.moves()
    return moves[0] if moves else view.read_move("")
