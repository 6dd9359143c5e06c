"""Answers a designer's questions about one variant of a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby

from ...engine.wording import counted
from ...saves.history import HUMAN
from ..simulation.estimates import Distribution
from ..simulation.findings import Averages, CardUse, Findings, Use
from .card_actions import card_actions
from .own_measures import measure_section
from .parts import (
    BarChart,
    DataTable,
    Histogram,
    Part,
    RateChart,
    Section,
    listed,
    mean_text,
    number,
    percent,
    rate_text,
)

_CARDS_EACH_WAY = 4


def sections_of(found: Findings, seats: Sequence[str], is_saved: bool) -> list[Section]:
    sections = [_seats(found, seats), _length(found), _ties(found), _scores(found), _lines(found), _actions(found)]
    sections += [_cards(found), *card_actions(found)] if found.cards else []
    return [*sections, *map(measure_section, found.measures), *([] if is_saved else [_skill(found)])]


def _seats(found: Findings, seats: Sequence[str]) -> Section:
    is_mixed = len(set(seats)) > 1
    more, less = ([side.name for side in found.sides if side.lean == lean] for lean in (1, -1))
    share = percent(found.fair_share)
    if len(found.sides) == 1:
        answer = [f"There is only one side, and it wins {rate_text(found.sides[0].wins)} of its games."]
    elif more or less:
        leans = [f"{word} often for {listed(names)}" for word, names in (("more", more), ("less", less)) if names]
        answer = [f"Yes. Against a fair share of {share}, wins come {', and '.join(leans)}."]
    else:
        answer = [f"Not measurably. No seat is further from the fair share of {share} than chance explains."]
    if is_mixed:
        who = "players" if any(HUMAN in kind for kind in seats) else "bots"
        answer.append(f"The seats have different {who}, so this measures the {who} as well as the seats.")
    labels = [
        f"{side.name} {'+'.join(dict.fromkeys(seats[seat] for seat in side.seats))}" if is_mixed else side.name
        for side in found.sides
    ]
    named = list(zip(labels, found.sides, strict=True))
    table = DataTable(["Seat", "Wins", "Mean score"], [[n, rate_text(s.wins), mean_text(s.score)] for n, s in named])
    chart = RateChart("Games won", [(label, side.wins) for label, side in named], found.fair_share)
    return Section("Is a seat favoured?", answer, [chart, table])


def _length(found: Findings) -> Section:
    length = found.decisions
    if length.least == length.most:
        return Section("How long is a game?", [f"Always {counted(length.least, 'decision')}."])
    answer = [
        f"{mean_text(found.mean_decisions)} decisions on average.",
        f"Nine games in ten take {length.p5:,} to {length.p95:,}, and the longest took {length.most:,}.",
    ]
    return Section("How long is a game?", answer, [Histogram("Decisions in a game", length.histogram)])


def _ties(found: Findings) -> Section:
    answer = [f"The win is shared in {rate_text(found.ties)} of games."]
    if found.no_winner.count:
        answer.append(f"Nobody wins {rate_text(found.no_winner)}.")
    rows = [[label, rate_text(rate)] for label, rate in found.tie_breaks.items()]
    return Section("How often is it tied?", answer, [DataTable(["Tie-break", "Games settled"], rows)] if rows else [])


def _scores(found: Findings) -> Section:
    def row(label: str, of: Distribution) -> list[str]:
        marks = (of.least, of.p5, of.median, of.p95, of.most)
        return [label, number(of.mean), number(of.deviation), *(f"{mark:,}" for mark in marks)]

    scores = found.scores
    if scores.least == scores.most:
        return Section("How are scores spread?", [f"Every score is {scores.least:,}."])
    spreads = {"All scores": scores, "Winners": found.winning_scores, "Top to bottom": found.gaps}
    rows = [row(label, spread) for label, spread in spreads.items() if spread]
    table = DataTable(["", "Mean", "Deviation", "Least", "5%", "Median", "95%", "Most"], rows)
    answer = [f"Nine scores in ten are from {scores.p5:,} to {scores.p95:,}."]
    return Section("How are scores spread?", answer, [Histogram("Final scores", scores.histogram), table])


def _lines(found: Findings) -> Section:
    question = "Which lines make the scores?"
    if not found.lines:
        return Section(question, ["The game has no scoring lines."])
    answer = []
    gaps = {line.name: (line.points.winners or 0) - (line.points.others or 0) for line in found.lines}
    name, gap = max(gaps.items(), key=lambda pair: abs(pair[1]))
    if gap and 0 < found.fair_share < 1:
        answer.append(f"Winners differ most from the others in '{name}', by {number(gap, '+')} points.")
    if unscored := [line.name for line in found.lines if not line.games.count]:
        answer.append(f"Never scored: {listed(unscored)}.")
    rows = [[line.name, *_averages(line.points), rate_text(line.games)] for line in found.lines]
    parts: list[Part] = [DataTable(["Line", "Points", "Winners", "Others", "In games"], rows)]
    if len(found.lines) > 1:
        parts.insert(0, BarChart("Mean points", [(line.name, line.points.all) for line in found.lines]))
    return Section(question, answer, parts)


def _actions(found: Findings) -> Section:
    unused = [action.name for action in found.actions if not action.taken.games.count]
    answer = [f"Never taken: {listed(unused)}." if unused else "Every action was taken."]
    for word, lean in (("winning", 1), ("losing", -1)):
        if names := [action.name for action in found.actions if action.taken.lean == lean]:
            answer.append(f"Goes with {word}: {listed(names)}.")
    for word, lean in (("more", 1), ("less", -1)):
        if names := [action.name for action in found.actions if action.times.lean == lean != action.taken.lean]:
            answer.append(f"Winners choose {listed(names)} {word} often than the others do.")
    rows = [[action.name, *_averages(action.times)[1:], *_use(action.taken)] for action in found.actions]
    table = DataTable(["Action", "Times, winners", "Others", "In games", "Takers win"], rows)
    return Section("Which actions go unused, or with winning?", answer, [table] if rows else [])


def _cards(found: Findings) -> Section:
    answer = []
    by_deck = [(deck, list(cards)) for deck, cards in groupby(found.cards, key=lambda card: card.deck)]
    idle_decks = [deck for deck, cards in by_deck if not any(card.picked.games.count for card in cards)]
    unused = [card.name for card in found.cards if not card.picked.games.count and card.deck not in idle_decks]
    if idle_decks:
        answer.append(f"No move picked a card of {listed([repr(deck) for deck in idle_decks])}.")
    if unused:
        answer.append(f"Never picked: {listed(unused)}.")
    if not answer:
        answer.append("Every card was picked in some move.")
    held_otherwise = [card for card in found.cards if card.held != card.picked]
    parts = [
        *_notable(found.cards, found.fair_share, "Picked in a move", lambda card: card.picked),
        *_notable(held_otherwise, found.fair_share, "Held at the end", lambda card: card.held),
    ]
    if parts:
        answer.append(f"These go most with winning or losing, against a fair share of {percent(found.fair_share)}.")
    else:
        answer.append("No card goes with winning or losing more than chance explains.")
    rows = [[card.name, card.deck, *_use(card.picked), *_use(card.held)] for card in found.cards]
    headings = ["Card", "Deck", "Picked in games", "Pickers win", "Held in games", "Holders win"]
    return Section("Which cards go unused, or with winning?", answer, [*parts, DataTable(headings, rows, "Every card")])


def _notable(cards: Sequence[CardUse], fair_share: float, title: str, use_of: Callable[[CardUse], Use]) -> list[Part]:
    uses = [(card.name, use, use.wins) for card in cards if (use := use_of(card)).wins and use.lean]
    best = sorted((one for one in uses if one[1].lean > 0), key=lambda one: -one[2].value)[:_CARDS_EACH_WAY]
    worst = sorted((one for one in uses if one[1].lean < 0), key=lambda one: -one[2].value)[-_CARDS_EACH_WAY:]
    if not uses:
        return []
    return [
        RateChart(f"{title}: games won", [(name, wins) for name, _, wins in best + worst], fair_share),
        DataTable([title, "In games", "Wins"], [[name, *_use(use)] for name, use, _ in best + worst]),
    ]


def _skill(found: Findings) -> Section:
    question, skill = "Does skill matter?", found.skill
    if skill is None:
        return Section(question, ["Not tested. --skill-games N plays games with a stronger bot in each seat in turn."])
    verdict = {1: "Yes.", 0: "Not measurably.", -1: "This bot does worse than the one that it replaces."}[skill.lean]
    figures = (
        f"Taking each seat in turn, '{skill.bot}' won {rate_text(skill.wins)} of {counted(skill.wins.of, 'game')}, "
        f"against a fair share of {percent(found.fair_share)}."
    )
    answer = [f"{verdict} {figures}", *([] if skill.lean else ["More --skill-games would narrow the interval."])]
    return Section(question, answer, [RateChart("Games won", [(skill.bot, skill.wins)], found.fair_share)])


def _averages(averages: Averages) -> list[str]:
    return [number(averages.all), number(averages.winners), number(averages.others)]


def _use(use: Use) -> list[str]:
    return [rate_text(use.games), rate_text(use.wins)]
