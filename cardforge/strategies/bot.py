"""The bot that follows a strategy."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ..engine.moves import Action, Move, offer_of, picked_of
from ..engine.position import Position
from ..engine.program import Locals
from ..errors import RulesetError
from ..knowledge.masking import asked_with
from ..knowledge.view import View, builder_of
from ..plugins.api import Guide
from .table import table_for


class Form(NamedTuple):
    """A preference, compiled for one form of its action. Each function takes the table, the seat and the arguments."""

    wanted: tuple[str, ...]
    """What its first picks must be, in small letters."""
    rate: Callable[[Position, int, Locals, Sequence[tuple[Move, Locals]]], list[tuple[Move, Any]]] | None
    """Of moves with their picks, those that meet the condition, each with the value that it is ranked by."""
    why: Callable[[Position, int, Locals, Locals], str] | None
    uses_arguments: bool


class Preference(NamedTuple):
    forms: Mapping[Action, Form]
    best: Callable[[list[Any]], Any] | None
    """`max` or `min`, if it ranks its moves."""


class Strategy(NamedTuple):
    preferences: Sequence[Preference]
    may_not_fit: bool
    """It was written for other rules, so a preference that cannot be worked out is passed over."""


class StrategyBot(Guide):
    """Makes the best move of the first preference that allows any, and otherwise a random one."""

    def __init__(self, strategy: Strategy, game: object, seed: int) -> None:
        self._strategy = strategy
        self._seed = seed

    @cached_property
    def _chance(self) -> random.Random:
        return random.Random(self._seed)

    def choose(self, view: View) -> Move:
        decision = _Decision(self._strategy, view)
        if len(decision.moves) == 1:
            return decision.moves[0]
        for preference, rated in decision.applying():
            return _best(preference, rated)[0]
        return self._chance.choice(decision.moves)

    def allowed(self, view: View) -> list[Move]:
        """All the moves of the first preference that allows any, however they rank."""
        return next(([move for move, _ in rated] for _, rated in _Decision(self._strategy, view).applying()), [])

    def best_first(self, view: View) -> list[Move]:
        """For `search`: each preference's choice, and then the other moves that they allow. It tries no more."""
        applying = [*_Decision(self._strategy, view).applying()]
        choices = [_best(preference, rated)[0] for preference, rated in applying]
        return [*dict.fromkeys([*choices, *(move for _, rated in applying for move, _ in rated)])] or view.moves()

    def explain(self, view: View, move: Move) -> str:
        """The words of the first preference that has this among its best moves."""
        decision = _Decision(self._strategy, view)
        for preference, rated in decision.applying():
            for own in _best(preference, rated):
                if own == move:
                    return decision.why(preference, own)
        return ""


class _Decision:
    def __init__(self, strategy: Strategy, view: View) -> None:
        self._strategy = strategy
        self._view = view
        self.moves = builder_of(view).moves
        self._by_action: dict[Action, list[Move]] = {}
        for move in self.moves:
            self._by_action.setdefault(offer_of(move).action, []).append(move)

    @cached_property
    def _table(self) -> Position:
        return table_for(self._view)

    def applying(self) -> Iterator[tuple[Preference, list[tuple[Move, Any]]]]:
        for preference in self._strategy.preferences:
            rated = []
            try:
                for action, moves in self._by_action.items():
                    if form := preference.forms.get(action):
                        rated += self._rated(form, moves)
            except RulesetError:
                if not self._strategy.may_not_fit:
                    raise
            if rated:
                yield preference, rated

    def why(self, preference: Preference, move: Move) -> str:
        form = preference.forms[offer_of(move).action]
        try:
            with self._table.consulting_rules():
                arguments = self._arguments(form, move)
                return form.why(self._table, self._view.seat, arguments, picked_of(move)) if form.why else ""
        except RulesetError:
            if self._strategy.may_not_fit:
                return ""
            raise

    def _rated(self, form: Form, moves: list[Move]) -> list[tuple[Move, Any]]:
        if form.wanted:
            moves = [move for move in moves if all(map(_is, picked_of(move), form.wanted))]
        if not (form.rate and moves):
            return [(move, None) for move in moves]
        with self._table.consulting_rules():
            rows = [(move, picked_of(move)) for move in moves]
            return form.rate(self._table, self._view.seat, self._arguments(form, moves[0]), rows)

    def _arguments(self, form: Form, move: Move) -> Locals:
        """They are worked out again on the seat's own table, since the rules may have passed a hidden card."""
        if not form.uses_arguments:
            return ()
        self._table.question_locals = asked_with(self._view)
        return offer_of(move).arguments_for(self._table, self._view.seat)


def _is(picked: object, wanted: str) -> bool:
    return str(getattr(picked, "name", picked)).casefold() == wanted


def _best(preference: Preference, rated: list[tuple[Move, Any]]) -> list[Move]:
    """As in the function `highest`, a value that is none comes last."""
    values = [value for _, value in rated if value is not None]
    best = preference.best(values) if preference.best and values else None
    return [move for move, value in rated if value == best]
