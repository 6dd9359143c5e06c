"""What the evidence shows. `Findings.to_dict()` is the JSON of `cardforge balance`."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import Any

from attrs import asdict, evolve, frozen

from ...bots.learning.bans import Ban
from ...engine.cards import fields_of
from ...game import Game
from ..simulation.estimates import Mean, wilson_ends, z_for
from ..training.contest import mean_of
from .study import Evidence
from .worth import effect_of

_KIND_FIELDS = ("type", "kind")
_COST_FIELDS = ("cost", "price")
_FEWEST_PEERS = 3
_LEAST_TOO_STRONG = 0.05
_TIMES_THE_USUAL = 2
_SELDOM = 0.05
_FEWEST_OFFERS = 20
_FEWEST_GAMES = 30
_EASILY_BEATEN = 0.15
_MOST_ENDLESS = 0.1


@frozen
class Worth:
    name: str
    effect: float
    low: float
    high: float
    points: float
    """The lead in points that having it gains."""
    games: int
    """Only those count in which the side was offered it."""
    action: str | None
    """For a card, the one that was banned with it; None if no move ever offered the card."""
    offered: int
    taken: int
    """These two count the games of a side."""
    times: float
    """In a game, for one side."""
    when: float | None
    """From 0 at the start of a game to 1 at its end."""
    is_adapted: bool
    too_strong_beside: Sequence[str] = ()
    is_never_worth_taking: bool = False


@frozen
class Side:
    seats: list[int]
    wins: Mean
    lean: int


@frozen
class Test:
    bot: str
    games: int
    wins: Mean
    score: Mean


@frozen
class Findings:
    game: str
    title: str
    players: int
    options: dict[str, Any]
    complete: bool
    learner: str
    games_trained: int
    games_watched: int
    lead: Mean
    """Without rivals, this is the best player's score."""
    tests: list[Test]
    doubts: list[str]
    """Why the players may be too weak to judge."""
    sides: list[Side]
    cards: list[Worth]
    actions: list[Worth]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self, value_serializer=lambda _, __, value: round(value, 6) if type(value) is float else value)


def findings_of(game: Game, evidence: Evidence) -> Findings:
    measured = {ban: _worth(ban, evidence) for ban in evidence.losses}
    cards = {ban.card: worth for ban, worth in measured.items() if ban.card}
    every_card = [cards.get(name) or Worth(name, 0, 0, 0, 0, 0, None, 0, 0, 0, None, False) for name in game.cards]
    tests = [Test(name, len(of.games), of.wins, of.score) for name, of in evidence.standings.items() if of.games]
    lead = mean_of([one.leads[0] for one in evidence.watched])
    return Findings(
        *(game.name, game.title, game.players, dict(game.options), evidence.is_complete),
        *(evidence.best.kind, evidence.games_trained, len(evidence.watched), lead, tests),
        doubts=[*_doubts(evidence, tests, lead, [*cards.values()])],
        sides=_sides(evidence),
        cards=_strongest_first([evolve(one, too_strong_beside=_outdone(game, one, every_card)) for one in every_card]),
        actions=_strongest_first([worth for ban, worth in measured.items() if not ban.card]),
    )


def _strongest_first(worths: list[Worth]) -> list[Worth]:
    return sorted(worths, key=lambda one: (-one.effect, -one.points))


def _worth(ban: Ban, evidence: Evidence) -> Worth:
    found, effect = evidence.losses[ban], effect_of(evidence.losses[ban])
    taken = [side[ban] for one in evidence.watched for side in one.taken if ban in side]
    offered = sum(ban in side for one in evidence.watched for side in one.offered)
    moments, lead = [moment for own in taken for moment in own], fmean([loss.lead for loss in found] or [0])
    value, low, high = effect.value, effect.low or 0, effect.high or 0
    if ban in evidence.adapted and value < 0:
        # That side had more practice than its rivals. It shows only that the card is not needed.
        value, low, high, lead = 0, 0, max(high, 0), 0
    return Worth(
        *(ban.card or ban.action, value, low, high, lead, len(found)),
        *(ban.action, offered, len(taken), len(moments) / len(evidence.watched) / evidence.stakes.sides),
        when=fmean(moments) if moments else None,
        is_adapted=ban in evidence.adapted,
        is_never_worth_taking=offered >= _FEWEST_OFFERS and len(taken) <= _SELDOM * offered and low <= 0,
    )


def _outdone(game: Game, worth: Worth, cards: Sequence[Worth]) -> list[str]:
    """The cards of its kind that cost as much or more, if it is surely worth more than any, and twice most of them."""

    def field(one: Worth, names: Sequence[str]) -> Any:
        return next((value for name in names if (value := fields_of(game.cards[one.name]).get(name)) is not None), None)

    def is_peer(other: Worth) -> bool:
        costs = field(worth, _COST_FIELDS), field(other, _COST_FIELDS)
        is_alike = (field(other, _KIND_FIELDS), other.action) == (field(worth, _KIND_FIELDS), worth.action)
        is_cheaper = all(type(cost) is int for cost in costs) and costs[1] < costs[0]
        return (
            other is not worth
            and other.games > 0
            and (costs[0] == costs[1] is not None or (is_alike and not is_cheaper))
        )

    if worth.effect < _LEAST_TOO_STRONG or len(peers := [*filter(is_peer, cards)]) < _FEWEST_PEERS:
        return []
    effects = [other.effect for other in peers]
    is_ahead = worth.low > max(effects) and worth.effect > _TIMES_THE_USUAL * median(effects)
    return [other.name for other in peers] if is_ahead else []


def _sides(evidence: Evidence) -> list[Side]:
    games, stakes, sides = len(evidence.watched), evidence.stakes, []
    totals = [sum(one.shares[side] for one in evidence.watched) for side in range(stakes.sides)]
    for side, total in enumerate(totals):
        low, high = wilson_ends(total, games, z_for(stakes.sides if stakes.sides > 2 else 1))
        seats, fair = [seat for seat, team in enumerate(stakes.teams) if team == side], fmean(totals) / games
        sides.append(
            Side(seats, Mean(total / games, *wilson_ends(total, games, z_for())), (low > fair) - (high < fair))
        )
    return sides


def _doubts(evidence: Evidence, tests: Sequence[Test], lead: Mean, cards: Sequence[Worth]) -> Iterator[str]:
    stakes, games = evidence.stakes, evidence.watched
    for test in tests:
        if stakes.sides > 1:
            is_better, is_worse = (test.wins.low or 0) > 1 / stakes.sides, (test.wins.high or 0) < 1 / stakes.sides
        else:
            rival = stakes.sign * test.score.value
            is_better, is_worse = lead.low is not None and lead.low > rival, lead.high is not None and lead.high < rival
        if test.bot == "random" and not is_better:
            yield "the best of them is not measurably better than random play"
        elif is_worse:
            yield f"the best of them does worse than the bot '{test.bot}'"
    if len(games) < _FEWEST_GAMES:
        yield f"there was time to watch only {len(games)} of their games"
    if sum(not one.has_ended for one in games) > _MOST_ENDLESS * len(games):
        yield "many of their games did not end"
    elif not any(any(one.shares) for one in games):
        yield "they never won"
    if any((effect_of(evidence.losses[ban]).high or 0) < -_EASILY_BEATEN for ban in evidence.adapted):
        yield "a little more practice was enough to beat the best of them easily"
    if harmful := [one.name for one in cards if one.high < -_LEAST_TOO_STRONG]:
        yield f"they do better when they are made to go without {harmful[0]}"
