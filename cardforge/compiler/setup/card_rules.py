"""Gives cards their rules: the deck's, then those under `rules_for`, and then each row's own."""

from collections.abc import Sequence

from ...engine.cards import Card
from ...errors import mistake, suggestion
from ...ruleset.model import CardRules, Deck
from ...ruleset.schema import Expr
from ..expressions.code import Scope
from ..expressions.expressions import Expressions
from ..expressions.fixed import run_at_load
from ..expressions.syntax import parse
from ..rules import read_rules, read_triggers
from ..world import World


def add_card_rules(
    expressions: Expressions, deck: Deck, cards: Sequence[Card], own_rules: Sequence[CardRules | None]
) -> None:
    world = expressions.world
    _add(world, deck, cards)
    for which, rules in deck.rules_for.items():
        with world.problems.gathering():
            if not (chosen := _cards_meant(expressions, which, cards)):
                world.problems.warn(which, "no card of this deck meets this condition")
            _add(world, rules, chosen)
    for card, own in zip(cards, own_rules, strict=True):
        if own:
            _add(world, own, [card])


def _cards_meant(expressions: Expressions, which: Expr, cards: Sequence[Card]) -> list[Card]:
    world = expressions.world
    if named := [card for card in cards if card.name == " ".join(which.split())]:
        return named
    words = which.replace("-", " ").split()
    if all(map(str.isalnum, words)) and world.fields.keys().isdisjoint(words):
        raise mistake(which, f"this deck has no card '{which}'{suggestion(which, [card.name for card in cards])}")
    if "card" in parse(which).names() and "card" not in world.fields:
        raise mistake(which, "here the fields go by their bare names, so leave out 'card.'")
    used = sorted(parse(which).names() & world.fields.keys())
    for name in used:
        world.use_field(name)
    bound = {name: world.local(name, world.fields[name].type) for name in used}
    holds = expressions.condition(which, Scope(bound)).text
    if holds.needs_game:
        raise mistake(which, "this is worked out before the game starts, so it can use only fields, options and data")
    name = world.module.function("rules for", [one.text for one in bound.values()], which.location, f"return {holds}")
    run = run_at_load(world.module, name)
    return [card for card in cards if run(*(getattr(card, field) for field in used))]


def _add(world: World, rules: CardRules, cards: Sequence[Card]) -> None:
    if not cards:
        return
    for name, definition in read_rules(rules.define, world.problems).items():
        if name in world.fields or name in world.state_names:
            world.problems.add(definition, f"cards already have a field '{name}'")
        world.card_defines.setdefault(name, {}).update(dict.fromkeys(cards, definition))
    for name, procedure in read_rules(rules.procedures, world.problems).items():
        world.card_procedures.setdefault(name, {}).update(dict.fromkeys(cards, procedure))
    for event, trigger in read_triggers(rules.when, world.problems, is_on_cards=True).items():
        world.card_triggers.setdefault(event, {}).update(dict.fromkeys(cards, trigger))
