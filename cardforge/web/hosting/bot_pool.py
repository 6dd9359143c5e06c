"""Has bots think in other processes, so that no table waits for another's."""

import asyncio
import pickle
from concurrent.futures import BrokenExecutor

from loky import ProcessPoolExecutor, cpu_count

from ...bots.hints import Hint
from ...bots.lookup import CLOCK_SECONDS, bot_seed
from ...errors import PluginError
from ...processes import interrupts_held, new_worker
from ...session.match import Match
from . import bot_worker

_MOST_WORKERS = 4
_LAGGING_SECONDS = 4
_MOST_LAGGARDS = 12
"""A bot that is still thinking by then gives up its place to a new process."""


def job_for(match: Match, name: str, seat: int) -> bytes:
    """A pickled view holds no secret. The bot is made afresh for each decision, so each needs a seed of its own."""
    seed = bot_seed(match.history.seed, match.game.players * (match.decision(seat) or 0) + seat)
    return pickle.dumps((match.game, match.view(seat), name, seed))


class BotPool:
    """A bot that hangs or dies takes only its own process with it."""

    def __init__(self, most_seconds: float) -> None:
        self._size = min(cpu_count() + 1, _MOST_WORKERS)
        self._most_seconds = most_seconds
        self._room = asyncio.Semaphore(self._size)
        self._room_with_laggards = asyncio.Semaphore(self._size + _MOST_LAGGARDS)
        self._idle: list[ProcessPoolExecutor] = []
        self._all: set[ProcessPoolExecutor] = set()
        self._jobs = 0

    def warm_up(self) -> None:
        """Starts the first process ahead of its first job."""
        if not self._all:
            self._idle.append(self._start())

    async def choose(self, job: bytes) -> str:
        return (await self.hint(job, says_why=False)).move

    async def hint(self, job: bytes, says_why: bool = True) -> Hint:
        """Bots that go by the clock think for less when others are waiting."""
        self._jobs += 1
        try:
            async with self._room_with_laggards:
                async with self._room:
                    seconds = CLOCK_SECONDS * min(1, self._size / self._jobs)
                    thinking = asyncio.create_task(self._run(job, seconds, says_why))
                    await asyncio.wait([thinking], timeout=_LAGGING_SECONDS)
                return await thinking
        finally:
            self._jobs -= 1

    def close(self) -> None:
        for worker in self._all:
            worker.shutdown(kill_workers=True)

    async def _run(self, job: bytes, seconds: float, says_why: bool) -> Hint:
        worker = self._idle.pop() if self._idle else self._start()
        try:
            async with asyncio.timeout(self._most_seconds):
                return Hint(*await asyncio.wrap_future(worker.submit(bot_worker.think, job, seconds, says_why)))
        except (TimeoutError, BrokenExecutor) as error:
            self._all.discard(worker)
            await asyncio.to_thread(worker.shutdown, kill_workers=True)
            is_late = isinstance(error, TimeoutError)
            raise PluginError(
                f"it took over {self._most_seconds:g} seconds" if is_late else "its process ended"
            ) from None
        finally:
            if worker in self._all and len(self._idle) < self._size:
                self._idle.append(worker)
            elif worker in self._all:
                self._all.discard(worker)
                worker.shutdown(wait=False)

    def _start(self) -> ProcessPoolExecutor:
        try:
            worker = new_worker()
            with interrupts_held():
                worker.submit(bot_worker.get_ready)
        except OSError as error:
            raise PluginError(f"no process could be started for it: {error.strerror}") from None
        self._all.add(worker)
        return worker
