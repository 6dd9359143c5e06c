"""What a page has been told so far, so that each frame animates and announces only what is new."""

from collections import deque
from typing import Any

from markupsafe import Markup

from ...display.flights import Flight, flights_of
from ...knowledge.view import View, lines_in
from ..drawing.renderer import Renderer
from ..drawing.templates import macros
from ..drawing.words import Words

_LINES_SHOWN = 40
_LINES_SPOKEN = 12


class Story:
    def __init__(self) -> None:
        self.items: deque[str] = deque(maxlen=_LINES_SHOWN)
        self.latest = ""
        self.log = ""
        self.reusable: dict[object, Markup] = {}
        self.scored: list[Markup] = []
        """The lines of the latest round's scoring, until the person has had time to see them."""
        self._teller: object = None
        self._events_told = 0

    def forget(self) -> None:
        self._teller = None

    def go_on(self, view: View, teller: object, renderer: Renderer, words: Words) -> dict[str, Any]:
        """The frame's news and flights. With another `teller`, such as another seat, it starts afresh and has none."""
        is_afresh = teller != self._teller
        if is_afresh:
            self._teller, self._events_told = teller, 0
            self.items.clear()
            self.reusable, self.scored = {}, []
        events = view.events(self._events_told)
        self._events_told += len(events)
        lines = lines_in(events)
        self.items += (macros("table.html").log_item(words.html(line)) for line in lines[-_LINES_SHOWN:])
        self.latest = words.html(lines[-1]) if lines else "" if is_afresh else self.latest
        if is_afresh or lines:
            self.log = "".join(reversed(self.items))
        if is_afresh or not events:
            return {}
        scored = [event for event in events if event.kind == "score"]
        if len({event.to_dict()["seat"] for event in scored}) > 1 and not view.result:
            self.scored = [*map(words.html, lines_in(scored))]
        held, last = ([_drawn(one, renderer) for one in stage] for stage in flights_of(renderer.display, events))
        said = [event for event in events if event.kind == "say"] or events[-1:]
        caption = words.plain(" ".join(lines_in(said)[:1]))
        return {"news": [*map(words.plain, lines[-_LINES_SPOKEN:])], "caption": caption, "held": held, "flights": last}


def _drawn(flight: Flight, renderer: Renderer) -> dict[str, Any]:
    """A zone that is not on the table is stood in for by its owner's seat."""
    display = renderer.display
    (source, giver), (_, taker) = (display.layout.zone_names[zone] for zone in (flight.source, flight.target))
    cards = [card and {"name": card.name, "deck": card.deck, "face": renderer.face(card)} for card in flight.cards]
    ends = {"from": {"zone": flight.source, "seat": giver}, "to": {"zone": flight.target, "seat": taker}}
    return {**ends, "back": display.places[source].back, "cards": cards}
