"""Reads cards as a scenario writes them: `Imp`, with state as `Imp(damage=1;tapped)`, or face down as `(Imp)`."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from ...engine.cards import Card, state_of
from ...engine.layout import Layout
from ...engine.wording import player_name
from ...errors import SetupError, suggestion

FILL = "..."

CardNames: TypeAlias = str | Sequence[str]


class Written(NamedTuple):
    card: Card
    """With its state."""
    is_face_down: bool = False


def cards_written(layout: Layout, names: CardNames) -> list[Written | None]:
    """None stands for the fill."""
    if isinstance(names, str):
        names = [names] if names in layout.cards else names.split()
    return [None if name == FILL else _written(layout, name) for name in names]


def cards_named(layout: Layout, names: CardNames) -> list[Card | None]:
    return [one and one.card for one in cards_written(layout, names)]


def _written(layout: Layout, text: str) -> Written:
    if text not in layout.cards and (inner := re.fullmatch(r"\((.+)\)", text)):
        return Written(_card(layout, inner[1]), is_face_down=True)
    return Written(_card(layout, text))


def _card(layout: Layout, text: str) -> Card:
    parts = re.fullmatch(r"(.+?)(?:#(\d{1,5}))?(?:\((.*)\))?", text)
    if text in layout.cards:
        return layout.cards[text]
    if not (parts and layout.variants and parts[1] in layout.cards):
        raise SetupError(f"no card is named '{text}'{suggestion(text, layout.cards)}")
    face = layout.cards[parts[1]]
    state = dict(state_of(face))
    for change in filter(None, (parts[3] or "").split(";")):
        name, sign, value = map(str.strip, change.partition("="))
        if name not in state:
            raise SetupError(f"{face} has no state '{name}'{suggestion(name, state)}")
        items = tuple(_value(layout, item, name in layout.variants.player_fields) for item in value.split("+"))
        state[name] = True if not sign else items if isinstance(state[name], tuple) else items[0]
    return layout.variants.look(face, int(parts[2] or 0), state)


def _value(layout: Layout, text: str, is_player: bool) -> Any:
    words: dict[str, Any] = {"yes": True, "no": False, "nothing": None, "nobody": None}
    words |= {player_name(seat): seat for seat in layout.seats if is_player}
    if text in words:
        return words[text]
    if re.fullmatch(r"-?\d{1,15}", text):
        return int(text)
    return _card(layout, text) if "#" in text else text
