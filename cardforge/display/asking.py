"""What a decision asks in words, and the buttons for all that cannot be clicked on the table."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.moves import Move, Pick, PickKind, offer_of, values_of
from ..engine.wording import card_count, counted, label
from ..moves.builder import END, Token
from .clicks import Clicks, Way
from .display import Display
from .faces import SUITS
from .spots import Spot

_MOST_PAYMENTS = 9
_MOST_NUMBERS = 14
_MOST_BUTTONS = 24


class Button(NamedTuple):
    spot: Spot
    text: str
    cards: tuple[tuple[Card, int], ...] = ()
    """Drawn in place of the text, each with its number."""
    note: str = ""
    help: str = ""
    is_main: bool = False


class Choices(NamedTuple):
    """The values of one pick, or else some whole moves: as `buttons`, a `slider`, a `list` or a `number`."""

    label: str
    buttons: list[Button]
    shape: str = "buttons"


def prompt(display: Display, clicks: Clicks) -> str:
    """What is asked for: the next pick of the one action that is left, or else each action in a few words."""
    way, *others = clicks.ways
    if not others and any(len(one.picks) > 1 for one in way.coming):
        return f"{way.builder.help()[way.action]} {_next_step(way)}".strip()
    # Among several actions, one that is a plain button speaks for itself.
    ways = [way for way in clicks.ways if len(others) < 2 or way.builder.tokens or way.action in display.clicks]
    parts = [*dict.fromkeys(filter(None, (_asking_for(display, way) for way in ways)))]
    if len(parts) < 2:
        return "".join(parts)
    first, *rest = (re.split(r"(?<=[a-z]{3})\. ", part)[0].rstrip(".") for part in parts)
    *middle, last = (re.sub("^or ", "", part[0].lower() + part[1:]) for part in rest)
    if any("," in part for part in (first, *middle)):
        return ". Or ".join([first, *middle, last]) + "."
    return f"{', '.join([first, *middle])}, or {last}."


def choices(clicks: Clicks, drawn: Container[tuple[str, Token]]) -> list[Choices]:
    """`drawn` has each action's tokens that a spot on the table stands for."""
    groups, whole_moves = [], list[Button]()
    for way in clicks.ways:
        if payments := _payments(clicks, way):
            groups.append(Choices("", payments))
        else:
            whole_moves += _endings(clicks, way, drawn)
        undrawn = (one for one in way.tokens if way.is_in_doubt or (way.action, one) not in drawn)
        tokens = [one for one in undrawn if one.kind not in ("action", "end")]
        is_one_pick = way.builder.picks_made and len({one.pick.name for one in way.coming}) == 1
        name = label(way.coming[0].pick.name if is_one_pick else way.action).capitalize()
        if way.takes_any_number and len(numbers := [one for one in tokens if one.kind == "number"]) > 1:
            groups.append(Choices(name, [_value_button(way, end(numbers)) for end in (min, max)], "number"))
            tokens = [one for one in tokens if one.kind != "number"]
        if tokens:
            are_numbers = all(token.kind == "number" for token in tokens) and len(tokens) > _MOST_NUMBERS
            shape = "slider" if are_numbers else "list" if len(tokens) > _MOST_BUTTONS else "buttons"
            tokens = sorted(tokens) if are_numbers else tokens
            groups.append(Choices(name, [_value_button(way, token) for token in tokens], shape))
    return groups + [Choices("", whole_moves)] * bool(whole_moves)


def note_on(way: Way, token: Token) -> str:
    """What the rules say of the move that this token would complete."""
    return way.builder.note(way.endings[token]) if token != END and token in way.endings else ""


def move_button(clicks: Clicks, move: Move, text: str = "") -> Button:
    number = next(at for at, legal in enumerate(clicks.whole.moves) if legal is move)
    words = text or f"{label(move.action).capitalize()}{str(move).removeprefix(move.action)}"
    return Button(Spot("move", number), words, note=clicks.whole.note(move), is_main=True)


def _asking_for(display: Display, way: Way) -> str:
    usual = f"To {label(way.action)}, choose {_thing(way)}." if way.coming else ""
    return display.prompts.get(way.action, way.builder.help()[way.action] or usual)


def _next_step(way: Way) -> str:
    return f"{'Now choose' if way.builder.picks_made else 'Choose'} {_thing(way)}."


def _thing(way: Way) -> str:
    return " or ".join(dict.fromkeys(_picked_thing(one.pick) for one in way.coming))


def _picked_thing(pick: Pick) -> str:
    by_kind = {
        PickKind.CARD: "a card",
        PickKind.CARDS: "the cards",
        PickKind.PLAYER: "a player",
        PickKind.PLAYERS: "the players",
    }
    return by_kind.get(pick.kind) or ("where" if pick.name == "to" else f"the {label(pick.name)}")


def _payments(clicks: Clicks, way: Way) -> list[Button]:
    moves = way.builder.moves
    if not all([pick.is_payment for pick in offer_of(move).action.picks] == [True] for move in moves):
        return []
    return [
        move_button(clicks, move)._replace(cards=tuple(Counter(values_of(move)[0]).items()), is_main=len(moves) == 1)
        for move in moves[:_MOST_PAYMENTS]
    ]


def _endings(clicks: Clicks, way: Way, drawn: Container[tuple[str, Token]]) -> Iterator[Button]:
    name, start = label(way.action).capitalize(), Token("action", way.action)
    if start in way.tokens and (way.action, start) not in drawn:
        note = way.builder.note(way.builder.moves[0]) if len(way.builder.moves) == 1 else ""
        is_only = len(clicks.whole.moves) == 1
        yield Button(Spot.button(way.action, start), name, (), note, way.builder.help()[way.action], is_only)
    if move := way.builder.move:
        yield move_button(clicks, move, name if len(values_of(move)) == 1 else "")
    if END in way.tokens:
        ended = way.builder.add(END)
        count = len(values_of(ended.moves[0])[way.builder.picks_made])
        things = card_count(count) if way.coming[0].pick.is_cards else counted(count, "player")
        words = f"{name} {things if count else 'none'}"
        note = ended.note(ended.move) if ended.move else ""
        yield Button(Spot.button(way.action, END), words, note=note, is_main=count > 0)


def _value_button(way: Way, token: Token) -> Button:
    cards = ((token.value, 1),) if token.kind == "card" else ()
    is_suit = way.coming[0].pick.name == "suit"
    text = SUITS.get(str(token), str(token)) if is_suit else str(token)
    return Button(Spot.button(way.action, token), text, cards, note_on(way, token))
