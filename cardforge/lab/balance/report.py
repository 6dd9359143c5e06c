"""Puts a study's findings into words, tables and charts."""

from collections.abc import Iterator, Sequence

from ...bots.learning.model import IN_WORDS
from ...engine.wording import counted, player_name, spell
from ..report.chapters import Chapter
from ..report.page import page
from ..report.parts import DataTable, IntervalChart, Notes, Part, Section, listed, mean_text, number, rate_text
from ..simulation.estimates import Mean
from .findings import Findings, Side, Worth

_FEWEST_GAMES = 10
_MOST_NAMED = 3
_MOST_HABITS = 5
_MOST_ROWS = 20
_LOPSIDED = 0.75
_OFTEN = 0.3
_EARLY, _LATE = 0.38, 0.62


def page_for(findings: Findings) -> str:
    chapter = Chapter("", sections_of(findings))
    return page(f"{findings.title}: balance", introduction(findings), [chapter], warnings_of(findings))


def introduction(findings: Findings) -> list[str]:
    options = ", ".join(f"{key}={spell(value)}" for key, value in findings.options.items() if value != "")
    learner = IN_WORDS[findings.learner]
    return [
        f"{counted(findings.players, 'player')}{f'; {options}' * bool(options)}.",
        f"The best player was {learner}, after {counted(findings.games_trained, 'game')} of training.",
        "Brackets hold 95% intervals, which allow for luck but not for what the players failed to learn.",
    ]


def warnings_of(findings: Findings) -> list[str]:
    weak = f"These players are too weak to judge by: {listed(findings.doubts)}. Try more --minutes."
    return ["Interrupted: some cards have few games, or none."] * (not findings.complete) + [weak] * bool(
        findings.doubts
    )


def sections_of(findings: Findings) -> list[Section]:
    cards = [one for one in findings.cards if one.games >= _FEWEST_GAMES]
    actions = [one for one in findings.actions if one.games >= _FEWEST_GAMES]
    summary = [*_too_strong(cards), *_never_worth_taking(cards), *_favoured(findings.sides), *_habits(findings)]
    if findings.games_watched < _FEWEST_GAMES:
        summary = ["There were too few games to say anything."]
    how = "Worth is the wins that a side loses when it alone must do without, in a hundred games where it is on offer."
    adapted = [one.name for one in cards if one.is_adapted]
    learnt = [f"Without {listed(adapted)}, the side first learnt another way to play."] * bool(adapted)
    unseen = [one.name for one in findings.cards if not (one.games or one.offered)]
    untried = [one.name for one in findings.cards if one.games < _FEWEST_GAMES and (one.games or one.offered)]
    unmeasured = [f"The best player never had the choice of {listed(unseen)}."] * bool(unseen)
    if len(unseen) == len(findings.cards):
        unmeasured = ["No move was seen to pick a card, so the cards could not be measured."]
    unmeasured += [f"There were too few games to judge {listed(untried)}. Try more --minutes."] * bool(untried)
    return [
        Section("In short", [], [Notes(summary)]),
        Section("What is each card worth?", [how, *learnt, *unmeasured] if cards else unmeasured, _worths(cards, True)),
        *[Section("What is each action worth?", [], _worths(actions, False))] * bool(actions),
        *[Section("Is a seat favoured?", [], _seats(findings))] * (len(findings.sides) > 1),
        Section("How good is the best player?", *_strength(findings)),
    ]


def _too_strong(cards: Sequence[Worth]) -> Iterator[str]:
    for one in (strong := [one for one in cards if one.too_strong_beside])[:_MOST_NAMED]:
        rival = max((other for other in cards if other.name in one.too_strong_beside), key=lambda other: other.effect)
        yield (
            f"{one.name} is too strong: having it wins {100 * one.effect:.0f} more games in a hundred. Of the "
            f"{len(one.too_strong_beside)} cards that are most like it, the best is {rival.name}, "
            f"with {100 * rival.effect:z.0f}."
        )
    if cards and not strong:
        yield "No card is measurably too strong beside those that are most like it."


