"""Works out what is on each card of one deck, from its rows, its combinations and its formulas."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any

from attrs import Factory, define

from ...engine.wording import spell
from ...errors import Location, Problem, RulesetError, mistake, suggestion
from ...ruleset.convert import structure
from ...ruleset.model import CardRules, Deck
from ...ruleset.nodes import Entries, Items, Node, Scalar, read_text, read_value, refuse_cuts
from ...ruleset.schema import Expr, keys_of
from ..expressions.expressions import Expressions
from ..expressions.fixed import fixed_function, fixed_list
from ..expressions.syntax import identifier, parse, split_template
from ..expressions.types import Type
from .card_changes import COPIES, CardChanges
from .card_fields import FieldSources, describe_field, field_types, is_plain
from .data import DataReader, as_meant
from .deck_checks import check_values, check_written_rows, likely_counts, respelt_values

if TYPE_CHECKING:
    from ...ruleset.sheets.table import Sheet

MAX_CARDS = 10_000


@define
class DraftCard:
    """A card while it is being made."""

    location: Location
    fields: dict[str, Any] = Factory(dict)
    copies: int | Expr | None = None
    rules: CardRules | None = None
    has_own_name: bool = True
    changes: dict[str, Any] = Factory(dict)


def too_many_cards(location: Location) -> RulesetError:
    return mistake(location, f"this takes the game past the limit of {MAX_CARDS:,} cards")


class DeckBuilder:
    def __init__(self, expressions: Expressions, data: DataReader, deck: Deck, earlier: list[DraftCard]) -> None:
        self._expressions = expressions
        self._data = data
        self._deck = deck
        self._earlier = earlier
        self.sheet: Sheet | None = None
        self.sources = FieldSources(worked_out=set(map(str, deck.fields)))

    def faces(self, changes: CardChanges) -> list[DraftCard]:
        deck = self._deck
        if not deck.each and deck.rows is None:
            raise mistake(deck, "a deck needs 'each' or 'rows' to say what its cards are")
        for raw in deck.each.values():
            check_values(raw.node, self._expressions.world.constants)
        each = {_field_name(name): fixed_list(self._expressions, raw.node) for name, raw in deck.each.items()}
        self.sources.worked_out |= {str(name) for name, raw in deck.each.items() if not isinstance(raw.node, Items)}
        rows = self._rows(as_meant(deck.rows.node)) if deck.rows else [DraftCard(deck.location)]
        if math.prod(map(len, each.values())) * len(rows) > MAX_CARDS:
            raise too_many_cards(deck.location)
        faces = [
            DraftCard(row.location, {**dict(zip(each, values, strict=True)), **row.fields}, row.copies, row.rules)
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

    def _rows(self, node: Node) -> list[DraftCard]:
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
                world.unless_used += likely_counts(listed, self._deck)
            rows = [self._row_from_node(row) for row in listed]
        else:
            raise mistake(node, "'rows' takes a list of cards, a sheet, or an expression over 'data'")
        if isinstance(node, Scalar):
            fields = self.sources.worked_out if sheet is None else self.sources.in_sheets
            fields |= {"name", *(field for row in rows for field in row.fields)}
        return rows

    def _row_from_value(self, row: object, location: Location) -> DraftCard:
        fields: dict[Any, Any] = dict(row) if isinstance(row, dict) else {"name": row}
        copies = fields.pop("copies", None)
        named = {_field_name(Scalar(str(key), location)): value for key, value in fields.items()}
        return DraftCard(location, named, copies)

    def _row_from_node(self, row: Node) -> DraftCard:
        if not isinstance(row, Entries):
            return DraftCard(row.location, {"name": str(read_text(row))})
        refuse_cuts(row)
        face, rules = DraftCard(row.location), Entries(row.location)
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

    def _compute_fields(self, faces: list[DraftCard]) -> None:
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
            if not all(map(is_plain, face.fields.values())):
                raise mistake(face, "a card's field is a number, text, true or false, or a list of those")

    def _change(self, faces: list[DraftCard], written: list[dict[str, Any]], changes: CardChanges) -> None:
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

    def _name(self, faces: list[DraftCard]) -> None:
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

    def _count_copies(self, faces: list[DraftCard]) -> None:
        by_source: dict[Expr, list[DraftCard]] = {}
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

    def _types(self, faces: list[DraftCard]) -> dict[str, Type]:
        """Declares the fields made so far, so that their words have the order that they will have in play."""
        fields = self._expressions.world.fields
        types = field_types(face.fields for face in faces)
        for name, of in types.items():
            values = (face.fields.get(name) for face in (*self._earlier, *faces))
            fields[name] = describe_field(name, of, values, self.sources)
        return {name: fields[name].type for name in types}

    def _for_each(
        self, faces: Sequence[DraftCard], source: Scalar, types: Mapping[str, Type], is_text: bool = False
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
