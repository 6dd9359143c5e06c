"""A player that has a plain liking for each action and for each card with it, which can be read out as advice."""

import copy
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from operator import mul

import numpy as np

from ...engine.cards import Card, by_name, face_of
from ...engine.moves import Move, PickKind, picks_of
from ...game import Game, program_of
from ...knowledge.view import View, cards_known, sizes_in, values_known
from .model import PREFERENCES, Array, Model
from .table_features import places_of

TERMS = ("at the start", "more by the end", "for each one held")
"""A liking is the sum of a number for each of these."""

_MOST_LIKINGS = 250
_SURVEYED = 6000
_LONGEST_SURVEYED_GAME = 1500
_KEPT_MOVES = 20_000


def likings_in(move: Move) -> Iterator[tuple[str, Card | None]]:
    """The names of those that count for a move, each with its card if it has one."""
    yield move.action, None
    for number, (pick, value) in enumerate(picks_of(move)):
        for item in (value if pick.is_several else (value,)) if pick.item_kind is not PickKind.PLAYER else ():
            is_card, start = isinstance(item, Card), f"{move.action} {pick.name}" if number else move.action
            yield f"{start} {item.name if is_card else item}", face_of(item) if is_card else None


class Clock:
    """The signs of how far a game has gone: the sizes of the zones, and the numbers on the table."""

    def __init__(self, game: Game, seat: int) -> None:
        program = program_of(game)
        zones, variables = places_of(layout := program.layout, seat)
        kinds = {name: program.variable_kinds.get(layout.variable_names[slot][0]) for name, slot in variables.items()}
        numbers = {name: slot for name, slot in variables.items() if kinds[name] == "number"}
        self.names = ["", *(f"size of {name}" for name in zones), *numbers]
        self._zones, self._variables = [*zones.values()], [*numbers.values()]

    def signs(self, view: View) -> list[int]:
        numbers = [n if type(n) is int else 0 for n in map(values_known(view).__getitem__, self._variables)]
        return [1, *map(sizes_in(view).__getitem__, self._zones), *numbers]


@lru_cache(maxsize=8)
def clocks_of(game: Game) -> list[Clock]:
    return [Clock(game, seat) for seat in range(game.players)]


def fitted_clock(signs: Sequence[Sequence[int]], progress: Sequence[float]) -> Array:
    """The weight of each sign, by ridge regression."""
    rows = np.array(signs, float)
    scales = np.maximum(rows.std(axis=0), 1)
    rows = (rows - (centres := rows.mean(axis=0))) / scales
    weights: Array = np.linalg.solve(rows.T @ rows + 0.3 * len(rows) * np.eye(len(scales)), rows.T @ progress) / scales
    weights[0] = np.mean(progress) - centres @ weights
    return weights


def no_preferences(game: Game, seed: int) -> Model:
    """With a place for each of the commonest likings. Cards count as held in the own zones that a seat always knows."""
    chance, clocks, counts = random.Random(seed), clocks_of(game), dict[str, int]()
    held_in = [name for name, zone in game.spec.zones.items() if zone["per"] != "table"]
    signs: list[list[int]] = []
    progress: list[float] = []
    for _ in range(_SURVEYED):
        state, length = game.start(chance.getrandbits(48)), 0
        while state.result is None and length < _LONGEST_SURVEYED_GAME:
            moves = state.moves(seat := state.to_act[0])
            for move in chance.sample(moves, min(len(moves), 20)) if len(moves) > 1 else ():
                for name, _ in likings_in(move):
                    counts[name] = counts.get(name, 0) + 1
            signs.append(clocks[seat].signs(view := state.view(seat)))
            if length % 5 == 0:
                held_in = [name for name in held_in if len((zone := view.zone(name)).cards + zone.known) == zone.size]
            state.apply(chance.choice(moves), seat)
            length += 1
        progress += [at / length for at in range(length)]
        if len(signs) >= _SURVEYED:
            break
    names = sorted(sorted(counts, key=lambda name: -counts[name])[:_MOST_LIKINGS])
    clock = fitted_clock(signs, progress) if signs else np.zeros(len(clocks[0].names))
    arrays = {
        "likings": np.zeros((len(names), len(TERMS))),
        "clock": clock,
        "offers": np.array([*map(counts.get, names)]),
    }
    return Model(PREFERENCES, {"likings": names, "clock": clocks[0].names, "held in": held_in}, arrays)


def shapes_of_preferences(names: dict[str, list[str]]) -> dict[str, tuple[int, ...]]:
    likings, clock, _ = (len(names[part]) for part in ("likings", "clock", "held in"))
    return {"likings": (likings, len(TERMS)), "clock": (clock,), "offers": (likings,)}


class Preferences:
    def __init__(self, game: Game, model: Model) -> None:
        self._likings: list[list[float]] = model.arrays["likings"].tolist()
        self._at = {name: number for number, name in enumerate(model.names["likings"])}
        self._clocks = clocks_of(game)
        weights = dict(zip(model.names["clock"], model.arrays["clock"].tolist(), strict=True))
        self._clock = [weights.get(name, 0) for name in self._clocks[0].names]
        own = [slots for name, slots in program_of(game).layout.zone_slots.items() if name in model.names["held in"]]
        self._own_zones = [[slots.of(seat) for slots in own] for seat in range(game.players)]
        self._likings_in = lru_cache(_KEPT_MOVES)(self._numbered)

    def with_likings(self, likings: Array) -> "Preferences":
        other = copy.copy(self)
        other._likings = likings.tolist()  # noqa: SLF001
        return other

    def scores(self, view: View, moves: list[Move]) -> list[float]:
        seat, likings, scores = view.seat, self._likings, []
        progress = min(max(sum(map(mul, self._clock, self._clocks[seat].signs(view))), 0), 1)
        zones = cards_known(view)
        held = [*map(by_name, chain.from_iterable(map(zones.__getitem__, self._own_zones[seat])))]
        for move in moves:
            score = 0.0
            for number, name in self._likings_in(move):
                start, more, each = likings[number]
                score += start + more * progress + ((name and each * held.count(name) ** 0.5) or 0)
            scores.append(score)
        return scores

    def _numbered(self, move: Move) -> list[tuple[int, str]]:
        return [(self._at[name], card.name if card else "") for name, card in likings_in(move) if name in self._at]
