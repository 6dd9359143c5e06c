"""Compiles the steps that move, shuffle, flip and show cards, or hint at them."""

import re

from attrs import evolve

from ...engine.log import Gathered, Hinted, Moved, Said, Shown, Shuffled, Taken
from ...engine.wording import Template
from ...errors import mistake
from ...ruleset import steps
from ...ruleset.schema import Expr, Text
from ..emit.fragments import Fragment, packed
from ..expressions.code import Code, PickName
from ..expressions.comprehensions import Loop
from ..expressions.converter import Converter
from ..expressions.types import ANY, CARD, ZONE, ZONES, Kind, list_of
from .builder import Builder, Site

_IN_PLAY = Fragment("s.program.layout.zones_in_play")


def move(b: Builder, step: steps.Move, site: Site) -> None:
    cards, source, taken = _subject(b, step.move, step.from_, site, moves_them=True)
    target = b.expressions.compile(step.to, site.scope, Converter.zone)
    moved, rest = _motion(b, step, site, taken, cards.pick)
    kind = b.module.constant(moved, "moved")
    is_plain = rest == "(), ()" and step.at != "bottom" and target.store in b.world.is_ordered
    is_plain = is_plain and not b.world.follows_cards
    is_one_card = cards.type.kind is Kind.CARD and source.type.kind is Kind.ZONE
    named = site.scope.locals.get(step.move) if b.world.has_cards_in_play else None
    if follows_name := named and named.text in b.world.step_locals and not named.type.is_zones:
        target = b.keep("target", target)
    rest = f"{target.text}, {rest}"
    if is_plain and cards.pick and is_one_card:
        _move_pick_in_line(b, kind, cards.text, source, target)
    elif is_plain and taken is Taken.WHOLE_ZONE and _can_gather(b, source, target):
        _gather_in_line(b, moved, source.value, target)
    elif taken is Taken.FROM_TOP:
        b.emit(f"move_top(s, {kind}, {cards.top}, {source.text}, {rest})")
    elif taken is Taken.BY_FACE and is_one_card and not b.world.follows_cards:
        b.emit(f"move_card(s, {kind}, {cards.text}, {source.text}, {rest})")
    else:
        _operate(b, "move", kind, step.move, cards, source, taken, rest)
    if named and follows_name:
        b.assign(named.text, f"just_moved(s, {named.text}, {target.text}, {step.at == 'bottom'})")


def show(b: Builder, step: steps.Show, site: Site) -> None:
    cards, source, taken = _subject(b, step.show, step.from_, site, moves_them=False)
    tell, told = _tell(b, step.tell, site)
    kind = b.module.constant(Shown(taken=taken, quiet=site.quiet, tell=tell, pick=cards.pick), "shown")
    rest = f"{audience_of(b, step.to, site, by_default='all')}, {told}"
    _operate(b, "show", kind, step.show, cards, source, taken, rest)


def _operate(b: Builder, verb: str, kind: str, what: Expr, cards: Code, source: Code, taken: Taken, rest: str) -> None:
    """Calls the engine's operation that moves or shows cards which are singled out in this way."""
    if taken is Taken.WHOLE_ZONE:
        b.emit(f"{verb}_zones(s, {kind}, {source.text}, {rest})")
    elif taken is Taken.AT_PLACE:
        b.emit(f"if {cards.text}: {verb}_at(s, {kind}, {cards.place}, {source.text}, {rest})")
    elif source.type.kind is Kind.ZONE:
        operation = verb if verb == "show" else "move_followed" if b.world.follows_cards else "move_cards"
        b.emit(f"{operation}(s, {kind}, {_listed(b, what, cards)}, {source.text}, {rest})")
    elif source.text is _IN_PLAY:
        found = f"found_at(s, homes_in_play(s, {_listed(b, what, cards)}), {_IN_PLAY})"
        b.emit(f"{verb}_found(s, {kind}, {found}, {rest})")
    else:
        homes = _homes(b, cards)
        how, found = ("within" if cards.origin else "at", homes) if homes else ("in", _listed(b, what, cards))
        b.emit(f"{verb}_found(s, {kind}, found_{how}(s, {found}, {source.text}), {rest})")


