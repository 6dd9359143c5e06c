"""Compiles the steps that change variables and speak."""

from ...engine.log import Said
from ...errors import mistake
from ...ruleset import steps
from ...ruleset.schema import Expr
from ..emit.fragments import Fragment
from ..expressions.code import Code
from ..expressions.types import NUMBER, Kind, Type, join
from .builder import Builder, Site


def set_(b: Builder, step: steps.Set, site: Site) -> None:
    variable, at = _all_of(b, step.set, site) or _variable(b, step.set, site), b.expressions.at(step.to)
    value = at.contents(b.expressions.compile(step.to, site.scope))
    if value.type.kind is Kind.ANY and variable.type.kind in (Kind.NUMBER, Kind.PLAYER):
        value = at.number(value) if variable.type.kind is Kind.NUMBER else at.player(value)
    _widen(b, variable, value.type._replace(is_bare_variable=False), step.to)
    if variable.size and not at.is_light(value):
        b.emit(_assignment(variable, f"scanned(s, [{value.kept}] * {variable.size})[0]"))
    else:
        b.emit(_assignment(variable, at.weighed(value).kept))


def _all_of(b: Builder, source: Expr, site: Site) -> Code | None:
    """The slots of a variable that is named without its player or its key."""
    store, owner = b.world.variables.get(source) if source not in site.scope.locals else None, None
    if store is None:
        family = (code := b.expressions.compile(source, site.scope)).family
        if not (family and code.type.is_keyed_variable):
            return None
        store, owner = b.world.variables[family.name], family.owner
    if not (store.owner_of_seat or store.is_family):
        return None
    first, count = min(store.first_slots.values()), store.owners * len(store.first_slots)
    slots = (
        f"range({first} + {owner}, {first + count}, {store.owners})" if owner else f"range({first}, {first + count})"
    )
    return Code(Fragment(slots), b.world.variable_types[store.name], variable=store.name, size=count)


def add(b: Builder, step: steps.Add, site: Site) -> None:
    variable = _variable(b, step.to, site)
    amount = b.expressions.number(step.add, site.scope)
    _widen(b, variable, NUMBER, step.to)
    total = f"bounded({b.expressions.at(step.to).number(variable).text} + {amount.text})"
    b.emit(_assignment(variable, total))


def _assignment(variable: Code, value: str) -> str:
    """Python that sets a variable, or a range of slots. For a single one, `assign` is written out, for speed."""
    if variable.slot is None:
        return f"assign(s, {variable.text}, {value})"
    slot, first = (variable.slot, "") if variable.slot.is_safe_for(None) else ("slot", f"slot = {variable.slot}; ")
    return f"value = {value}; {first}s.log = (s.log, ASSIGNED, {slot}, V[{slot}], value); V[{slot}] = value"


def say(b: Builder, step: steps.Say, site: Site) -> None:
    template, values = b.expressions.template(step.say, site.scope)
    b.emit(f"s.log = (s.log, {b.module.constant(Said(template), 'said')}, {values})")


def _variable(b: Builder, source: Expr, site: Site) -> Code:
    code = b.expressions.compile(source, site.scope)
    if code.variable is not None:
        return code
    if source in b.world.variables or code.type.is_keyed_variable:
        example = f"{source}[key]" if code.family else f"me.{source}"
        raise mistake(source, f"there are several '{source}'; say which, as in '{example}'")
    if source.endswith(".score"):
        raise mistake(source, "a score changes only by the step 'score', with a line and its 'points'")
    raise mistake(source, f"'{source}' cannot be changed: only what is declared under 'vars' can")


def _widen(b: Builder, variable: Code, assigned: Type, source: Expr) -> None:
    """Widens a variable's type by what it is set to, which is how one that starts as none or [] gets its type."""
    assert variable.variable is not None
    held = b.world.variable_types[variable.variable]
    joined = join(held, assigned)
    if joined is None or joined.innermost in (Kind.ZONE, Kind.ZONES):
        hint = "; start it as first_player or nobody" if assigned.kind is Kind.PLAYER else ""
        raise mistake(source, f"'{variable.variable}' holds {held}, so it cannot be set to {assigned}{hint}")
    if Kind.ANY not in (assigned.kind, assigned.of and assigned.of.kind) or Kind.NONE in (held.kind, held.item.kind):
        b.world.variable_types[variable.variable] = joined
