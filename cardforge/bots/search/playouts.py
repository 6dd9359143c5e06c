"""Plays moves out in games dealt to fit a view."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine.moves import Move
from ...errors import IllegalMove, RulesetError
from ...knowledge.state import State, find_move, play_unless, position_of
from .budget import Meter
from .judge import Judge, Outcome, Scores
from .policies import Policy
from .tree import Descent, Forest, reward

FEWEST_PLAYOUTS = 24
"""Playouts go to the end of a long deal only if the budget pays for this many."""


class Reach(NamedTuple):
    """Where a playout stops, unless the game or the deal ends first."""

    moves: int
    turns: int
    """Of the searching seat's own. With 0, it stops as soon as another seat is to move."""
    glimpses: int = 0
    """After this many of its first turns, the prospects are noted."""
    glimpse_weight: float = 0
    worth_of_a_move: float = 0
    """What each move of the searching seat's adds to the value."""


GLANCE = Reach(moves=8, turns=1)


class _Playout(NamedTuple):
    outcome: Outcome
    length: int
    own_moves: int
    is_complete: bool


class Playouts:
    """The playouts of one decision."""

    def __init__(
        self, seat: int, deal: Callable[[int], State], judge: Judge, meter: Meter, chance: random.Random
    ) -> None:
        self._seat = seat
        self._deal_from = deal
        self._judge = judge
        self._meter = meter
        self._chance = chance
        self.rounds: list[dict[Move, Outcome]] = []
        sample = self._deal()
        self._banked = judge.banked(sample)
        self._start = judge.prospects(sample)

    def length(self, move: Move, policy: Policy, limit: int) -> int | None:
        """How many moves one playout takes to end the game or the deal; None if too many, or too slow."""
        started = self._meter.time_used
        policy.reseed(self._chance.getrandbits(48))
        playout = self._play(self._deal(), move, policy, None, Reach(limit, limit))
        is_quick = self._meter.time_used - started < 1 / FEWEST_PLAYOUTS
        return playout.length if playout and playout.is_complete and is_quick else None

    def compare(self, moves: Sequence[Move], policy: Policy, forest: Forest | None, reach: Reach) -> dict[Move, float]:
        """One playout of each move, all with the same deal and the same luck, and its value to the seat."""
        deal = self._deal()
        policy.reseed(self._chance.getrandbits(48))
        played = []
        for move in moves:
            descent = Descent(forest) if forest else None
            if playout := self._play(deal.copy(), move, policy, descent, reach):
                played.append((move, descent, playout))
            if self._meter.time_used >= 1:
                break
        if played:
            self._judge.calibrate(self._start, [playout.outcome for _, _, playout in played])
        self.rounds.append({move: playout.outcome for move, _, playout in played})
        values = {move: self._judge.values(playout.outcome) for move, _, playout in played}
        reward([(descent, values[move]) for move, descent, _ in played if descent])
        return {move: values[move][self._seat] + reach.worth_of_a_move * each.own_moves for move, _, each in played}

    def _deal(self) -> State:
        return self._deal_from(self._chance.getrandbits(48))

    def _is_deal_over(self, state: State) -> bool:
        return self._judge.banked(state) != self._banked

    def _play(self, state: State, move: Move, policy: Policy, descent: Descent | None, reach: Reach) -> _Playout | None:
        """None where the rules fail: a sample may hold a deal that play could never lead to."""
        me = seat = self._seat
        judge, choose, position = self._judge, policy.begin(me, move, state.moves(me)), position_of(state)
        length, turns, own_moves = 0, 0, 0
        glimpses: list[Scores] = []
        most_moves, most_turns, glimpsed_turns, _, _ = reach
        try:
            move, is_deal_over = find_move(state, move, seat), self._is_deal_over
            while True:
                if descent:
                    descent.note(state, seat, move)
                    descent = None if descent.is_over else descent
                has_stopped = play_unless(state, move, seat, is_deal_over)
                length += 1
                own_moves += seat == me
                if state.result is not None:
                    end, is_complete = Outcome(state.result.scores, state.result.winners), True
                    break
                if has_stopped:
                    end, is_complete = Outcome(judge.standing(state), None), True
                    break
                last, seat = seat, state.to_act[0]
                is_new_turn = seat == me != last
                turns += is_new_turn
                if length >= most_moves or (turns >= most_turns if most_turns else seat != me):
                    end, is_complete = Outcome(judge.prospects(state), None), False
                    break
                if is_new_turn and turns <= glimpsed_turns:
                    glimpses.append(judge.prospects(state))
                moves = position.legal(seat)
                if len(moves) == 1:
                    move = moves[0]
                else:
                    move = (descent and descent.suggest(state, seat, moves)) or choose(state, seat, moves)
        except (RulesetError, IllegalMove):
            return None
        finally:
            self._meter.charge(length * policy.cost)
        return _Playout(_blend(end, glimpses, reach), length, own_moves, is_complete)


def _blend(end: Outcome, glimpses: Sequence[Scores], reach: Reach) -> Outcome:
    """Early prospects are short-sighted but steady, and the end is true but noisy."""
    if not glimpses:
        return end
    share = reach.glimpse_weight / reach.glimpses
    by_seat = zip(end.scores, *glimpses, strict=True)
    return end._replace(scores=[last + share * sum(seen - last for seen in early) for last, *early in by_seat])
