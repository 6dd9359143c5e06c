"""Makes the cards that the decks describe."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...engine.cards import make_cards
from ...errors import mistake
from ..expressions.expressions import Expressions
from ..expressions.syntax import identifier
from ..world import World
from .card_changes import CardChanges
from .card_fields import FieldSources, describe_fields
from .card_rules import add_card_rules
from .card_state import first_states
from .data import DataReader
from .faces import MAX_CARDS, DeckBuilder, DraftCard, too_many_cards


def build_decks(expressions: Expressions, data: DataReader, changes: CardChanges) -> None:
    world = expressions.world
    faces: dict[str, list[DraftCard]] = {}
    sources = FieldSources()
    for name, deck in world.ruleset.decks.items():
        with world.problems.gathering():
            builder = DeckBuilder(expressions, data, deck, [face for own in faces.values() for face in own])
            faces[identifier(name)] = builder.faces(changes)
            sources.worked_out |= builder.sources.worked_out
            sources.in_sheets |= builder.sources.in_sheets
            sources.unchanged += builder.sources.unchanged
            if builder.sheet:
                from .sheets import summary_of

                world.sheets.append(summary_of(builder.sheet, str(name), map(_copies, faces[identifier(name)])))
            if sum(max(_copies(face), 1) for own in faces.values() for face in own) > MAX_CARDS:
                raise too_many_cards(deck.location)
    world.problems.raise_any()
    _add_cards(
        world,
        faces,
        first_states(expressions, {field for own in faces.values() for face in own for field in face.fields}),
    )
    changes.check_names(world.ruleset.name, world.cards)
    describe_fields(world, sources)
    for name, deck in world.ruleset.decks.items():
        own = faces[identifier(name)]
        cards = [world.cards[face.fields["name"]] for face in own]
        add_card_rules(expressions, deck, cards, [face.rules for face in own])


def _copies(face: DraftCard) -> int:
    assert isinstance(face.copies, int)
    return face.copies


def _add_cards(world: World, faces: Mapping[str, list[DraftCard]], states: Mapping[str, Mapping[str, Any]]) -> None:
    distinct: dict[str, tuple[str, DraftCard]] = {}
    for deck, own in faces.items():
        for face in own:
            name = face.fields["name"]
            first_deck, first = distinct.setdefault(" ".join(name.replace(",", " ").split()), (deck, face))
            if (first_deck, first.fields) != (deck, face.fields) or face.rules is not first.rules:
                where = "" if first.location == face.location else f", here and on line {first.location.line}"
                where += "" if first.location.file == face.location.file else f" of {first.location.file}"
                raise mistake(face, f"two different cards are named '{name}'{where}; {_how_to_tell_apart(face, first)}")
    cards = make_cards(
        (
            (deck, face.fields["name"], {name: value for name, value in face.fields.items() if name != "name"})
            for deck, face in distinct.values()
        ),
        states,
    )
    world.cards = {card.name: card for card in cards}
    for deck, own in faces.items():
        world.decks[deck] = tuple(world.cards[face.fields["name"]] for face in own for _ in range(_copies(face)))


def _how_to_tell_apart(one: DraftCard, other: DraftCard) -> str:
    fields = [field for field in one.fields | other.fields if field != "name"]
    differing = [field for field in fields if one.fields.get(field) != other.fields.get(field)]
    if not differing:
        return "moves must tell them apart"
    template = " ".join(
        f"{{{field}}}" for field in dict.fromkeys(["title" if one.has_own_name else fields[0], *differing])
    )
    renaming = ", and call each row's own name 'title' (for a sheet, 'columns: {title: name}')" * one.has_own_name
    return f"moves must tell them apart, so rename one, or give the deck 'name: \"{template}\"'{renaming}"
