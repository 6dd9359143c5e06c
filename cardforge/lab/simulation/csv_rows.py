"""The text of the CSV file, which has a row for each game."""

import csv
import io
from collections.abc import Iterable, Sequence

from ...engine.wording import player_name
from ...game import Game
from .measures import Measures
from .plan import Plan
from .playing import Failure, Played
from .recording import FinishedGame

CSV_OPENING = "game,seed,"

_FORMULA_STARTS = ("=", "+", "-", "@")


class Columns:
    """Every line and measure of any variant has a column, which is empty for the variants that lack it."""

    def __init__(self, games: Sequence[Game], measures: Sequence[Measures], settings: Sequence[str]) -> None:
        self._settings = settings
        self._names = [*map(player_name, range(games[0].players))]
        self._lines = [*dict.fromkeys(line for game in games for line in game.spec.scoring)]
        kinds = dict.fromkeys((name, one.is_per_player) for own in measures for name, one in own.items())
        self._measures = [(name, self._names if is_per_player else [""]) for name, is_per_player in kinds]

    def headings(self) -> str:
        points = [f"{name}: {line}" for name in self._names for line in self._lines]
        result = ["decisions", "winners", *(f"{name} score" for name in self._names), *points]
        measures = [f"{owner} measure {name}".strip() for name, owners in self._measures for owner in owners]
        return _text([["game", "seed", *self._settings, "end", *result, "error", *measures]])

    def rows(self, games: Iterable[tuple[int, int, Sequence[object], FinishedGame | Failure]]) -> str:
        """Each game comes with its number from 0, its seed and its settings."""
        return _text([number + 1, seed, *map(_cell, own), *self._ending(game)] for number, seed, own, game in games)

    def _ending(self, game: FinishedGame | Failure) -> list[object]:
        measured: list[object] = []
        for name, owners in self._measures:
            values = game.measured.get(name, ()) if isinstance(game, FinishedGame) else ()
            measured += values if len(values) == len(owners) else [""] * len(owners)
        if isinstance(game, Failure):
            blanks = [""] * (2 + len(self._names) * (1 + len(self._lines)))
            return [game.kind, *blanks, _cell(game.message), *measured]
        points = [own.get(line, "") for own in game.result.lines for line in self._lines]
        winners = " ".join(map(player_name, game.result.winners))
        return ["finished", game.decisions, winners, *game.result.scores, *points, "", *measured]


def columns_of(plan: Plan) -> Columns:
    settings = ["version"] if plan.request.versions else [f"option {key}" for key in plan.varied]
    return Columns(plan.variants, plan.measures, settings)


def csv_rows(plan: Plan, first: int, by_number: Sequence[Played]) -> str:
    """The rows of consecutive games from the number `first`, each played in every variant."""
    settings = [
        [name] if plan.request.versions else [game.options[key] for key in plan.varied]
        for name, game in zip(plan.names, plan.variants, strict=True)
    ]
    return columns_of(plan).rows(
        (number, plan.game_seed(number, variant), settings[variant], game)
        for number, played in enumerate(by_number, first)
        for variant, game in enumerate(played)
    )


def _cell(value: object) -> object:
    """Keeps a spreadsheet from running text as a formula."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
