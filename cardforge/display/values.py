"""The variables and computed values that a table shows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from ..compiler.formulas import Formula
from ..engine.position import Position
from ..engine.wording import label, spell
from ..errors import Problems, RulesetError, suggestion
from ..game import Game, program_of
from ..knowledge.masking import masked
from ..knowledge.view import View, knows_value
from ..ruleset.display import DisplayHints
from ..ruleset.schema import Text

_UNKNOWN = object()


class Value(NamedTuple):
    """A flag that is set has no text, and one that is not set is no Value at all."""

    label: str
    text: str
    seat: int | None
    at: str


class Values:
    def __init__(self, game: Game, hints: DisplayHints, problems: Problems) -> None:
        self._spec = game.spec
        self._slot = program_of(game).layout.variable_index
        for name in hints.hide:
            if name not in self._spec.vars:
                problems.add(name, f"there is no variable '{name}'{suggestion(name, self._spec.vars)}")
        self.variables = [name for name, one in self._spec.vars.items() if one["shown"] and name not in hints.hide]
        self._formulas: list[tuple[Text, Formula, str]] = []
        for heading, value in hints.values.items():
            with problems.gathering():
                formula = program_of(game).formulas.about_the_game(value.text, value.if_)
                self._formulas.append((heading, formula, str(value.at or "seat")))

    def try_out(self, positions: Iterable[Position], problems: Problems) -> None:
        """Warns of a value that fails in every one of these positions, since a table would silently leave it out."""
        failures = {name: "" for name, _, _ in self._formulas}
        for position in takewhile(lambda _: failures, positions):
            for name, formula, _ in self._formulas:
                try:
                    if name in failures and formula.text(position, 0) is not None:
                        del failures[name]
                except RulesetError as error:
                    failures[name] = error.problems[0].message
        for name, cause in failures.items():
            if cause:
                problems.warn(name, f"'{name}' was never shown in a few random games, since {cause}")

    def in_view(self, view: View) -> list[Value]:
        return [*self._variables(view), *self.computed(view)]

    def computed(self, view: View) -> Iterator[Value]:
        """One that fails, as by needing a card that is not there or not seen, is left out."""
        position = masked(view) if self._formulas else None
        for name, formula, at in self._formulas:
            for seat in range(self._spec.players) if formula.is_per_player else [None]:
                with suppress(RulesetError):
                    if position and (text := formula.text(position, seat or 0)) is not None:
                        yield Value(str(name), text, seat, "centre" if seat is None else at)

    def spelled(self, view: View, name: str, seat: int | None) -> str:
        """A variable in words; nothing if it is false, empty or none, and a question mark if it is secret."""
        described = self._spec.vars[name]

        def words(value: Any) -> str:
            if isinstance(value, dict):
                entries = [f"{spell(key)}: {words(item)}" for key, item in value.items() if words(item)]
                return ("; " if any("," in entry for entry in entries) else ", ").join(entries)
            if value is _UNKNOWN:
                return "?"
            is_blank = value is False or value in (None, (), [], "")
            return "" if is_blank else spell(value, described["kind"] == "player")

        by_key = {
            key: view.var(name, seat, key) if knows_value(view, self._slot(name, seat, key)) else _UNKNOWN
            for key in described["keys"] or [None]
        }
        return words(by_key.get(None, by_key))

    def _variables(self, view: View) -> Iterator[Value]:
        for name in self.variables:
            described = self._spec.vars[name]
            for seat in [None] if described["per"] == "table" else range(self._spec.players):
                if not (text := self.spelled(view, name, seat)):
                    continue
                value = None if described["keys"] else view.var(name, seat)
                if seat is None and described["kind"] == "player" and isinstance(value, int):
                    yield Value(label(name), "", value, "seat")
                else:
                    yield Value(label(name), "" if value is True else text, seat, "centre" if seat is None else "seat")
