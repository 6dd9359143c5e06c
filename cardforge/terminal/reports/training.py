"""Trains an opponent with a progress bar and Ctrl-C, and says how it plays."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...bots.learned_files import own_path
from ...bots.learning.model import IN_WORDS
from ...engine.wording import counted
from ...game import Game
from ...lab.simulation.estimates import Mean
from ...lab.training.contest import Standing
from ...lab.training.pool import LocalPool
from ...lab.training.trainer import Progress
from ...lab.training.training import Trained, earlier_in, measure, train
from ..console import open_console
from .progress import noting_interrupts, progress_bar


def train_in_terminal(game: Game, path: Path, is_fresh: bool, seconds: float, seed: int, jobs: int) -> bool:
    """False if it was cut short."""
    console, earlier = open_console(), earlier_in(path, game)
    if earlier and not is_fresh:
        state = "It is stale, since the rules have changed. " * earlier.is_stale(game)
        console.print(Text(f"{path} has learnt from {counted(earlier.about.games, 'game')}. {state}Going on from it."))
    with noting_interrupts() as interrupts, closing(LocalPool(jobs)) as pool:
        with progress_bar() as show:

            def go_on(progress: Progress) -> bool:
                show(progress.done, progress.words)
                return not interrupts

            trained = train(game, pool, path, None if is_fresh else earlier, seconds, seed, go_on)
        kind = IN_WORDS[trained.model.kind]
        name = "learned" if path == own_path(game) else f"learned:{path}"
        console.print(Text(f"The best player was {kind}, after {counted(trained.games, 'game')}."))
        console.print(Text(f"It is in {path}, and its name in --seats is {name}"), soft_wrap=True)
        if not interrupts:
            with open_console(stderr=True).status("Measuring it. Ctrl-C skips that."):
                rows = []
                for row in measure(game, pool, trained, seconds, seed):
                    rows.append(row)
                    if interrupts:
                        break
            _show_standings(console, trained, rows)
    return not interrupts


def _show_standings(console: Console, trained: Trained, rows: Sequence[tuple[str, Standing]]) -> None:
    has_rivals = trained.stakes.sides > 1
    headings = (
        ["Against", "Games", "It wins", "Its score", "Its lead"] if has_rivals else ["Bot", "Games", "Wins", "Score"]
    )
    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name, standing in rows:
        if standing.games:
            figures = _spelt(standing.wins, ".0%"), _spelt(standing.score, ".1f"), f"{standing.lead.value:+.1f}"
            table.add_row(Text(name), f"{len(standing.games):,}", *figures[: len(headings) - 2])
    console.print("", table)
    console.print(
        f"{f'A fair share of wins is {1 / trained.stakes.sides:.0%}. ' * has_rivals}Brackets hold 95% intervals."
    )
    for name, standing in rows:
        if not standing.games:
            console.print(Text(f"No game with '{name}' ended in time. 'cardforge simulate' can play some."))
        elif endless := sum(not game.has_ended for game in standing.games):
            console.print(Text(f"With {name}, {counted(endless, 'game')} did not end, and counted as lost."))


def _spelt(mean: Mean, form: str) -> str:
    return f"{mean.value:{form}}" + ("" if mean.low is None else f" ({mean.low:{form}} to {mean.high:{form}})")
