"""Lets a person who has clicked go before the pages that are only catching up."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_LONGEST_WAIT = 0.02


class Priority:
    def __init__(self) -> None:
        self._clicks = 0
        self._is_quiet = asyncio.Event()
        self._queue = asyncio.Lock()

    @contextmanager
    def first(self) -> Iterator[None]:
        self._clicks += 1
        self._is_quiet.clear()
        try:
            yield
        finally:
            self._clicks -= 1
            if not self._clicks:
                self._is_quiet.set()

    async def give_way(self) -> None:
        """One page goes at a time, so that a click can get in between. A slow click holds the queue up only once."""
        async with self._queue:
            await asyncio.sleep(0)
            if self._clicks and not self._is_quiet.is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LONGEST_WAIT):
                        await self._is_quiet.wait()
                self._is_quiet.set()
