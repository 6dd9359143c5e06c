"""Makes the cards that the decks describe."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any

from attrs import Factory, define

from ...engine.cards import fields_of, make_cards
from ...engine.wording import spell
from ...errors import Location, Problem, RulesetError, mistake, suggestion
from ...ruleset.convert import structure
from ...ruleset.model import CardRules, Deck
from ...ruleset.nodes import Entries, Items, Node, Scalar, read_text, read_value, refuse_cuts
from ...ruleset.schema import Expr, keys_of
from ..emit.sizes import is_little
from ..expressions.expressions import Expressions
from ..expressions.fixed import fixed_function, fixed_list
from ..expressions.syntax import identifier, parse, split_template
from ..expressions.types import WORD, Kind, Type, join_or_any, type_of
from ..world import Field, World
from .card_changes import COPIES, CardChanges
from .card_rules import add_card_rules
from .card_state import first_states
from .data import DataReader, as_meant
from .deck_checks import check_values, check_written_rows, respelt_values, truth_warning

if TYPE_CHECKING:
    from ...ruleset.sheets.table import Sheet

MAX_CARDS = 10_000


@define
class _Face:
    """A card while it is being made."""

    location: Location
    fields: dict[str, Any] = Factory(dict)
    copies: int | Expr | None = None
    rules: CardRules | None = None
    has_own_name: bool = True
    changes: dict[str, Any] = Factory(dict)


@define
class _Sources:
    """The fields whose values are not all written in the ruleset."""

    worked_out: set[str] = Factory(set)
    in_sheets: set[str] = Factory(set)
    unchanged: list[dict[str, Any]] = Factory(list)
    """Each card's fields before any card was changed. They still give words their order."""


def build_decks(expressions: Expressions, data: DataReader, changes: CardChanges) -> None:
    world = expressions.world
    faces: dict[str, list[_Face]] = {}
    sources = _Sources()
    for name, deck in world.ruleset.decks.items():
        with world.problems.gathering():
            builder = _DeckBuilder(expressions, data, deck, [face for own in faces.values() for face in own])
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
    _describe_fields(world, sources)
    for name, deck in world.ruleset.decks.items():
        own = faces[identifier(name)]
        cards = [world.cards[face.fields["name"]] for face in own]
        add_card_rules(expressions, deck, cards, [face.rules for face in own])


def too_many_cards(location: Location) -> RulesetError:
    return mistake(location, f"this takes the game past the limit of {MAX_CARDS:,} cards")


def _copies(face: _Face) -> int:
    assert isinstance(face.copies, int)
    return face.copies


