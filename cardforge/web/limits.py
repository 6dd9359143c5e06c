"""How much a server takes on, and how it refuses more."""

import time
from typing import NamedTuple

from ..errors import CardforgeError


class Limits(NamedTuple):
    tables: int = 2_000
    open_tables: int = 500
    connections: int = 2_000
    """Open pages, and calls that are waiting."""
    connections_with_a_link: int = 64
    message_bytes: int = 32_768
    messages_a_second: int = 100
    """From one page, or with one token."""
    chat_lines_a_second: float = 0.5
    search_iterations: int = 2_000
    bot_seconds: float = 30
    slow_client_seconds: float = 10
    wait_seconds: float = 29
    idle_seconds: float = 60
    """How long a table stays in memory after a call."""
    left_seconds: float = 2
    """Likewise after its last page has closed, so that the terminal can soon have the game."""


class Refused(CardforgeError):
    """A request that cannot be met, with the HTTP status that says why."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Rate:
    """Allows so many things a second, and a burst of more after a rest."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._left = self._burst = burst
        self._counted_at = time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        if self._left < 1:
            raise Refused(429, "That was too many, too fast; wait a moment.")
        self._left -= 1
