"""The routes to claim with the trains and turns that the tickets leave over: for points, the path, or to block."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import tanh
from operator import itemgetter
from typing import NamedTuple

from .atlas import NO_LINE, Line
from .budget import quote, turns_to_draw
from .outlook import Outlook
from .rivals import LAST_TRAINS

LONGEST_PATH_POINTS = 10

_TURN_GIVEN = 4.3  # the points that the rivals make of one more turn
_IDLE_TURN = 0.5
# What is expected of the trains that are not yet planned for.
_TRAINS_A_TURN = 1.3
_POINTS_A_TRAIN = 2.0
_SHARE_IN_PATH = 0.51
_TURNS_A_HELD_CARD = 0.33

# A rival's final path: the share of its other trains that will be in it, and how far out that guess may be.
_RIVAL_SHARE_LEFT = 0.66
_RIVAL_SHARE_PLACED = 0.49
_DOUBT = 4.0
_DOUBT_A_TRAIN = 0.25
_PATH_WEIGHT = 1.1

_WIDTH = 2
_LOOSE_TRACKS = 3
_MOST_EXTRAS = 5


class _Draft(NamedTuple):
    """The tickets' plan with some extras."""

    hope: float
    """What it may be worth with more extras yet."""
    tracks: tuple[int, ...]
    points: float
    trains: int
    turns: float
    shortest: int
    line: Line
    effort: float
    wild: int
    cards: int
    """Those held that nothing needs."""
    spare: Mapping[str, int]
    """Before the last track's cards, since most drafts are dropped."""
    spent: tuple[str, int] | None


def extras(outlook: Outlook, bonuses: Mapping[int, float]) -> tuple[int, ...]:
    """`bonuses` are what some tracks are worth beyond their points."""
    return _Search(outlook, bonuses).best() if outlook.spare_trains else ()


