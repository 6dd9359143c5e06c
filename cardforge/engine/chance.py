"""Randomness from a seed and a counter: cheap to copy, and the same on every Python."""

import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import partial
from hashlib import shake_128
from typing import TypeVar

T = TypeVar("T")


def random_keys(seed: bytes, counter: int, size: int) -> Sequence[float]:
    """Numbers of 56 random bits, which depend on nothing but the arguments. Floats sort faster than large integers."""
    digest = bytearray(shake_128(b"%b/%d" % (seed, counter)).digest(8 * size + 1))
    digest[8::8] = b"\x3f" * size  # The top byte of each, which makes it positive and finite.
    numbers = array("d", digest[1:])
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def sorted_by_keys(items: Iterable[T], keys: Sequence[float]) -> list[T]:
    """The items in the order of their random keys, which is a shuffle."""
    return sorted(items, key=partial(next, iter(keys)))
