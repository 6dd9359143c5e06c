"""What lies on a card besides its face: its state while it is in play, and what hints have told of it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..engine.cards import Card, face_of, number_of, state_of
from ..engine.position import Position
from ..engine.variants import looks
from ..engine.wording import label, spell
from ..errors import Problems, RulesetError
from ..game import Game, program_of
from ..knowledge.masking import masked
from ..knowledge.view import View, as_hinted, zone_at
from ..ruleset.display import DisplayHints

_Writer = Callable[[Position, int | None, Card], tuple[str | None, bool]]


class Fact(NamedTuple):
    """Of one field: the values that it could have, or else the fewer that it cannot."""

    values: tuple[str, ...]
    is_denied: bool

    def __str__(self) -> str:
        return "not " * self.is_denied + "/".join(self.values)


class Mark(NamedTuple):
    badge: str = ""
    sideways: str = ""
    """If it lies so, a word for that."""
    facts: tuple[Fact, ...] = ()
    place: int = 0
    """From 1, in a zone whose cards hints go by, unless it is the only one."""

    def __str__(self) -> str:
        return ", ".join(
            filter(None, [self.badge, self.sideways * (self.sideways not in self.badge), *map(str, self.facts)])
        )


class Marks:
    def __init__(self, game: Game, hints: DisplayHints, problems: Problems) -> None:
        self._layout = program_of(game).layout
        self._writers: dict[str, _Writer] = {}
        for deck, given in hints.cards.items():
            with problems.gathering():
                if given.badge is not None or given.sideways:
                    self._writers[deck] = program_of(game).formulas.about_a_card_in_play(given.badge, given.sideways)

    def in_zone(self, view: View, index: int) -> tuple[Mark, ...]:
        """From bottom to top; empty for a zone that has none."""
        if self._layout.zones[index].in_play:
            position, owner = masked(view), self._layout.zones[index].owner
            return tuple(self._of_state(position, owner, card) for card in position.zones[index])
        if not self._layout.hinted_fields:
            return ()
        zone, described = zone_at(view, index), self._layout.zones[index]
        if not (described.ordered and (zone.possible or described.seen_by == "others")):
            return ()
        facts = [*map(self._facts, zone.possible)] or [()] * zone.size
        return tuple(Mark(facts=own, place=place * (zone.size > 1)) for place, own in enumerate(facts, start=1))

    def totals(self, view: View, index: int) -> tuple[str, ...]:
        """What hints have told of a zone that is not ordered, such as '2 red'."""
        if not self._layout.hinted_fields or self._layout.zones[index].ordered or not (known := as_hinted(view, index)):
            return ()
        totals = []
        for faces, least, most in known.counts:
            count = f"{least or 'no'}" if least == most else f"{least} to {most}"
            facts = self._facts(self._layout.cards_among(faces, known.decks))
            totals += [f"{count} {', '.join(map(str, facts))}"] * bool(facts)
        return tuple(dict.fromkeys(totals))

    def _of_state(self, position: Position, owner: int | None, card: Card) -> Mark:
        """A badge that cannot be worked out gives way to the plain state."""
        badge, is_sideways, look = None, False, looks(card)
        with suppress(RulesetError):
            if write := self._writers.get(card.deck):
                badge, is_sideways = write(position, owner, card)
        if badge is None and self._layout.variants:
            badge = ", ".join(map(label, self._layout.variants.changes(face_of(card), state_of(look), " ")))
        flags = ", ".join(label(name) for name, value in state_of(look).items() if value is True)
        badge = f"#{number_of(look)} {badge}".strip() if number_of(look) else badge or ""
        return Mark(badge, (flags or "sideways") if is_sideways else "")

    def _facts(self, possible: Sequence[Card]) -> tuple[Fact, ...]:
        decks, facts = {card.deck for card in possible}, []
        alike = [card for card in self._layout.cards_with_copies.values() if card.deck in decks]
        for field in self._layout.hinted_fields:
            left = dict.fromkeys(spell(getattr(card, field)) for card in possible)
            if gone := dict.fromkeys(value for card in alike if (value := spell(getattr(card, field))) not in left):
                facts.append(Fact(tuple(gone), True) if len(gone) < len(left) else Fact(tuple(left), False))
        return tuple(facts)
