"""What a table's templates draw from: one view, with all that can be clicked in it. docs/templates.md describes it."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache, partial
from typing import NamedTuple

from markupsafe import Markup

from ...display.asking import note_on
from ...display.clicks import Clicks
from ...display.marks import Mark
from ...display.places import Placement
from ...display.sorting import groups_by
from ...display.spots import Spot
from ...display.values import Value
from ...engine.cards import Card, fields_of
from ...engine.moves import Move
from ...engine.wording import card_count
from ...knowledge.masking import face_up_places, lying_in
from ...knowledge.view import View, zone_at
from ...moves.builder import Token
from .renderer import Renderer
from .templates import macros
from .words import Sitter, Words

_MOST_BACKS = 20
_MOST_IN_A_RING = 6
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
    mark: Mark | None = None


class DrawnZone(NamedTuple):
    place: Placement
    number: int
    size: int
    cards: list[DrawnCard]
    target: Target
    also_known: Sequence[Card]
    can_open: bool
    totals: Sequence[str]


class Scene:
    def __init__(
        self,
        renderer: Renderer,
        view: View,
        sitters: Sequence[Sitter],
        clicks: Clicks | None = None,
        hint: Move | None = None,
        sorted_by: str | None = None,
        drawn_before: Mapping[object, Markup] = {},
    ) -> None:
        self.game, self.helper, self.card, self.chip = renderer.game, renderer.helper, renderer.card, renderer.chip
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
        self._seen = cache(partial(zone_at, view))
        self._marks = cache(partial(renderer.display.marks.in_zone, view))
        self._drawn_before = drawn_before
        self._zones_drawn = renderer.zones_drawn
        self.reusable: dict[object, Markup] = {}
        self._riders_of: dict[int | None, list[tuple[Placement, int]]] = {}
        self._sorted_by = sorted_by

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return self.view.scores

    @cached_property
    def has_trick(self) -> bool:
        return self.game.players <= _MOST_IN_A_RING and any(one.shape == "trick" for one in self.places("centre", 0))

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
        return self._values.get((at, seat), [])

    def places(self, at: str, seat: int | None = None) -> list[Placement]:
        return self._display.places_at.get((at, seat is None), [])

    def reuse(self, macro: Callable[..., str], *values: Hashable) -> Markup:
        """`macro(table, *values)`, as the last frame drew it if the values were the same then."""
        if (html := self._drawn_before.get(key := (macro, values))) is None:
            html = Markup(macro(self, *values))
        self.reusable[key] = html
        return html

    def plate(self, seat: int) -> Markup:
        winners = self.view.result.winners if self.view.result else ()
        facts = self.sitters[seat], self.scores[seat], seat in self.view.to_act, seat in winners
        return self.reuse(macros("parts.html").plate, seat, *facts, tuple(self.values("seat", seat)))

    def zones(self, at: str, seat: int | None = None) -> Markup:
        """Those that are worth their room: most are left out while they are empty."""
        shown: list[Markup] = []
        columns: list[Markup] = []
        for order, place in enumerate(self.places(at, seat)):
            index = self._index(place.name, seat)
            is_lane = at == "centre" and (place.key is not None or self._layout.zones[index].in_play)
            is_shown = self._seen(index).size or (
                place.is_lasting if seat is None else at != "seat" and (order == 0 or is_lane)
            )
            if is_shown or (self._is_in_play(index) and self.spot(place.name, seat=seat).is_lit):
                is_column = place.shape == "column" and place.key is not None and seat is None
                (columns if is_column else shown).append(self.zone(place.name, seat))
        return Markup("".join(shown)) + (macros("parts.html").columns(columns) if columns else "")

    def zone(self, name: str, seat: int | None = None, shape: str | None = None, label: str | None = None) -> Markup:
        """One in which nothing can be clicked looks the same to all who know the same of it, so it is drawn once."""
        index, place = self._index(name, seat), self._display.places[name]
        riders = self._riders(None if place.is_shared else self.seats[0] if seat is None else seat)
        indexes = [index, *(at for _, at in riders)]
        if any(map(self._is_in_play, indexes)):
            return self._drawn_zone(name, seat, shape, label)
        contents = [(seen.size, seen.cards, seen.known, seen.places) for seen in map(self._seen, indexes)]
        extras = (
            self._marks(index),
            self._display.marks.totals(self.view, index),
            *(face_up_places(self.view, index) if self._layout.zones[index].face_up else ()),
        )
        sorted_by = self._sorted_by if place.at == "hand" else None
        key = (self.words.names, shape, label, sorted_by, not self.view.result, *indexes, *contents, *extras)
        if (html := self._zones_drawn.get(key)) is None:
            html = self._drawn_zone(name, seat, shape, label)
            with suppress(ValueError):  # It is too large to keep.
                self._zones_drawn[key] = html
        return html

    def spot(self, zone: str, card: Card | None = None, seat: int | None = None, label: str = "") -> Target:
        """What makes an element stand for a zone, or for a card in it."""
        index = self._index(zone, seat)
        if card and self._chosen:
            return self._stack(index, card, 1, True, label).target
        if card:
            return self._target(Spot("card", index, 0, str(card)), label or self._display.faces[card].spoken)
        title = self.words.plain(self._layout.zones[index].title)
        return self._target(Spot("zone", index), label or f"{title}, {card_count(self._seen(index).size)}")

    def seat_spot(self, seat: int) -> Target:
        return self._target(Spot("seat", seat), self.name(seat))

    @cached_property
    def _values(self) -> dict[tuple[str, int | None], list[Value]]:
        by_place: dict[tuple[str, int | None], list[Value]] = {}
        for value in self._display.values.in_view(self.view):
            by_place.setdefault((value.at, value.seat), []).append(value)
        return by_place

    def _index(self, name: str, seat: int | None) -> int:
        return self._display.zone_index(name, self.seats[0] if seat is None else seat)

    def _zone(self, name: str, seat: int | None = None, shape: str | None = None) -> DrawnZone:
        place, index = self._display.places[name], self._index(name, seat)
        place, seen = place._replace(shape=shape or place.shape), self._seen(index)
        is_seen, helps_memory = len(seen.cards) == seen.size, self.game.spec.zones[name]["memory_aid"]
        is_known = is_seen or helps_memory or self.view.result
        in_sight = range(seen.size) if is_seen else face_up_places(self.view, index)
        lying: Sequence[Card | None] = lying_in(self.view, index) if is_known or in_sight else [None] * seen.size
        lying = lying if is_known else [card if at in in_sight else None for at, card in enumerate(lying)]
        marks = self._marks(index)
        if is_seen and place.at == "hand" and self._sorted_by and not (self._layout.zones[index].ordered or marks):
            lying = [
                card for group in groups_by(seen.cards, self._sorted_by, self.game.cards.values()) for card in group
            ]
        if place.shape == "stacks" and lying and not any(lying):
            place = place._replace(shape="fan")
        if place.shape == "pile":
            top = seen.size - 1
            cards = [self._card(index, lying[top] if top in in_sight else None, top, marks=marks)] if lying else []
        elif place.shape in ("stacks", "chips"):
            cards = [self._stack(index, card, count, is_seen) for card, count in Counter(lying).items()]
            cards = [one._replace(mark=marks[lying.index(one.card)]) for one in cards] if marks and is_seen else cards
        else:
            shown = enumerate(lying if any(lying) else lying[:_MOST_BACKS])
            cards = [
                self._card(index, card, at, marks=marks)._replace(is_remembered=bool(card) and at not in in_sight)
                for at, card in shown
            ]
        if self._display.riders:
            cards = [one._replace(rider=self._rider(place, seat, at, one.card)) for at, one in enumerate(cards)]
        unplaced = Counter(seen.known + seen.cards * (not is_seen)) - Counter(
            one.card for one in cards if one.card for _ in range(one.copies)
        )
        also_known = sorted(unplaced.elements()) if helps_memory and place.shape != "pile" else []
        can_open = place.shape == "pile" and bool(seen.cards or (helps_memory and seen.known))
        target = self.spot(name, seat=seat)
        return DrawnZone(
            place,
            index,
            seen.size,
            cards,
            target,
            also_known[:_MOST_REMEMBERED],
            can_open,
            self._display.marks.totals(self.view, index),
        )

    def _is_in_play(self, index: int) -> bool:
        return self._clicks is not None and self._clicks.touches(index)

    def _drawn_zone(self, name: str, seat: int | None, shape: str | None, label: str | None) -> Markup:
        return Markup(macros("parts.html").drawn_zone(self, self._zone(name, seat, shape), label))

    def _riders(self, seat: int | None) -> list[tuple[Placement, int]]:
        """The zones that lie on this seat's cards, or on shared ones, and that have cards or could be clicked."""
        if seat not in self._riders_of:
            own = (
                (one, self._index(one.name, seat)) for one in self._display.riders if one.is_shared == (seat is None)
            )
            self._riders_of[seat] = [(one, at) for one, at in own if self._seen(at).size or self._is_in_play(at)]
        return self._riders_of[seat]

    def _rider(self, host: Placement, seat: int | None, at: int, card: Card | None) -> DrawnZone | None:
        for place, _ in self._riders(None if host.is_shared else self.seats[0] if seat is None else seat):
            is_on_the_place = place.lies_on == host.family and place.key == at + 1
            is_on_the_card = card and host.shape != "pile" and fields_of(card).get(place.lies_on or "") == place.key
            if place.family != host.family and (is_on_the_place or is_on_the_card):
                return self._zone(place.name, seat, "chips")
        return None

    def _card(self, zone: int, card: Card | None, at: int, label: str = "", marks: Sequence[Mark] = ()) -> DrawnCard:
        spot = Spot("card", zone, at, str(card or ""))
        label = label or (self._display.faces[card].spoken if card else "a face-down card")
        mark = marks[at] if marks else None
        label += f" ({self.words.plain(str(mark))})" if mark and str(mark) else ""
        return DrawnCard(card, self._target(spot, label), mark=mark)

    def _stack(self, zone: int, card: Card | None, copies: int, is_seen: bool, label: str = "") -> DrawnCard:
        """A click on it takes one more of its cards."""
        name = str(card or "")
        chosen = sum(spot._replace(place=0) == Spot("card", zone, 0, name) for spot in self._chosen)
        drawn = self._card(zone, card, chosen, label)
        if chosen and not drawn.target.is_lit:
            drawn = self._card(zone, card, chosen - 1, label)
        return drawn._replace(copies=copies, chosen=chosen, is_remembered=bool(card) and not is_seen)

    def _target(self, spot: Spot, label: str) -> Target:
        if self._clicks is None:
            return _target(spot, label, False, False, False, "")
        is_chosen = spot in self._chosen
        reach = [] if is_chosen and spot.kind == "card" else self._clicks.reach(spot)
        self.drawn.update((way.action, token) for way, token in reach)
        note = self.words.plain(note_on(*reach[0])) if len(reach) == 1 else ""
        is_hinted = any(way.leads_to(self._hint, token) for way, token in reach) if self._hint else False
        return _target(spot, label, bool(reach), is_chosen, is_hinted, note)


@lru_cache(maxsize=8192)
def _target(spot: Spot, label: str, is_lit: bool, is_chosen: bool, is_hinted: bool, note: str) -> Target:
    attributes = macros("faces.html").attributes(spot, label, is_lit, is_chosen, is_hinted, note)
    return Target(Markup(" ".join(attributes.split("\n")).strip()), label, is_lit, is_chosen)
