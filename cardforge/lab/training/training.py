"""One run of `train`: the file that it goes on from, the file that it writes, and how the result plays."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...bots.learned_files import own_path
from ...bots.learning.file import Learned, encode, read
from ...bots.learning.model import Model
from ...bots.learning.outcomes import Stakes
from ...errors import SaveError, SetupError, cause_of
from ...game import Game, plugins_of
from ...saves.file import write_whole
from .contest import Standing, contest
from .pool import Pool
from .trainer import Progress, Trainer

_SHARE_FOR_MEASURING = 0.2
_LEAST_SECONDS_FOR_SEARCH = 2


class Trained(NamedTuple):
    model: Model
    stakes: Stakes
    games: int


def file_to_write(game: Game, out: Path | None) -> Path:
    """The file asked for, or else the game's own. Its folder is tried now, so that no training is lost."""
    path = out or own_path(game)
    try:
        if out is None:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(f"cannot write in {path.parent}: {cause_of(error)}") from None
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise SaveError(f"cannot write {path}: its folder is not there, or cannot be written in")
    return path


def earlier_in(path: Path, game: Game) -> Learned | None:
    """What training would go on from. Any other file that is there is refused, so that it is not lost."""
    if not path.exists():
        return None
    earlier = read(path)
    if earlier.about.game != game.name:
        raise SetupError(f"{path} holds an opponent for {earlier.about.game[:60]}, so give another file with --out")
    return earlier


def train(
    game: Game,
    pool: Pool,
    path: Path,
    earlier: Learned | None,
    seconds: float,
    seed: int,
    go_on: Callable[[Progress], bool],
) -> Trained:
    """The file is written whenever there is a new best, so a run that is killed still leaves one."""
    trainer = Trainer(game, pool, seconds, seed, go_on, earlier.model if earlier else None)
    for best in trainer.train():
        games = trainer.games + (earlier.about.games if earlier else 0)
        try:
            write_whole(path, encode(Learned.of(game, best, games)))
        except OSError as error:
            raise SaveError(f"cannot write {path}: {cause_of(error)}") from None
    return Trained(best, trainer.stakes, games)


def measure(
    game: Game, pool: Pool, trained: Trained, seconds_trained: float, seed: int
) -> Iterator[tuple[str, Standing]]:
    """Against each bot. Without rivals, it is each bot's own games, after those of the trained one as `learned`."""
    names = [*dict.fromkeys(["random", *plugins_of(game).bots, "search"])]
    seconds, stakes = seconds_trained * _SHARE_FOR_MEASURING / (len(names) + 2), trained.stakes
    if stakes.sides == 1:
        yield "learned", contest(pool, game, stakes, trained.model, "random", seconds, seed)
    for name in names:
        own = max(3 * seconds, _LEAST_SECONDS_FOR_SEARCH) if name == "search" else seconds
        yield name, contest(pool, game, stakes, name if stakes.sides == 1 else trained.model, name, own, seed)