class _DeckBuilder:
    def __init__(self, expressions: Expressions, data: DataReader, deck: Deck, earlier: list[_Face]) -> None:
        self._expressions = expressions
        self._data = data
        self._deck = deck
        self._earlier = earlier
        self.sheet: Sheet | None = None
        self.sources = _Sources(worked_out=set(map(str, deck.fields)))

    def faces(self, changes: CardChanges) -> list[_Face]:
        deck = self._deck
        if not deck.each and deck.rows is None:
            raise mistake(deck, "a deck needs 'each' or 'rows' to say what its cards are")
        for raw in deck.each.values():
            check_values(raw.node, self._expressions.world.constants)
        each = {_field_name(name): fixed_list(self._expressions, raw.node) for name, raw in deck.each.items()}
        self.sources.worked_out |= {str(name) for name, raw in deck.each.items() if not isinstance(raw.node, Items)}
        rows = self._rows(as_meant(deck.rows.node)) if deck.rows else [_Face(deck.location)]
        if math.prod(map(len, each.values())) * len(rows) > MAX_CARDS:
            raise too_many_cards(deck.location)
        faces = [
            _Face(row.location, {**dict(zip(each, values, strict=True)), **row.fields}, row.copies, row.rules)
            for values in product(*each.values())
            for row in rows
        ]
        defaults = {_field_name(name): read_value(raw.node) for name, raw in deck.defaults.items()}
        given = {field for face in faces for field in face.fields}
        for name in (name for name in deck.defaults if name not in given):
            doubt = Problem(*name.location, f"no row has a '{name}', and no rule uses it{suggestion(name, given)}")
            self._expressions.world.unless_used.append((str(name), doubt))
        for face in faces:
            face.fields |= {name: value for name, value in defaults.items() if face.fields.get(name) is None}
        if faces:
            try:
                written = [dict(face.fields) for face in faces]
                self._compute_fields(faces)
                self._change(faces, written, changes)
                self._count_copies(faces)
            finally:
                self._expressions.world.fields.clear()
        return faces

    def _rows(self, node: Node) -> list[_Face]:
        world, sheet = self._expressions.world, self._data.deck_sheet(node, self._deck)
        if isinstance(sheet, tuple):
            from .sheets import take_in

            take_in(sheet, self._deck, world)
            self.sheet, sheet = sheet, sheet.table
        if sheet is None and isinstance(node, Scalar):
            rows = [self._row_from_value(row, node.location) for row in fixed_list(self._expressions, node)]
        elif isinstance(listed := node if sheet is None else sheet, Items):
            if len(listed) > MAX_CARDS:
                raise too_many_cards(listed[MAX_CARDS].location)
            refuse_cuts(listed)
            if sheet is None:
                check_written_rows(listed, self._deck)
                world.problems.warnings += respelt_values(listed)
            rows = [self._row_from_node(row) for row in listed]
        else:
            raise mistake(node, "'rows' takes a list of cards, a sheet, or an expression over 'data'")
        if isinstance(node, Scalar):
            fields = self.sources.worked_out if sheet is None else self.sources.in_sheets
            fields |= {"name", *(field for row in rows for field in row.fields)}
        return rows

    def _row_from_value(self, row: object, location: Location) -> _Face:
        fields: dict[Any, Any] = dict(row) if isinstance(row, dict) else {"name": row}
        copies = fields.pop("copies", None)
        named = {_field_name(Scalar(str(key), location)): value for key, value in fields.items()}
        return _Face(location, named, copies)

    def _row_from_node(self, row: Node) -> _Face:
        if not isinstance(row, Entries):
            return _Face(row.location, {"name": str(read_text(row))})
        refuse_cuts(row)
        face, rules = _Face(row.location), Entries(row.location)
        for key, value in row.pairs():
            if key in keys_of(CardRules) and (key != "when" or isinstance(value, Entries)):  # It may be a field.
                rules[key] = value
            elif key == "copies":
                face.copies = structure(value, Expr)
            elif key == "name":
                face.fields["name"] = str(read_text(value))
            elif (read := read_value(value)) is not None:
                face.fields[_field_name(key)] = read
        face.rules = structure(rules, CardRules) if rules else None
        return face

    def _compute_fields(self, faces: list[_Face]) -> None:
        """Works out the fields, and the name as soon as those that it uses are there, so that later ones can use it."""
        template = self._deck.name
        parts = split_template(template) if template else []
        awaited = {name for part in parts if not isinstance(part, str) for name in part.names()} & {*self._deck.fields}
        if not awaited:
            self._name(faces)
        for name, source in self._deck.fields.items():
            for face, value in zip(faces, self._for_each(faces, source, self._types(faces)), strict=True):
                face.fields[_field_name(name)] = face.changes.get(name, value)
            if name in awaited and not (awaited := awaited - {name}):
                self._name(faces)
        for face in faces:
            face.fields = {name: value for name, value in face.fields.items() if value is not None}
            if not all(map(_is_plain, face.fields.values())):
                raise mistake(face, "a card's field is a number, text, true or false, or a list of those")

    def _change(self, faces: list[_Face], written: list[dict[str, Any]], changes: CardChanges) -> None:
        """Only now are the names known. A changed card keeps its name, and its other fields are worked out again."""
        unchanged = [face.fields for face in faces]
        for face in faces:
            face.changes = changes.of(face.fields["name"], unchanged)
        if not any(face.changes for face in faces):
            return
        self.sources.unchanged, counted = [*(face.fields for face in self._earlier), *unchanged], set()
        for face, fields in zip(faces, written, strict=True):
            name = face.fields["name"]
            if COPIES in face.changes:  # Several rows may make the same card.
                face.copies = face.changes.pop(COPIES) * (name not in counted)
                counted.add(name)
            face.fields = fields | face.changes | {"name": name}
        self._compute_fields(faces)

    def _name(self, faces: list[_Face]) -> None:
        unnamed = [face for face in faces if "name" not in face.fields]
        template = self._deck.name
        if template and unnamed:
            names = self._for_each(unnamed, template, self._types(faces), is_text=True)
        else:
            names = [" ".join(map(spell, face.fields.values())) for face in unnamed]
        for face, name in zip(unnamed, names, strict=True):
            face.fields["name"], face.has_own_name = name, False
        for face in faces:
            face.fields["name"] = " ".join(str(face.fields["name"]).split())
            if not face.fields["name"].strip(", "):
                raise mistake(face, "this card's name is empty")

    def _count_copies(self, faces: list[_Face]) -> None:
        by_source: dict[Expr, list[_Face]] = {}
        for face in faces:
            face.copies = self._deck.copies or 1 if face.copies is None else face.copies
            if isinstance(face.copies, Expr):
                by_source.setdefault(face.copies, []).append(face)
        types = self._types(faces) if by_source else {}
        for source, own in by_source.items():
            for face, copies in zip(own, self._for_each(own, source, types), strict=True):
                face.copies = 1 if copies is None else copies
        for face in faces:
            if type(face.copies) is not int or face.copies < 0:
                raise mistake(face, f"'copies' must be a whole number, 0 or more, not '{face.copies}'")

    def _types(self, faces: list[_Face]) -> dict[str, Type]:
        """Declares the fields made so far, so that their words have the order that they will have in play."""
        fields = self._expressions.world.fields
        types = _field_types(face.fields for face in faces)
        for name, of in types.items():
            values = (face.fields.get(name) for face in (*self._earlier, *faces))
            fields[name] = _field(name, of, values, self.sources)
        return {name: fields[name].type for name in types}

    def _for_each(
        self, faces: Sequence[_Face], source: Scalar, types: Mapping[str, Type], is_text: bool = False
    ) -> list[Any]:
        for part in split_template(source) if is_text else [parse(source)]:
            for name in () if isinstance(part, str) else part.names() & types.keys():
                self._expressions.world.use_field(name)
        run = fixed_function(self._expressions, source, types, is_text).run
        return [run(*map(face.fields.get, types)) for face in faces]