def _move_pick_in_line(b: Builder, kind: str, card: str, source: Code, target: Code) -> None:
    """Writes what `move_card` does, without its calls: this is most of what most games do."""
    if not (event := _taking_over_choice(b, kind, source.text, target.text)):
        b.emit(f"source = {source.text}; target = {target.text}")
        source, target = source._replace(text=Fragment("source")), target._replace(text=Fragment("target"))
        event = f"{kind}, source, target, {card}._alone, (), ()"
    b.emit(f"s.log = (s.log, {event})")
    if b.world.is_ordered.get(source.store or "", True):
        b.emit(f"take(s, {card}, {source.text})")
    else:
        b.emit(f"pile = Z[{source.text}]; at = 0", "try:", f"    while pile[at] is not {card}: at += 1")
        b.emit(f"except IndexError: not_there(s, {card}, {source.text})", "del pile[at]")
    b.emit(_put(b, card, target))


def _taking_over_choice(b: Builder, kind: str, source: Fragment, target: Fragment) -> str | None:
    """The event that tells of both the choice and its card, where this is the first thing that an action does."""
    choice = b.last_choice
    if not (choice and b.code and b.code[-1] is choice.statement and choice.source == source):
        return None
    if not (source.is_safe_for(choice.me) and target.is_safe_for(choice.me)):
        return None
    b.code.pop()
    played = f"Played({choice.kind}, {kind}, {choice.me}, {source}, {target})"
    by_seat = b.constant("played", f"[{played} for {choice.me} in range({b.world.players})]")
    return f"{by_seat}[{choice.me}], {choice.details}"


def _put(b: Builder, card: str, target: Code) -> str:
    is_ordered = b.world.is_ordered[target.store or ""]
    return f"Z[{target.text}].append({card})" if is_ordered else f"insort(Z[{target.text}], {card}, key=listed_order)"


def _can_gather(b: Builder, sources: Code, target: Code) -> bool:
    are_few = sources.is_fixed and 2 <= len(sources.value) <= 8
    return are_few and b.world.is_ordered[target.store or ""] and sources.store not in (None, target.store)


def _gather_in_line(b: Builder, kind: Moved, sources: tuple[int, ...], target: Code) -> None:
    """Writes what `move_zones` does, with one event. The old lists go into the log, so nothing may change them."""
    piles = [f"Z[{zone}]" for zone in sources]
    gathered = b.module.constant(Gathered(kind, sources), "gathered")
    b.emit(f"target = {target.text}", f"s.log = (s.log, {gathered}, target, {', '.join(piles)})")
    b.emit(f"gathered = [*{', *'.join(piles)}]", "Z[target] += gathered", "s.fuel -= len(gathered)")
    b.emit("; ".join(f"{pile} = []" for pile in piles))


def deal(b: Builder, step: steps.Deal, site: Site) -> None:
    x = b.expressions
    count = x.number(step.deal, site.scope)
    source = x.compile(step.from_, site.scope, Converter.zone)
    target = x.compile(step.to, site.scope)
    targets = x.at(step.to).zones(target)
    moved, rest = _motion(b, step, site, Taken.FROM_TOP, None)
    kind = b.module.constant(moved, "moved")
    where = f"{source.text}, {targets.text}, {rest}"
    if step.at == "bottom" or b.world.follows_cards or not _may_be_top_card(b, count, source, target):
        b.emit(f"deal(s, {kind}, {count.text}, {where})")
        return
    b.emit(
        f"if {'' if count.is_fixed else f'(count := {count.text}) == 1 and '}Z[{source.text}]:",
        f"    s.log = (s.log, {kind}, {source.text}, {target.text}, Z[{source.text}][-1]._alone, {rest})",
        f"    {_put(b, f'Z[{source.text}].pop()', target)}",
        f"else: deal(s, {kind}, 1, {where})" if count.is_fixed else f"elif count > 0: deal(s, {kind}, count, {where})",
    )


def _may_be_top_card(b: Builder, count: Code, source: Code, target: Code) -> bool:
    """Whether this may deal one card from a pile to one plain zone, as most deals do, which is worth writing out."""
    are_plain = b.world.is_ordered.get(source.store or "") and target.store in b.world.is_ordered
    is_one_zone = target.type.kind is Kind.ZONE and source.text.is_simple and target.text.is_simple
    return bool(are_plain) and is_one_zone and (count.value == 1 or not count.is_fixed)


def shuffle(b: Builder, step: steps.Shuffle, site: Site) -> None:
    zones = b.expressions.compile(step.shuffle, site.scope, Converter.zones)
    b.emit(f"shuffle(s, {b.module.constant(Shuffled(site.quiet), 'shuffled')}, {zones.text})")


