"""Words that the games' hints and tables share."""

from collections.abc import Iterable


def seat_word(seat: int) -> str:
    """For text in which a front end puts the player's name."""
    return f"P{seat + 1}"


def in_words(items: Iterable[object]) -> str:
    """Such as `2, 1 and 3`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last
