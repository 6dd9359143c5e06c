"""A bot for Hearts that stays under the trick when it can.

cardforge play hearts --plugin examples/bot/ducker.py --seats human,ducker,ducker,ducker
"""

from cardforge import Card, Game, Move, Plugin, View


class Ducker:
    def __init__(self, game: Game, seed: int) -> None:
        self._ranks = list(dict.fromkeys(card.rank for card in game.cards.values()))

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if moves[0].action == "pass":
            return max(moves, key=lambda move: sum(map(self._danger, move.picks["cards"])))
        losers = [move for move in moves if self._loses(view, move.picks["card"])]
        if losers:
            return max(losers, key=lambda move: self._danger(move.picks["card"]))
        return min(moves, key=lambda move: self._danger(move.picks["card"]))

    def _loses(self, view: View, card: Card) -> bool:
        led = view.zone("played", view.var("leader")).cards
        if not led:
            return False
        trick = [other for seat in range(len(view.scores)) for other in view.zone("played", seat).cards]
        # Within a suit, cards compare by rank, since that is the order in which the pack lists them.
        return card.suit != led[0].suit or any(card < other for other in trick if other.suit == card.suit)

    def _danger(self, card: Card) -> int:
        return self._ranks.index(card.rank) + int(card.points)


def register(plugin: Plugin) -> None:
    plugin.bot("ducker", Ducker)
