"""Plays a game in PettingZoo's loop, choosing among the actions that the mask allows.

python examples/research/masked_agent.py [GAME]
"""

import sys

import numpy as np

from cardforge.research import pettingzoo_env

env = pettingzoo_env(sys.argv[1] if len(sys.argv) > 1 else "hearts")
inputs, actions = env.observation_space("player_0")["observation"].shape[0], env.action_space("player_0").n
chance = np.random.default_rng(0)
weights = chance.normal(scale=0.01, size=(actions, inputs))  # Your network goes here.

env.reset(seed=7)
for agent in env.agent_iter():
    seen, reward, terminated, truncated, info = env.last()
    if terminated or truncated:
        print(f"{agent}: score {info['score']}, reward {reward:g}")
        env.step(None)
    else:
        logits = np.where(seen["action_mask"], weights @ seen["observation"], -np.inf)
        env.step(np.argmax(logits + chance.gumbel(size=actions)))  # A sample from the softmax.
