"""Notices a position that has come up before."""

from collections.abc import Iterable

from ..position import Position
from ..variants import looks
from .facing import places_up


def as_all_see(s: Position, zones: Iterable[int]) -> tuple[object, ...]:
    """Each zone's size and its face-up cards, which give no secret away."""
    return tuple((len(s.zones[zone]), *((at, s.zones[zone][at]) for at in places_up(s, zone))) for zone in zones)


def count_repeats(s: Position, slot: int, position: tuple[object, ...]) -> int:
    counts: dict[object, int] = s.values[slot].copy()
    s.fuel -= len(counts) // 100
    times = counts.get(key := looks(position) if s.program.layout.variants else position, 0)
    counts[key], s.values[slot] = times + 1, counts
    return times
