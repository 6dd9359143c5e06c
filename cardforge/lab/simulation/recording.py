"""Takes from a game that has ended all that is counted of it."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.moves import Move, picks_of
from ...engine.position import Position
from ...engine.result import Result
from ...errors import RulesetError
from ...game import Game, program_of
from ...knowledge.state import State, position_of
from .measures import Measures, problem_text
from .tallies import Unmeasured


class FinishedGame(NamedTuple):
    """What is counted of a game that reached its end. The lists have an item for each side."""

    result: Result
    decisions: int
    won: list[bool]
    scores: list[int]
    points: list[dict[str, int]]
    actions: list[list[str]]
    uses: list[list[str]]
    """A `use_key` for each card that a move picked."""
    held: list[set[str]]
    measured: dict[str, list[int]]
    """By measure: the table's one value, or each seat's."""
    unmeasured: dict[str, Unmeasured]

    @property
    def gap(self) -> int:
        return max(self.scores) - min(self.scores)


def use_key(card: str, action: str, pick: str) -> str:
    """Text, since it is counted so often and keeps its hash. No card's name has a line break."""
    return f"{card}\n{action}\n{pick}"


def card_of(use: str) -> str:
    return use.partition("\n")[0]


def card_picks(game: Game) -> list[tuple[str, str]]:
    """Each action that picks cards, with the name of the pick."""
    picks = ((action.name, pick) for action in program_of(game).actions for pick in action.picks)
    return [*dict.fromkeys((action, pick.name) for action, pick in picks if pick.is_cards)]


def sides_of(game: Game) -> list[tuple[int, ...]]:
    """The seats of each side, which is a team or a player alone."""
    teams = game.spec.teams
    return [tuple(seat for seat, own in enumerate(teams) if own == team) for team in sorted(set(teams))]


class Recorder:
    def __init__(self, game: Game, measures: Measures) -> None:
        self._players = game.players
        self._measures = measures
        self._sides = sides_of(game)
        owned = [slots for slots in program_of(game).layout.zone_slots.values() if slots.owner_of_seat is not None]
        self._own_zones = [{slots.of(seat) for slots in owned for seat in side} for side in self._sides]
        self._uses: dict[int, list[str]] = {}
        """By a move's id, since its own hash would spell it out."""
        self._kept: list[Move] = []
        """So that no id is used again."""

    def record(self, state: State, moves: Sequence[Sequence[Move]], origin: Callable[[], str]) -> FinishedGame:
        """`moves` are by side. `origin` says where to find the game, should a measure fail in it."""
        position, result = position_of(state), state.result
        assert result is not None
        zones = position.zones
        return FinishedGame(
            result,
            sum(map(len, moves)),
            [side[0] in result.winners for side in self._sides],
            [result.scores[side[0]] for side in self._sides],
            [result.lines[side[0]] for side in self._sides],
            [[move.action for move in own] for own in moves],
            [*map(self._uses_in, moves)],
            [{card.name for zone in own for card in zones[zone]} for own in self._own_zones],
            *self._measure(position, origin),
        )

    def _uses_in(self, moves: Sequence[Move]) -> list[str]:
        for move in [move for move in moves if id(move) not in self._uses]:
            self._kept.append(move)
            self._uses[id(move)] = [
                use_key(card.name, move.action, pick.name)
                for pick, value in picks_of(move)
                for card in (value if isinstance(value, tuple) else (value,))
                if isinstance(card, Card)
            ]
        return [*chain.from_iterable(map(self._uses.__getitem__, map(id, moves)))]

    def _measure(
        self, position: Position, origin: Callable[[], str]
    ) -> tuple[dict[str, list[int]], dict[str, Unmeasured]]:
        measured, unmeasured = {}, {}
        for name, measure in self._measures.items():
            seats = range(self._players if measure.is_per_player else 1)
            try:
                measured[name] = [measure.value(position, seat) for seat in seats]
            except RulesetError as error:
                unmeasured[name] = Unmeasured(printable(problem_text(error.problems[0])), origin())
        return measured, unmeasured


def printable(message: str) -> str:
    """A plugin's error may hold anything, and control characters would reach the terminal as commands."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in message)
