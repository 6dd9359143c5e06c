"""The bot `learned`, which makes the move that its model scores best."""

import logging
import multiprocessing
from functools import lru_cache
from pathlib import Path

from ...engine.moves import Move
from ...errors import SetupError
from ...game import Game
from ...knowledge.view import View, builder_of
from ...plugins.api import Guide
from ...shell import harmless
from .bans import Ban
from .file import read
from .model import NETWORK, Model, Scorer, best_move
from .network import Network
from .preferences import Preferences

_log = logging.getLogger(__name__)


class LearnedBot(Guide):
    """A player that goes by a trained model.

    It remembers nothing and leaves nothing to chance, so one serves every seat and every game.
    """

    def __init__(self, game: Game, model: Model, warning: str = "", ban: Ban | None = None) -> None:
        self.cost_in_a_search = 8 if model.kind == NETWORK else 2
        self._ban = ban
        self.stale_warning = warning
        self._scorer: Scorer = Network(game, model) if model.kind == NETWORK else Preferences(game, model)

    def choose(self, view: View) -> Move:
        moves = view.moves() or [*builder_of(view).moves]
        return best_move(self._scorer, view, self._ban.allowed(moves) if self._ban else moves)

    def best_first(self, view: View) -> list[Move]:
        scores = dict(zip(moves := view.moves(), self._scorer.scores(view, moves), strict=True))
        return sorted(moves, key=scores.__getitem__, reverse=True)


def learned_bot(game: Game, path: Path) -> LearnedBot:
    """A file is read once for as long as it stays the same."""
    return _read_bot(game, path, path.stat().st_mtime_ns if path.is_file() else 0)


def included_bot(game: Game, path: Path) -> LearnedBot | None:
    """None for a variant that has kept the game's name."""
    learned = read(path)
    return None if learned.is_stale(game) else LearnedBot(game, learned.model)


@lru_cache(maxsize=8)
def _read_bot(game: Game, path: Path, _: int) -> LearnedBot:
    learned, warning = read(path), ""
    if learned.is_stale(game):
        if learned.about.game != game.name and not _fits(game, learned.model):
            raise SetupError(f"{path} was trained for {learned.about.game[:60]}, not for {game.name}")
        warning = f"The opponent in {path} is stale: the rules have changed since it was trained. Train it again."
        if learned.about.game != game.name:
            warning = f"The opponent in {path} was trained for {learned.about.game[:60]}, so it may play this badly."
        if multiprocessing.parent_process() is None:
            _log.warning(harmless(warning))
    return LearnedBot(game, learned.model, warning)


def _fits(game: Game, model: Model) -> bool:
    """Whether it knows most of the game's actions, as it would in a variant or a renamed copy."""
    known = {name.partition(" ")[0] for name in model.names["move" if model.kind == NETWORK else "likings"]}
    return 2 * len(known.intersection(game.spec.actions)) >= len(game.spec.actions)
