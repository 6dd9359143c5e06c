"""What players do with each card, action by action."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..simulation.findings import CardAction, CardUse, Findings
from .parts import DataTable, Part, Section, listed, number, rate_text

USE_HEADINGS = ["Times, winners", "Others", "In games", "Pickers win"]

_MOST_ROWS, _MOST_COLUMNS = 24, 7
_EACH_WAY = 4


def labels_of(cards: Iterable[CardUse]) -> dict[tuple[str, str], str]:
    """By action and pick, the commonest first. A pick is named only where its action has several."""
    totals = defaultdict[tuple[str, str], float](float)
    for use in (use for card in cards for use in card.actions):
        totals[use.name, use.pick] += use.times.all
    picks = sorted(totals, key=totals.__getitem__, reverse=True)
    actions = [action for action, _ in picks]
    return {(action, pick): f"{action} ({pick})" if actions.count(action) > 1 else action for action, pick in picks}


def use_cells(use: CardAction | None) -> list[str]:
    if use is None:
        return ["-", "-", "never", "-"]
    taken = use.taken
    return [number(use.times.winners), number(use.times.others), rate_text(taken.games), rate_text(taken.wins)]


def card_actions(found: Findings) -> list[Section]:
    if not (labels := labels_of(found.cards)):
        return []
    uses = [(card.name, labels[use.name, use.pick], use) for card in found.cards for use in card.actions]
    by_lead = sorted(uses, key=lambda one: (one[2].times.others or 0) - (one[2].times.winners or 0))
    more, less = ([one for one in by_lead if one[2].times.lean == lean] for lean in (1, -1))
    answer = ["The figures are the times that a side picks the card in a game."]
    for word, leaning in (("more", more), ("less", less[::-1])):
        if names := [f"{label} {card}" for card, label, _ in leaning]:
            answer.append(f"Winners do these {word} than the others: {listed(names, _EACH_WAY)}.")
    if not more + less:
        answer.append("Winners and the others differ in none by more than chance explains.")
    parts: list[Part] = [_overview(found.cards, labels)]
    if notable := [[f"{label} {card}", *use_cells(use)] for card, label, use in more[:_EACH_WAY] + less[-_EACH_WAY:]]:
        parts.append(DataTable(["Widest gaps", *USE_HEADINGS], notable))
    for label in labels.values():
        rows = [[card, *use_cells(use)] for card, own, use in uses if own == label]
        parts.append(DataTable(["Card", *USE_HEADINGS], rows, f"Every card in '{label}'"))
    return [Section("What is done with each card?", answer, parts)]


def _overview(cards: Sequence[CardUse], labels: dict[tuple[str, str], str]) -> DataTable:
    rows = []
    for card in cards:
        if times := {(use.name, use.pick): use.times.all for use in card.actions}:
            rows.append([card.name, *(number(times.get(pick)) for pick in labels)])
    is_small = len(rows) <= _MOST_ROWS and len(labels) <= _MOST_COLUMNS
    return DataTable(["Card", *labels.values()], rows, None if is_small else "Every card by action")
