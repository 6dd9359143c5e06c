"""What one seat knows, as an array of fixed size. Seats are counted from that one."""

from collections.abc import Iterable, MutableSequence, Sequence
from functools import cache
from itertools import accumulate
from math import asinh, prod
from typing import Any, TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ..bots.learning.table_features import places_of
from ..engine.cards import Card, Unchanging, listed_order, state_of
from ..engine.moves import offer_of
from ..game import Game, program_of
from ..knowledge.sightings import MoveMade
from ..knowledge.view import View, as_hinted, cards_known, memory_of, sightings_of, sizes_in, values_known
from .tokens import Tokens, Vocabulary, words_in

Array: TypeAlias = NDArray[np.float32]
_Entries: TypeAlias = MutableSequence[float]

LIMIT = 10_000
"""No entry is further from nothing."""

_HINTED_PLACES = 6
_SPARE_WORDS = 8
_MOVES_RECALLED = 12


class Observer(Unchanging):
    """With `has_history`, the array ends with the latest moves that the seat witnessed."""

    def __init__(self, game: Game, vocabulary: Vocabulary, has_history: bool = False) -> None:
        program, self._vocabulary = program_of(game), vocabulary
        self._made_from = game, vocabulary, has_history
        self._layout = layout = program.layout
        places = [places_of(layout, seat) for seat in layout.seats]
        self._zones = [[*zones.values()] for zones, _ in places]
        self._slots = [[*variables.values()] for _, variables in places]
        described = [layout.zones[index] for index in self._zones[0]]
        self._ordered = [at for at, zone in enumerate(described) if zone.ordered]
        self._in_play = [at for at, zone in enumerate(described) if zone.in_play]
        self._hinted = [at for at, zone in enumerate(described) if layout.hinted_fields and zone.owner is not None]
        self._states = [*dict.fromkeys(name for card in layout.cards.values() for name in state_of(card))]
        self._phases = {name: at for at, name in enumerate(dict.fromkeys(program.phase_exits.values()))}
        self._words = {word: at for at, word in enumerate(words_in(program))}
        self._has_parameters = any(action.parameters for action in program.actions)
        self._faces_in = cache(lambda bits: [face for face in range(len(layout.cards)) if bits >> face & 1])
        self._cards = cards = len(layout.cards)
        self._kinds = [program.variable_kinds[layout.variable_names[slot][0]] for slot in self._slots[0]]
        words = 1 + len(self._words) + _SPARE_WORDS
        widths = {"number": 1, "flag": 1, "player": game.players, "card": cards, "word": words, "any": words + cards}
        sizes = [widths.get(kind, 1) for kind in self._kinds]
        self._starts = [0, *accumulate(sizes)]
        shapes = {
            "seat": (game.players,),
            "cards": (len(described), cards),
            "tops": (len(self._ordered), cards),
            "places": (len(self._hinted), _HINTED_PLACES, 2, cards),
            "states": (len(self._in_play), len(self._states), cards),
            "sizes": (len(described),),
            "scores": (game.players,),
            "phase": (len(self._phases),),
            "variables": (sum(sizes),),
            "arguments": (self._has_parameters * len(vocabulary),),
            "last_move": (len(vocabulary),),
            "spelt": (3, len(vocabulary)),
            "history": (has_history * _MOVES_RECALLED, game.players + len(program.action_names)),
        }
        self.shapes = {name: shape for name, shape in shapes.items() if prod(shape)}
        """The array's parts, in order."""
        *starts, self.size = 0, *accumulate(map(prod, shapes.values()))
        self._at = dict(zip(shapes, starts, strict=True))
        self._actions = {name: game.players + at for at, name in enumerate(program.action_names)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, self._made_from

    def observe(self, view: View, last_move: Tokens, spelt: Tokens) -> Array:
        # So few entries are set that NumPy's calls would cost more than setting them one by one.
        array = np.zeros(self.size, np.float32)
        entries: _Entries = array.data  # type: ignore[assignment]
        seat, at = view.seat, self._at
        zones, known, sizes, scores = self._zones[seat], cards_known(view), sizes_in(view), view.scores
        for row, index in enumerate(zones):
            if sizes[index]:
                entries[at["sizes"] + row], start = asinh(sizes[index]), at["cards"] + row * self._cards
                for face in map(listed_order, known[index]):
                    entries[start + face] += 1
        for place in self._marks(view, known, last_move, spelt):
            entries[place] += 1
        for place, score in enumerate(scores[seat:] + scores[:seat], start=at["scores"]):
            entries[place] = asinh(score)
        values = values_known(view)
        for slot, kind, start in zip(self._slots[seat], self._kinds, self._starts, strict=False):
            if (value := values[slot]) is not None and value is not False:
                self._add_value(entries, at["variables"] + start, kind, value, seat)
        for row, place in enumerate(self._in_play if self._states else ()):
            self._add_states(entries, at["states"] + row * len(self._states) * self._cards, known[zones[place]], seat)
        return np.clip(array, -LIMIT, LIMIT, out=array) if self._states else array

    def _marks(self, view: View, known: Sequence[Sequence[Card]], last_move: Tokens, spelt: Tokens) -> list[int]:
        """The entries to add 1 to."""
        at = self._at
        marks = [view.seat, *self._tops(view, known), *[at["last_move"] + token for token in last_move]]
        marks += [at["spelt"] + token for token in spelt]
        marks += [at["spelt"] + back * len(self._vocabulary) + spelt[-back] for back in (1, 2) if len(spelt) >= back]
        if (phase := view.phase) is not None:
            marks.append(at["phase"] + self._phases[phase])
        if self._hinted:
            marks += self._places(view, known)
        if self._has_parameters:
            marks += self._arguments(view)
        if "history" in self.shapes:
            marks += self._history(view)
        return marks

    def _lying(self, view: View, known: Sequence[Sequence[Card]], index: int) -> Sequence[Card | None]:
        return known[index] if view.seat in self._layout.zones[index].viewers else memory_of(view)[index].places

    def _tops(self, view: View, known: Sequence[Sequence[Card]]) -> Iterable[int]:
        zones = self._zones[view.seat]
        for row, at in enumerate(self._ordered):
            if known[zones[at]] and (top := self._lying(view, known, zones[at])[-1]):
                yield self._at["tops"] + row * self._cards + listed_order(top)

    def _places(self, view: View, known: Sequence[Sequence[Card]]) -> Iterable[int]:
        """For each place: the card that is known to be there, and those that hints leave possible."""
        for row, at in enumerate(self._hinted):
            hinted = as_hinted(view, index := self._zones[view.seat][at])
            for place, card in enumerate(self._lying(view, known, index)[:_HINTED_PLACES]):
                start = self._at["places"] + (row * _HINTED_PLACES + place) * 2 * self._cards
                if card:
                    yield start + listed_order(card)
                if hinted is not None:
                    yield from (start + self._cards + face for face in self._faces_in(hinted.faces_at(place)))

    def _arguments(self, view: View) -> Iterable[int]:
        """What the actions were offered with, such as the route that is being paid for."""
        moves = {offer_of(move).number: move for move in view.moves() if offer_of(move).action.parameters}
        values = [value for move in moves.values() for value in view.arguments(move).values()]
        items = (item for value in values for item in (value if isinstance(value, tuple) else [value]))
        return {self._at["arguments"] + token for item in items for token in self._vocabulary.of_value(item)}

    def _history(self, view: View) -> Iterable[int]:
        """Who made each move and its action, latest first."""
        moves = (seen for seen in reversed(sightings_of(view)) if type(seen) is MoveMade)
        for row, move in zip(range(_MOVES_RECALLED), moves, strict=False):
            start = self._at["history"] + row * self.shapes["history"][1]
            yield start + (move.seat - view.seat) % self._layout.players
            yield start + self._actions[move.action]

    def _add_value(self, entries: _Entries, start: int, kind: str, value: Any, seat: int) -> None:
        """A list marks each thing in it. Of a list of numbers, the last counts."""
        if isinstance(value, tuple | list):
            for item in value:
                self._add_value(entries, start, kind, item, seat)
        elif kind == "player" and isinstance(value, int):
            entries[start + (value - seat) % self._layout.players] = 1
        elif kind in ("card", "any") and isinstance(value, Card):
            entries[start + (kind == "any") * (1 + len(self._words) + _SPARE_WORDS) + listed_order(value)] = 1
        elif kind in ("word", "any") and (isinstance(value, str) or str(value) in self._words):
            spare = len(self._words) + crc32(str(value).encode()) % _SPARE_WORDS
            entries[start + 1 + self._words.get(str(value), spare)] = 1
        elif isinstance(value, int):
            entries[start] = 1 if value is True else asinh(value)

    def _add_states(self, entries: _Entries, start: int, cards: Sequence[Card], seat: int) -> None:
        """Summed over the equal cards of a zone. What is no number counts as 1 if it is set."""
        variants = self._layout.variants
        for card in cards:
            for name, value in state_of(card).items():
                if variants and name in variants.player_fields and isinstance(value, int):
                    value = 1 + (value - seat) % self._layout.players
                amount = asinh(value) if type(value) is int else bool(value)
                entries[start + self._states.index(name) * self._cards + listed_order(card)] += amount
