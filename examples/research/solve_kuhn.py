"""Solves Kuhn poker with OpenSpiel's CFR: python examples/research/solve_kuhn.py"""

from open_spiel.python.algorithms import cfr, expected_game_score, exploitability

from cardforge.research import openspiel_game

game = openspiel_game("kuhn-poker")
solver = cfr.CFRSolver(game)
for _ in range(200):
    solver.evaluate_and_update_policy()
policy = solver.average_policy()

value = expected_game_score.policy_value(game.new_initial_state(), [policy, policy])[0]
print(f"Information states: {len(policy.states)}")
print(f"Exploitability: {exploitability.exploitability(game, policy):.4f}")
print(f"The first player wins {value:.3f} chips a hand; in theory, -1/18.")
