"""A game as OpenSpiel's, which knows it as `cardforge`, with parameters that are enough to load it again."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from math import isclose, prod
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

import numpy as np
import pyspiel
from cachetools import LRUCache

from ..errors import IllegalMove, SetupError
from ..game import File, Game, games, load, program_of, read_plugins
from ..knowledge.drawing import table_text
from ..knowledge.state import State, open_view
from .chance import most_outcomes
from .observation import Observer
from .rewards import Rewards, checked_limit
from .tree import Node, Tree

_Type = pyspiel.GameType
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_PARAMETERS = {"setup": "", "reward": "", "max_steps": 10_000, "max_score": 10_000}
_MOST_PLAYERS = 16


class _Loaded(NamedTuple):
    tree: Tree
    type: pyspiel.GameType
    info: pyspiel.GameInfo


_loaded: LRUCache[tuple[Any, ...], _Loaded] = LRUCache(maxsize=24)
"""OpenSpiel loads a game again for each state that it reads back."""


def make_game(
    game: File,
    players: int | None,
    options: Mapping[str, object] | None,
    plugins: Iterable[File],
    reward: str | None,
    max_steps: int,
    max_score: int,
) -> OpenSpielGame:
    paths = [os.path.abspath(file.path) for file in read_plugins(plugins)]
    loaded = load(game, players, options, paths)
    name = game if game in games() else os.path.abspath(game)
    # OpenSpiel writes a game's parameters in one line, where commas, brackets and equals signs have meanings.
    setup = quote(json.dumps([name, loaded.players, dict(options or {}), paths], default=_plain), safe="/")
    limits = checked_limit(max_steps, "max_steps"), checked_limit(max_score, "max_score")
    parameters = dict(zip(_PARAMETERS, (setup, Rewards(loaded, reward).kind, *limits), strict=True))
    _loaded[*parameters.values()] = _described(loaded, parameters)
    return OpenSpielGame(parameters)


def _plain(value: object) -> object:
    return value.item() if isinstance(value, np.generic) else str(value)


def _described(game: Game, parameters: Mapping[str, Any]) -> _Loaded:
    rewards = Rewards(game, parameters["reward"], parameters["max_score"])
    tree, least, most = Tree(game, rewards, parameters["max_steps"]), -rewards.bound, rewards.bound
    total = 0.0 if rewards.is_zero_sum else None
    if extent := tree.extent():
        least, most = min(map(min, extent.outcomes)), max(map(max, extent.outcomes))
        first, *others = map(sum, extent.outcomes)
        if total is None and all(isclose(first, other, abs_tol=1e-9) for other in others):
            total = first
    if not rewards.has_rivals:
        utility, total = _Type.Utility.GENERAL_SUM if game.players == 1 else _Type.Utility.IDENTICAL, None
    elif total is None:
        utility = _Type.Utility.GENERAL_SUM
    else:
        utility = _Type.Utility.CONSTANT_SUM if total else _Type.Utility.ZERO_SUM
    info = pyspiel.GameInfo(
        num_distinct_actions=len(tree.vocabulary),
        max_chance_outcomes=most_outcomes(program_of(game)),
        num_players=game.players,
        min_utility=least,
        max_utility=most if most > least else least + 1,  # OpenSpiel wants them to differ.
        utility_sum=total,
        max_game_length=max(extent.length, 1) if extent else tree.max_steps,
    )
    return _Loaded(tree, _game_type(game.title, utility, game.players, game.players), info)


def _game_type(title: str, utility: pyspiel.GameType.Utility, fewest: int, most: int) -> pyspiel.GameType:
    return _Type(
        short_name="cardforge",
        long_name=title,
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=_Type.Information.IMPERFECT_INFORMATION,
        utility=utility,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=most,
        min_num_players=fewest,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS,
        default_loadable=False,
    )


def _load(key: tuple[Any, ...]) -> _Loaded:
    if key not in _loaded:
        parameters = dict(zip(_PARAMETERS, key, strict=True))
        if not parameters["setup"]:
            raise SetupError("OpenSpiel's 'cardforge' needs a ruleset; make it with cardforge.research.openspiel_game")
        _loaded[key] = _described(load(*json.loads(unquote(parameters["setup"]))), parameters)
    return _loaded[key]


class OpenSpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, parameters: Mapping[str, Any]) -> None:
        self._parameters = _PARAMETERS | dict(parameters)
        self._loaded = _load(key := tuple(self._parameters.values()))
        self._root = _Cursor(key, self._loaded.tree.root, ())
        super().__init__(self._loaded.type, self._loaded.info, self._parameters)

    def new_initial_state(self) -> OpenSpielState:
        return OpenSpielState(self, self._root)

    def make_py_observer(self, kind: Any = None, parameters: Mapping[str, Any] | None = None) -> _Observer:
        if isinstance(kind, dict):  # OpenSpiel leaves the kind out when it wants the usual one.
            kind, parameters = None, kind
        is_a_seats = kind is None or (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)
        if parameters or not is_a_seats:
            raise SetupError("an observer has what one seat knows, both public and private, and takes no parameters")
        return _Observer(self._loaded.tree, kind is not None and kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return OpenSpielGame, (self._parameters,)


class _Cursor(NamedTuple):
    """All that a state holds. OpenSpiel clones a state by a deep copy of it, and serialises one by a pickle."""

    key: tuple[Any, ...]
    node: Node
    steps: tuple[int, ...]

    def __deepcopy__(self, memo: object) -> _Cursor:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.key, self.steps)


def _replayed(key: tuple[Any, ...], steps: Sequence[int]) -> _Cursor:
    node = _load(key).tree.root
    for step in steps:
        node = node.after(step)
    return _Cursor(key, node, tuple(steps))


class OpenSpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: OpenSpielGame, cursor: _Cursor) -> None:
        super().__init__(game)
        self.cursor = cursor

    def current_player(self) -> int:
        node = self.cursor.node
        return _TERMINAL if node.is_over else _CHANCE if node.draw else node.seat

    def is_terminal(self) -> bool:
        return self.cursor.node.is_over

    def returns(self) -> list[float]:
        return self.cursor.node.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        draw = self.cursor.node.draw
        return [(step, outcome.probability) for step, outcome in draw.outcomes.items()] if draw else []

    def _legal_actions(self, player: int) -> list[int]:
        return self.cursor.node.steps()

    def _apply_action(self, action: int) -> None:
        key, node, steps = self.cursor
        if action not in node.steps():
            raise IllegalMove(f"{action} is not a legal action here; those are {node.steps()}.")
        self.cursor = _Cursor(key, node.after(action), (*steps, action))

    def _action_to_string(self, player: int, action: int) -> str:
        node = self.cursor.node
        if player != _CHANCE:
            return node.tree.vocabulary.names[action]
        return f"chance {node.draw.outcomes.get(action, action) if node.draw else action}"

    def __str__(self) -> str:
        """The referee's table. Cards that chance has yet to draw lie in the order listed."""
        _, node, steps = self.cursor
        table = table_text(open_view(State(node.position), None)) if node.has_begun else "The deal."
        return f"{table}\nSteps: {' '.join(map(str, steps))}"


class _Observer:
    """OpenSpiel reads `tensor` and `dict` after `set_from`."""

    def __init__(self, tree: Tree, has_recall: bool) -> None:
        self._has_recall = has_recall
        self._observer = Observer(tree.game, tree.vocabulary, has_recall)
        self.tensor = np.zeros(self._observer.size, np.float32)
        shapes = self._observer.shapes
        parts = np.split(self.tensor, np.cumsum([*map(prod, shapes.values())])[:-1])
        self.dict = {name: part.reshape(shape) for (name, shape), part in zip(shapes.items(), parts, strict=True)}

    def set_from(self, state: OpenSpielState, player: int) -> None:
        node = state.cursor.node
        if node.has_begun:
            self.tensor[:] = self._observer.observe(node.view(player), node.said[player].last, node.spelt_by(player))
        else:
            self.tensor.fill(0)

    def string_from(self, state: OpenSpielState, player: int) -> str:
        node = state.cursor.node
        if self._has_recall:
            return node.information_state(player)
        return table_text(node.view(player)) + node.spelling_line(player) if node.has_begun else "The deal."


pyspiel.register_game(_game_type("A Cardforge ruleset", _Type.Utility.GENERAL_SUM, 1, _MOST_PLAYERS), OpenSpielGame)
