"""A bot's move for a person, with the reason for it."""

from typing import NamedTuple

from ..engine.moves import Move
from ..engine.wording import label
from ..errors import IllegalMove, RulesetError
from ..game import Game, plugins_of
from ..knowledge.view import View, points_by_line
from .checked import CheckedBot
from .search.bot import SearchBot
from .search.policies import guide

_DEALS = 12


class Hint(NamedTuple):
    move: str
    reason: str
    """In whole sentences."""


def hint(game: Game, view: View, bot: CheckedBot) -> Hint:
    """The game's own bots know its terms best. Failing them, the rules and some imagined deals give the reason."""
    move = bot.choose(view)
    if len(view.moves()) == 1:
        return Hint(str(move), "It is your only move.")
    make_guide = plugins_of(game).bots.get("heuristic")
    if own := bot.explain(view, move) or (make_guide and guide(make_guide, game, 0).explain(view, move)):
        return Hint(str(move), f"It {own}.")
    search = bot.inner if isinstance(bot.inner, SearchBot) else SearchBot(game, 0)
    return Hint(str(move), " ".join(filter(None, [_sure_points(view, move), search.compare(view, move)])))


def _sure_points(view: View, move: Move) -> str:
    """What the move scores at once, if that is the same however the hidden cards lie."""
    before, gains = points_by_line(view)[view.seat], set()
    for seed in range(_DEALS):
        state = view.sample(seed)
        try:
            state.apply(move, view.seat)
        except (RulesetError, IllegalMove):
            return ""
        after = points_by_line(state.view(view.seat))[view.seat]
        gains.add(" and ".join(f"{gain} for {label(line)}" for line in after if (gain := after[line] - before[line])))
    return f"It scores {gained}." if len(gains) == 1 and (gained := gains.pop()) else ""
