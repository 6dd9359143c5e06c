"""The log of all that has happened, secrets included: a chain of tuples, newest first, that copies of a game share.

An entry is `(previous entry, kind, *details)`, since nothing is quicker to write. The compiler makes each kind once.
Only `knowledge.witness` and this module read the details.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, TypeAlias

from attrs import frozen

from .layout import Layout
from .wording import Template

Entry: TypeAlias = tuple[Any, ...]


class Taken(Enum):
    """How cards are singled out in their zone, which decides what onlookers can work out."""

    WHOLE_ZONE = "whole zone"
    FROM_TOP = "from top"
    AT_PLACE = "at place"
    BY_FACE = "by face"


class Mark(Enum):
    """The kinds of entry that are the same at every step."""

    SEALED = "A choice is kept until all have chosen. The seat and its move follow."
    ASSIGNED = "A variable is set. Its slot, its old value and its new one follow."
    CHANGED = "A card's state changes. Its zone, its place, its face, the state's name and its value follow."
    ROLLED = "A value is chosen by chance, in the open. It follows."
    PHASE = "A phase begins. Its name follows."
    REVEALED = "The rules are about to disclose something on purpose."
    STEP = "The next step begins. Only `check` writes this."
    ENDED = "An action is over, so a pick that moves now is that of another action, which was waiting for it."


@frozen
class Opening:
    """The first entry. Where it is not the start of the game, `seen_before` gives what each seat knows already."""

    seen_before: Callable[[int], Sequence[Any]] | None = None
    players: int = 0

    def __reduce__(self) -> tuple[Any, ...]:
        """The function may hold the true game, so only its answers travel."""
        if self.seen_before is None:
            return Opening, ()
        return Opening, ({seat: self.seen_before(seat) for seat in range(-1, self.players)}.get, self.players)


@frozen(kw_only=True)
class CardStep:
    """A step with cards. The source, the target, the cards, who else sees them and the values for `tell` follow."""

    taken: Taken
    from_place: int = 0
    """Counted from the bottom, for the lowest of the cards taken AT_PLACE."""
    was_by_face: bool = False
    """The rules named the card, and its place is seen only because some of its zone's cards lie face up."""
    quiet: bool = False
    tell: Template | None = None
    pick: tuple[str, str] | None = None
    """The action and pick whose cards these are, so that the move's own line can tell of them."""


@frozen(kw_only=True)
class Moved(CardStep):
    """Cards change zone."""

    to_place: int | None = None
    """Counted from the bottom; None is on top."""
    hides_place: bool = False
    """Those who cannot see the target zone do not learn `to_place`."""
    face_up: bool = False


@frozen(kw_only=True)
class Shown(CardStep):
    """Cards are shown where they lie, so the target is the source."""

    turned: str = ""
    """`up` or `down`, if they are seen because they are flipped."""


@frozen
class Hinted:
    """A hint. The zone, the faces that fit it, their places, their count, its audience and `tell`'s values follow."""

    quiet: bool
    tell: Template | None


@frozen
class Concealed:
    """A secret variable is set. Its slot, its value and all that it could have been set to follow."""


@frozen
class ValueShown:
    """A secret variable is shown. Its slot, its value, who sees it and the values for `tell` follow."""

    quiet: bool
    tell: Template | None
    is_player: bool


@frozen
class Shuffled:
    """A zone's order changes. The zone follows."""

    quiet: bool = False
    by_chance: bool = True


PLACES_LOST = Shuffled(quiet=True, by_chance=False)
"""A zone's cards were put in an order that onlookers could not follow."""


@frozen
class Chosen:
    """A move is made. The seat, the move, the zones of each pick and the values for `tell` follow.

    A pick's zones are None if they are not known, and () if all that is known is that everyone sees them.
    """

    quiet: bool
    tell: Template | None


@frozen
class Said:
    """A line for everyone. The values for its template follow."""

    template: Template


@frozen
class Scored:
    """Points are scored. The seat and its points follow."""

    line: str
    quiet: bool
    note: Template | None


@frozen(eq=False)
class Played:
    """A Chosen and the Moved of its one card, in one entry. The move and the values for `tell` follow."""

    chosen: Chosen
    moved: Moved
    seat: int
    source: int
    target: int


@frozen(eq=False)
class Gathered:
    """A Moved from each of several zones, in one entry. The target and each zone's cards follow."""

    moved: Moved
    sources: tuple[int, ...]


def discloses(newest: Entry, since: Entry, layout: Layout, seat: int) -> bool:
    """Whether the entries after `since` could tell the seat something that was hidden from it."""
    while newest is not since:
        newest, kind, *details = newest
        if isinstance(kind, Hinted | ValueShown) or kind is Mark.REVEALED:
            return True
        sources = details[:1] if isinstance(kind, CardStep) else kind.sources if isinstance(kind, Gathered) else ()
        if any(
            seat not in layout.zones[zone].viewers for zone in ([kind.source] if isinstance(kind, Played) else sources)
        ):
            return True
    return False
