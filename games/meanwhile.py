"""Sums up what each opponent did, for a table to show when that is too much for the news under it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterator
from typing import Any, NamedTuple

from rich.console import RenderableType
from rich.text import Text

from cardforge import View

from .display import named, plural
from .phrases import Phrases

_LETTERS_OF_NEWS = 480  # that a window of 80 by 24 can be counted on to hold


class Deed(NamedTuple):
    """Such as `laid`, 2, `card`. Like deeds add up, and one without a `thing` is only named."""

    seat: int
    verb: str
    amount: int = 1
    thing: str = ""


def meanwhile(
    view: View, deed_in: Callable[[dict[str, Any]], Deed | None], unasked: Container[str] = ()
) -> Iterator[tuple[str, RenderableType]]:
    """A labelled row, or none. It goes back to this seat's last move, but past the actions that it makes `unasked`."""
    events: list[dict[str, Any]] = []
    for event in reversed(view.events()):
        seen = event.to_dict()
        if event.kind == "move" and seen["seat"] == view.seat and seen["action"] not in unasked:
            break
        events.append(seen)
    longest_name = max(map(len, view.names))
    if sum(len(seen["text"]) + longest_name for seen in events if "text" in seen) <= _LETTERS_OF_NEWS:
        return
    done: dict[int, Counter[tuple[str, str]]] = {}
    for seat, verb, amount, thing in filter(None, map(deed_in, reversed(events))):
        done.setdefault(seat, Counter())[verb, thing] += amount
    phrases = [Text.assemble(named(view, seat), " ", _told(deeds), ".") for seat, deeds in done.items()]
    if phrases:
        yield "Lately", Phrases(phrases, " ")


def _told(deeds: Counter[tuple[str, str]]) -> str:
    return ", ".join(f"{verb} {plural(amount, thing)}" if thing else verb for (verb, thing), amount in deeds.items())
