"""Makes of a folder of saved games the same summary as a simulation has."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ....compiler.setup.card_changes import is_card_change
from ....errors import SaveError
from ....game import Game, load
from ....saves.digest import fingerprint
from ....saves.history import History, Seat
from ....shell import command_line
from ..counting import count_games
from ..csv_rows import Columns
from ..findings import Analysis
from ..measures import Measures, measures_for
from ..plan import Request
from ..recording import FinishedGame, Recorder
from ..simulation import Progress
from ..summary import Saves, Summary, Timing, Variant
from .sorting import COPY, OTHER_SETUP, LeftOut, Sorter, files_in, name_of


class _Save(NamedTuple):
    file: str
    seed: int
    seats: tuple[Seat, ...]
    finished: FinishedGame


class _Group(NamedTuple):
    """The saves that have one number of players and one set of options."""

    game: Game
    measures: Measures
    saves: list[_Save]


class Survey:
    """A request to read saves, with its game loaded and its folder listed."""

    def __init__(self, request: Request, folder: Path) -> None:
        self.request = request
        self._folder = folder
        self._game = load(request.game, request.players, request.options, request.plugins)
        self._measures = measures_for([self._game], request.measures)[0]
        self._paths = files_in(folder)
        self._groups: dict[str, _Group] = {}
        self._left_out: list[LeftOut] = []

    def run(
        self, write_csv: Callable[[str], None], go_on: Callable[[Progress], bool]
    ) -> tuple[Summary, SaveError | None]:
        """Sums up the setup that has the most games, among those that fit the request."""
        started, sorter, read = time.monotonic(), Sorter(self._game, self.request.plugins), 0
        first_files: dict[str, str] = {}
        while read < len(self._paths) and go_on(Progress(read, 0, len(self._paths), 0)):
            found, name = sorter.open(self._paths[read]), name_of(self._paths[read])
            read += 1
            if isinstance(found, History):
                played = fingerprint([found.seed, dict(found.game.options), found.moves])
                if (first := first_files.setdefault(played, name)) == name:
                    self._add(name, found)
                else:
                    self._left_out.append(LeftOut(name, COPY, f"of {first}"))
            elif found:
                self._left_out.append(found)
        fitting = [group for group in self._groups.values() if self._fits(group.game)]
        chosen = max(fitting, key=lambda group: len(group.saves), default=_Group(self._game, self._measures, []))
        self._left_out += self._other_setups(chosen)
        if chosen.saves:
            columns = Columns([chosen.game], [chosen.measures], ["file"])
            rows = ((number, one.seed, [one.file], one.finished) for number, one in enumerate(chosen.saves))
            write_csv(columns.headings() + columns.rows(rows))
        seconds = max(time.monotonic() - started, 0.001)
        timing = Timing(round(seconds, 3), round(read / seconds, 1), 1, 0)
        is_complete = read == len(self._paths)
        nothing = SaveError(f"{self._folder} has no finished game of {self._game.name} with these rules and settings")
        return self._summary(chosen, is_complete, timing), nothing if is_complete and not chosen.saves else None

    def _add(self, file: str, history: History) -> None:
        game, state = history.game, history.states[-1]
        measures = Measures(game, {}).with_any_of(self._measures.sources)
        group = self._groups.setdefault(fingerprint([game.players, dict(game.options)]), _Group(game, measures, []))
        teams, made = game.spec.teams, state.history
        moves = [[move for seat, move in made if teams[seat] == team] for team in sorted(set(teams))]
        finished = Recorder(game, measures).record(state, moves, lambda: file)
        group.saves.append(_Save(file, history.seed, history.seats, finished))

    def _fits(self, game: Game) -> bool:
        """A changed card is no setting that people choose, so it counts only if it is asked for."""
        keys = [*self.request.options, *filter(is_card_change, game.options)]
        has_options = all(game.options.get(key) == self._game.options.get(key) for key in keys)
        return has_options and self.request.players in (None, game.players)

    def _other_setups(self, chosen: _Group) -> Iterator[LeftOut]:
        """Each with the flags in which it differs."""
        for game, _, saves in (group for group in self._groups.values() if group is not chosen):
            flags = ["--players", str(game.players)] if game.players != chosen.game.players else []
            for key, value in game.options.items():
                if value != chosen.game.options.get(key):
                    flags += ["--option", f"{key}={str(value).lower() if isinstance(value, bool) else value}"]
            lacking = [f"without {key}" for key in chosen.game.options if key not in game.options]
            detail = ", ".join(filter(None, [command_line(flags), *lacking]))
            yield from (LeftOut(save.file, OTHER_SETUP, detail) for save in saves)

    def _summary(self, chosen: _Group, is_complete: bool, timing: Timing) -> Summary:
        game, measures, saves = chosen
        tally = count_games(game, measures, [save.finished for save in saves])
        findings = Analysis(tally, game, measures).findings(skill_bot="") if saves else None
        kinds = zip(*([seat.kind for seat in save.seats] for save in saves), strict=True)
        return Summary(
            game=self._game.name,
            title=self._game.title,
            players=game.players,
            seats=tuple("/".join(sorted(set(own))) for own in kinds),
            seed=None,
            games=len(saves),
            complete=is_complete,
            variants=[Variant("", dict(game.options), len(saves), 0, findings)],
            timing=timing,
            saves=Saves(str(self._folder), [save.file for save in saves], self._left_out),
        )
