"""Where trained opponents are kept."""

import re
from pathlib import Path

from platformdirs import user_data_path

from ..game import Game
from ..plugins.discovery import installed_games


def own_path(game: Game) -> Path:
    """Where `train` keeps its result unless it is told otherwise."""
    return user_data_path("cardforge", appauthor=False) / "learned" / f"{_stem(game)}-{game.players}.npz"


def included_path(game: Game) -> Path | None:
    """The one that comes with an installed game, for this number of players."""
    ruleset = installed_games().get(game.name)
    path = ruleset and ruleset.parent / "learned" / own_path(game).name
    return path if path and path.is_file() else None


def kept_path(game: Game) -> Path | None:
    """The user's own comes first, and one for another number of players comes last."""
    if (own := own_path(game)).is_file():
        return own
    others = (path for path in sorted(own.parent.glob("*.npz")) if path.stem.rpartition("-")[0] == _stem(game))
    return included_path(game) or next(others, None)


def _stem(game: Game) -> str:
    return re.sub(r"[^\w-]+", "-", game.name)[:80]
