"""Steps a second in the research environments, by CPU time: python benchmarks/research.py [GAME...]

Each step is a random legal action. In PettingZoo it comes with the acting agent's observation and mask, and in
OpenSpiel chance takes steps too.
"""

import random
import statistics
import sys
from functools import partial
from typing import Any

from measuring import seconds_each

from cardforge.research import openspiel_game, pettingzoo_env

STEPS = 3000
ROUNDS = 5


def in_pettingzoo(env: Any, chance: random.Random) -> int:
    steps = 0
    while steps < STEPS:
        env.reset(seed=chance.getrandbits(32))
        for _ in env.agent_iter():
            seen, _, is_over, is_cut_short, _ = env.last()
            if is_over or is_cut_short:
                break
            env.step(chance.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return steps


def in_openspiel(game: Any, chance: random.Random) -> int:
    steps = 0
    while steps < STEPS:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(chance.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(chance.choice(state.legal_actions()))
            steps += 1
    return steps


def main() -> None:
    print(
        "| Game | Actions | Observation | PettingZoo, steps a second | OpenSpiel, steps a second |\n" + "|---" * 5 + "|"
    )
    for name in sys.argv[1:] or ["hearts", "leduc-poker", "hanabi", "ticket-to-ride"]:
        env, chance = pettingzoo_env(name), random.Random(0)
        sizes = env.action_space("player_0").n, env.observation_space("player_0")["observation"].shape[0]
        works = partial(in_pettingzoo, env, chance), partial(in_openspiel, openspiel_game(name), chance)
        rates = [round(1 / statistics.median(seconds_each(work)() for _ in range(ROUNDS)), -2) for work in works]
        print(f"| `{name}` | {' | '.join(f'{figure:,.0f}' for figure in (*sizes, *rates))} |")


if __name__ == "__main__":
    main()
