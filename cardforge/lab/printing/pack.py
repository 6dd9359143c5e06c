"""A game's cards as they are printed: each with its face, its back and its number of copies."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from ...display.display import Display, designers_own
from ...display.drawing.artwork import Artwork
from ...display.drawing.templates import Templates
from ...display.faces import Face
from ...display.places import BACKS
from ...display.trial import trial_positions
from ...engine.cards import Card
from ...errors import CardforgeError
from ...game import Game, program_of, ruleset_of
from ...plugins.failures import blaming
from .pictures import Pictures

TEMPLATES = Templates(Path(__file__).with_name("templates"))


class Printed(NamedTuple):
    name: str
    copies: int
    html: Markup
    face: Face | None
    """None if a plugin draws it."""
    back: str
    digest: str
    """It changes with what is on the face."""


class Pack:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.display = Display(game)
        self.mistakes = designers_own(self.display.problems)
        self.pictures = Pictures(self.display.pictures)
        self.artwork = Artwork(self.display, TEMPLATES, self.pictures.addresses)
        backs = _backs(self.display)
        with blaming(f"the browser table of {game.name} failed"), TEMPLATES.at_their_lines():
            self.artwork.add_plugins()
            self.cards = [self._printed(card, copies, backs[card.deck]) for card, copies in copies_in(game).items()]

    def _printed(self, card: Card, copies: int, back: str) -> Printed:
        own, face = self.artwork.own_face(card), self.display.faces[card]
        if own:
            shown = " ".join(own.split())
        elif face.rank:
            shown = f"{face.rank} {face.suit}"
        else:
            pictures = [path and self.pictures.addresses[path] for path in (face.icon, face.picture)]
            shown = repr([face.title, face.corner, face.other_corner, face.color, face.letter, face.text, *pictures])
        digest = sha256(shown.encode(errors="replace")).hexdigest()[:16]
        return Printed(card.name, copies, self.artwork.card(card), None if own else face, back, digest)


def copies_in(game: Game) -> Counter[Card]:
    """As the decks list them; or more, if the game starts with more, as when each player has the same deck."""
    layout = program_of(game).layout
    listed = Counter(card for deck in layout.decks.values() for card in deck)
    return listed | Counter(card for zone in layout.zones for card in zone.start)


def table_that_needs_more(game: Game, load_for: Callable[[int], Game]) -> int | None:
    """The most players that the game allows, if they need more cards than these do."""
    most = ruleset_of(game).players.max
    with suppress(CardforgeError):
        if most > game.players and copies_in(load_for(most)).total() > copies_in(game).total():
            return most
    return None


def _backs(display: Display) -> dict[str, str]:
    """A deck has the back of the zone where it starts. Decks that meet in a face-down pile must share one."""
    layout, backs = display.layout, dict[str, str]()
    for index, (name, _) in sorted(layout.zone_names.items(), key=lambda one: layout.zones[one[0]].seen_by == "all"):
        for card in layout.zones[index].start:
            backs.setdefault(card.deck, display.places[name].back)
    backs |= {deck: BACKS[0] for deck in layout.decks if deck not in backs}
    piles = [index for index, zone in enumerate(layout.zones) if zone.seen_by == "nobody"]
    mixtures = {frozenset(card.deck for card in layout.zones[index].start) for index in piles}
    if len({*backs.values()}) > 1:
        for position in trial_positions(display.game):
            mixtures.update(frozenset(card.deck for card in position.zones[index]) for index in piles)
    groups = {deck: {deck} for deck in backs}
    for decks in mixtures:
        joined = set[str]().union(*(groups[deck] for deck in decks))
        groups |= dict.fromkeys(joined, joined)
    return {deck: next(back for first, back in backs.items() if first in group) for deck, group in groups.items()}
