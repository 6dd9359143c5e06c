"""A zone card by card, where some lie face down, have state, or have been hinted at."""

from rich.text import Text

from ...display.marks import Mark, Marks
from ...engine.cards import face_of
from ...engine.layout import Layout
from ...knowledge.masking import face_up_places, lying_in
from ...knowledge.view import View, zone_at
from .card_text import card_text


def spread(view: View, layout: Layout, marks: Marks, index: int) -> list[Text]:
    zone, described = zone_at(view, index), layout.zones[index]
    is_seen, up = len(zone.cards) == zone.size, face_up_places(view, index)
    own_marks, texts = marks.in_zone(view, index) or [Mark()] * zone.size, []
    for at, (card, mark) in enumerate(zip(lying_in(view, index), own_marks, strict=True)):
        text = Text.assemble((f"{mark.place}:" if mark.place else "", "dim"))
        if card and (at in up or (is_seen and not described.face_up)):
            text += card_text(face_of(card))
        elif card and (is_seen or (described.memory_aid and not described.start)):
            text += Text.assemble("(", card_text(card), ")")
        elif not mark.facts:
            text += Text("##" if described.face_up else "?", "dim")
        texts.append(text + Text(f"[{mark}]" if str(mark) else "", "dim" if mark.sideways else "cyan"))
    return texts or [Text("empty", "dim")]
