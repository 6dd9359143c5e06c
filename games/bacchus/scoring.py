"""The measure of a colour, which the scoring lines and the table display share."""

from collections.abc import Iterable

from cardforge import Card, View

BACCHANALIAS = range(1, 4)
COLUMNS = range(1, 6)
EMPTY_AT_END = 3


def group_size(color: str, nymphs: Iterable[Card]) -> int:
    return sum(nymph.color == color for nymph in nymphs)


def largest_group(color: str, bacchanalias: Iterable[Iterable[Card]]) -> int:
    return max(group_size(color, nymphs) for nymphs in bacchanalias)


def worth(view: View, color: str) -> int:
    return largest_group(color, [view.zone(f"bacchanalia_{number}").cards for number in BACCHANALIAS])
