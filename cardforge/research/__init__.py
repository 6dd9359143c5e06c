"""Any ruleset as a PettingZoo environment or an OpenSpiel game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pyspiel
    from pettingzoo import AECEnv

    from ..game import File

__all__ = ["openspiel_game", "pettingzoo_env"]


def pettingzoo_env(
    game: File,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    plugins: Iterable[File] = (),
    *,
    reward: str | None = None,
    max_steps: int = 10_000,
    render_mode: str | None = None,
) -> AECEnv:
    """An environment whose observations have an `observation` and an `action_mask`. It begins as `load` does."""
    _require("pettingzoo", "PettingZoo")
    from ..game import load
    from .pettingzoo import Environment

    return Environment(load(game, players, options, plugins), reward, max_steps, render_mode)


def openspiel_game(
    game: File,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    plugins: Iterable[File] = (),
    *,
    reward: str | None = None,
    max_steps: int = 10_000,
    max_score: int = 10_000,
) -> pyspiel.Game:
    """A game with explicit chance nodes and information states of perfect recall. It begins as `load` does."""
    _require("pyspiel", "OpenSpiel")
    from .openspiel import make_game

    return make_game(game, players, options, plugins, reward, max_steps, max_score)


def _require(module: str, library: str) -> None:
    if find_spec(module) is None:
        advice = "install Cardforge with its 'research' extra: pip install -e '.[research]' in the clone"
        raise ModuleNotFoundError(f"{library} is not installed; {advice}", name=module)
