"""Randomness from a seed and a counter: cheap to copy, and the same on every Python."""

from __future__ import annotations

from hashlib import shake_128
from struct import unpack


def permutation(seed: bytes, counter: int, size: int) -> list[int]:
    """The numbers below `size`, in an order that depends on nothing but the arguments."""
    keys = unpack(f"<{size}Q", shake_128(b"%b/%d" % (seed, counter)).digest(8 * size))
    return sorted(range(size), key=keys.__getitem__)
