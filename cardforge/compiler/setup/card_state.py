"""Reads the state that decks declare, and makes room for the cards that can be in play."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from ...engine.cards import Card
from ...engine.variants import Variants
from ...errors import mistake
from ..expressions.expressions import Expressions
from ..expressions.fixed import fixed_function
from ..expressions.syntax import identifier
from ..expressions.types import Kind
from ..world import World, state_key


def first_states(expressions: Expressions, fields: Collection[str]) -> dict[str, dict[str, Any]]:
    """By deck, what its cards have when they enter play."""
    world, states = expressions.world, dict[str, dict[str, Any]]()
    for deck_name, deck in world.ruleset.decks.items():
        if (deck.state or deck.numbered) and not world.has_cards_in_play:
            raise mistake(deck, "cards have state and numbers only in play; give a zone 'in_play: true'")
        for name, source in deck.state.items():
            if name in fields or name == "deck":
                raise mistake(name, f"cards already have a field '{name}'; give the state another name")
            start = fixed_function(expressions, source, {})
            if not start.type.is_hashable:
                raise mistake(source, f"a card's state cannot start as {start.type}")
            states.setdefault(identifier(deck_name), {})[identifier(name)] = start.run()
            world.state_names.add(identifier(name))
            world.variable_types.setdefault(state_key(identifier(name)), start.type)
    return states


def make_variants(world: World, cards: Iterable[Card]) -> Variants:
    kinds = {name: world.variable_types[state_key(name)].innermost for name in world.state_names}
    decks = world.ruleset.decks
    numbered = {identifier(name) for name, deck in decks.items() if deck.numbered}
    for name in (name for deck in decks.values() for name in deck.state if kinds[identifier(name)] is Kind.CARD):
        if not numbered:
            advice = "give that card's deck 'numbered: true', or players cannot tell which of two equal cards it is"
            world.problems.warn(name, f"'{name}' holds a card; {advice}")
    slots = {
        face: world.add_slots([tuple(range(1, copies + 1)), *[None] * copies])
        for face, copies in Counter(cards).items()
    }
    return Variants(slots, numbered, {name for name, kind in kinds.items() if kind is Kind.PLAYER})
