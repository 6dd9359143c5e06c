"""What one seat may know. People, bots and renderers get this and nothing else."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from attrs import define

from ..engine.cards import Card, Unchanging, by_name, card_dict, plain
from ..engine.layout import ONLOOKER
from ..engine.mechanisms.facing import face_up_in
from ..engine.mechanisms.in_play import fresh
from ..engine.moves import Move, offer_of
from ..engine.position import Position
from ..engine.result import Result
from ..engine.variants import looks
from ..engine.wording import player_name
from ..errors import SetupError, whole_number
from ..moves.builder import MoveBuilder
from ..moves.exact import read_exactly
from .events import Event, Record, record_of
from .memory import Memory, recall
from .sampling import Sampler, sample
from .sightings import Sighting
from .zone_memory import ZoneMemory

if TYPE_CHECKING:
    from ..game import Game
    from .state import State


@define
class ZoneView:
    """As in the rules, its length is its size, and it is false when empty."""

    size: int
    cards: tuple[Card, ...]
    """Those seen now, bottom to top."""
    known: tuple[Card, ...]
    """Further cards remembered to be there, sorted by name."""
    places: tuple[Card | None, ...] = ()
    """For a hidden zone, bottom to top: the card remembered to be at each place, or None."""
    possible: tuple[tuple[Card, ...], ...] = ()
    """After a hint, bottom to top: what each card could be. For a zone that is seen, by the hints that all heard."""

    def __len__(self) -> int:
        return self.size


class View(Unchanging):
    """What a seat, or a spectator, knows at one moment. It stays as it is while the game goes on."""

    __slots__ = ("_labels", "_position", "_record", "_sampler", "_seat", "_to_state")

    def __init__(self, position: Position, seat: int, to_state: Callable[[Position], State]) -> None:
        self._position = position.copy()
        # Sharing lets the game's later views go on from whatever this one works out.
        self._position.caches = position.caches
        self._seat = seat
        self._to_state = to_state
        self._sampler: Sampler | None = None
        self._record: Record | None = None
        self._labels: tuple[tuple[str, ...], tuple[str, ...]] | None = None

    @property
    def seat(self) -> int:
        """None for a spectator. It is typed as a number, since no bot or renderer is handed a spectator's view."""
        return None if self._seat == ONLOOKER else self._seat  # type: ignore[return-value]

    @property
    def names(self) -> tuple[str, ...]:
        """For a renderer: what to call each player, in ten columns at most. They are P1, P2 and so on unless named."""
        return (
            self._labels[0] if self._labels else tuple(map(player_name, range(self._position.program.layout.players)))
        )

    @property
    def colors(self) -> tuple[str, ...]:
        """For a renderer: each player's colour, as a rich style. It is empty where players have none."""
        return self._labels[1] if self._labels else ("",) * self._position.program.layout.players

    @property
    def to_act(self) -> tuple[int, ...]:
        return self._position.to_act

    @property
    def phase(self) -> str | None:
        return self._position.phase

    @property
    def result(self) -> Result | None:
        return self._position.result

    @property
    def scores(self) -> tuple[int, ...]:
        return self._position.scores()

    @property
    def sealed(self) -> Move | None:
        """This seat's own choice, while others are still choosing."""
        return next((move for seat, move in self._position.sealed if seat == self._seat), None)

    def moves(self) -> list[Move]:
        return list(self._position.legal(self._seat))

    def read_move(self, text: str) -> Move:
        """The legal move that the text means; otherwise IllegalMove, with the rule that it breaks."""
        return read_exactly(builder_of(self), text)

    def help(self) -> dict[str, str]:
        """What each action that is legal now does."""
        return builder_of(self).help() if self.moves() else {}

    def note(self, move: Move) -> str:
        """What the rules have to say of one legal move, such as whom it hurts; often nothing."""
        return builder_of(self).note(legal_move(self, move))

    def arguments(self, move: Move) -> dict[str, Any]:
        """What the action of one legal move was offered with, by parameter: the `route` of `pay(route)`."""
        legal = legal_move(self, move)
        return dict(zip(offer_of(legal).action.parameters, builder_of(self).arguments(legal), strict=True))

    def events(self, since: int = 0) -> list[Event]:
        """What this seat witnessed, without the first `since` events."""
        if (count := whole_number(since, "a count of events")) < 0:
            raise SetupError(f"a count of events is 0 or more, not {count}")
        return self._witnessed().events_since(count)

    def log(self) -> list[str]:
        return lines_in(self.events())

    def zone(self, name: str, seat: int | None = None) -> ZoneView:
        """A zone by name. Where each player has one, this seat's own unless another is given."""
        return self._zone(self._position.program.layout.zone_index(name, self.seat if seat is None else seat))

    def var(self, name: str, seat: int | None = None, key: object = None) -> Any:
        """None for a secret one whose value this seat does not know."""
        layout = self._position.program.layout
        return self._value(layout.variable_index(name, self.seat if seat is None else seat, key))

    def sample(self, seed: int) -> State:
        """A playable state that agrees with all that this seat knows, with the other cards dealt afresh."""
        if self._sampler is None:
            self._sampler = Sampler(self._position, self._seat)
        return self._to_state(self._sampler.sample(whole_number(seed, "a seed")))

    def to_dict(self) -> dict[str, Any]:
        return _table_dict(self._position, self._zone, self._value)

    def __repr__(self) -> str:
        from .drawing import status

        who = "a spectator" if self._seat == ONLOOKER else f"seat {self._seat} ({player_name(self._seat)})"
        return f"<View of {game_of(self).name} for {who}: {status(self)}>"

    def _repr_html_(self) -> str:
        from .drawing import table_html

        return table_html(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (Sampler(self._position, self._seat).stand_in(sightings_of(self)), self._seat, self._to_state)

    def _witnessed(self) -> Record:
        self._record = self._record or record_of(self._position, self._seat)
        return self._record

    def _zone(self, index: int) -> ZoneView:
        position = self._position
        layout = position.program.layout
        cards, described = position.zones[index], layout.zones[index]
        if self._sees(described.viewers):
            seen = looks(tuple(cards)) if described.in_play else tuple(cards)
            return ZoneView(len(cards), seen, (), (), self._possible(index, ONLOOKER) if layout.hinted_fields else ())
        remembered = recall(position, self._seat)[index]
        up, known = face_up_in(position, [index]) if described.face_up else [], remembered.known()
        for card in up:
            known.remove(card)
        known.sort(key=by_name)
        return ZoneView(len(cards), (*up,), (*known,), (*remembered.places,), self._possible(index, self._seat))

    def _possible(self, index: int, seat: int) -> tuple[tuple[Card, ...], ...]:
        layout = self._position.program.layout
        if not (layout.hinted_fields and (remembered := recall(self._position, seat).get(index))):
            return ()
        return tuple(layout.cards_among(faces, remembered.decks) for faces in remembered.possible)

    def _value(self, slot: int) -> Any:
        layout, value = self._position.program.layout, self._position.values[slot]
        if layout.secrets and not self._knows(slot):
            return None
        return looks(fresh(self._position, value)) if layout.variants else value

    def _knows(self, slot: int) -> bool:
        viewers = self._position.program.layout.secrets.get(slot)
        return (
            viewers is None or self._sees(viewers) or len(recall(self._position, self._seat).secrets.get(slot, ())) < 2
        )

    def _sees(self, viewers: Container[int]) -> bool:
        return self._seat in viewers


class OpenView(View):
    """A seat's view with every card face up, for a game that is over or a designer's test."""

    __slots__ = ()

    def _sees(self, viewers: Container[int]) -> bool:
        return True


position_behind: Callable[[View], Position] = attrgetter("_position")
"""With every secret, so it is only for the code in this folder that hides them."""


def with_labels(view: View, names: Sequence[str], colors: Sequence[str]) -> View:
    view._labels = tuple(names), tuple(colors)  # noqa: SLF001
    return view


def game_of(view: View) -> Game:
    return view._position.program.game  # noqa: SLF001


def zone_at(view: View, index: int) -> ZoneView:
    return view._zone(index)  # noqa: SLF001


def sizes_in(view: View) -> list[int]:
    """Of every zone. This and the next two give quickly what `zone` and `var` give."""
    return [*map(len, view._position.zones)]  # noqa: SLF001


def cards_known(view: View) -> list[Sequence[Card]]:
    """For every zone, those seen or remembered there."""
    zones: list[Sequence[Card]] = [*view._position.zones]  # noqa: SLF001
    for index, remembered in () if isinstance(view, OpenView) else memory_of(view).items():
        zones[index] = remembered.known()
    return zones


def values_known(view: View) -> Sequence[Any]:
    position = view._position  # noqa: SLF001
    if not (secrets := position.program.layout.secrets):
        return position.values
    return [None if slot in secrets and not knows_value(view, slot) else v for slot, v in enumerate(position.values)]


def as_hinted(view: View, index: int) -> ZoneMemory | None:
    """The seat's memory of a zone; or, if it sees the zone, everyone's."""
    return memory_of(view).get(index) or recall(view._position, ONLOOKER).get(index)  # noqa: SLF001


def knows_value(view: View, slot: int) -> bool:
    return view._knows(slot)  # noqa: SLF001


def points_by_line(view: View) -> list[dict[str, int]]:
    """Each seat's score so far."""
    position = view._position  # noqa: SLF001
    program, seats = position.program, range(position.program.layout.players)
    with position.consulting_rules():
        return [dict(zip(program.line_names, program.line_points(position, seat), strict=True)) for seat in seats]


def builder_of(view: View) -> MoveBuilder:
    """The start of the seat's move. If it has none to make, an IllegalMove says why."""
    return MoveBuilder(view._position, view._seat, sample)  # noqa: SLF001


def memory_of(view: View) -> Memory:
    return recall(view._position, view._seat)  # noqa: SLF001


def sightings_of(view: View) -> list[Sighting]:
    return view._witnessed().all_sightings()  # noqa: SLF001


def legal_move(view: View, move: object) -> Move:
    """The seat's own legal move that is written as this one is."""
    return next((legal for legal in view.moves() if legal is move), None) or view.read_move(str(move))


def lines_in(events: list[Event]) -> list[str]:
    return [event.text for event in events if event.text is not None]


def _table_dict(
    position: Position, look_at: Callable[[int], ZoneView], value_of: Callable[[int], Any]
) -> dict[str, Any]:
    def zone_dict(index: int) -> dict[str, Any]:
        zone = look_at(index)
        cards, known = [*map(card_dict, zone.cards)], [*map(card_dict, zone.known)]
        hinted = {"possible": plain(zone.possible, by_name)} if zone.possible else {}
        return {"count": zone.size, "cards": cards, "known": known, **hinted}

    layout = position.program.layout
    variables = {}
    for name, family in layout.variable_slots.items():
        by_key = {key: slots.gather(value_of) for key, slots in family.items()}
        if None in by_key:
            variables[name] = plain(by_key[None])
        elif next(iter(family.values())).owner_of_seat is None:
            variables[name] = plain(by_key)
        else:
            variables[name] = plain([dict(zip(by_key, own, strict=True)) for own in zip(*by_key.values(), strict=True)])
    return {
        "phase": position.phase,
        "to_act": list(position.to_act),
        "vars": variables,
        "zones": {name: slots.gather(zone_dict) for name, slots in layout.zone_slots.items()},
    }
