"""How fast the engine is, as ratios measured in one run: python benchmarks/speed.py

The peer is OpenSpiel's C++ Hearts, driven by the same loop. Cardforge runs through its public API, log and secrets on.
"""

from __future__ import annotations

import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyspiel
from measuring import (
    Row,
    Sample,
    after_moves,
    alternate,
    print_rows,
    random_games,
    rate_row,
    repeated,
    seconds_each,
    time_row,
)

import cardforge

MID_DEAL = 26
DUEL = Path(__file__).parent.parent / "examples" / "duel" / "duel.yaml"


class Peer:
    def __init__(self) -> None:
        self._game = pyspiel.load_game("hearts", {"pass_cards": False})
        self._random = random.Random(0)

    def dealt(self) -> Any:
        state, cards = self._game.new_initial_state(), list(range(52))
        state.apply_action(0)  # The direction of passing: none.
        self._random.shuffle(cards)
        for card in cards:
            state.apply_action(card)
        return state

    def random_games(self, games: int) -> Sample:
        choose = self._random.choice

        def play() -> int:
            decisions = 0
            for _ in range(games):
                state = self.dealt()
                while not state.is_terminal():
                    seat = state.current_player()
                    state.apply_action(choose(state.legal_actions(seat)))
                    decisions += 1
            return decisions

        return seconds_each(play)

    def mid_deal(self) -> Any:
        state = self.dealt()
        for _ in range(MID_DEAL):
            state.apply_action(self._random.choice(state.legal_actions()))
        return state


def engine_rows() -> Iterator[Row]:
    peer = Peer()
    hearts = cardforge.load("hearts", options={"target": 0, "passing": False})
    trains = cardforge.load("ticket-to-ride", players=2)
    yield rate_row("Hearts decisions : OpenSpiel's", alternate(random_games(hearts, 100), peer.random_games(200), 41))
    yield rate_row(
        "Ticket to Ride decisions : OpenSpiel's Hearts", alternate(random_games(trains, 10), peer.random_games(200), 41)
    )
    state = after_moves(hearts, MID_DEAL)
    yield time_row(
        "`copy()` : OpenSpiel's `clone()`", alternate(repeated(state.copy, 5000), repeated(peer.mid_deal().clone, 5000))
    )
    long_game = cardforge.load("hearts", options={"passing": False})
    late = after_moves(long_game, 8 * 52 + MID_DEAL)
    yield time_row("`copy()` in deal 9 : in deal 1", alternate(repeated(late.copy, 5000), repeated(state.copy, 5000)))
    duel = after_moves(cardforge.load(DUEL), 40)
    yield time_row(
        "`copy()` in Duel, with cards in play : in Hearts",
        alternate(repeated(duel.copy, 5000), repeated(state.copy, 5000)),
    )
    view, decision = state.view(state.to_act[0]), random_games(hearts, 50)
    yield time_row("`sample()` : a decision", alternate(repeated(lambda: view.sample(1), 500), decision))
    untouched = after_moves(hearts, MID_DEAL)
    first = repeated(lambda: untouched.copy().view(0).sample(1), 200)
    yield time_row("The first `sample()` of a game, its whole log unread : a decision", alternate(first, decision))
    endless = cardforge.load("hearts", options={"target": 1000})
    compared = alternate(news(endless, 0, 40 * 56), news(endless, 0, 0))
    yield time_row("A view with its new events and lines, from deal 41 : from deal 1", compared)
    ending = late_in_ticket_to_ride(trains)
    compared = alternate(repeated(lambda: ending.view(0).to_dict(), 200), random_games(trains, 5))
    yield time_row("`view.to_dict()` late in Ticket to Ride : a decision there", compared)


def news(game: cardforge.Game, seat: int, decisions: int) -> Sample:
    """Seconds for a view with its new events as JSON and their lines, at each of a seat's turns from there on."""
    late = after_moves(game, decisions)
    count = len(late.view(seat).events())

    def sample() -> float:
        state, read, seconds, turns = late.copy(), count, 0.0, 0
        for _ in range(4 * 52):
            if (mover := state.to_act[0]) == seat:
                started = time.perf_counter()
                events = state.view(seat).events(read)
                read += len([(event.to_dict(), event.text) for event in events])
                seconds, turns = seconds + time.perf_counter() - started, turns + 1
            state.apply(state.moves(mover)[0], mover)
        return seconds / turns

    return sample


def late_in_ticket_to_ride(game: cardforge.Game) -> cardforge.State:
    state, bot = game.start(1), cardforge.bot("heuristic", game)
    while (view := state.view(state.to_act[0])).var("trains") > 8:
        state.apply(bot.choose(view), view.seat)
    return state


if __name__ == "__main__":
    print_rows(engine_rows())
