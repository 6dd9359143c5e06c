"""What runs in a worker, on this computer or on a cluster. A new process can import it without the engine."""

from __future__ import annotations

import gc
import pickle
import threading
from functools import lru_cache
from typing import TYPE_CHECKING

from ....errors import CardforgeError

if TYPE_CHECKING:
    from ..batches import BatchResult

_unpickle = lru_cache(maxsize=1)(pickle.loads)
loading = threading.Lock()
"""Python 3.11 can fail with a SystemError when two threads parse at once."""


class WorkersError(CardforgeError):
    """The workers cannot be reached, or cannot go on."""


def play(plan: bytes, is_skill: bool, start: int, stop: int) -> BatchResult:
    """Plays a batch of a pickled plan. The latest plan stays loaded."""
    from ..batches import Batch, play_batch

    try:
        with loading:
            loaded = _unpickle(plan)
    except CardforgeError as error:
        raise WorkersError(f"a worker could not load the game: {error}") from None
    return play_batch(loaded, Batch(is_skill, start, stop))


def preload(plan: bytes) -> None:
    """Loads a plan in a new process. That makes many objects and little garbage, so the collector is spared them."""
    gc.disable()
    play(plan, False, 0, 0)
    gc.freeze()
    gc.enable()
