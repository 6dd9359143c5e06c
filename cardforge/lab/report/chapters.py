"""Lays out a whole simulation: what was played, each variant's answers, and how the variants compare."""

from typing import NamedTuple

from ...engine.wording import counted, spell
from ..simulation.playing import ENDLESS, Failure
from ..simulation.summary import Summary
from .answers import sections_of
from .comparison import comparisons
from .matchups import matchup_sections
from .parts import Section
from .saves import saves_sections


class Chapter(NamedTuple):
    title: str
    """Empty where there is nothing to tell it from."""
    sections: list[Section]
    is_folded: bool = False
    """On the page it opens on a click. The terminal leaves it out."""


def introduction(summary: Summary) -> list[str]:
    if summary.saves and not summary.games:
        return [f"No saved game from {summary.saves.folder} can be counted."]
    bots = f"all {summary.seats[0]}" if len(set(summary.seats)) == 1 else ", ".join(summary.seats)
    players = f"{counted(summary.players, 'player')} ({bots})"
    if summary.saves:
        lines = [f"{counted(summary.games, 'saved game')} from {summary.saves.folder}; {players}."]
    else:
        lines = [f"{counted(summary.games, 'game')}{_each(summary)}; {players}; seed {summary.seed}."]
    first, *others = (variant.options for variant in summary.variants)
    shared = [key for key in first if all(options.get(key, first[key]) == first[key] for options in others)]
    if shared:
        lines.append(f"Options: {', '.join(f'{key}={spell(first[key])}' for key in shared)}.")
    return [*lines, "Brackets hold 95% intervals."]


def _each(summary: Summary) -> str:
    if summary.compared:
        return f" for each value of '{summary.compared}'"
    if summary.matchups:
        return f" for each of {len(summary.variants)} pairings"
    return " for each version" if len(summary.variants) > 1 else ""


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


def chapters_of(summary: Summary, comparison_first: bool = False) -> list[Chapter]:
    is_saved, is_folded = summary.saves is not None, summary.matchups is not None
    variants = [
        Chapter(variant.name, sections_of(variant.findings, summary.seats, is_saved), is_folded)
        for variant in summary.variants
        if variant.findings
    ]
    if summary.saves:
        return [Chapter("", saves_sections(summary.saves)), *variants]
    if summary.matchups and variants:
        return [Chapter("", matchup_sections(summary.matchups, summary.variants)), *variants]
    compared = [Chapter("Comparison", sections)] if (sections := comparisons(summary.variants)) else []
    return compared + variants if comparison_first else variants + compared
