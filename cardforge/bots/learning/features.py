"""Turns a view and its moves into the rows that a network reads."""

import random
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...engine.moves import Move, offer_of
from ...game import Game, program_of
from ...knowledge.view import View
from .card_facts import CardFacts
from .model import Array
from .move_features import MoveFeatures, Parts, Piece, pieces_of
from .table_features import Facts, TableFeatures

MOST_MOVES = 24
"""Of a decision with more, training tries only so many."""

_SURVEYED = 2000
_LONGEST_SURVEYED_GAME = 700
_MOST_COLUMNS = 900
_LEAST_SCALE = 0.5
_KEPT_PIECES = 20_000


class Columns(NamedTuple):
    """The features that a network reads, each with its usual value and how far it strays from that."""

    names: list[str]
    centres: Array
    scales: Array


@lru_cache(maxsize=8)
def features_of(game: Game) -> list[tuple[TableFeatures, MoveFeatures]]:
    """For each seat."""
    cards = CardFacts([*program_of(game).layout.cards.values()])
    tables = [TableFeatures(game, cards, seat) for seat in range(game.players)]
    return [(table, MoveFeatures(game, cards, seat, table.pile_names)) for seat, table in enumerate(tables)]


class _Reader:
    """Picks columns out by name. One that the game no longer has reads as nothing."""

    def __init__(self, columns: Columns, number_names: Sequence[str]) -> None:
        self._centres, self._factors = columns.centres, 1 / columns.scales
        self._at = {name: number for number, name in enumerate(columns.names)}
        places = {name: place for place, name in enumerate(number_names)}
        self._sources = np.array([places.get(name, 0) for name in columns.names], int)
        self._has_source = np.array([name in places for name in columns.names], np.float32)

    def row(self, facts: Facts) -> Array:
        row = np.zeros(len(self._at), np.float32)
        for name in facts.keys() & self._at.keys():
            row[self._at[name]] = facts[name]
        return row

    def pick(self, numbers: Array, facts: Array) -> Array:
        picked: Array = numbers.take(self._sources, axis=-1).astype(np.float32, copy=False) * self._has_source + facts
        return picked

    def scaled(self, rows: Array) -> Array:
        scaled: Array = (rows - self._centres) * self._factors
        return scaled


class Encoder:
    def __init__(self, game: Game, table: Columns, moves: Columns) -> None:
        self._features = features_of(game)
        self._table = _Reader(table, self._features[0][0].number_names)
        self._moves = _Reader(moves, self._features[0][1].number_names)
        self._fixed = lru_cache(_KEPT_PIECES)(self._fixed_part)

    def encode(self, view: View, moves: Sequence[Move]) -> tuple[Array, Array]:
        """A row for the table, and one for each move."""
        seat = view.seat
        table, features = self._features[seat]
        sight = table.look(view)
        pieces, sums = _pieces(moves)
        parts, rows = zip(*[self._fixed(seat, piece) for piece in pieces], strict=True)
        state = np.arcsinh(self._table.pick(sight.numbers, self._table.row(sight.facts | _asked(moves))))
        options = self._moves.pick(features.numbers(view, sight, parts), np.array(rows))
        return self._table.scaled(state), self._moves.scaled(options if sums is None else sums @ options)

    def _fixed_part(self, seat: int, piece: Piece) -> tuple[Parts, Array]:
        parts = self._features[seat][1].parts(piece)
        return parts, self._moves.row(parts.facts)


def _pieces(moves: Sequence[Move]) -> tuple[list[Piece], Array | None]:
    """The different pieces, and how many of each every move has, unless each move is one piece."""
    each = [*map(pieces_of, moves)]
    if len(pieces := [*chain.from_iterable(each)]) == len(moves):
        return pieces, None
    at = {piece: number for number, piece in enumerate(dict.fromkeys(pieces))}
    places = [row * len(at) + at[piece] for row, own in enumerate(each) for piece in own]
    return [*at], np.bincount(places, minlength=len(each) * len(at)).reshape(len(each), -1).astype(np.float32)


def survey(game: Game, seed: int) -> tuple[Columns, Columns]:
    """The features of the table and of moves that vary in random play, with none twice."""
    chance, features = random.Random(seed), features_of(game)
    parts_of = cache(lambda seat, piece: features[seat][1].parts(piece))
    tables: list[tuple[Array, Facts]] = []
    options: list[tuple[Array, Facts]] = []
    for _ in range(_SURVEYED):
        state = game.start(chance.getrandbits(48))
        for _ in range(_LONGEST_SURVEYED_GAME):
            if state.result is not None:
                break
            view = state.view(seat := state.to_act[0])
            moves = chance.sample(legal := view.moves(), min(len(legal), 3))
            sight = features[seat][0].look(view)
            parts = [parts_of(seat, piece) for move in moves for piece in pieces_of(move)[:3]]
            tables.append((sight.numbers, sight.facts | _asked(legal)))
            options += zip(features[seat][1].numbers(view, sight, parts), (one.facts for one in parts), strict=True)
            state.apply(moves[0], seat)
        if len(tables) >= _SURVEYED:
            break
    names, rows = _spread_out(features[0][0].number_names, tables)
    return _varying(names, np.arcsinh(rows)), _varying(*_spread_out(features[0][1].number_names, options))


def _asked(moves: Iterable[Move]) -> Facts:
    return {f"may {action.name}": 1 for action in {offer_of(move).action for move in moves}}


def _spread_out(number_names: Sequence[str], samples: Sequence[tuple[Array, Facts]]) -> tuple[list[str], Array]:
    names = [*number_names, *sorted({name for _, facts in samples for name in facts} - {*number_names})]
    at, rows = (
        {name: number for number, name in enumerate(names)},
        np.zeros((len(samples) or 1, len(names)), np.float32),
    )
    for row, (numbers, facts) in zip(rows, samples, strict=False):
        row[: len(numbers)] = numbers
        row[[*map(at.__getitem__, facts)]] = [*facts.values()]
    return names, rows


def _varying(names: Sequence[str], rows: Array) -> Columns:
    deviations = rows.std(axis=0, dtype=float)
    distinct = {column.tobytes(): at for at, column in reversed([*enumerate(rows.T)]) if deviations[at] > 1e-4}
    kept = sorted(sorted(distinct.values(), key=lambda at: -deviations[at])[:_MOST_COLUMNS])
    scales = np.maximum(deviations[kept], _LEAST_SCALE).astype(np.float32)
    return Columns([names[at] for at in kept], rows.mean(axis=0)[kept], scales)
