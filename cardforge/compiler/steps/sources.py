"""What a pick or a roll is from, and where the cards of such a list lie."""

import ast
import re

from ...engine.position import Position
from ...ruleset.schema import Expr
from ..emit.fragments import Fragment, call, joined, packed, rule_call
from ..expressions.code import Code, Scope
from ..expressions.comprehensions import Loop
from ..expressions.expressions import Expressions
from ..expressions.fixed import SPAN, fixed_list
from ..expressions.syntax import Parsed, parse
from ..expressions.types import ANY, ZONE, Kind
from ..world import World


def options_from(x: Expressions, source: Expr, scope: Scope) -> Code:
    """As under `each`, `1 to 6` is a range, and `[fur, scale]` is words if none is a name."""
    if SPAN.fullmatch(source):
        return x.world.fixed(fixed_list(x, source), "numbers")
    if listed := re.fullmatch(r"\[([^\W\d][\w ]*(?:,\s*[^\W\d][\w ]*)+)\]", source):
        words = tuple(word.strip() for word in listed[1].split(","))
        if not {part for word in words for part in word.split()} & {*x.at(source).known_names(scope)}:
            return x.world.fixed(words, "words")
    return x.compile(source, scope)


def home_of(x: Expressions, card: Code, source: Expr, scope: Scope) -> Code | None:
    """The zone of a card from a list of which each part shows its own; of identical cards, the first one's."""
    homes = None if x.world.save_format == 1 else _homes(x, parse(source), scope)
    return Code(call("home_of", card.text, homes), ZONE) if homes else None


def _homes(x: Expressions, source: Parsed, scope: Scope) -> Fragment | None:
    """Python for each card with its zone."""
    match source.tree:
        case ast.BinOp(left, ast.Add(), right):
            return _all_of([_homes(x, source.part(side), scope) for side in (left, right)])
        case ast.Name(name) if name not in scope.locals and (rule := x.world.defines.get(name)) and not rule.body.let:
            return _homes(x, parse(rule.body.be), scope.for_call({}))
    at = x.at(source)
    cards = at.items(x.compile(source, scope))

    def among(listed: Fragment, origin: Code | None) -> Fragment | None:
        return rule_call("homes_among", listed, at.zones(origin).text, needs_game=True) if origin else None

    if isinstance(loop := cards.loop, Loop) and loop.item.origin and loop.item.origin.type.kind is Kind.ZONE:
        return loop.listed(Code(packed([loop.item.text, loop.item.origin.text]), ANY)).text
    if cards.members:
        return _all_of([among(packed([member.text]), member.origin) for member in cards.members])
    return among(cards.text, cards.origin)


def _all_of(parts: list[Fragment | None]) -> Fragment | None:
    return joined(", *", parts, "[*{}]") if all(parts) else None


def zones_named(world: World, source: str, _: Position, seat: int, __: object) -> list[int] | None:
    """Those that the expression mentions, itself or through definitions; None if there are none."""
    texts, zones = [source], []
    for text in texts:
        for is_own, name in re.findall(r"(\bme\.)?\b(\w+)", text):
            if name in world.defines:
                texts += [one for one in world.defines[name].body.expressions if one not in texts]
            elif store := world.zones.get(name):
                owners = [store.owner_of_seat[seat]] if is_own and store.owner_of_seat else range(store.owners)
                zones += [first + owner for first in store.first_slots.values() for owner in owners]
    return zones or None