class _Search:
    """A beam search, which adds a track at either end of the longest path or one of the best anywhere."""

    def __init__(self, outlook: Outlook, bonuses: Mapping[int, float]) -> None:
        self._outlook, self._bonuses, self._atlas, self._turns = outlook, bonuses, outlook.atlas, outlook.turns
        lines = outlook.survey.lines(outlook.plan)
        self._line = line = max(lines.values(), default=NO_LINE)
        self._tails = {city: tail for city, tail in lines.items() if tail.part != line.part}
        """From the cities of other parts of the network, which the path gains by reaching them."""
        self._path_worth, self._to_beat, self._doubt = 0.0, 0.0, _DOUBT
        if outlook.skills.plans_ahead:
            # What this player wins, one rival loses.
            self._path_worth = _PATH_WEIGHT * LONGEST_PATH_POINTS * (1 + 1 / len(outlook.rivals)) / 2
            for rival, trains, _ in outlook.rivals:
                final = rival.longest + _RIVAL_SHARE_LEFT * trains + _RIVAL_SHARE_PLACED * min(rival.aside, 2 * trains)
                if final > self._to_beat:
                    self._to_beat, self._doubt = final, _DOUBT + _DOUBT_A_TRAIN * trains

    def best(self) -> tuple[int, ...]:
        outlook, budget, lengths = self._outlook, self._outlook.budget, self._atlas.lengths
        shortest = min([lengths[track] for track in outlook.plan.tracks], default=LAST_TRAINS + 1)
        cards = sum([count for count in budget.spare.values() if count > 0])
        turns = budget.turns - (outlook.spare_trains + shortest <= LAST_TRAINS)
        best = _Draft(0, (), 0, outlook.spare_trains, turns, shortest, self._line, budget.effort, budget.wild, cards, budget.spare, None)  # fmt: skip
        ends = self._at_the_ends(best)
        drafts = self._extended(best, [*ends, *self._bonuses, *outlook.survey.kinds])
        loose = [draft.tracks[0] for draft in sorted(drafts, key=itemgetter(0), reverse=True)]
        for depth in range(_MOST_EXTRAS if outlook.skills.plans_ahead else 1, 0, -1):
            if not drafts:
                break
            beam: dict[frozenset[int], _Draft] = {}
            for draft in sorted(drafts, key=itemgetter(0), reverse=True):
                beam.setdefault(frozenset(draft.tracks), draft)
                if len(beam) == _WIDTH:
                    break
            best = max(best, *beam.values(), key=self._final)
            if depth == 1:
                leader = next(iter(beam.values()))
                return leader.tracks if leader.trains > LAST_TRAINS else best.tracks
            drafts = []
            for draft in beam.values():
                others = [track for track in loose if lengths[track] <= draft.trains and track not in draft.tracks]
                drafts += self._extended(draft, self._at_the_ends(draft) + others[:_LOOSE_TRACKS])
        return best.tracks

    def _at_the_ends(self, draft: _Draft) -> list[int]:
        return [track for city in (draft.line.start, draft.line.end) for _, track in self._atlas.exits.get(city, ())]

    def _extended(self, draft: _Draft, tracks: Iterable[int]) -> list[_Draft]:
        """By each of these tracks that there are the trains and the turns for."""
        outlook, atlas, prices = self._outlook, self._atlas, self._outlook.survey.own.prices
        _, chosen, scored, trains, _, shortest, line, effort, wild, cards, spare, spent = draft
        if spent:
            spare = {**spare, spent[0]: spare[spent[0]] - spent[1]}
        claims, taken, drafts = len(outlook.budget.shares) + len(chosen) + 1, {*chosen, *outlook.plan.tracks}, []
        for track in tracks:
            if (length := atlas.lengths[track]) > trains or not prices[track] or track in taken:
                continue
            taken.add(track)
            price, color, missing, work = quote(spare, prices[track])
            left, least, wild_left = trains - length, min(shortest, length), wild - price.locomotives
            turns = claims + turns_to_draw(effort + work, wild_left)
            if turns > self._turns:
                continue
            turns -= left + least <= LAST_TRAINS  # a short claim can wait for the last round
            points = scored + atlas.points[track] + self._bonuses.get(track, 0)
            longer, cards_left = self._lengthened(line, track), cards - price.cards + missing
            more, until = 0.0, turns
            if left > LAST_TRAINS:
                head_start = _TURNS_A_HELD_CARD * min(cards_left + max(wild_left - effort - work, 0), left)
                more = min(left, (self._turns - turns + head_start) * _TRAINS_A_TURN)
                until += more / _TRAINS_A_TURN - head_start
            hope = (
                points
                + more * _POINTS_A_TRAIN * atlas.richness
                + self._path(longer.length + more * _SHARE_IN_PATH)
                - _TURN_GIVEN * until
            )
            drafts.append(_Draft(hope, (*chosen, track), points, left, turns, least, longer, effort + work, wild_left, cards_left, spare, (color, price.cards)))  # fmt: skip
        return drafts

    def _lengthened(self, line: Line, track: int) -> Line:
        length, start, end, part = line
        a, b = self._atlas.ends[track]
        if b in (start, end):
            a, b = b, a
        elif a not in (start, end):
            return line
        length, kept = length + self._atlas.lengths[track], start if a == end else end
        tail = self._tails.get(b)
        if tail and not tail.part & part:
            return Line(length + tail.length, kept, tail.end, part | tail.part)
        return Line(length, kept, b, part)

    def _final(self, draft: _Draft) -> float:
        """What a draft is worth if nothing is added. Unless it uses up the trains, the rivals have all their turns."""
        saved = max(self._turns - draft.turns, 0) * (_TURN_GIVEN if draft.trains <= LAST_TRAINS else _IDLE_TURN)
        return draft.points + self._path(draft.line.length) + saved

    def _path(self, length: float) -> float:
        return self._path_worth * tanh((length - self._to_beat) / self._doubt)
