"""One run of `train`: the file that it goes on from, the file that it writes, and how the result plays."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...bots.learning.file import Learned, encode, read
from ...bots.learning.model import Model
from ...bots.learning.outcomes import Stakes
from ...errors import SaveError, SetupError
from ...game import Game, plugins_of
from ...saves.file import cause_of, write_whole
from .contest import Standing, contest
from .pool import Pool
from .trainer import Progress, Trainer

_SHARE_FOR_MEASURING = 0.2
_LEAST_SECONDS_FOR_SEARCH = 2


class Trained(NamedTuple):
    model: Model
    stakes: Stakes
    games: int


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
