"""What is on each card's face."""

from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..engine.cards import Card, face_of, fields_of
from ..engine.wording import label, spell
from ..errors import Problems, suggestion
from ..game import Game, program_of, ruleset_of
from ..ruleset.display import CardHints
from ..ruleset.schema import Text, Word, keys_of
from .colors import NAMED, SPARE, Palette, ink_on
from .images import SUFFIXES, Images

SUITS = {"C": "clubs", "D": "diamonds", "S": "spades", "H": "hearts"}
COURTS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}

_SUIT_OF = {
    word.casefold(): letter
    for (letter, name), sign in zip(SUITS.items(), "\u2663\u2666\u2660\u2665", strict=True)
    for word in (letter, name, name[:-1], sign)
}
_RANK_OF = {word.casefold(): letter for letter, name in COURTS.items() for word in (letter, name)} | {"t": "10"}
_COLOR_FIELDS = ("color", "colour")


class Face(NamedTuple):
    """A playing card has a `rank`, and perhaps a `suit`. Any other card has a title."""

    name: str
    """What the card is called aloud."""
    title: str = ""
    corner: str = ""
    other_corner: str = ""
    color: str = NAMED["black"]
    mark: str = ""
    """The colour's name, if it has a shape that stands for it."""
    letter: str = ""
    icon: Path | None = None
    picture: Path | None = None
    text: str = ""
    rank: str = ""
    suit: str = ""

    @property
    def spoken(self) -> str:
        return f"{self.name}. {self.text}" if self.text else self.name

    @property
    def ink(self) -> str:
        return ink_on(self.color)


class _Faces(dict[Card, Face]):
    def __missing__(self, with_state: Card) -> Face:
        return self[face_of(with_state)]


def faces_of(
    game: Game, hints: Mapping[Word, CardHints], palette: Palette, images: Images, problems: Problems
) -> dict[Card, Face]:
    decks = ruleset_of(game).decks
    writers: dict[str, dict[str, Callable[[Card], object]]] = {}
    for deck, given in hints.items():
        if deck not in decks:
            problems.add(deck, f"there is no deck '{deck}'{suggestion(deck, decks)}")
        for key in (key for key in keys_of(CardHints) if key not in ("badge", "sideways")):
            with problems.gathering():
                if (source := getattr(given, key)) is not None:
                    writers.setdefault(deck, {})[key] = _writer(game, key, source, images)
    faces, cards = _Faces(), program_of(game).layout.cards.values()
    sizes = Counter(card.deck for card in cards)
    for card in cards:
        written = {}
        for key, write in writers.get(card.deck, {}).items():
            with problems.gathering():
                written[key] = write(card)
        # The cards of a game's only deck are told apart by colour, where there are colours enough.
        is_alone = len(sizes) == 1 and not written and sizes[card.deck] <= len(SPARE)
        usual_color = f"card {card.name}" if is_alone else f"deck {card.deck}"
        faces[card] = (not written and _playing_card(card)) or _face(card, written, palette, usual_color)
    return faces


def _writer(game: Game, key: str, source: Text, images: Images) -> Callable[[Card], object]:
    text_of = program_of(game).formulas.about_a_card(source)

    def image_or_text(card: Card) -> Path | str:
        text = text_of(card)
        return images.named(text, source) if text and (key == "picture" or text.lower().endswith(SUFFIXES)) else text

    return image_or_text if key in ("icon", "picture") else text_of


def _playing_card(card: Card) -> Face | None:
    fields = fields_of(card)
    rank = _RANK_OF.get(str(fields.get("rank")).casefold(), str(fields.get("rank", "")))
    suit = _SUIT_OF.get(str(fields.get("suit")).casefold(), "")
    if not (rank and (suit or (rank in COURTS and len(fields) == 1))):
        return None
    spoken = COURTS.get(rank, rank) + (f" of {SUITS[suit]}" if suit else "")
    is_usual = rank in COURTS or rank.isdecimal()
    return Face(spoken if is_usual else card.name, text=spell(fields.get("help") or ""), rank=rank, suit=suit)


def _face(card: Card, written: Mapping[str, object], palette: Palette, usual_color: str) -> Face:
    fields = {name: value for name, value in fields_of(card).items() if value not in (None, "", ())}
    color = next((fields[name] for name in (*_COLOR_FIELDS, "suit") if name in fields), usual_color)
    color = str(written.get("color") or color)
    icon, picture = written.get("icon"), written.get("picture")
    return Face(
        name=card.name,
        title=str(written.get("title", label(card.name))),
        corner=str(written.get("corner", next((value for value in fields.values() if type(value) is int), ""))),
        other_corner=str(written.get("other_corner", "")),
        color=palette.code(color),
        mark=color.casefold() if color.casefold() in NAMED else "",
        letter=icon if isinstance(icon, str) else "",
        icon=icon if isinstance(icon, Path) else None,
        picture=picture if isinstance(picture, Path) else None,
        text=str(written.get("text", _usual_text(card, fields))),
    )


def _usual_text(card: Card, fields: Mapping[str, object]) -> str:
    """Its help, after the fields that its name does not give."""
    words = card.name.replace("-", " ").replace("_", " ").casefold()
    facts = [
        label(name).capitalize() + ("." if value is True else f" {spell(value)}.")
        for name, value in fields.items()
        if name != "help" and value is not False and f" {spell(value).casefold()} " not in f" {words} "
    ]
    return " ".join([*facts, spell(fields.get("help", ""))]).strip()
