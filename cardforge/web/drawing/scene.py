"""What a table's templates draw from: one view, with all that can be clicked in it. docs/plugins.md describes it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from ...display.asking import note_on
from ...display.clicks import Clicks
from ...display.places import Place
from ...display.sorting import groups_by
from ...display.spots import Spot
from ...display.values import Value
from ...engine.cards import Card, fields_of
from ...engine.moves import Move
from ...engine.wording import card_count
from ...knowledge.masking import lying_in
from ...knowledge.view import View, zone_at
from ...moves.builder import Token
from .renderer import Renderer
from .templates import macros
from .words import Sitter, Words

_MOST_BACKS = 20
_MOST_REMEMBERED = 13


class Target(NamedTuple):
    """A spot as it is drawn. Written into a tag, it gives that tag's attributes."""

    attributes: Markup
    label: str
    is_lit: bool
    is_chosen: bool

    def __html__(self) -> str:
        return self.attributes


class DrawnCard(NamedTuple):
    card: Card | None
    target: Target
    copies: int = 1
    chosen: int = 0
    is_remembered: bool = False
    rider: "DrawnZone | None" = None


class DrawnZone(NamedTuple):
    place: Place
    number: int
    size: int
    cards: list[DrawnCard]
    target: Target
    also_known: Sequence[Card]
    can_open: bool


