"""Plays a ruleset's strategies, to find the preferences that fail."""

from ...bots.random_bot import RandomBot
from ...errors import Problem, RulesetError
from ...game import Game, program_of, ruleset_of
from ...strategies.bot import StrategyBot


def play_strategy(game: Game, name: str, seed: int, max_decisions: int) -> list[Problem]:
    """One game, and its warnings. With an odd seed, the other seats play at random, and so reach other positions."""
    strategy = program_of(game).strategies[name]
    bot, chance = StrategyBot(strategy._replace(may_not_fit=False), game, seed), RandomBot(game, seed)
    state = game.start(seed)
    for _ in range(max_decisions):
        if state.result is not None:
            break
        view = state.view(state.to_act[0])
        if seed % 2 and view.seat:
            move = chance.choose(view)
        else:
            try:
                bot.explain(view, move := bot.choose(view))
            except RulesetError as error:
                if not strategy.may_not_fit:
                    raise
                outcome = f"so the strategy '{name}' passes this over"
                return [problem._replace(message=f"{problem.message}, {outcome}") for problem in error.problems]
        state.apply(move, view.seat)
    if state.result is not None:
        return []
    declared = next(own for own in ruleset_of(game).strategies if own == name)
    return [Problem(*declared.location, f"a game that '{name}' played had not ended after {max_decisions:,} decisions")]
