"""A quick player of Bacchus: it forecasts each colour's final worth, and spends its satyrs when that pays."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, sqrt

from cardforge import Card, Game, Move, View

from ..forced import forced_move
from .reasons import explain
from .scoring import BACCHANALIAS, COLUMNS, EMPTY_AT_END

SENDS_A_TURN = 2.4  # on average, since a recruit sends none

# Tuned by self-play.
DAWDLE = 0.7  # how much longer than the shortest possible game the rest will take, as a share
RISK = 0.12  # for each rival satyr, the chance that a largest group is taken
RIVAL_WEIGHT = 1.2
FUTURE_NYMPHS = 0.25  # of each colour, for each satyr in hand
BAIT = 0.35  # the share of a group's score that counts against leaving it to rivals
SATYR = 17.0  # the points that a satyr should earn, given time to wait
PATIENCE = 0.6  # the spare turns that give it half of that
HURRY = 0.9  # the points for each nymph fewer in a column, to end the game on the rivals' unspent satyrs

Groups = tuple[int, ...]
"""One colour's numbers at the Bacchanalias."""


class BacchusBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._game = game

    def explain(self, view: View, move: Move) -> str:
        return explain(view, move)

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) < 2:
            return forced_move(view)
        revels = _Revels(self._game, view)
        if view.var("still_to_send"):
            return revels.send_or_shift(moves, view.var("still_to_send")[0])
        invites = [move for move in moves if move.action == "invite"]
        recruits = [(revels.recruiting(**move.picks), move) for move in moves if move.action == "recruit"]
        if recruits:
            gain, recruit = max(recruits, key=lambda pair: pair[0])
            if not invites or gain > revels.satyr_kept():
                return recruit
        return max(invites, key=lambda move: revels.inviting(move.picks["card"].numbers))


class _Revels:
    """The table as one seat sees it. Gains are in points of lead over the average rival."""

    def __init__(self, game: Game, view: View) -> None:
        colors, rivals = game.data["colors"], game.players - 1
        self._columns = {column: view.zone(f"column_{column}").cards for column in COLUMNS}
        sizes = [_tally(view.zone(f"bacchanalia_{number}").cards, colors) for number in BACCHANALIAS]
        self._groups: dict[str, Groups] = dict(zip(colors, zip(*sizes, strict=True), strict=True))
        self._stakes = dict.fromkeys(colors, 0.0)
        for seat in range(game.players):
            for nymph in view.zone("retinue", seat).cards:
                self._stakes[nymph.color] += 1 if seat == view.seat else -RIVAL_WEIGHT / rivals
        for nymph in view.zone("favourite").cards:
            self._stakes[nymph.color] += 2
        self._satyrs: int = view.var("satyrs")
        rival_satyrs = sum(view.var("satyrs", seat) for seat in range(game.players)) - self._satyrs

        lengths = sorted(map(len, self._columns.values()))
        fewest_sends = sum(lengths[:EMPTY_AT_END])
        sends = min(fewest_sends * (1 + DAWDLE), sum(lengths))
        self._turns_left = sends / SENDS_A_TURN / game.players
        waiting = _tally([nymph for column in self._columns.values() for nymph in column], colors)
        share = sends / max(sum(lengths), 1)
        self._coming = {color: round(count * share) for color, count in zip(colors, waiting, strict=True)}
        self._threats = min(rival_satyrs, round(rivals * (self._turns_left + 0.5)))
        self._bait = BAIT if self._threats else 0
        self._hurry = HURRY if self._threats and not self._satyrs else 0

    def recruiting(self, bacchanalia: int, color: str) -> float:
        groups, stake = self._groups[color], self._stakes[color]
        size = groups[bacchanalia - 1]
        before = _forecast(groups, self._coming[color], self._threats)[0]
        after = _forecast(_changed(groups, bacchanalia, -size), self._coming[color], self._threats)[0]
        return (stake + size) * after - stake * before

    def satyr_kept(self) -> float:
        """What a satyr should earn later: nothing, once there are no turns to spare."""
        spare_turns = max(self._turns_left - self._satyrs, 0)
        return SATYR * spare_turns / (spare_turns + PATIENCE)

    def inviting(self, numbers: Sequence[int]) -> float:
        """The gain from sending the best end nymph for each number in turn."""
        groups, columns, total = self._groups.copy(), self._columns.copy(), 0.0
        for number in numbers:
            ends = {nymphs[-1].color: column for column, nymphs in columns.items() if nymphs}
            if ends:
                gain, color = max((self._sending(color, groups[color], number), color) for color in ends)
                total += gain
                groups[color] = _changed(groups[color], number, 1)
                columns[ends[color]] = columns[ends[color]][:-1]
        return total

    def send_or_shift(self, moves: list[Move], number: int) -> Move:
        gains = {color: self._sending(color, groups, number) for color, groups in self._groups.items()}

        def gain(move: Move) -> tuple[float, float]:
            """Of equals, a send comes before a shift, and a shift covers the least wanted nymph."""
            picks = move.picks
            nymphs = self._columns[picks["column"]]
            if move.action == "send":
                return gains[nymphs[-1].color] - self._hurry * len(nymphs), float("inf")
            if len(nymphs) == 1:
                return float("-inf"), 0
            return gains[nymphs[-2].color] - self._hurry * len(nymphs), -gains[self._columns[picks["to"]][-1].color]

        return max(moves, key=gain)

    def _sending(self, color: str, groups: Groups, number: int) -> float:
        coming = self._coming[color]
        worth, use = _forecast(groups, coming, self._threats)
        new_worth, new_use = _forecast(_changed(groups, number, 1), max(coming - 1, 0), self._threats)
        stake = self._stakes[color] + FUTURE_NYMPHS * self._satyrs
        return stake * (new_worth - worth) - self._bait * (new_use - use)


def _tally(nymphs: Sequence[Card], colors: Sequence[str]) -> list[int]:
    return list(map([nymph.color for nymph in nymphs].count, colors))


def _changed(groups: Groups, number: int, change: int) -> Groups:
    return (*groups[: number - 1], groups[number - 1] + change, *groups[number:])


@lru_cache(maxsize=50_000)
def _forecast(groups: Groups, coming: int, threats: int) -> tuple[float, float]:
    """A colour's final worth, and what recruiting its largest group would score."""
    largest, *others = sorted(groups, reverse=True)
    if_taken = _largest_in_the_end([0, *others], coming)
    risk = 1 - (1 - RISK) ** threats
    return (1 - risk) * _largest_in_the_end(groups, coming) + risk * if_taken, largest * if_taken


def _largest_in_the_end(groups: Sequence[int], coming: int) -> float:
    """A soft maximum: the more nymphs are still to come, the better a smaller group's chance to overtake."""
    doubt = 0.1 + sqrt(coming) / 2.5
    return coming / len(groups) + doubt * log(sum(exp(size / doubt) for size in groups))