def _field_name(name: Scalar) -> str:
    if name == "deck":
        raise mistake(name, "every card already has a 'deck', so choose another name for this field")
    return identifier(name)


def _is_plain(value: object) -> bool:
    return all(map(_is_plain, value)) if isinstance(value, tuple) else isinstance(value, (int, float, str))


def _field_types(faces: Iterable[Mapping[str, Any]]) -> dict[str, Type]:
    values: dict[str, list[object]] = {}
    for fields in faces:
        for name, value in fields.items():
            values.setdefault(name, []).append(value)
    return {name: join_or_any(map(type_of, found)) for name, found in values.items()}


def _add_cards(world: World, faces: Mapping[str, list[_Face]], states: Mapping[str, Mapping[str, Any]]) -> None:
    distinct: dict[str, tuple[str, _Face]] = {}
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


def _how_to_tell_apart(one: _Face, other: _Face) -> str:
    fields = [field for field in one.fields | other.fields if field != "name"]
    differing = [field for field in fields if one.fields.get(field) != other.fields.get(field)]
    if not differing:
        return "moves must tell them apart"
    template = " ".join(
        f"{{{field}}}" for field in dict.fromkeys(["title" if one.has_own_name else fields[0], *differing])
    )
    renaming = ", and call each row's own name 'title' (for a sheet, 'columns: {title: name}')" * one.has_own_name
    return f"moves must tell them apart, so rename one, or give the deck 'name: \"{template}\"'{renaming}"


def _describe_fields(world: World, sources: _Sources) -> None:
    cards = world.cards.values()
    types = {"name": join_or_any([WORD, *(type_of(card.name) for card in cards)]), "deck": WORD} | _field_types(
        map(fields_of, cards)
    )
    for name, of in types.items():
        world.fields[name] = _field(name, of, (getattr(card, name) for card in cards), sources)
        words = [value for value in world.fields[name].ranks if isinstance(value, str)]
        if name not in ("name", "deck") and words != sorted(words):
            world.ranked_words.update(words)


def _field(name: str, of: Type, values: Iterable[object], sources: _Sources) -> Field:
    values = list(values)
    in_order = [*(fields.get(name) for fields in sources.unchanged), *values]
    listed = dict.fromkeys(value for value in in_order if value is not None and _is_plain(value))
    # A name is made from fields, and so is open whenever one of them is.
    is_listed = not (sources.worked_out if name == "name" else name in sources.worked_out)
    in_sheet = name in sources.in_sheets
    ranks = {value: rank for rank, value in enumerate(listed)}
    of = of._replace(tag=name) if of.kind is Kind.WORD else of
    return Field(
        of,
        ranks,
        is_closed=is_listed and not in_sheet,
        is_from_sheet=is_listed and in_sheet,
        truth_warning=truth_warning(name, ranks, in_sheet),
        is_on_every_card=None not in values,
        is_light=all(map(is_little, listed)),
    )