def _never_worth_taking(cards: Sequence[Worth]) -> Iterator[str]:
    idle = [one for one in cards if one.is_never_worth_taking]
    for action in dict.fromkeys(one.action for one in idle):
        names = [one.name for one in idle if one.action == action]
        yield f"The best player hardly ever chooses to {action} {listed(names)}, and loses nothing by that."
    if cards and not idle:
        yield "No card was found to be never worth taking."


def _favoured(sides: Sequence[Side]) -> Iterator[str]:
    if len(sides) > 1 and any(side.lean for side in sides):
        best, worst = (pick(sides, key=lambda side: side.wins.value) for pick in (max, min))
        yield f"{_name(best)} is favoured, winning {best.wins.value:.0%} to {_name(worst)}'s {worst.wins.value:.0%}."
        if best.wins.value > _LOPSIDED:
            yield "In so lopsided a game, a card seldom decides who wins, so each seems to be worth less than it is."
    elif len(sides) > 1:
        yield "No seat is measurably favoured."


def _habits(findings: Findings) -> Iterator[str]:
    """What it does most, of what matters most."""
    cards = [(f"{one.action} {one.name}", one) for one in findings.cards if one.times >= _OFTEN and one.low > 0]
    actions = [(one.name, one) for one in sorted(findings.actions, key=lambda one: -one.times) if one.times >= _OFTEN]
    habits = sorted((cards or actions)[:_MOST_HABITS], key=lambda habit: habit[1].when or 0)
    if told := [f"{words} {one.times:.1f} times{_mostly(one)}" for words, one in habits]:
        yield f"In a game, the best player chooses to {listed(told)}."


def _mostly(worth: Worth) -> str:
    return "" if worth.when is None else " (early)" * (worth.when < _EARLY) + " (late)" * (worth.when > _LATE)


def _worths(worths: Sequence[Worth], are_cards: bool) -> list[Part]:
    def table(some: Sequence[Worth], folded_as: str | None = None) -> DataTable:
        rows = [
            [
                f"{one.action} {one.name}" if are_cards else one.name,
                f"{100 * one.effect:z.1f} ({100 * one.low:z.1f} to {100 * one.high:z.1f})",
                *(number(one.points, "+"), f"{one.times:.1f}", f"{one.games:,}"),
            ]
            for one in some
        ]
        leans = {(row, 1): (one.low > 0) - (one.high < 0) for row, one in enumerate(some)}
        return DataTable(["Without", "Worth", "In points", "Times a game", "Games"], rows, folded_as, leans)

    if not worths:
        return []
    shares = [(one.name, Mean(one.effect, one.low, one.high)) for one in worths[:_MOST_ROWS]]
    rest = [table(worths[_MOST_ROWS:], "The other cards")] * (len(worths) > _MOST_ROWS)
    return [IntervalChart("The share of games that having it gains", shares), table(worths[:_MOST_ROWS]), *rest]


def _seats(findings: Findings) -> list[Part]:
    title = f"Wins in {counted(findings.games_watched, 'game')} of the best player against itself"
    rows = [[_name(side), rate_text(side.wins)] for side in findings.sides]
    return [
        IntervalChart(title, [(_name(side), side.wins) for side in findings.sides]),
        DataTable(["Side", "Wins"], rows),
    ]


def _strength(findings: Findings) -> tuple[list[str], list[Part]]:
    rows = [[test.bot, f"{test.games:,}", rate_text(test.wins), mean_text(test.score)] for test in findings.tests]
    if len(findings.sides) > 1:
        return [], [DataTable(["Against", "Games", "It wins", "Its score"], rows)]
    return [f"It scores {mean_text(findings.lead)}."], [DataTable(["Other bots", "Games", "Wins", "Score"], rows)]


def _name(side: Side) -> str:
    return " and ".join(map(player_name, side.seats))
