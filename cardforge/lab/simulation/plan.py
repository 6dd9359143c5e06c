"""What a simulation is to play: the user's request, and the plan that is made from it."""

from collections.abc import Mapping, Sequence
from hashlib import shake_128
from pathlib import Path
from typing import NamedTuple

from ...bots.lookup import bot
from ...engine.wording import spell
from ...errors import SetupError
from ...game import load
from ...saves.history import HUMAN
from ...shell import command_line
from .. import MAX_DECISIONS
from .measures import FLAG, measures_for
from .recording import sides_of
from .setups import Setup, pairings, versions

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
    versions: Sequence[str] = ()
    """The other rulesets that `--compare` names."""
    matchups: tuple[Sequence[str], Sequence[str]] | None = None
    """The option that chooses each side's deck list, and the lists, if they are not all its choices."""
    measures: Mapping[str, str] = {}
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
        self.request = request
        self.varied, self._setups = _setups(request)
        """The options in which the variants differ."""
        first = load(self._setups[0].game, request.players, self._setups[0].options, request.plugins)
        others = [load(game, first.players, options, request.plugins) for game, options in self._setups[1:]]
        self.variants = [first, *others]
        """The game, once for each value of the compared option, each version, or each pairing of deck lists."""
        self.names = [", ".join(f"{key}={spell(game.options[key])}" for key in self.varied) for game in self.variants]
        if request.versions:
            self.names = [setup.game for setup in self._setups]
        self.measures = measures_for(self.variants, request.measures)
        self.seats = tuple(request.seats or [RANDOM] * first.players)
        self.seed = request.seed or 0
        self.skill_bot = request.skill_bot or HEURISTIC
        self._check()

    def _check(self) -> None:
        request = self.request
        if request.compare and len(set(self.names)) < len(self.names):
            key, values = request.compare
            raise SetupError(f"--compare needs different values of '{key}', not {', '.join(values)}")
        if request.matchups and (sides := {len(sides_of(game)) for game in self.variants} - {2}):
            raise SetupError(f"--matchups is for a game of two sides, and this has {min(sides)}")
        for name in dict.fromkeys(self.seats if request.skill_bot is None else [*self.seats, request.skill_bot]):
            if name == HUMAN:
                raise SetupError("only bots play in a simulation; to take a seat yourself, use 'cardforge play'")
            for game in self.variants if request.versions else self.variants[:1]:
                bot(name, game)

    def game_seed(self, number: int, variant: int = 0) -> int:
        """The seed of one game. The first has the run's own, so a run of one game repeats any game.

        The rest are scattered, so that runs with the seeds 1 and 2 share no games. Six bytes fit a spreadsheet's cell.
        """
        if self.request.matchups:
            number = number * len(self.variants) + variant
        return int.from_bytes(shake_128(b"game %d of %d" % (number, self.seed)).digest(6)) if number else self.seed

    def repeating_command(self, variant: int, seed: int, seats: Sequence[str]) -> str:
        request, (game, options) = self.request, self._setups[variant]
        game = f"./{game}" if game.startswith("-") else game
        words = ["cardforge", "simulate", game, "--games", "1", "--seed", str(seed), "--seats", ",".join(seats)]
        if request.max_decisions != MAX_DECISIONS:
            words += ["--max-decisions", str(request.max_decisions)]
        for key, value in options.items():
            words += ["--option", f"{key}={value}"]
        for name, measure in self.measures[variant].items():
            if measure.source.location.file == FLAG:
                words += [FLAG, f"{name}={measure.source}"]
        for path in request.plugins:
            words += ["--plugin", str(path)]
        return command_line(words)


def _setups(request: Request) -> tuple[Sequence[str], list[Setup]]:
    if request.compare:
        key, values = request.compare
        return [key], [Setup(request.game, {**request.options, key: value}) for value in values]
    if request.matchups:
        return request.matchups[0], pairings(request.game, request.options, *request.matchups)
    if request.versions:
        return [], versions([request.game, *request.versions], request.options)
    return [], [Setup(request.game, request.options)]
