"""What Pay cards earn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod

from cardforge import Card, Table

PLACES = (1, 2, 3)


def earnings(card: Card, markers: Sequence[Card]) -> int:
    return prod((marker.multiplier for marker in markers), start=int(card.value))


def silver(table: Table, seat: int) -> Iterator[tuple[str, int]]:
    when = f"round {table.var('round')}: " if table.options["target"] else ""
    for place, card in enumerate(table.cards("pay", seat), start=1):
        markers = table.cards(f"marker_{place}", seat)
        under = "".join(f" under a {marker.kind.title()}" for marker in markers)
        yield f"{when}Pay card of {card.value}{under}", earnings(card, markers)
