"""Lays out a whole simulation: what was played, each variant's answers, and what the compared option changes."""

from ...engine.wording import counted, spell
from ..simulation.estimates import lean_of
from ..simulation.findings import Findings
from ..simulation.playing import ENDLESS, Failure
from ..simulation.summary import Changes, Summary, Variant
from .answers import sections_of
from .parts import DataTable, RateChart, Section, listed, mean_text, number, percent

_FEWEST_PAIRS = 8
"""A few games can all change alike by chance, which gives an interval of no width."""


def introduction(summary: Summary) -> list[str]:
    bots = f"all {summary.seats[0]}" if len(set(summary.seats)) == 1 else ", ".join(summary.seats)
    each = f" for each value of '{summary.compared}'" if summary.compared else ""
    lines = [
        f"{counted(summary.games, 'game')}{each}; {counted(summary.players, 'player')} ({bots}); seed {summary.seed}."
    ]
    options = summary.variants[0].options
    if settings := [f"{key}={spell(value)}" for key, value in options.items() if key != summary.compared]:
        lines.append(f"Options: {', '.join(settings)}.")
    return [*lines, "Brackets hold 95% intervals."]


def warnings_of(summary: Summary) -> list[str]:
    lines = []
    if not summary.complete:
        finished = sum(variant.finished for variant in summary.variants)
        lines.append(f"Interrupted: the figures are for the {counted(finished, 'game')} that had finished.")
    if summary.failed:
        in_skill_test = summary.failed - sum(variant.failed for variant in summary.variants)
        which = f" ({in_skill_test:,} in the skill test)" if in_skill_test else ""
        lines.append(f"{counted(summary.failed, 'game')} failed{which}, and the figures leave out what failed.")
    if unlisted := summary.failed - sum(failure.count for failure in summary.failures):
        lines.append(f"{unlisted:,} failed in ways that are not listed.")
    return lines


def failure_title(failure: Failure) -> str:
    return f"{counted(failure.count, 'game')} {'did not end' if failure.kind == ENDLESS else 'crashed'}"


def chapters_of(summary: Summary, comparison_first: bool = False) -> dict[str, list[Section]]:
    """The sections under each title: a variant's setting, or the comparison. A lone variant's title is empty."""
    first, chapters, comparisons = summary.variants[0], {}, []
    for variant in summary.variants:
        title = _setting(summary, variant)
        if variant.findings:
            chapters[title] = sections_of(variant.findings, summary.seats)
        if first.findings and variant.findings and variant.changes:
            comparisons.append(
                _comparison(_setting(summary, first), first.findings, title, variant.findings, variant.changes)
            )
    comparison = {"Comparison": comparisons} if comparisons else {}
    return comparison | chapters if comparison_first else chapters | comparison


def _setting(summary: Summary, variant: Variant) -> str:
    return f"{summary.compared}={spell(variant.options[summary.compared])}" if summary.compared else ""


def _comparison(old_name: str, old: Findings, new_name: str, new: Findings, changes: Changes) -> Section:
    measures, rates = [], []
    for after, change in zip(new.sides, changes.wins, strict=True):
        # An option may change the teams, so a side is matched by its first seat.
        before = next(side for side in old.sides if after.seats[0] in side.seats)
        measures.append((f"{after.name} wins", percent(before.wins.value), percent(after.wins.value), change, 100))
        rates += [(f"{before.name}, {old_name}", before.wins), (f"{after.name}, {new_name}", after.wins)]
    measures += [
        ("ties", percent(old.ties.value), percent(new.ties.value), changes.ties, 100),
        ("decisions", number(old.decisions.mean), number(new.decisions.mean), changes.decisions, 1),
        ("mean score", number(old.scores.mean), number(new.scores.mean), changes.score, 1),
        ("top to bottom", number(old.gaps.mean), number(new.gaps.mean), changes.gap, 1),
    ]
    rows = [[name, was, now, mean_text(change, scale, "+")] for name, was, now, change, scale in measures]
    leans = {name: lean_of(change, len(rows)) for name, _, _, change, _ in measures if changes.pairs >= _FEWEST_PAIRS}
    higher, lower = ([name for name in leans if leans[name] == lean] for lean in (1, -1))
    answer = [f"{word}: {listed(names)}." for word, names in (("Higher", higher), ("Lower", lower)) if names]
    basis = f"Each change is measured over {counted(changes.pairs, 'pair')} of games with the same seed."
    return Section(
        f"What does {new_name} change?",
        [*(answer or ["Nothing measurable."]), basis, "Rates change in percentage points."],
        [RateChart("Games won", rates, None), DataTable(["", old_name, new_name, "Change"], rows)],
    )
