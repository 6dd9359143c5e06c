"""What a server is started with."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..session.seating import SeatingRequest
from .limits import Limits


class Settings(NamedTuple):
    games: Sequence[str] = ()
    host: str = "127.0.0.1"
    port: int | None = None
    url: str | None = None
    players: int | None = None
    options: Mapping[str, str] = {}
    seed: int | None = None
    plugins: Sequence[Path] = ()
    limits: Limits = Limits()


class FirstTable(NamedTuple):
    """A table to deal at once, and go straight to."""

    game: str
    seating: SeatingRequest
    save: Path | None
