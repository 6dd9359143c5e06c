"""A game as PettingZoo's turn-by-turn environment."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv

from ..errors import IllegalMove, SetupError, whole_number
from ..game import Game, program_of
from ..knowledge.drawing import table_text
from ..knowledge.state import State, position_of
from .observation import LIMIT, Observer
from .rewards import Rewards, checked_limit
from .spelling import Spelling
from .tokens import Tokens, Vocabulary

_RENDER_MODES = ["ansi", "human"]


class Environment(AECEnv):  # type: ignore[misc]
    """Seats that choose at once take turns, lowest first, and see nothing of one another's choices."""

    def __init__(self, game: Game, reward: str | None, max_steps: int, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise SetupError(f"there is no render_mode {render_mode!r}; it is 'ansi', 'human' or None")
        self.metadata = {"name": game.name, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._game, self._rewards = game, Rewards(game, reward)
        self._max_steps = checked_limit(max_steps, "max_steps")
        self._vocabulary = Vocabulary(program_of(game))
        self._observer = Observer(game, self._vocabulary)
        self.action_names = tuple(self._vocabulary.names)
        self.observation_shapes = dict(self._observer.shapes)
        self.action_spaces = {agent: spaces.Discrete(len(self._vocabulary)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = Random()
        self._state: State | None = None
        self._spelling: Spelling | None = None

    @property
    def game_state(self) -> State:
        """The referee's, with every secret."""
        if self._state is None:
            raise SetupError("the environment has no game yet; call reset() first")
        return self._state

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """A seed deals as `game.start(seed)` does, and decides the deals of the resets after it that have none."""
        if seed is not None:
            self._seeds = Random(seed := whole_number(seed, "a seed"))
        self._state = self._game.start(self._seeds.getrandbits(64) if seed is None else seed)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._last_moves: list[Tokens] = [()] * self._game.players
        self._steps = 0
        self._ask()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self._seats[agent], bytearray(len(self._vocabulary))
        spelt: Tokens = ()
        if self._spelling and agent == self.agent_selection:
            spelt = self._spelling.tokens
            for token in self._spelling.next:
                mask[token] = 1
        array = self._observer.observe(self.game_state.view(seat), self._last_moves[seat], spelt)
        return {"observation": array, "action_mask": np.frombuffer(mask, np.int8)}

    def step(self, action: int | None) -> None:
        state = self.game_state
        if self._spelling is None:
            self._was_dead_step(action)
            return
        if (token := whole_number(action, "an action")) not in self._spelling.next:
            allowed = ", ".join(f"{one} ({self.action_names[one]})" for one in sorted(self._spelling.next))
            raise IllegalMove(f"The mask of {self.agent_selection} does not allow {token}. It allows {allowed}.")
        spelling, seat = self._spelling.add(token), self._seats[self.agent_selection]
        if spelling.move is not None:
            state.apply(spelling.move, seat)
            self._last_moves[seat] = spelling.tokens
        self._spelling, self._steps = spelling, self._steps + 1
        if spelling.move is not None or self._steps >= self._max_steps:
            self._ask()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent to act sees it."""
        if self.render_mode is None:
            logger.warn("Nothing is rendered, since the environment was made with no render_mode.")
            return None
        text = table_text(self.game_state.view(self._seats[self.agent_selection]))
        if self._spelling and self._spelling.tokens:
            text += f"\nSpelt so far: {self._vocabulary.written(self._spelling.tokens)}"
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _observation_space(self) -> spaces.Dict:
        observation = spaces.Box(-LIMIT, LIMIT, (self._observer.size,), np.float32)
        return spaces.Dict(observation=observation, action_mask=spaces.Box(0, 1, (len(self._vocabulary),), np.int8))

    def _ask(self) -> None:
        """Turns to the next seat, or ends the episode."""
        position = position_of(self.game_state)
        if position.result is None and self._steps < self._max_steps:
            seat = min(position.to_act)
            self.agent_selection = self.possible_agents[seat]
            self._spelling = Spelling.begin(self._vocabulary, position, seat)
            return
        self._spelling = None
        (self.truncations if position.result is None else self.terminations).update(dict.fromkeys(self.agents, True))
        self.rewards = dict(zip(self.agents, self._rewards.at_end(position), strict=True))
        self._accumulate_rewards()
        for agent, score in zip(self.agents, position.scores(), strict=True):
            won = position.result is not None and self._seats[agent] in position.result.winners
            self.infos[agent] = {"score": score, "won": won}
