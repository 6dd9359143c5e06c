"""What a simulation is to play: the user's request, and the plan that is made from it."""

from collections.abc import Mapping, Sequence
from hashlib import shake_128
from pathlib import Path
from typing import NamedTuple

from ...bots.lookup import bot
from ...errors import SetupError
from ...game import Game, load
from ...saves.history import HUMAN
from ...shell import command_line
from .. import MAX_DECISIONS

RANDOM = "random"
HEURISTIC = "heuristic"


class Request(NamedTuple):
    """What the user asked for, named as the command's flags are. None leaves the choice to the simulation."""

    game: str
    games: int | None = None
    players: int | None = None
    seats: Sequence[str] | None = None
    seed: int | None = None
    options: Mapping[str, str] = {}
    plugins: Sequence[Path] = ()
    compare: tuple[str, Sequence[str]] | None = None
    skill_bot: str | None = None
    skill_games: int | None = None
    max_decisions: int = MAX_DECISIONS
    jobs: int | None = None
    cluster: str | None = None
    csv: Path | None = None
    excel: bool = False
    report: Path | None = None


class Plan:
    """A request with its game loaded and its bots checked. It is all that a worker needs."""

    def __init__(self, request: Request) -> None:
        key, values = request.compare or (None, ())
        self._options = [{**request.options, key: value} for value in values] if key else [request.options]
        self.request = request
        self.compared = key
        self.variants = [load(request.game, request.players, options, request.plugins) for options in self._options]
        """The game, once for each value of the compared option. Each is played on every seed."""
        self.seats = tuple(request.seats or [RANDOM] * self.variants[0].players)
        self.seed = request.seed or 0
        self.skill_bot = request.skill_bot or HEURISTIC
        if key and len({game.options[key] for game in self.variants}) < len(self.variants):
            raise SetupError(f"--compare needs different values of '{key}', not {', '.join(values)}")
        for name in dict.fromkeys(self.seats if request.skill_bot is None else [*self.seats, request.skill_bot]):
            if name == HUMAN:
                raise SetupError("only bots play in a simulation; to take a seat yourself, use 'cardforge play'")
            bot(name, self.variants[0])

    def game_seed(self, number: int) -> int:
        """The seed of one game. The first has the run's own, so a run of one game repeats any game.

        The rest are scattered, so that runs with the seeds 1 and 2 share no games. Six bytes fit a spreadsheet's cell.
        """
        return int.from_bytes(shake_128(b"game %d of %d" % (number, self.seed)).digest(6)) if number else self.seed

    def repeating_command(self, variant: int, seed: int, seats: Sequence[str]) -> str:
        request = self.request
        game = f"./{request.game}" if request.game.startswith("-") else request.game
        words = ["cardforge", "simulate", game, "--games", "1", "--seed", str(seed), "--seats", ",".join(seats)]
        if request.max_decisions != MAX_DECISIONS:
            words += ["--max-decisions", str(request.max_decisions)]
        for key, value in self._options[variant].items():
            words += ["--option", f"{key}={value}"]
        for path in request.plugins:
            words += ["--plugin", str(path)]
        return command_line(words)


def sides_of(game: Game) -> list[tuple[int, ...]]:
    """The seats of each side, which is a team or a player alone."""
    teams = game.spec.teams
    return [tuple(seat for seat, own in enumerate(teams) if own == team) for team in sorted(set(teams))]
