"""Compiles text that is no rule, such as a card's title, when a display first asks for it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..engine.cards import Card
from ..engine.position import Position
from ..engine.wording import Hole, Template
from ..ruleset.schema import Expr, Text
from .expressions.code import Scope
from .expressions.expressions import Expressions
from .expressions.fixed import run_at_load
from .expressions.types import CARD, FLAG, PLAYER


class Formula(NamedTuple):
    is_per_player: bool
    text: Callable[[Position, int], str | None]
    """None while its condition does not hold."""


class Measure(NamedTuple):
    source: Expr
    is_per_player: bool
    is_flag: bool
    value: Callable[[Position, int], int]


class Formulas:
    def __init__(self, expressions: Expressions) -> None:
        self._expressions = expressions
        self._world = expressions.world

    def about_a_card(self, source: Text) -> Callable[[Card], str]:
        """Its fields go by their bare names."""
        world = self._world
        fields = {name: world.local(name, field.type) for name, field in world.fields.items()}
        bound = {"card": world.local("card", CARD), **fields}
        template, values = self._expressions.template(source, Scope(bound))
        if values.needs_game:
            raise self._expressions.at(source).mistake("a card's face cannot use zones, variables or scores")
        name = world.module.function("face", [one.text for one in bound.values()], source.location, f"return {values}")
        run = run_at_load(world.module, name)
        return lambda card: _filled(template, run(card, *(getattr(card, field) for field in fields)))

    def about_a_card_in_play(
        self, source: Text | None, condition: Expr | None
    ) -> Callable[[Position, int | None, Card], tuple[str | None, bool]]:
        """The text, and whether the condition holds. In both, `me` is the owner of the card's zone."""
        me, card = self._world.local("me", PLAYER), self._world.local("card", CARD)
        scope, location = Scope({"me": me, "card": card}), (source or condition or self._world.ruleset).location
        template, values = (None, "()") if source is None else self._expressions.template(source, scope)
        holds = self._expressions.condition(condition, scope).text if condition else False
        module = self._world.module
        run = module[module.function("badge", [me.text, card.text], location, f"return {values}, bool({holds})")]

        def written(position: Position, owner: int | None, card: Card) -> tuple[str | None, bool]:
            with position.consulting_rules():
                found, is_true = run(position, owner, card)
                return None if template is None else _filled(template, found), is_true

        return written

    def about_the_game(self, source: Text, only_if: Expr | None) -> Formula:
        me = self._world.local("me", PLAYER)
        scope = Scope({"me": me})
        template, values = self._expressions.template(source, scope)
        test = self._expressions.condition(only_if, scope).text if only_if else None
        body = f"return {values} if {test or True} else None"
        run = self._world.module[self._world.module.function("value", [me.text], source.location, body)]

        def text(position: Position, seat: int) -> str | None:
            with position.consulting_rules():
                found = run(position, seat)
                return None if found is None else _filled(template, found)

        return Formula(me.text in {*values.reads, *(test.reads if test else ())}, text)

    def measure(self, source: Expr) -> Measure:
        me = self._world.local("me", PLAYER)
        code, module = self._expressions.number(source, Scope({"me": me})), self._world.module
        run = module[module.function("measure", [me.text], source.location, f"return {code.text}")]

        def value(position: Position, seat: int) -> int:
            with position.consulting_rules():
                return int(run(position, seat))

        return Measure(source, me.text in code.text.reads, code.type == FLAG, value)


def _filled(template: Template, values: Sequence[Any]) -> str:
    """A value that is none is left blank, where the log would say 'nothing'."""
    given = iter(values)

    def spelled(hole: Hole) -> str:
        value = next(given)
        return "" if value in (None, ()) else hole.spell(value)

    return "".join(part if isinstance(part, str) else spelled(part) for part in template.parts).strip()