def swap(b: Builder, step: steps.Swap, site: Site) -> None:
    (zone, which), (other_zone, other_which) = (_side(b, source, site) for source in (step.swap, step.with_))
    if (which is None) != (other_which is None):
        raise mistake(step, "swap two zones or two single cards, not one of each")
    line = f"SWAPPED, (zone_title(s, {zone}), zone_title(s, {other_zone}))"
    if step.tell:
        template, values = b.expressions.template(step.tell, site.scope)
        line = f"{b.module.constant(Said(template), 'said')}, {values}"
    if step.tell or not site.quiet:
        b.emit(f"s.log = (s.log, {line})")
    aside = b.world.swap_zone()
    if which is None:
        b.emit(f"swap_zones(s, {aside}, {zone}, {other_zone})")
    else:
        b.emit(f"swap_cards(s, {aside}, ({zone}, {which}), ({other_zone}, {other_which}))")


def rotate(b: Builder, step: steps.Rotate, site: Site) -> None:
    x = b.expressions
    zones = x.compile(step.rotate, site.scope)
    if zones.type.kind is Kind.ZONE:
        raise mistake(step.rotate, "'rotate' takes several zones, such as the bare name of one that each player has")
    if step.tell or not site.quiet:
        template, values = (
            x.template(step.tell, site.scope) if step.tell else (Template(("Cards are passed on.",)), "()")
        )
        b.emit(f"s.log = (s.log, {b.module.constant(Said(template), 'said')}, {values})")
    by = x.number(step.by, site.scope).text if step.by else 1
    b.emit(f"rotate_zones(s, {b.world.swap_zone()}, {x.at(step.rotate).zones(zones).text}, {by})")


def flip(b: Builder, step: steps.Flip, site: Site) -> None:
    cards, source, taken = _subject(b, step.flip, step.from_, site, moves_them=False)
    if not b.world.has_facing:
        raise mistake(step, "cards can be flipped only in a zone that has 'face_up: flipped'")
    tell, told = _tell(b, step.tell, site)
    shown = Shown(taken=taken, quiet=site.quiet, tell=tell, pick=cards.pick, turned=str(step.face or "up"))
    kind = b.module.constant(shown, "flipped")
    if taken is Taken.WHOLE_ZONE:
        b.emit(f"flip_zones(s, {kind}, {source.text}, {told})")
    elif taken is Taken.BY_FACE:
        zones = b.expressions.at(step.flip).zones(source).text
        b.emit(f"flip_cards(s, {kind}, {_listed(b, step.flip, cards)}, {zones}, {told})")
    else:
        where = cards.place if taken is Taken.AT_PLACE else f"(-{cards.top}, None)"
        b.emit(f"if {cards.text}: flip_at(s, {kind}, {where}, {source.text}, {told})")


def hint(b: Builder, step: steps.Hint, site: Site) -> None:
    x, card = b.expressions, b.world.local("card", CARD)
    zones = x.compile(step.hint, site.scope, Converter.zones)
    meets = x.condition(step.where, site.scope.bind("card", card)).text
    named = [word for word in re.findall(r"\.(\w+)", step.where) if word in b.world.fields]
    b.world.hinted_fields |= dict.fromkeys(named or ["name"])
    tell, told = _tell(b, step.tell, site)
    kind, audience = b.module.constant(Hinted(site.quiet, tell), "hinted"), audience_of(b, step.to, site, "all")
    b.emit(f"give_hint(s, {kind}, {zones.text}, lambda {card.text}: {meets}, {audience}, {told})")


def _side(b: Builder, source: Expr, site: Site) -> tuple[str, str | None]:
    """A zone, and the place or the card in it with the pick that this is, unless all of it is meant."""
    code, at = _noting_pick(b, b.expressions.compile(source, site.scope), site), b.expressions.at(source)
    if code.type.kind is not Kind.CARD:
        return at.zone(code).text, None
    if b.world.has_cards_in_play and (code.origin is None or code.origin.type.kind is not Kind.ZONE):
        zones = at.zones(code.origin).text if code.origin else "()"
        return f"zone_holding(s, as_card({code.text}), {zones})", f"{code.text}, {code.pick!r}"
    if code.origin is None or code.origin.type.kind is not Kind.ZONE:
        raise mistake(source, "write this card so as to show its zone, as in top(deck) or row[position(card, row)]")
    b.use_cards(code, source.location, moves_them=True)
    if not (code.top or code.place):
        _doubt_lost_place(b, code, source)
    which = "-1" if code.top else code.place or f"as_card({code.text})"
    return code.origin.text, f"{which}, {code.pick!r}"


def _noting_pick(b: Builder, cards: Code, site: Site) -> Code:
    if cards.pick and site.may_have_asked:
        b.moving_picks_late.add(cards.pick[0])
    return cards


