"""Compiles the steps that change or show variables, and speak."""

from ...engine.log import Said, ValueShown
from ...engine.wording import Hole, Template, label
from ...errors import Location, mistake
from ...ruleset import steps
from ...ruleset.schema import Expr
from ..emit.fragments import Fragment, packed
from ..expressions.code import Code, Scope
from ..expressions.syntax import identifier
from ..expressions.types import ANY, NUMBER, PLAYER, Kind, Type, join, join_or_any, type_of
from . import card_steps
from .builder import Builder, Site
from .sources import options_from


def set_(b: Builder, step: steps.Set, site: Site) -> None:
    variable, at = _all_of(b, step.set, site) or _variable(b, step.set, site), b.expressions.at(step.to)
    value = at.contents(b.expressions.compile(step.to, site.scope))
    if value.type.kind is Kind.ANY and variable.type.kind in (Kind.NUMBER, Kind.PLAYER):
        value = at.number(value) if variable.type.kind is Kind.NUMBER else at.player(value)
    _widen(b, variable, value.type._replace(is_bare_variable=False), step.to)
    if variable.size and not at.is_light(value):
        b.emit(_assignment(b, variable, f"scanned(s, [{value.kept}] * {variable.size})[0]"))
    else:
        b.emit(_assignment(b, variable, at.weighed(value).kept, value.is_fixed))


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
    b.emit(_assignment(b, variable, total))


def roll(b: Builder, step: steps.Roll, site: Site) -> None:
    x = b.expressions
    variable = _all_of(b, step.roll, site) or _variable(b, step.roll, site)
    options = x.at(step.from_).items(options_from(x, step.from_, site.scope))
    _widen(b, variable, options.type.item, step.from_)
    is_secret = variable.variable in b.world.secret_variables
    rolled = f"roll(s, {options.text}, {is_secret})"
    if variable.size:
        each = _assignment(b, variable._replace(slot=Fragment("member")), rolled)
        b.emit(f"for member in {variable.text}: {each}")
    else:
        b.emit(_assignment(b, variable, rolled))
    if step.tell:
        _say(b, *x.template(step.tell, site.scope))
    elif not (site.quiet or is_secret):
        name = label(str(variable.variable).rpartition(".")[2])
        told = (
            f"([V[member] for member in {variable.text}],)"
            if variable.size
            else f"({x.compile(step.roll, site.scope).text},)"
        )
        _say(b, Template((f"Rolled for the {name}: ", Hole(options.type.innermost is Kind.PLAYER), ".")), told)


def count_repeats(b: Builder, step: steps.CountRepeats, site: Site, slots: dict[Location, int]) -> None:
    """`slots` has each such step's own count, since one in a procedure may be compiled several times."""
    parts = []
    for source in step.count_repeats:
        code, at = b.expressions.compile(source, site.scope), b.expressions.at(source)
        if code.type.is_zones:
            parts.append(f"as_all_see(s, {at.zones(code).text})")
            continue
        code = at.items(code) if code.type.is_keyed_variable else code
        if not (code.type.is_hashable or code.type.kind is Kind.ANY):
            raise at.wrong(code, "a zone, a variable or a plain value")
        parts.append(at.weighed(code).kept)
    if step.location not in slots:
        slots[step.location] = b.world.add_slots([{}])
    _widen(b, variable := _variable(b, step.to, site), NUMBER, step.to)
    b.emit(_assignment(b, variable, f"count_repeats(s, {slots[step.location]}, {packed(parts)})"))


def show(b: Builder, step: steps.Show, site: Site) -> None:
    """Shows a secret variable, or else cards."""
    code = b.world.secret_variables and (_all_of(b, step.show, site) or b.expressions.compile(step.show, site.scope))
    if not (isinstance(code, Code) and code.variable in b.world.secret_variables):
        card_steps.show(b, step, site)
        return
    tell, told = b.expressions.template(step.tell, site.scope, secrets={"value"}) if step.tell else (None, "()")
    kind = b.module.constant(ValueShown(site.quiet, tell, code.type.innermost is Kind.PLAYER), "shown")
    b.emit(f"show_values(s, {kind}, {_slots(code)}, {card_steps.audience_of(b, step.to, site, 'all')}, {told})")


def write_secret_values(b: Builder) -> dict[str, str]:
    """For each secret variable, the function that lists what it could be set to."""
    x, functions = b.expressions, {}
    for name, declared in b.world.ruleset.vars.items():
        with b.world.problems.gathering():
            if declared.values:
                store = b.world.variables[identifier(name)]
                me, key = (
                    b.world.local("me", PLAYER),
                    b.world.local("key", join_or_any(map(type_of, store.first_slots))),
                )
                scope = Scope(({"me": me} if store.owner_of_seat else {}) | ({"key": key} if store.is_family else {}))
                options = x.at(declared.values).through(options_from(x, declared.values, scope))
                _widen(b, Code(options.text, ANY, variable=store.name), options.type.item, declared.values)
                at = declared.values.location
                functions[store.name] = b.module.function("values", [me.text, key.text], at, f"return {options.text}")
    return functions


def _slots(variable: Code) -> str:
    return variable.text if variable.slot is None else packed([variable.slot])


def _assignment(b: Builder, variable: Code, value: str, is_written: bool = False) -> str:
    """Python that sets a variable, or a range of slots. For a single one, `assign` is written out, for speed."""
    if variable.state:
        return f"change_state(s, {variable.state[0]}, {variable.state[1]!r}, {value})"
    if variable.variable in b.world.secret_variables:
        return f"conceal(s, {_slots(variable)}, {value}, {is_written})"
    if variable.slot is None:
        return f"assign(s, {variable.text}, {value})"
    slot, first = (variable.slot, "") if variable.slot.is_safe_for(None) else ("slot", f"slot = {variable.slot}; ")
    return f"value = {value}; {first}s.log = (s.log, ASSIGNED, {slot}, V[{slot}], value); V[{slot}] = value"


def say(b: Builder, step: steps.Say, site: Site) -> None:
    _say(b, *b.expressions.template(step.say, site.scope))


def _say(b: Builder, template: Template, values: str) -> None:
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
    raise mistake(
        source, f"'{source}' cannot be changed: only what is declared under 'vars', or under a deck's 'state', can"
    )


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
