"""A small network that scores each legal move, and says how well the seat stands."""

import numpy as np

from ...engine.moves import Move
from ...game import Game
from ...knowledge.view import View
from .features import Columns, Encoder, survey
from .model import NETWORK, Array, Model

WEIGHTS = ("from_table", "bias", "from_move", "direct", "to_score", "to_value")
"""The first half of the hidden units scores moves, and the second half values the table."""

HIDDEN = 64


def new_network(game: Game, seed: int, earlier: Model | None = None) -> Model:
    """Or an earlier one, with any features that the game has gained."""
    table, moves = survey(game, seed)
    normal = np.random.default_rng(seed).normal
    arrays = {
        "from_table": normal(0, (len(table.names) + 1) ** -0.5, (len(table.names), 2 * HIDDEN)),
        "bias": np.zeros(2 * HIDDEN),
        "from_move": normal(0, (len(moves.names) + 1) ** -0.5, (len(moves.names), HIDDEN)),
        "direct": np.zeros(len(moves.names)),
        "to_score": normal(0, 0.01, HIDDEN),
        "to_value": normal(0, 0.01, HIDDEN),
        **{"table_centres": table.centres, "table_scales": table.scales},
        **{"move_centres": moves.centres, "move_scales": moves.scales},
    }
    names = {"table": table.names, "move": moves.names}
    model = Model(NETWORK, names, {name: array.astype(np.float32) for name, array in arrays.items()})
    return _widened(earlier, model) if earlier else model


def _widened(earlier: Model, new: Model) -> Model:
    """It plays as it did, since the features that are new to it start with no weight."""
    names, arrays = dict(earlier.names), dict(earlier.arrays)
    for part, weights in (("table", ["from_table"]), ("move", ["from_move", "direct"])):
        known = {*earlier.names[part]}
        added = [at for at, name in enumerate(new.names[part]) if name not in known]
        names[part] = [*names[part], *map(new.names[part].__getitem__, added)]
        for name in (*weights, f"{part}_centres", f"{part}_scales"):
            arrays[name] = np.concatenate([arrays[name], new.arrays[name][added] * (name not in weights)])
    return Model(NETWORK, names, arrays)


def shapes_of_network(names: dict[str, list[str]]) -> dict[str, tuple[int, ...]]:
    table, move = len(names["table"]), len(names["move"])
    layers = zip(
        WEIGHTS, [(table, 2 * HIDDEN), (2 * HIDDEN,), (move, HIDDEN), (move,), (HIDDEN,), (HIDDEN,)], strict=True
    )
    return dict(layers) | {f"{part}_{of}": (len(names[part]),) for part in names for of in ("centres", "scales")}


class Network:
    def __init__(self, game: Game, model: Model) -> None:
        self.weights = arrays = model.arrays
        table, moves = (
            Columns(model.names[p], arrays[f"{p}_centres"], arrays[f"{p}_scales"]) for p in ("table", "move")
        )
        self.encoder = Encoder(game, table, moves)

    def scores(self, view: View, moves: list[Move]) -> list[float]:
        scores: list[float] = self.forward(*self.encoder.encode(view, moves))[0].tolist()
        return scores

    def forward(self, table: Array, moves: Array) -> tuple[Array, float]:
        """The score of each move, and the value of the table."""
        w = self.weights
        shared = table @ w["from_table"] + w["bias"]
        scores = np.maximum(moves @ w["from_move"] + shared[:HIDDEN], 0) @ w["to_score"] + moves @ w["direct"]
        return scores, float(np.maximum(shared[HIDDEN:], 0) @ w["to_value"])
