"""The text of the CSV file, which has a row for each game."""

import csv
import io
from collections.abc import Iterable, Sequence

from ...engine.wording import player_name
from .plan import Plan
from .playing import Failure, FinishedGame, Played

CSV_OPENING = "game,seed,"

_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_headings(plan: Plan) -> str:
    option = [f"option {plan.compared}"] if plan.compared else []
    return _text([["game", "seed", *option, "end", *_result_headings(plan), "error"]])


def csv_rows(plan: Plan, first: int, by_number: Sequence[Played]) -> str:
    """The rows of consecutive games from the number `first`, each played in every variant."""
    settings = [[_cell(game.options[plan.compared])] if plan.compared else [] for game in plan.variants]
    blanks = [""] * len(_result_headings(plan))
    return _text(
        [number + 1, plan.game_seed(number), *setting, *_ending(game, blanks)]
        for number, played in enumerate(by_number, first)
        for setting, game in zip(settings, played, strict=True)
    )


def _result_headings(plan: Plan) -> list[str]:
    names = [*map(player_name, range(len(plan.seats)))]
    points = [f"{name}: {line}" for name in names for line in plan.variants[0].spec.scoring]
    return ["decisions", "winners", *(f"{name} score" for name in names), *points]


def _ending(game: FinishedGame | Failure, blanks: list[str]) -> list[object]:
    if isinstance(game, Failure):
        return [game.kind, *blanks, _cell(game.message)]
    points = [amount for lines in game.result.lines for amount in lines.values()]
    winners = " ".join(map(player_name, game.result.winners))
    return ["finished", game.decisions, winners, *game.result.scores, *points, ""]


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