class Scene:
    def __init__(
        self,
        renderer: Renderer,
        view: View,
        sitters: Sequence[Sitter],
        clicks: Clicks | None = None,
        hint: Move | None = None,
        sorted_by: str | None = None,
    ) -> None:
        self.game, self.helper, self.face, self.chip = renderer.game, renderer.helper, renderer.face, renderer.chip
        self.view = view
        self.seat: int | None = view.seat
        self.sitters = sitters
        self.words = Words(renderer, sitters)
        self.seats = [(seat + (self.seat or 0)) % self.game.players for seat in range(self.game.players)]
        """In turn, from the one at the bottom of the screen."""
        self.drawn: set[tuple[str, Token]] = set()
        """Each action's tokens that a spot stands for. The rest need buttons."""
        self._display, self._layout = renderer.display, renderer.display.layout
        self._sorting_fields = renderer.sorting_fields
        self._clicks = clicks
        self._chosen = clicks.chosen if clicks else []
        self._hint = hint
        self._sorted_by = sorted_by

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return self.view.scores

    @cached_property
    def has_trick(self) -> bool:
        return any(place.shape == "trick" for place in self._display.places.values())

    @property
    def sorting_fields(self) -> list[str]:
        """Those by which the cards now in this seat's hand could be sorted."""
        hands = (
            [self.view.zone(place.name) for place in self.places("hand", self.seat)] if self.seat is not None else []
        )
        return self._sorting_fields(frozenset(card.deck for hand in hands for card in hand.cards))

    def name(self, seat: int) -> str:
        return self.sitters[seat].name

    def initial(self, seat: int) -> str:
        return self.words.initials[seat]

    def values(self, at: str, seat: int | None = None) -> list[Value]:
        return [value for value in self._values if (value.at, value.seat) == (at, seat)]

    def places(self, at: str, seat: int | None = None) -> list[Place]:
        places = (place for place in self._display.places.values() if not place.lies_on)
        return [place for place in places if place.at == at and place.is_shared == (seat is None)]

    def zones(self, at: str, seat: int | None = None) -> Iterator[DrawnZone]:
        """Those that are worth their room: most are left out while they are empty."""
        for order, place in enumerate(self.places(at, seat)):
            zone = self.zone(place.name, seat)
            keeps_room = place.is_lasting if seat is None else order == 0 and at != "seat"
            if zone.size or zone.target.is_lit or keeps_room:
                yield zone

    def zone(self, name: str, seat: int | None = None, shape: str | None = None) -> DrawnZone:
        place, index = self._display.places[name], self._index(name, seat)
        place, seen = place._replace(shape=shape or place.shape), zone_at(self.view, index)
        is_seen, helps_memory = len(seen.cards) == seen.size, self.game.spec.zones[name]["memory_aid"]
        is_known = is_seen or helps_memory or self.view.result
        lying: Sequence[Card | None] = lying_in(self.view, index) if is_known else [None] * seen.size
        if is_seen and place.at == "hand" and self._sorted_by and not self._layout.zones[index].ordered:
            lying = [
                card for group in groups_by(seen.cards, self._sorted_by, self.game.cards.values()) for card in group
            ]
        if place.shape == "stacks" and lying and not any(lying):
            place = place._replace(shape="fan")
        if place.shape == "pile":
            cards = [self._card(index, lying[-1] if is_seen else None, seen.size - 1)] if lying else []
        elif place.shape in ("stacks", "chips"):
            cards = [self._stack(index, card, count, is_seen) for card, count in Counter(lying).items()]
        else:
            shown = enumerate(lying if any(lying) else lying[:_MOST_BACKS])
            cards = [
                self._card(index, card, at)._replace(is_remembered=bool(card) and not is_seen) for at, card in shown
            ]
        cards = [one._replace(rider=self._rider(place, seat, at, one.card)) for at, one in enumerate(cards)]
        unplaced = Counter(seen.known) - Counter(one.card for one in cards if one.card for _ in range(one.copies))
        also_known = sorted(unplaced.elements()) if helps_memory and place.shape != "pile" else []
        can_open = place.shape == "pile" and bool(seen.cards or (helps_memory and seen.known))
        target = self.spot(name, seat=seat)
        return DrawnZone(place, index, seen.size, cards, target, also_known[:_MOST_REMEMBERED], can_open)

    def spot(self, zone: str, card: Card | None = None, seat: int | None = None, label: str = "") -> Target:
        """What makes an element stand for a zone, or for a card in it."""
        index = self._index(zone, seat)
        if card:
            return self._stack(index, card, 1, True, label).target
        words = f"{self.words.plain(self._layout.zones[index].title)}, {card_count(zone_at(self.view, index).size)}"
        return self._target(Spot("zone", index), label or words)

    def seat_spot(self, seat: int) -> Target:
        return self._target(Spot("seat", seat), self.name(seat))

    @cached_property
    def _values(self) -> list[Value]:
        return self._display.values.in_view(self.view)

    def _index(self, name: str, seat: int | None) -> int:
        return self._layout.zone_index(name, self.seats[0] if seat is None else seat)

    def _rider(self, host: Place, seat: int | None, at: int, card: Card | None) -> DrawnZone | None:
        for place in self._display.riders:
            if place.is_shared == host.is_shared and place.family != host.family:
                if place.lies_on == host.family and place.key == at + 1:
                    return self.zone(place.name, seat, "chips")
                if card and fields_of(card).get(place.lies_on or "") == place.key and host.shape != "pile":
                    return rider if (rider := self.zone(place.name, seat, "chips")).size else None
        return None

    def _card(self, zone: int, card: Card | None, at: int, label: str = "") -> DrawnCard:
        if not label and card:
            face = self._display.faces[card]
            label = f"{face.name}. {face.text}" if face.text else face.name
        spot = Spot("card", zone, at, card.name if card else "")
        return DrawnCard(card, self._target(spot, label or "a face-down card"))

    def _stack(self, zone: int, card: Card | None, copies: int, is_seen: bool, label: str = "") -> DrawnCard:
        """A click on it takes one more of its cards."""
        name = card.name if card else ""
        chosen = sum(spot._replace(place=0) == Spot("card", zone, 0, name) for spot in self._chosen)
        drawn = self._card(zone, card, chosen, label)
        if chosen and not drawn.target.is_lit:
            drawn = self._card(zone, card, chosen - 1, label)
        return drawn._replace(copies=copies, chosen=chosen, is_remembered=bool(card) and not is_seen)

    def _target(self, spot: Spot, label: str) -> Target:
        is_chosen = spot in self._chosen
        reach = self._clicks.reach(spot) if self._clicks and not (is_chosen and spot.kind == "card") else []
        self.drawn.update((way.action, token) for way, token in reach)
        note = self.words.plain(note_on(*reach[0])) if len(reach) == 1 else ""
        is_hinted = any(way.leads_to(self._hint, token) for way, token in reach) if self._hint else False
        return _target(spot, label, bool(reach), is_chosen, is_hinted, note)


@lru_cache(maxsize=8192)
def _target(spot: Spot, label: str, is_lit: bool, is_chosen: bool, is_hinted: bool, note: str) -> Target:
    attributes = macros("faces.html").attributes(spot, label, is_lit, is_chosen, is_hinted, note)
    return Target(Markup(" ".join(attributes.split("\n")).strip()), label, is_lit, is_chosen)
