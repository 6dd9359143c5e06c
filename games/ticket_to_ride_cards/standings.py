"""Where the big cities and a player's tickets stand."""

from collections import Counter

from cardforge import Card, Game, View

from .sheet import shortfall


class Standings:
    def __init__(self, game: Game) -> None:
        self._game = game

    def visits(self, view: View, city: str) -> list[int]:
        """By seat, the completed tickets that name it."""
        completed = (view.zone("completed", seat).cards for seat in range(self._game.players))
        return [sum(city in (ticket.a, ticket.b) for ticket in tickets) for tickets in completed]

    def knows_stack(self, view: View) -> bool:
        """Remembering the stack is the game, until it is turned over."""
        return bool(self._game.options["memory_aid"]) or view.phase == "completing"

    def lacking(self, view: View, ticket: Card) -> str:
        stack = view.zone("stack")
        return shortfall(ticket, Counter(card.color for card in stack.cards or stack.known)) or "in the stack"