def _subject(b: Builder, what: Expr, from_: Expr | None, site: Site, moves_them: bool) -> tuple[Code, Code, Taken]:
    """The cards that a step is about, the zone or zones that they are in, and how they are singled out."""
    x = b.expressions
    cards = _noting_pick(b, x.compile(what, site.scope), site)
    if cards.type.is_zones or cards.type == list_of(ZONE):
        if from_ is not None:
            raise mistake(from_, f"'{what}' is a zone already, so leave out 'from'")
        return cards, x.at(what).zones(cards), Taken.WHOLE_ZONE
    if cards.is_whole and cards.origin and from_ is None:
        return cards, cards.origin, Taken.WHOLE_ZONE
    if cards.type.kind not in (Kind.CARD, Kind.ANY):
        hint = "; to take a number of cards, use 'deal'" if cards.type.kind is Kind.NUMBER else ""
        if cards.type.kind is not Kind.LIST:
            raise mistake(what, f"expected a card, cards or a zone here, but this is {cards.type}{hint}")
        x.at(what).cards(cards)
    source = cards.origin
    b.use_cards(cards._replace(origin=None, members=()) if from_ else cards, what.location, moves_them)
    if homes := _homes(b, cards):
        source = Code(Fragment("[zone for _, zone, _ in {}]", homes), ZONES)
    if from_ is not None:
        source = x.compile(from_, site.scope)
        source = source if source.type.kind is Kind.ZONE else x.at(from_).zones(source)
    elif source is None and b.world.has_cards_in_play:
        source = Code(_IN_PLAY, ZONES)
    elif source is None and cards.type.kind is Kind.ANY:
        source = x.at(what).zone(cards)
    if source is None:
        raise mistake(what, "say where these cards are, with 'from'")
    if cards.origin is None or cards.origin.text != source.text:
        return cards, source, Taken.BY_FACE
    if cards.top or cards.place:
        return cards, source, Taken.FROM_TOP if cards.top else Taken.AT_PLACE
    if moves_them:
        _doubt_lost_place(b, cards, what)
    return cards, source, Taken.BY_FACE


def _doubt_lost_place(b: Builder, cards: Code, what: Expr) -> None:
    if cards.origin and cards.origin.is_by_place and _places_matter(b, cards.origin):
        cause = "this was picked out by its place, but is now looked for by its face, so its topmost double would go"
        b.world.problems.warn(what, f"{cause}; write the place in this step, as in pile[0]")


def _places_matter(b: Builder, zone: Code) -> bool:
    return b.world.has_duplicates and b.world.is_ordered.get(zone.store or "", True)


def _listed(b: Builder, what: Expr, cards: Code) -> str:
    if cards.type.kind in (Kind.CARD, Kind.ANY):
        return f"one_or_more({cards.text})"
    listed = b.expressions.at(what).cards(cards)
    return listed.kept if cards.pick else f"tuple(without_none({listed.text}))"


def _homes(b: Builder, cards: Code) -> Fragment | None:
    """Python for each card with its zone and place, where a list shows them and no one zone says it all."""
    loop = cards.loop if isinstance(cards.loop, Loop) else None
    homes = []
    for card in [loop.item] if loop else cards.members:
        if card.type.kind is not Kind.CARD or not card.origin or card.origin.type.kind is not Kind.ZONE:
            return None
        if cards.origin and not (
            cards.origin.is_by_place and _places_matter(b, card.origin) and (card.place or card.top)
        ):
            return None
        homes.append(packed([card.text, card.origin.text, "-1" if card.top else card.place or "None"]))
    return loop.listed(Code(homes[0], ANY)).text if loop else packed(homes) if homes else None


def _motion(b: Builder, step: steps.Transfer, site: Site, taken: Taken, pick: PickName | None) -> tuple[Moved, str]:
    """The kind of log entry, and Python for who else sees the cards and for the values of `tell`."""
    tell, told = _tell(b, step.tell, site)
    kind = Moved(taken=taken, quiet=site.quiet, tell=tell, pick=pick, to_place=0 if step.at == "bottom" else None)
    if step.face == "up":
        return evolve(kind, face_up=True), f"{audience_of(b, None, site, 'all')}, {told}"
    return kind, f"{audience_of(b, step.seen_by, site, by_default='nobody')}, {told}"


def _tell(b: Builder, text: Text | None, site: Site) -> tuple[Template | None, str]:
    return (None, "()") if text is None else b.expressions.template(text, site.scope, secrets={"cards"})


def audience_of(b: Builder, source: Expr | None, site: Site, by_default: str) -> str:
    if source is None or source in ("all", "nobody"):
        return repr(tuple(range(b.world.players))) if (source or by_default) == "all" else "()"
    return b.expressions.compile(source, site.scope, Converter.players).text
